/* The table of levels, the choice of a seed for each, and the targets for its
 * stars. */
#include "levels.h"

#include <stdio.h>

#include "solve/win.h"

/* The levels, in the order of play. Progress is stored by index, so new ones go
 * at the end. */

const struct level levels[LEVEL_COUNT] = {
	{ .name = "First steps",
	    .spec = { .mode = &mz_plain_mode, .width = 5, .height = 4 },
	    .intro =
		"Walk to the goal with the arrow keys. A win earns a star, "
		"and so do few moves and a quick time." },
	{ .name = "Round the bend",
	    .spec = { .mode = &mz_plain_mode, .width = 7, .height = 5 },
	    .intro =
		"Shift with an arrow runs to the next junction, and u takes"
		" a step back.",
	    .intro_needs_full_screen = true },
	{ .name = "False starts",
	    .spec = { .mode = &mz_plain_mode,
		.width = 9,
		.height = 6,
		.carver = "kruskal" },
	    .intro =
		"Press v to see a square maze from the inside, and again to"
		" come back.",
	    .intro_needs_full_screen = true },
	{ .name = "Three jewels",
	    .spec = { .mode = &mz_collect_mode,
		.width = 9,
		.height = 6,
		.pickups = 3 },
	    .intro = "The exit is shut until you have taken every pickup." },
	{ .name = "Treasure hunt",
	    .spec = { .mode = &mz_collect_mode,
		.width = 10,
		.height = 7,
		.pickups = 5,
		.carver = "kruskal",
		.braid = 0.3 } },
	{ .name = "A locked door",
	    .spec = { .mode = &mz_quest_mode,
		.width = 11,
		.height = 7,
		.doors = 1 },
	    .intro = "A door opens once you have been to the box with its "
		     "number. Press n to ask the guide." },
	{ .name = "Two keys",
	    .spec = { .mode = &mz_quest_mode,
		.width = 12,
		.height = 8,
		.doors = 2,
		.carver = "kruskal" } },
	{ .name = "Footsteps",
	    .spec = { .mode = &mz_chase_mode, .width = 13, .height = 8 },
	    .chase_speed = 1,
	    .intro = "Part of the way along, a chaser sets out from the start. "
		     "Keep ahead of it." },
	{ .name = "No time to look",
	    .spec = { .mode = &mz_chase_mode,
		.width = 14,
		.height = 9,
		.braid = 0.3 },
	    .chase_speed = 2 },
	{ .name = "Morning mist",
	    .spec = { .mode = &mz_fog_mode,
		.width = 14,
		.height = 9,
		.braid = 0.5 },
	    .intro = "In fog you see along corridors, and through the gaps. "
		     "Space lifts it, at a price." },
	{ .name = "Against the clock",
	    .spec = { .mode = &mz_time_mode, .width = 16, .height = 9 },
	    .intro = "Reach the goal before the countdown ends." },
	{ .name = "By heart",
	    .spec = { .mode = &mz_memory_mode, .width = 7, .height = 5 },
	    .intro = "Study the maze: it is hidden from your first step. Space "
		     "looks again, at a price." },
	{ .name = "Wall to wall",
	    .spec = { .mode = &mz_plain_mode,
		.width = 19,
		.height = 10,
		.carver = "wilson" } },
	{ .name = "Honeycomb",
	    .spec = { .mode = &mz_plain_mode,
		.width = 10,
		.height = 6,
		.tiling = &mz_hex_tiling },
	    .intro = "An arrow takes the open side that points most nearly its "
		     "way. The digits go any way, as on a keypad." },
	{ .name = "Nectar",
	    .spec = { .mode = &mz_collect_mode,
		.width = 12,
		.height = 7,
		.tiling = &mz_hex_tiling,
		.pickups = 5 } },
	{ .name = "Shards",
	    .spec = { .mode = &mz_plain_mode,
		.width = 14,
		.height = 5,
		.tiling = &mz_triangle_tiling },
	    .intro = "A triangle has three sides, so every straight line is a "
		     "zigzag." },
	{ .name = "Broken glass",
	    .spec = { .mode = &mz_chase_mode,
		.width = 18,
		.height = 6,
		.tiling = &mz_triangle_tiling } },
	{ .name = "The gatehouse",
	    .spec = { .mode = &mz_quest_mode,
		.width = 19,
		.height = 11,
		.doors = 4,
		.carver = "wilson" } },
	{ .name = "Ripples",
	    .spec = { .mode = &mz_plain_mode,
		.width = 5,
		.height = 5,
		.tiling = &mz_polar_tiling },
	    .intro =
		"A round maze is entered at its rim. Make for the middle." },
	{ .name = "Whirlpool",
	    .spec = { .mode = &mz_fog_mode,
		.width = 6,
		.height = 6,
		.tiling = &mz_polar_tiling } },
	{ .name = "Over and under",
	    .spec = { .mode = &mz_plain_mode,
		.width = 13,
		.height = 7,
		.tiling = &mz_weave_tiling },
	    .intro =
		"Here one passage may run under another. Go straight on to "
		"pass beneath a bridge." },
	{ .name = "Knots",
	    .spec = { .mode = &mz_time_mode,
		.width = 16,
		.height = 9,
		.tiling = &mz_weave_tiling } },
	{ .name = "Mosaic",
	    .spec = { .mode = &mz_plain_mode,
		.width = 12,
		.height = 7,
		.tiling = &mz_octagon_tiling },
	    .intro =
		"Octagons join on the diagonals too: those are 7, 9, 1 and "
		"3." },
	{ .name = "Paving",
	    .spec = { .mode = &mz_collect_mode,
		.width = 13,
		.height = 8,
		.tiling = &mz_cairo_tiling,
		.pickups = 5 },
	    .intro =
		"These cells have five sides. The digits reach every one." },
	{ .name = "Pebbles",
	    .spec = { .mode = &mz_plain_mode,
		.width = 13,
		.height = 8,
		.tiling = &mz_voronoi_tiling },
	    .intro =
		"No two cells are alike here. Trust the arrows, or use the "
		"digits." },
	{ .name = "Scree",
	    .spec = { .mode = &mz_chase_mode,
		.width = 14,
		.height = 9,
		.tiling = &mz_voronoi_tiling } },
	{ .name = "Upstairs",
	    .spec = { .mode = &mz_plain_mode,
		.width = 11,
		.height = 10,
		.floors = 2 },
	    .intro = "This maze has floors. On stairs, < goes up and > goes "
		     "down." },
	{ .name = "No edge",
	    .spec = { .mode = &mz_plain_mode,
		.width = 22,
		.height = 12,
		.wrap = MZ_WRAP_BOTH },
	    .intro =
		"Leave by one edge, and you come in at the opposite one." },
	{ .name = "The hoard",
	    .spec = { .mode = &mz_collect_mode,
		.width = 24,
		.height = 14,
		.pickups = 8,
		.carver = "kruskal",
		.braid = 0.4 } },
	{ .name = "Pea soup",
	    .spec = { .mode = &mz_fog_mode,
		.width = 26,
		.height = 15,
		.braid = 0.6 } },
	{ .name = "The hive",
	    .spec = { .mode = &mz_chase_mode,
		.width = 9,
		.height = 9,
		.tiling = &mz_hex_tiling,
		.floors = 2 },
	    .chase_speed = 1 },
	{ .name = "Eyes shut",
	    .spec = { .mode = &mz_memory_mode,
		.width = 11,
		.height = 8,
		.carver = "kruskal" } },
	{ .name = "Last call",
	    .spec = { .mode = &mz_time_mode,
		.width = 30,
		.height = 17,
		.carver = "wilson" } },
	{ .name = "Seven seals",
	    .spec = { .mode = &mz_quest_mode,
		.width = 32,
		.height = 18,
		.doors = 7,
		.carver = "wilson" } },
	{ .name = "The long run",
	    .spec = { .mode = &mz_chase_mode,
		.width = 34,
		.height = 19,
		.braid = 0.2 },
	    .chase_speed = 3 },
	{ .name = "The way out",
	    .spec = { .mode = &mz_quest_mode,
		.width = 36,
		.height = 20,
		.doors = 9,
		.carver = "kruskal" } },
};

