#include "play/controls.h"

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

struct mz_action
mz_action_of(const struct mz_mode *mode, enum mz_key key)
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
