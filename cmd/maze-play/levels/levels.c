/* The table of levels, the choice of a seed for each, and the targets for its
 * stars. */
#include "levels.h"

#include <stdio.h>

#include "solve/win.h"

/* After the name come the fields of a spec: its mode, width and height, any
 * tiling, and any others by name. */
#define LEVEL(its_name, ...) .name = (its_name), .spec = { .mode = __VA_ARGS__ }

/* The levels, in the order of play. Progress is stored by index, so new ones go
 * at the end. */
const struct level levels[LEVEL_COUNT] = {
	{ LEVEL("First steps", &mz_plain_mode, 5, 4),
	    .intro = "Walk to the goal with the arrow keys. A win earns a "
		     "star, and so do few moves and a quick time." },
	{ LEVEL("Round the bend", &mz_plain_mode, 7, 5),
	    .intro = "Shift with an arrow runs to the next junction, and u "
		     "takes a step back.",
	    .intro_needs_full_screen = true },
	{ LEVEL("False starts", &mz_plain_mode, 9, 6, .carver = "kruskal"),
	    .intro = "Press v to see a square maze from the inside, and again "
		     "to come back.",
	    .intro_needs_full_screen = true },
	{ LEVEL("Three jewels", &mz_collect_mode, 9, 6, .pickups = 3),
	    .intro = "The exit is shut until you have taken every pickup." },
	{ LEVEL("Treasure hunt", &mz_collect_mode, 10, 7, .pickups = 5,
	    .carver = "kruskal", .braid = 0.3) },
	{ LEVEL("A locked door", &mz_quest_mode, 11, 7, .doors = 1),
	    .intro = "A door opens once you have been to the box with its "
		     "number. Press n to ask the guide." },
	{ LEVEL("Two keys", &mz_quest_mode, 12, 8, .doors = 2,
	    .carver = "kruskal") },
	{ LEVEL("Footsteps", &mz_chase_mode, 13, 8), .chase_speed = 1,
	    .intro = "Part of the way along, a chaser sets out from the start. "
		     "Keep ahead of it." },
	{ LEVEL("No time to look", &mz_chase_mode, 14, 9, .braid = 0.3),
	    .chase_speed = 2 },
	{ LEVEL("Morning mist", &mz_fog_mode, 14, 9, .braid = 0.5),
	    .intro = "In fog you see along corridors, and through the gaps. "
		     "Space lifts it, at a price." },
	{ LEVEL("Against the clock", &mz_time_mode, 16, 9),
	    .intro = "Reach the goal before the countdown ends." },
	{ LEVEL("By heart", &mz_memory_mode, 7, 5),
	    .intro = "Study the maze: it is hidden from your first step. Space "
		     "looks again, at a price." },
	{ LEVEL("Wall to wall", &mz_plain_mode, 19, 10, .carver = "wilson") },
	{ LEVEL("Honeycomb", &mz_plain_mode, 10, 6, &mz_hex_tiling),
	    .intro = "An arrow takes the open side that points most nearly its "
		     "way. The digits go any way, as on a keypad." },
	{ LEVEL(
	    "Nectar", &mz_collect_mode, 12, 7, &mz_hex_tiling, .pickups = 5) },
	{ LEVEL("Shards", &mz_plain_mode, 14, 5, &mz_triangle_tiling),
	    .intro = "A triangle has three sides, so every straight line is a "
		     "zigzag." },
	{ LEVEL("Broken glass", &mz_chase_mode, 18, 6, &mz_triangle_tiling) },
	{ LEVEL("The gatehouse", &mz_quest_mode, 19, 11, .doors = 4,
	    .carver = "wilson") },
	{ LEVEL("Ripples", &mz_plain_mode, 5, 5, &mz_polar_tiling),
	    .intro =
		"A round maze is entered at its rim. Make for the middle." },
	{ LEVEL("Whirlpool", &mz_fog_mode, 6, 6, &mz_polar_tiling) },
	{ LEVEL("Over and under", &mz_plain_mode, 13, 7, &mz_weave_tiling),
	    .intro = "Here one passage may run under another. Go straight on "
		     "to pass beneath a bridge." },
	{ LEVEL("Knots", &mz_time_mode, 16, 9, &mz_weave_tiling) },
	{ LEVEL("Mosaic", &mz_plain_mode, 12, 7, &mz_octagon_tiling),
	    .intro = "Octagons join on the diagonals too: those are 7, 9, 1 "
		     "and 3." },
	{ LEVEL("Paving", &mz_collect_mode, 13, 8, &mz_cairo_tiling,
	      .pickups = 5),
	    .intro =
		"These cells have five sides. The digits reach every one." },
	{ LEVEL("Pebbles", &mz_plain_mode, 13, 8, &mz_voronoi_tiling),
	    .intro = "No two cells are alike here. Trust the arrows, or use "
		     "the digits." },
	{ LEVEL("Scree", &mz_chase_mode, 14, 9, &mz_voronoi_tiling) },
	{ LEVEL("Upstairs", &mz_plain_mode, 11, 10, .floors = 2),
	    .intro =
		"This maze has floors. On stairs, < goes up and > goes down." },
	{ LEVEL("No edge", &mz_plain_mode, 22, 12, .wrap = MZ_WRAP_BOTH),
	    .intro =
		"Leave by one edge, and you come in at the opposite one." },
	{ LEVEL("The hoard", &mz_collect_mode, 24, 14, .pickups = 8,
	    .carver = "kruskal", .braid = 0.4) },
	{ LEVEL("Pea soup", &mz_fog_mode, 26, 15, .braid = 0.6) },
	{ LEVEL("The hive", &mz_chase_mode, 9, 9, &mz_hex_tiling, .floors = 2),
	    .chase_speed = 1 },
	{ LEVEL("Eyes shut", &mz_memory_mode, 11, 8, .carver = "kruskal") },
	{ LEVEL("Last call", &mz_time_mode, 30, 17, .carver = "wilson") },
	{ LEVEL("Seven seals", &mz_quest_mode, 32, 18, .doors = 7,
	    .carver = "wilson") },
	{ LEVEL("The long run", &mz_chase_mode, 34, 19, .braid = 0.2),
	    .chase_speed = 3 },
	{ LEVEL("The way out", &mz_quest_mode, 36, 20, .doors = 9,
	    .carver = "kruskal") },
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

/* Several seeds may be needed, since a maze that was shrunk to fit may have a
 * very short route, or no room for its doors. */
bool
level_make(size_t index, struct mz_pos window, struct mz_maze *maze,
    struct mz_error *err)
{
	struct maze_spec spec = levels[index].spec;

	spec.window = window;
	for (unsigned attempt = 1; attempt <= MAX_TRIES; attempt++) {
		const bool is_early = 2 * attempt <= MAX_TRIES;
		const unsigned doors =
		    MZ_MIN(spec.doors, is_early ? MZ_MAX_STAGES : 1);
		char seed[48];
		uint64_t moves;

		snprintf(seed, sizeof seed, "level-%zu-%u", index + 1, attempt);
		if (!mz_seed_set(
			&maze->seed, MZ_SEED_TEXT, mz_text_of(seed), err) ||
		    !maze_spec_generate(&spec, maze, err) ||
		    !mz_fewest_moves(maze, spec.mode->objective, &moves, err))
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
