/* levels/levels.h: the campaign, as pure data and rules. */
#ifndef MAZE_PLAY_LEVELS_LEVELS_H
#define MAZE_PLAY_LEVELS_LEVELS_H

#include "base/source.h"
#include "game/game.h"
#include "gen/generate.h"

/* maze_spec.c: describes a maze that maze-play generates for itself, and
 * generates it to fit a window. Nothing in this folder makes a system call. */

/* Any field but the mode and the size may be zero. */
struct maze_spec {
	const struct mz_mode *mode;
	uint32_t width, height; /* in cells; a round maze has `height` rings */
	const struct mz_tiling *tiling;
	const char *carver;
	uint32_t floors;
	enum mz_wrap wrap;
	double braid;
	unsigned pickups, doors;

	/* If this is set, the maze is shrunk to show whole in this many columns
	 * and rows. A window too small for any maze gets the smallest. */
	struct mz_pos window;
};

enum maze_size {
	SIZE_SMALL,
	SIZE_WINDOW,
	SIZE_FINE, /* it fills the window in half blocks */
	SIZE_HUGE, /* it scrolls */
	MAZE_SIZES
};

/* Sets the size of a spec whose other fields are set. */
void maze_spec_set_size(
    struct maze_spec *spec, struct mz_pos window, enum maze_size size);

/* Generates from the maze's seed, in place of all else that it holds. Free it
 * whether or not this succeeds. An impossible spec is a usage error. */
bool maze_spec_generate(
    const struct maze_spec *spec, struct mz_maze *maze, struct mz_error *err);

/* levels.c: the levels of the campaign, and their stars. */

#define LEVEL_COUNT 36U
#define MAX_STARS 3U

/* The chase begins this far along, in percent, so that it is a long one. */
#define LEVEL_CHASE_POINT 25U

struct level {
	const char *name;
	struct maze_spec spec;
	unsigned chase_speed;
	const char *intro; /* explains what is new in it, or NULL */
	bool intro_needs_full_screen;
};

extern const struct level levels[LEVEL_COUNT];

/* Makes a level's maze, in one that is zeroed, to fit a window. The same window
 * always gets the same maze. Free it whether or not this succeeds. */
bool level_make(size_t index, struct mz_pos window, struct mz_maze *maze,
    struct mz_error *err);

/* A win earns one star, and another for meeting each of these. */
struct targets {
	uint64_t moves, seconds;
};

bool level_targets(const struct level *level, const struct mz_maze *maze,
    struct targets *targets, struct mz_error *err);

static inline bool
meets_moves(const struct targets *targets, const struct mz_game *game)
{
	return game->moves <= targets->moves;
}

/* Only whole seconds count, since the player is shown no more. */
static inline bool
meets_time(const struct targets *targets, const struct mz_game *game)
{
	return (uint64_t)game->now / MZ_SECOND <= targets->seconds;
}

unsigned stars_earned(
    const struct targets *targets, const struct mz_game *game);

/* progress.c: the stars that a player has earned, and their format. */

/* A file may list more levels than this release has, and their stars are
 * kept. */
#define PROGRESS_MAX_LEVELS 1000U

/* Zeroed, it is that of a new player. */
struct progress {
	uint8_t stars[PROGRESS_MAX_LEVELS];
};

enum progress_reading { PROGRESS_READ, PROGRESS_DAMAGED, PROGRESS_TOO_NEW };

/* Reads a whole file, and leaves the progress zeroed unless the result is
 * PROGRESS_READ. For a damaged one, `why` gets the reason. Only a failure to
 * read or to allocate stays in the source's error. */
enum progress_reading progress_read(
    struct progress *progress, struct mz_source *source, struct mz_sink *why);

void progress_write(struct mz_sink *out, const struct progress *progress);

/* Counts the levels that are unlocked: all up to the one after the last win. */
size_t progress_open_levels(const struct progress *progress);
unsigned progress_stars(const struct progress *progress);

#endif
