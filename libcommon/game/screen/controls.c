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

/* The open sides of a cell that lead to another, and the cosine of the angle
 * between each of them and each bearing. */
struct fits {
	unsigned count, sides[MZ_MAX_CORNERS];
	double cosines[MZ_MAX_CORNERS][BEARINGS];
};

static struct fits
fits_of(const struct mz_graph *graph, struct mz_pos place)
{
	static const struct mz_point directions[BEARINGS] = { { 0, -1 },
		{ SQRT_HALF, -SQRT_HALF }, { 1, 0 }, { SQRT_HALF, SQRT_HALF },
		{ 0, 1 }, { -SQRT_HALF, SQRT_HALF }, { -1, 0 },
		{ -SQRT_HALF, -SQRT_HALF } };
	struct mz_cell_outline outline;
	struct fits fits = { 0 };

	mz_outline_at(graph, place, &outline);
	for (unsigned edge = 0; edge < outline.count; edge++) {
		const unsigned side = outline.sides[edge];
		const struct mz_point outward = mz_way(
		    outline.centre, mz_side_midpoint_of(&outline, side).middle);
		struct mz_neighbor next;

		if (!(mz_open_sides(graph, place) >> side & 1) ||
		    !mz_find_neighbor(graph, place, side, &next))
			continue;
		for (unsigned bearing = 0; bearing < BEARINGS; bearing++)
			fits.cosines[fits.count][bearing] =
			    mz_dot(outward, directions[bearing]);
		fits.sides[fits.count++] = side;
	}
	return fits;
}

/* A side that no cell has, so that walking through it does nothing. */
#define NO_SIDE MZ_MAX_SIDES

/* Returns the open side that best matches a bearing, or else NO_SIDE. */
static unsigned
nearest_side(
    const struct mz_graph *graph, struct mz_pos place, unsigned bearing)
{
	const struct fits fits = fits_of(graph, place);
	unsigned side = NO_SIDE;
	double best = MIN_COSINE;

	for (unsigned i = 0; i < fits.count; i++) {
		if (fits.cosines[i][bearing] > best + EPSILON) {
			best = fits.cosines[i][bearing];
			side = fits.sides[i];
		}
	}
	return side;
}

/* Does the same, but gives each open side a bearing of its own, so that the
 * keypad can reach them all. Sides and bearings are paired greedily, the best
 * match first. */
static unsigned
assigned_side(
    const struct mz_graph *graph, struct mz_pos place, unsigned bearing)
{
	const struct fits fits = fits_of(graph, place);
	unsigned paired_sides = 0, paired_bearings = 0;

	for (unsigned round = 0; round < fits.count; round++) {
		unsigned best_side = 0, best_bearing = 0;
		double best = -2;

		for (unsigned pair = 0; pair < fits.count * BEARINGS; pair++) {
			const unsigned i = pair / BEARINGS, k = pair % BEARINGS;

			if (!(paired_sides >> i & 1) &&
			    !(paired_bearings >> k & 1) &&
			    fits.cosines[i][k] > best + EPSILON) {
				best = fits.cosines[i][k];
				best_side = i;
				best_bearing = k;
			}
		}
		if (best_bearing == bearing)
			return fits.sides[best_side];
		paired_sides |= 1U << best_side;
		paired_bearings |= 1U << best_bearing;
	}
	return nearest_side(graph, place, bearing);
}

/* Returns what a key does in a square maze. */
static struct mz_action
square_action(const struct mz_mode *mode, enum mz_key key)
{
	key = mz_wasd_as_arrow(key);
	if (mz_key_is_arrow(key))
		return (struct mz_action){ key < MZ_KEY_SHIFT_UP ? MZ_ACT_WALK :
								   MZ_ACT_RUN,
			(key - MZ_KEY_UP) % MZ_ARROWS };
	if (key == MZ_KEY_NONE)
		return (struct mz_action){ .kind = MZ_ACT_WAIT };
	if (key == 'h')
		return (struct mz_action){ .kind = MZ_ACT_HINT };
	if (key == MZ_KEY_INTERRUPT)
		return (struct mz_action){ .kind = MZ_ACT_INTERRUPT };
	if (mz_key_quits(key))
		return (struct mz_action){ .kind = MZ_ACT_QUIT };
	if (key == (enum mz_key)mode->key)
		return (struct mz_action){ .kind = MZ_ACT_MODE_KEY };
	return (struct mz_action){ .kind = MZ_ACT_NOTHING };
}

struct mz_action
mz_action_for_key(const struct mz_game *game, enum mz_key key)
{
	/* The keypad's digits go clockwise from the top. */
	static const char keypad[BEARINGS] = { '8', '9', '6', '3', '2', '1',
		'4', '7' };
	const struct mz_graph *graph = game->maze->graph;
	const struct mz_pos place = mz_pos_of(game->player.node);
	struct mz_action action = square_action(game->rules.mode, key);

	if (graph == NULL)
		return action;
	if (action.kind == MZ_ACT_WALK || action.kind == MZ_ACT_RUN)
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
