/* The fog mode: the player sees only along straight corridors and through holes
 * in the fog. Lifting the fog, or taking a hint, costs points. */
#include "game/game.h"

/* The limit on a line of sight between cells. On a grid that wraps, or round a
 * ring, a corridor may have no end. */
#define MAX_SIGHT_CELLS 64U

static void
reveal(struct mz_game *game, uint64_t node)
{
	if (mz_is_node(game->maze, node))
		mz_node_set_add(&game->seen, node);
}

/* Reveals a straight corridor with the positions beside it, up to and including
 * the wall that ends it. */
static void
reveal_corridor(struct mz_game *game, uint64_t node, unsigned side)
{
	for (bool open = true; open; open = mz_is_open(game->maze, node)) {
		const struct mz_pos pos = mz_step(mz_pos_of(node), side);

		node = mz_node_at(pos);
		reveal(game, node);
		reveal(game, mz_node_at(mz_step(pos, (side + 1) % MZ_DIRS)));
		reveal(game, mz_node_at(mz_step(pos, (side + 3) % MZ_DIRS)));
	}
}

/* Reveals a cell, and those that open off it on the same floor. */
static void
reveal_with_neighbors(struct mz_game *game, uint64_t node)
{
	struct mz_move move;

	reveal(game, node);
	for (unsigned side = 0; side < mz_side_up(game->maze->graph); side++)
		if (mz_move_through(game->maze, node, side, &move))
			reveal(game, move.to);
}

/* Reveals the straight corridor beyond a side of a graph's cell. It counts as
 * straight while it leaves each cell by that same side. */
static void
reveal_cells(struct mz_game *game, uint64_t node, unsigned side)
{
	struct mz_move move = { .to = node };

	for (unsigned steps = 0; steps < MAX_SIGHT_CELLS &&
	     mz_move_through(game->maze, move.to, side, &move);
	     steps++)
		reveal_with_neighbors(game, move.to);
}

/* The line of the move was seen before it was made, so only the lines across it
 * are new. That keeps each step down a long corridor from costing O(length). */
static void
on_move(struct mz_game *game, const struct mz_move *move)
{
	const struct mz_graph *graph = game->maze->graph;

	if (graph != NULL) {
		reveal_with_neighbors(game, move->to);
		for (unsigned side = 0; side < mz_side_up(graph); side++)
			reveal_cells(game, move->to, side);
	} else {
		for (unsigned side = 0; side < MZ_DIRS; side++)
			if (side != move->side && side != move->back)
				reveal_corridor(game, move->to, side);
	}
}

/* Covers the maze, and looks in every direction from its start, as after a move
 * along no line. A patch of fog is about four cells across. */
static void
begin(struct mz_game *game)
{
	const struct mz_maze *maze = game->maze;
	const uint32_t width = maze->grid.width, height = maze->grid.height;
	const struct mz_move arrival = { maze->start, MZ_DIRS, MZ_DIRS };
	struct mz_random random;

	if (!mz_random_seed(&random, &game->seed, game->err))
		return;
	if (game->rules.fog_in_patches)
		mz_fog_init_patches(&game->fog, width, height,
		    maze->graph != NULL ? 4 : 8, &random, game->err);
	else
		mz_fog_init(&game->fog, width, height, &random, game->err);
	if (game->err->status != MZ_OK ||
	    !mz_node_set_init(&game->seen, maze, game->err))
		return;
	if (mz_is_open(maze, maze->start))
		reveal(game, maze->start);
	on_move(game, &arrival);
}

static void
lift_fog(struct mz_game *game)
{
	mz_fog_lift(&game->fog);
}

static unsigned
worth(const struct mz_game *game)
{
	return mz_fog_points(&game->fog);
}

/* MZ_FOG_BLANK is drawn as light fog, since a blank would look like floor. */
static enum mz_mark
mark(const struct mz_game *game, uint64_t node, enum mz_mark plain)
{
	if (plain == MZ_MARK_PLAYER || plain == MZ_MARK_HINT ||
	    mz_fog_shows(&game->fog, mz_pos_of(node)) ||
	    mz_node_set_has(&game->seen, node))
		return plain;
	if (mz_fog_texture(&game->fog, mz_pos_of(node)) == MZ_FOG_THICK)
		return MZ_MARK_THICK_FOG;
	return MZ_MARK_LIGHT_FOG;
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
	.begin = begin,
	.on_move = on_move,
	.on_hint = lift_fog,
	.key = ' ',
	.key_name = "Space",
	.key_help = "lift the fog",
	.on_key = lift_fog,
	.worth = worth,
	.mark = mark,
	.help = help,
};
