/* tui/pace.h: which step of a show is due, and the keys that change that. */
#ifndef MZ_TUI_PACE_H
#define MZ_TUI_PACE_H

#include "tui/keys.h"
#include "tui/show.h"

struct mz_pace {
	uint64_t step, last_step;
	uint64_t speed; /* in steps a second */
	bool is_paused;
	bool skips_rest; /* no later show of the run is wanted either */
};

struct mz_pace mz_pace_of(const struct mz_show *show);

/* Returns how long a frame stays up, in microseconds. */
int64_t mz_frame_time(const struct mz_pace *pace);

/* Goes on by a frame's worth of steps. */
void mz_pace_advance(struct mz_pace *pace);

/* Returns whether the key meant anything. */
bool mz_pace_obey(struct mz_pace *pace, enum mz_key key);

/* Writes a line that gives the step, and as many of the keys as fit in so many
 * columns. With 0 columns it names no key. */
void mz_put_pace(struct mz_sink *out, const struct mz_pace *pace,
    const char *name, uint32_t columns);

#endif
