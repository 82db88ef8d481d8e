/* Maps keys to actions. On a grid other than squares, a direction is matched to
 * the open side of the cell that points most nearly that way. */
#include "game/screen/words.h"

#include "maze/geometry.h"

#define SQRT_HALF 0.7071067811865476

/* A side matches a bearing if it is within three sixteenths of a turn of it. */
#define MIN_COSINE 0.38

/* Cosines within this of each other are a tie, which the first side wins. */
#define EPSILON 1e-6

/* Bearings go clockwise from straight up, in eighths of a turn. */
#define BEARINGS 8U

/* A side that no cell has, so that walking through it does nothing. */
#define NO_SIDE MZ_MAX_SIDES

/* An edge of a cell's outline with its side, and the bearing that it faces. */
struct match {
	unsigned edge, side, bearing;
	double cosine;
};

/* Of the edges and the bearings in two masks, returns the pair that agree best.
 * The side must lead to another cell, and is NO_SIDE if none beats `least`. */
static struct match
best_match(const struct mz_graph *graph, struct mz_pos place, unsigned edges,
    unsigned bearings, double least)
{
	static const struct mz_point directions[BEARINGS] = { { 0, -1 },
		{ SQRT_HALF, -SQRT_HALF }, { 1, 0 }, { SQRT_HALF, SQRT_HALF },
		{ 0, 1 }, { -SQRT_HALF, SQRT_HALF }, { -1, 0 },
		{ -SQRT_HALF, -SQRT_HALF } };
	struct match best = { .side = NO_SIDE, .cosine = least };
	struct mz_cell_outline outline;

	mz_outline_at(graph, place, &outline);
	for (unsigned edge = 0; edge < outline.count; edge++) {
		const unsigned side = outline.sides[edge];
		const struct mz_point outward = mz_way(
		    outline.centre, mz_side_midpoint_of(&outline, side).middle);
		struct mz_neighbor next;

		if (!(edges >> edge & 1) ||
		    !(mz_open_sides(graph, place) >> side & 1) ||
		    !mz_find_neighbor(graph, place, side, &next))
			continue;
		for (unsigned i = 0; i < BEARINGS; i++) {
			const double cosine = mz_dot(outward, directions[i]);

			if (bearings >> i & 1 && cosine > best.cosine + EPSILON)
				best = (struct match){ edge, side, i, cosine };
		}
	}
	return best;
}

/* Returns the open side that best matches a bearing, or else NO_SIDE. */
static unsigned
nearest_side(
    const struct mz_graph *graph, struct mz_pos place, unsigned bearing)
{
	return best_match(graph, place, ~0U, 1U << bearing, MIN_COSINE).side;
}

/* Does the same, but gives each open side a bearing of its own, so that the
 * keypad can reach them all. Sides and bearings are paired greedily, the best
 * match first. */
static unsigned
assigned_side(
    const struct mz_graph *graph, struct mz_pos place, unsigned bearing)
{
	for (unsigned edges = ~0U, bearings = ~0U;;) {
		const struct match best =
		    best_match(graph, place, edges, bearings, -INFINITY);

		if (best.side == NO_SIDE)
			return nearest_side(graph, place, bearing);
		if (best.bearing == bearing)
			return best.side;
		edges &= ~(1U << best.edge);
		bearings &= ~(1U << best.bearing);
	}
}

static enum mz_action_kind
kind_of_action(const struct mz_mode *mode, enum mz_key key)
{
	if (mz_key_is_arrow(key))
		return key < MZ_KEY_SHIFT_UP ? MZ_ACT_WALK : MZ_ACT_RUN;
	if (key == MZ_KEY_NONE)
		return MZ_ACT_WAIT;
	if (key == 'h')
		return MZ_ACT_HINT;
	if (key == MZ_KEY_INTERRUPT)
		return MZ_ACT_INTERRUPT;
	if (mz_key_quits(key))
		return MZ_ACT_QUIT;
	return key == (enum mz_key)mode->key ? MZ_ACT_MODE_KEY : MZ_ACT_NOTHING;
}

struct mz_action
mz_action_for_key(const struct mz_game *game, enum mz_key key)
{
	/* The keypad's digits go clockwise from the top. */
	static const char keypad[BEARINGS + 1] = "89632147";
	const struct mz_graph *graph = game->maze->graph;
	const struct mz_pos place = mz_pos_of(game->player.node);
	const enum mz_key arrow = mz_wasd_as_arrow(key);
	struct mz_action action = { kind_of_action(game->rules.mode, arrow),
		mz_key_is_arrow(arrow) ? (arrow - MZ_KEY_UP) % MZ_ARROWS : 0 };

	if (graph == NULL)
		return action;
	if (mz_key_is_arrow(arrow))
		action.side = nearest_side(graph, place, 2 * action.side);
	for (unsigned bearing = 0; bearing < BEARINGS; bearing++)
		if (key == (enum mz_key)keypad[bearing])
			return (struct mz_action){ MZ_ACT_WALK,
				assigned_side(graph, place, bearing) };
	if (key == (enum mz_key)MZ_MARK_STAIRS_UP)
		return (struct mz_action){ MZ_ACT_WALK, mz_side_up(graph) };
	if (key == (enum mz_key)MZ_MARK_STAIRS_DOWN)
		return (struct mz_action){ MZ_ACT_WALK, mz_side_down(graph) };
	return action;
}
