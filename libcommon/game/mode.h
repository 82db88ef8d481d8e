/* game/mode.h: the ways to play. */
#ifndef MZ_GAME_MODE_H
#define MZ_GAME_MODE_H

enum mz_mode {
	MZ_PLAIN_MODE,
	MZ_CHASE_MODE,
	MZ_QUEST_MODE,
	MZ_FOG_MODE,
	MZ_GUESS_MODE
};

#define MZ_MODES (MZ_GUESS_MODE + 1U)

struct mz_mode_name {
	const char *name, *about;
};

/* Every mode, and those of them that are played in a maze. */
extern const struct mz_mode_name mz_modes[], mz_maze_modes[];

#endif
