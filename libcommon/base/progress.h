/* base/progress.h: how long work says where it has got to. The listener owns
 * the clock and the terminal. Wherever one is asked for, NULL will do. */
#ifndef MZ_BASE_PROGRESS_H
#define MZ_BASE_PROGRESS_H

#include <stddef.h>
#include <stdint.h>

struct mz_progress {
	/* A total of 0 means that it is not known. */
	void (*hear)(struct mz_progress *self, const char *doing, uint64_t done,
	    uint64_t total);
};

static inline void
mz_report(struct mz_progress *progress, const char *doing, uint64_t done,
    uint64_t total)
{
	if (progress != NULL)
		progress->hear(progress, doing, done, total);
}

/* For inner loops that count up by one: reports now and then. */
static inline void
mz_tick(struct mz_progress *progress, const char *doing, uint64_t done,
    uint64_t total)
{
	if (done % 65536 == 65535)
		mz_report(progress, doing, done, total);
}

static inline void
mz_tick_row(struct mz_progress *progress, const char *doing, uint64_t row,
    uint64_t rows)
{
	if (row % 128 == 127)
		mz_report(progress, doing, row, rows);
}

#endif
