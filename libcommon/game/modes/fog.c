/* The fog mode: the player sees only along straight corridors and through holes
 * in the fog. Lifting the fog, or taking a hint, costs points. */
#include "game/modes/fog.h"

#include "game/game.h"

/* The limit on a line of sight between cells. On a grid that wraps, or round a
 * ring, a corridor may have no end. */
#define MAX_SIGHT_CELLS 64U

static void
reveal(struct mz_visibility *visibility, uint64_t node)
{
	if (mz_is_node(visibility->maze, node))
		mz_node_set_add(&visibility->seen, node);
}

static bool
is_sideways(const struct mz_move *move, unsigned side)
{
	return side != move->side && side != move->back;
}

/* Reveals the position that a move leads to, and the two beside it. */
static void
reveal_with_sides(struct mz_visibility *visibility, const struct mz_move *move)
{
	reveal(visibility, move->to);
	for (unsigned side = 0; side < MZ_DIRS; side++) {
		struct mz_move aside;

		mz_move_through(visibility->maze, move->to, side, &aside);
		if (is_sideways(move, side))
			reveal(visibility, aside.to);
	}
}

/* Reveals a straight corridor, up to and including the wall that ends it. */
static void
reveal_corridor(struct mz_visibility *visibility, uint64_t node, unsigned side)
{
	struct mz_move move = { .to = node };
	bool open = true;

	while (open) {
		open = mz_move_through(visibility->maze, move.to, side, &move);
		reveal_with_sides(visibility, &move);
	}
}

/* Reveals a cell, and those that open off it on the same floor. */
static void
reveal_with_neighbors(struct mz_visibility *visibility, uint64_t node)
{
	struct mz_move move;

	reveal(visibility, node);
	for (unsigned side = 0; side < mz_side_up(visibility->maze->graph);
	     side++)
		if (mz_move_through(visibility->maze, node, side, &move))
			reveal(visibility, move.to);
}

/* Reveals the straight corridors from a cell of a graph. A corridor counts as
 * straight while it leaves each cell by the same side. */
static void
reveal_from_cell(struct mz_visibility *visibility, uint64_t node)
{
	reveal_with_neighbors(visibility, node);
	for (unsigned side = 0; side < mz_side_up(visibility->maze->graph);
	     side++) {
		struct mz_move move = { .to = node };

		for (unsigned steps = 0; steps < MAX_SIGHT_CELLS &&
		     mz_move_through(visibility->maze, move.to, side, &move);
		     steps++)
			reveal_with_neighbors(visibility, move.to);
	}
}

/* A patch of fog is about four cells across. */
static bool
init_fog(struct mz_fog *fog, const struct mz_game *game, struct mz_error *err)
{
	const struct mz_grid *grid = &game->maze->grid;
	struct mz_random random;

	if (!mz_random_seed(&random, &game->seed, err))
		return false;
	if (!game->rules.fog_in_patches)
		return mz_fog_init(
		    fog, grid->width, grid->height, &random, err);
	return mz_fog_init_patches(fog, grid->width, grid->height,
	    game->maze->graph != NULL ? 4 : 8, &random, err);
}

/* Covers the maze, and looks in every direction from its start. */
static bool
begin(struct mz_game *game, struct mz_error *err)
{
	struct mz_visibility *visibility = game->state;
	const struct mz_maze *maze = game->maze;

	visibility->maze = maze;
	if (!init_fog(&visibility->fog, game, err) ||
	    !mz_node_set_init(&visibility->seen, maze, err))
		return false;
	if (maze->graph != NULL) {
		reveal_from_cell(visibility, maze->start);
		return true;
	}
	if (mz_is_open(maze, maze->start))
		reveal(visibility, maze->start);
	for (unsigned side = 0; side < MZ_DIRS; side++)
		reveal_corridor(visibility, maze->start, side);
	return true;
}

static void
end(struct mz_game *game)
{
	struct mz_visibility *visibility = game->state;

	mz_fog_free(&visibility->fog);
	mz_node_set_free(&visibility->seen);
}

/* The line of the move was seen before it was made, so only the lines across it
 * are new. That keeps each step down a long corridor from costing O(length). */
static bool
on_move(struct mz_game *game, const struct mz_move *move, struct mz_error *err)
{
	(void)err;
	if (game->maze->graph != NULL) {
		reveal_from_cell(game->state, move->to);
		return true;
	}
	for (unsigned side = 0; side < MZ_DIRS; side++)
		if (is_sideways(move, side))
			reveal_corridor(game->state, move->to, side);
	return true;
}

static void
lift_fog(struct mz_game *game)
{
	struct mz_visibility *visibility = game->state;

	mz_fog_lift(&visibility->fog);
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
	const struct mz_visibility *visibility = game->state;

	return mz_fog_points(&visibility->fog);
}

static unsigned
score(const struct mz_game *game)
{
	return game->outcome == MZ_WON ? worth(game) : 0;
}

/* MZ_FOG_BLANK is drawn as light fog, since a blank would look like floor. */
static enum mz_mark
mark(const struct mz_game *game, uint64_t node, enum mz_mark plain)
{
	const struct mz_visibility *visibility = game->state;

	if (plain == MZ_MARK_PLAYER || plain == MZ_MARK_HINT ||
	    mz_visibility_has(visibility, node))
		return plain;
	if (mz_fog_texture(&visibility->fog, mz_pos_of(node)) == MZ_FOG_THICK)
		return MZ_MARK_THICK_FOG;
	return MZ_MARK_LIGHT_FOG;
}

static void
status(struct mz_sink *out, const struct mz_game *game, bool brief)
{
	(void)brief;
	mz_putf(out, "worth %u", worth(game));
}

static void
help(struct mz_sink *out, const struct mz_game *game)
{
	mz_put_controls(out, game, "Space lifts fog, ", "");
}

const struct mz_mode mz_fog_mode = {
	.name = "fog",
	.about = "find it in fog, which costs points to lift",
	.hides_maze = true,
	.state_size = sizeof(struct mz_visibility),
	.begin = begin,
	.end = end,
	.on_move = on_move,
	.on_hint = lift_fog,
	.key = ' ',
	.key_help = "lift the fog",
	.on_key = on_key,
	.score = score,
	.mark = mark,
	.status = status,
	.help = help,
};
