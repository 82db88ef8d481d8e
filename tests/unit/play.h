/* A game for the tests of rules, frames and painting to play. */
#ifndef PLAY_H
#define PLAY_H

#include "check.h"
#include "game/screen/plain.h"
#include "game/screen/words.h"
#include "tui/keys.h"

#define SAVE "# py_maze save 1\n"

/* Won by sddsss. */
#define SMALL SAVE "* ***\n*   *\n*** *\n*   *\n*** *\n"
#define WITH_PICKUPS SAVE "* ***\n* $ *\n*** *\n*$  *\n*** *\n"

/* The box is down the left side, and the door along the top. */
#define QUEST \
	SAVE "# maze.door: 4 1 1\n# maze.box: 1 3 1\n# maze.guide: 1 1\n" \
	     "* *****\n*     *\n* *** *\n* *   *\n***** *\n"

#define CONTROLS "Use arrow keys or WASD to move. 'h' for a hint, 'q' to quit."
#define QUEST_CONTROLS \
	"Use arrow keys or WASD to move. 'h' for a hint, 'n' for the guide, " \
	"'q' to quit."

#define PLAIN_RULES ((struct mz_rules){ .mode = &mz_plain_mode })
#define QUEST_RULES ((struct mz_rules){ .mode = &mz_quest_mode })
#define CHASE_RULES(point, speed) \
	((struct mz_rules){ .mode = &mz_chase_mode, \
	    .chase_point = point, \
	    .chase_speed = speed })

#define MS(count) ((int64_t)(count) * (MZ_SECOND / 1000))

static struct mz_maze maze;
static struct mz_game game;
static struct mz_plain_ui plain_ui __attribute__((unused)) = { .game = &game };

/* Each game replaces the last, and takes the maze for its own. */
static inline void
begin(struct mz_maze next, struct mz_rules rules)
{
	struct mz_seed seed = { 0 };

	mz_game_free(&game);
	mz_maze_free(&maze);
	maze = next;
	CHECK(mz_seed_number(&seed, 1, &err));
	CHECK(mz_game_init(&game, &maze, &rules, &seed, &err));
	mz_seed_free(&seed);
}

static inline const struct mz_chaser *
chaser(void)
{
	CHECK(game.rules.mode == &mz_chase_mode);
	return &game.chaser;
}

static inline void
press_at(enum mz_key key, int64_t now)
{
	CHECK(mz_game_step(&game, mz_action_for_key(&game, key), now));
}

static inline bool
guide_speaks(void)
{
	struct mz_sink line = { 0 };
	bool speaks;

	mz_put_help_line(&line, &game);
	speaks = HAS(mz_sink_string(&line), "The guide says");
	mz_sink_free(&line);
	return speaks;
}

/* The side that a hint would point to, or MZ_DIRS. */
static inline unsigned
hinted_side(uint64_t from)
{
	struct mz_move move;

	return mz_hint_to_goal(&game.hints, &maze, from, &move, &err) ?
	    move.side :
	    MZ_DIRS;
}

static inline void
wait_until(int64_t now)
{
	press_at(MZ_KEY_NONE, now);
}

/* No time passes. */
static inline void
press(const char *keys)
{
	for (struct mz_text rest = mz_text_of(keys); rest.len > 0;)
		press_at(mz_take_key(&rest, true), game.now);
}

static inline void
step_towards(unsigned dir)
{
	press((char[]){ "wdsa"[dir], '\0' });
}

/* Asks for a hint, and takes the step that it lights. */
static inline void
follow_hint(void)
{
	struct mz_move move;
	unsigned side = 0;

	press("h");
	CHECK(game.has_highlight);
	while (!mz_move_through(&maze, game.player.node, side, &move) ||
	    move.to != game.highlight)
		CHECK(++side < MZ_MAX_SIDES);
	CHECK(mz_game_step(&game, (struct mz_action){ MZ_ACT_WALK, side }, 0));
}

/* Plays the maze's route, and says whether it won with no step refused, and no
 * step to spare. */
static inline bool
route_wins_game(void)
{
	for (uint64_t i = 0; i < maze.route.steps; i++) {
		const struct mz_action step = { MZ_ACT_WALK,
			mz_route_side(&maze.route, i) };

		CHECK(mz_game_step(&game, step, 0));
	}
	return game.outcome == MZ_WON && game.moves == maze.route.steps;
}

/* A straight way down, of this many steps. */
static inline struct mz_maze
shaft(unsigned steps)
{
	struct mz_sink text = { 0 };
	struct mz_maze made;

	mz_puts(&text, SAVE);
	for (unsigned i = 0; i <= steps; i++)
		mz_puts(&text, "* *\n");
	made = maze_from_text(mz_sink_string(&text));
	mz_sink_free(&text);
	return made;
}

static inline void
descend(unsigned steps)
{
	while (steps-- > 0)
		press("s");
}

/* Its status line is 47 characters, and it is 19 rows tall. */
static inline struct mz_maze
busy_quest(void)
{
	return maze_from_recipe(
	    (struct mz_recipe){
		.width = 7, .height = 9, .pickups = 9, .quest_stages = 3 },
	    1);
}

#endif
