/* The fog mode: the player sees only along straight corridors and through holes
 * in the fog. Lifting the fog, or taking a hint, costs points. */
#include "game/modes/states.h"
#include "maze/moves.h"

/* The limit on a line of sight between cells. On a grid that wraps, or round a
 * ring, a corridor may have no end. */
#define MAX_SIGHT_CELLS 64U

static void
reveal(struct mz_visibility *visibility, uint64_t node)
{
	if (mz_is_node(visibility->maze, node))
		mz_node_set_add(&visibility->seen, node);
}

/* Reveals a straight corridor with the positions beside it, up to and including
 * the wall that ends it. */
static void
reveal_corridor(struct mz_visibility *visibility, uint64_t node, unsigned side)
{
	for (bool open = true; open;
	     open = mz_is_open(visibility->maze, node)) {
		const struct mz_pos pos = mz_step(mz_pos_of(node), side);

		node = mz_node_at(pos);
		reveal(visibility, node);
		reveal(
		    visibility, mz_node_at(mz_step(pos, (side + 1) % MZ_DIRS)));
		reveal(
		    visibility, mz_node_at(mz_step(pos, (side + 3) % MZ_DIRS)));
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

/* The line of the move was seen before it was made, so only the lines across it
 * are new. That keeps each step down a long corridor from costing O(length). */
static void
on_move(struct mz_game *game, const struct mz_move *move)
{
	if (game->maze->graph != NULL)
		reveal_from_cell(game->state, move->to);
	else
		for (unsigned side = 0; side < MZ_DIRS; side++)
			if (side != move->side && side != move->back)
				reveal_corridor(game->state, move->to, side);
}

/* A patch of fog is about four cells across. */
static bool
init_fog(struct mz_fog *fog, const struct mz_game *game)
{
	const struct mz_grid *grid = &game->maze->grid;
	struct mz_random random;

	if (!mz_random_seed(&random, &game->seed, game->err))
		return false;
	if (!game->rules.fog_in_patches)
		return mz_fog_init(
		    fog, grid->width, grid->height, &random, game->err);
	return mz_fog_init_patches(fog, grid->width, grid->height,
	    game->maze->graph != NULL ? 4 : 8, &random, game->err);
}

/* Covers the maze, and looks in every direction from its start, as after a move
 * along no line. */
static void
begin(struct mz_game *game)
{
	struct mz_visibility *visibility = game->state;
	const struct mz_maze *maze = game->maze;
	const struct mz_move arrival = { maze->start, MZ_DIRS, MZ_DIRS };

	visibility->maze = maze;
	if (!init_fog(&visibility->fog, game) ||
	    !mz_node_set_init(&visibility->seen, maze, game->err))
		return;
	if (mz_is_open(maze, maze->start))
		reveal(visibility, maze->start);
	on_move(game, &arrival);
}

static void
end(struct mz_game *game)
{
	struct mz_visibility *visibility = game->state;

	mz_fog_free(&visibility->fog);
	mz_node_set_free(&visibility->seen);
}

static void
lift_fog(struct mz_game *game)
{
	struct mz_visibility *visibility = game->state;

	mz_fog_lift(&visibility->fog);
}

static unsigned
worth(const struct mz_game *game)
{
	const struct mz_visibility *visibility = game->state;

	return mz_fog_points(&visibility->fog);
}

/* MZ_FOG_BLANK is drawn as light fog, since a blank would look like floor. */
static enum mz_mark
mark(const struct mz_game *game, uint64_t node, enum mz_mark plain)
{
	const struct mz_visibility *visibility = game->state;

	if (plain == MZ_MARK_PLAYER || plain == MZ_MARK_HINT ||
	    mz_fog_shows(&visibility->fog, mz_pos_of(node)) ||
	    mz_node_set_has(&visibility->seen, node))
		return plain;
	if (mz_fog_texture(&visibility->fog, mz_pos_of(node)) == MZ_FOG_THICK)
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
	.state_size = sizeof(struct mz_visibility),
	.begin = begin,
	.end = end,
	.on_move = on_move,
	.on_hint = lift_fog,
	.key = ' ',
	.key_help = "lift the fog",
	.on_key = lift_fog,
	.worth = worth,
	.mark = mark,
	.help = help,
};