/* Seeds are tried until a maze needs GOOD_MOVES and has all of its doors. In
 * the second half of the tries, MIN_MOVES and one door are enough. */
#define MAX_TRIES 20U
#define GOOD_MOVES 20U
#define MIN_MOVES 8U

/* The target time allows a look at the maze, and tenths of a second for each
 * move: a step in a square maze, or a whole cell in any other. */
#define SECONDS_TO_LOOK 4U
#define TENTHS_PER_STEP 3U
#define TENTHS_PER_CELL 8U

static bool
try_seed(size_t index, unsigned attempt, struct mz_pos window,
    struct mz_maze *maze, struct mz_error *err)
{
	struct maze_spec spec = levels[index].spec;
	char seed[48];

	spec.window = window;
	snprintf(seed, sizeof seed, "level-%zu-%u", index + 1, attempt);
	mz_maze_free(maze);
	*maze = (struct mz_maze){ 0 };
	return mz_seed_set(&maze->seed, MZ_SEED_TEXT, mz_text_of(seed), err) &&
	    maze_spec_generate(&spec, maze, err);
}

/* Several seeds may be needed, since a maze that was shrunk to fit may have a
 * very short route, or no room for its doors. */
bool
level_make(size_t index, struct mz_pos window, struct mz_maze *maze,
    struct mz_error *err)
{
	const struct level *level = &levels[index];

	for (unsigned attempt = 1; attempt <= MAX_TRIES; attempt++) {
		const bool is_early = 2 * attempt <= MAX_TRIES;
		const unsigned doors =
		    MZ_MIN(level->spec.doors, is_early ? MZ_MAX_STAGES : 1);
		uint64_t moves;

		if (!try_seed(index, attempt, window, maze, err) ||
		    !mz_fewest_moves(
			maze, level->spec.mode->objective, &moves, err))
			return false;
		if (moves >= (is_early ? GOOD_MOVES : MIN_MOVES) &&
		    maze->quest.doors.count >= doors)
			break;
	}
	return true;
}

/* The targets are looser if the maze is hidden, since the player will take
 * wrong turns, or stop to study it. */
bool
level_targets(const struct level *level, const struct mz_maze *maze,
    struct targets *targets, struct mz_error *err)
{
	const unsigned tenths =
	    maze->graph != NULL ? TENTHS_PER_CELL : TENTHS_PER_STEP;
	const bool is_hidden = level->spec.mode->hides_maze;
	uint64_t fewest;

	if (!mz_fewest_moves(maze, level->spec.mode->objective, &fewest, err))
		return false;
	targets->moves = fewest + (is_hidden ? fewest / 2 : fewest / 10) + 2;
	targets->seconds = (is_hidden ? 3 : 1) * SECONDS_TO_LOOK +
	    targets->moves * tenths / 10;
	return true;
}

unsigned
stars_earned(const struct targets *targets, const struct mz_game *game)
{
	if (game->outcome != MZ_WON)
		return 0;
	return 1U + meets_moves(targets, game) + meets_time(targets, game);
}
