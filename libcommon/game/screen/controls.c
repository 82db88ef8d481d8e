#include "game/screen/controls.h"

#include "game/screen/steering.h"

static const struct {
	enum mz_key key;
	struct mz_action action;
} bindings[] = {
	{ MZ_KEY_NONE, { MZ_ACT_WAIT, 0 } },
	{ MZ_KEY_UP, { MZ_ACT_WALK, MZ_NORTH } },
	{ MZ_KEY_RIGHT, { MZ_ACT_WALK, MZ_EAST } },
	{ MZ_KEY_DOWN, { MZ_ACT_WALK, MZ_SOUTH } },
	{ MZ_KEY_LEFT, { MZ_ACT_WALK, MZ_WEST } },
	{ MZ_KEY_SHIFT_UP, { MZ_ACT_RUN, MZ_NORTH } },
	{ MZ_KEY_SHIFT_RIGHT, { MZ_ACT_RUN, MZ_EAST } },
	{ MZ_KEY_SHIFT_DOWN, { MZ_ACT_RUN, MZ_SOUTH } },
	{ MZ_KEY_SHIFT_LEFT, { MZ_ACT_RUN, MZ_WEST } },
	{ 'h', { MZ_ACT_HINT, 0 } },
	{ MZ_KEY_INTERRUPT, { MZ_ACT_INTERRUPT, 0 } },
};

/* Returns what a key does in a square maze. */
static struct mz_action
square_action(const struct mz_mode *mode, enum mz_key key)
{
	key = mz_wasd_as_arrow(key);
	for (size_t i = 0; i < MZ_COUNT(bindings); i++)
		if (bindings[i].key == key)
			return bindings[i].action;
	if (mz_key_quits(key))
		return (struct mz_action){ .kind = MZ_ACT_QUIT };
	if (key == (enum mz_key)mode->key)
		return (struct mz_action){ .kind = MZ_ACT_MODE_KEY };
	return (struct mz_action){ .kind = MZ_ACT_NOTHING };
}

struct mz_action
mz_action_in(const struct mz_game *game, enum mz_key key)
{
	/* The keypad's digits go clockwise from the top. */
	static const char keypad[MZ_BEARINGS] = { '8', '9', '6', '3', '2', '1',
		'4', '7' };
	const struct mz_graph *graph = game->maze->graph;
	const struct mz_pos place = mz_pos_of(game->player.node);
	struct mz_action action = square_action(game->rules.mode, key);

	if (graph == NULL)
		return action;
	if (action.kind == MZ_ACT_WALK || action.kind == MZ_ACT_RUN)
		action.side = mz_nearest_side(graph, place, 2 * action.side);
	for (unsigned bearing = 0; bearing < MZ_BEARINGS; bearing++)
		if (key == (enum mz_key)keypad[bearing])
			return (struct mz_action){ MZ_ACT_WALK,
				mz_own_side(graph, place, bearing) };
	if (key == (enum mz_key)MZ_MARK_STAIRS_UP)
		return (struct mz_action){ MZ_ACT_WALK, mz_side_up(graph) };
	if (key == (enum mz_key)MZ_MARK_STAIRS_DOWN)
		return (struct mz_action){ MZ_ACT_WALK, mz_side_down(graph) };
	return action;
}
