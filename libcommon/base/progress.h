/* base/progress.h: progress reports from slow work. The receiver owns the clock
 * and the terminal. A NULL receiver is allowed everywhere. */
#ifndef MZ_BASE_PROGRESS_H
#define MZ_BASE_PROGRESS_H

#include <stddef.h>
#include <stdint.h>

struct mz_progress {
	/* A total of 0 means that it is not known. */
	void (*report)(struct mz_progress *self, const char *doing,
	    uint64_t done, uint64_t total);
};

static inline void
mz_report(struct mz_progress *progress, const char *doing, uint64_t done,
    uint64_t total)
{
	if (progress != NULL)
		progress->report(progress, doing, done, total);
}

/* These two report only now and then, so that a loop can call them for every
 * item or for every row. The count must go up by one each time. */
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
