#include "game/modes/fog.h"
#include "game/game.h"

/* What a player can see of a maze in fog. */

/* On a grid that wraps, or round a ring, a corridor may have no end. */
#define FARTHEST_CELL 64U

static void
see(struct mz_sight *sight, uint64_t node)
{
	if (mz_is_node(sight->maze, node))
		mz_node_set_add(&sight->seen, node);
}

static bool
is_sideways(const struct mz_move *move, unsigned side)
{
	return side != move->side && side != move->back;
}

/* Sees where a move leads, and what lies on either side of it there. */
static void
see_across(struct mz_sight *sight, const struct mz_move *move)
{
	see(sight, move->to);
	for (unsigned side = 0; side < MZ_DIRS; side++) {
		struct mz_move aside;

		mz_move_through(sight->maze, move->to, side, &aside);
		if (is_sideways(move, side))
			see(sight, aside.to);
	}
}

/* Looks straight on from a node, as far as the wall that ends the corridor. */
static void
look(struct mz_sight *sight, uint64_t node, unsigned side)
{
	struct mz_move move = { .to = node };
	bool open = true;

	while (open) {
		open = mz_move_through(sight->maze, move.to, side, &move);
		see_across(sight, &move);
	}
}

/* Sees a cell, and those that open off it on the same floor. */
static void
see_around_cell(struct mz_sight *sight, uint64_t node)
{
	struct mz_move move;

	see(sight, node);
	for (unsigned side = 0; side < mz_side_up(sight->maze->graph); side++)
		if (mz_move_through(sight->maze, node, side, &move))
			see(sight, move.to);
}

/* Between cells, a corridor is straight while it goes on by the same side. */
static void
look_from_cell(struct mz_sight *sight, uint64_t node)
{
	see_around_cell(sight, node);
	for (unsigned side = 0; side < mz_side_up(sight->maze->graph); side++) {
		struct mz_move move = { .to = node };

		for (unsigned steps = 0; steps < FARTHEST_CELL &&
		     mz_move_through(sight->maze, move.to, side, &move);
		     steps++)
			see_around_cell(sight, move.to);
	}
}

/* A bank is about four cells across. */
static bool
lay_fog(struct mz_fog *fog, const struct mz_maze *maze, bool in_banks,
    struct mz_random *random, struct mz_error *err)
{
	const struct mz_grid *grid = &maze->grid;

	if (!in_banks)
		return mz_fog_init(fog, grid->width, grid->height, random, err);
	return mz_fog_init_banks(fog, grid->width, grid->height,
	    maze->graph != NULL ? 4 : 8, random, err);
}

/* Covers the maze, and looks all round from its start. Free the sight whether
 * or not this succeeds. */
static bool
sight_init(struct mz_sight *sight, const struct mz_maze *maze,
    const struct mz_seed *seed, bool in_banks, struct mz_error *err)
{
	struct mz_random random;

	*sight = (struct mz_sight){ .maze = maze };
	if (!mz_random_seed(&random, seed, err))
		return false;
	if (!lay_fog(&sight->fog, maze, in_banks, &random, err))
		return false;
	if (!mz_node_set_init(&sight->seen, maze, err))
		return false;
	if (maze->graph != NULL) {
		look_from_cell(sight, maze->start);
		return true;
	}
	if (mz_is_open(maze, maze->start))
		see(sight, maze->start);
	for (unsigned side = 0; side < MZ_DIRS; side++)
		look(sight, maze->start, side);
	return true;
}

/* Call this after each move that the player makes.
 * The line of the move was seen before it was made, so only the lines across it
 * are new. That keeps each step down a long corridor from costing its length.
 */
static void
sight_follow(struct mz_sight *sight, const struct mz_move *move)
{
	if (sight->maze->graph != NULL) {
		look_from_cell(sight, move->to);
		return;
	}
	for (unsigned side = 0; side < MZ_DIRS; side++)
		if (is_sideways(move, side))
			look(sight, move->to, side);
}

static void
sight_free(struct mz_sight *sight)
{
	mz_fog_free(&sight->fog);
	mz_node_set_free(&sight->seen);
}

/* In the fog mode, the player sees only along corridors and through holes in
 * the fog. Lifting the fog, or taking a hint, costs points. The state is a
 * struct mz_sight. */

static bool
begin(struct mz_game *game, const struct mz_seed *seed, struct mz_error *err)
{
	return sight_init(
	    game->state, game->maze, seed, game->rules.fog_in_banks, err);
}

static void
end(struct mz_game *game)
{
	sight_free(game->state);
}

static bool
on_move(struct mz_game *game, const struct mz_move *move, struct mz_error *err)
{
	(void)err;
	sight_follow(game->state, move);
	return true;
}

static void
lift_fog(struct mz_game *game)
{
	struct mz_sight *sight = game->state;

	mz_fog_lift(&sight->fog);
}

static bool
on_key(struct mz_game *game, struct mz_error *err)
{
	(void)err;
	lift_fog(game);
	return true;
}

static unsigned
worth(const struct mz_game *game)
{
	const struct mz_sight *sight = game->state;

	return mz_fog_points(&sight->fog);
}

static unsigned
score(const struct mz_game *game)
{
	return game->outcome == MZ_WON ? worth(game) : 0;
}

/* A blank in the texture is drawn as light fog, since it would read as floor.
 */
static enum mz_mark
mark(const struct mz_game *game, uint64_t node, enum mz_mark plain)
{
	const struct mz_sight *sight = game->state;

	if (plain == MZ_MARK_PLAYER || plain == MZ_MARK_HINT ||
	    mz_sight_shows(sight, node))
		return plain;
	if (mz_fog_texture(&sight->fog, mz_pos_of(node)) == MZ_FOG_THICK)
		return MZ_MARK_THICK_FOG;
	return MZ_MARK_LIGHT_FOG;
}

static void
status(struct mz_sink *out, const struct mz_game *game)
{
	mz_putf(out, "   worth %u", worth(game));
}

static void
help(struct mz_sink *out, const struct mz_game *game)
{
	mz_put_controls(out, game, "Space lifts fog, ", "");
}

static void
summary(struct mz_sink *out, const struct mz_game *game)
{
	mz_putf(out, "Score: %u", score(game));
}

const struct mz_mode mz_fog_mode = {
	.name = "fog",
	.about = "find it in fog, which costs points to lift",
	.hides_maze = true,
	.state_size = sizeof(struct mz_sight),
	.begin = begin,
	.end = end,
	.on_move = on_move,
	.on_hint = lift_fog,
	.key = ' ',
	.key_does = "lift the fog",
	.on_key = on_key,
	.score = score,
	.mark = mark,
	.status = status,
	.help = help,
	.summary = summary,
};
