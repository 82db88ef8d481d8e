/* game/mode.h: the ways to play a maze. */
#ifndef MZ_MODE_H
#define MZ_MODE_H

enum mz_mode { MZ_PLAIN_MODE, MZ_CHASE_MODE, MZ_QUEST_MODE };

struct mz_mode_name {
	const char *name, *about;
};

extern const struct mz_mode_name mz_modes[];

#endif
