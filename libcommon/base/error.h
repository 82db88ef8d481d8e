/* base/error.h: a failure is worded where it is found and printed once.
 * A call that can fail returns false (or NULL) and fills a struct mz_error,
 * which starts out zeroed and keeps only the first failure. */
#ifndef MZ_BASE_ERROR_H
#define MZ_BASE_ERROR_H

#include <stdbool.h>

#include "base/compiler.h"
#include "base/sink.h"

/* The values are the documented exit statuses. */
enum mz_status {
	MZ_OK,
	MZ_NO_MEMORY,
	MZ_USAGE,
	MZ_REFUSED,
	MZ_IO,
	MZ_NO_WAY,
	MZ_NO_MATCH,
	MZ_NOT_PASSED
};

struct mz_error {
	enum mz_status status;
	int cause; /* errno, with MZ_IO */
	struct mz_sink message;
};

void mz_error_set(struct mz_error *err, enum mz_status status,
    const char *format, ...) MZ_PRINTF(3, 4);

/* These record a failure and yield false, to suit `return mz_fail(...)`.
 * They are macros so that compilers and analysers can see the false. */
#define mz_fail(...) (mz_error_set(__VA_ARGS__), mz_failure())
#define mz_refuse(err, ...) mz_fail(err, MZ_REFUSED, __VA_ARGS__)
#define mz_no_memory(err) mz_fail(err, MZ_NO_MEMORY, "out of memory")
#define mz_fail_io(...) (mz_error_set_io(__VA_ARGS__), mz_failure())

static inline bool
mz_failure(void)
{
	return false;
}

/* Words an errno as Python does. With ENOMEM the status is MZ_NO_MEMORY. */
void mz_error_set_io(struct mz_error *err, int cause, const char *path);

/* Puts "name: " before the message, if the failure has that status. */
void mz_error_name(
    struct mz_error *err, enum mz_status status, const char *name);

/* Moves a failure to `to`, unless that has one already, and clears `from`. */
void mz_error_move(struct mz_error *to, struct mz_error *from);
void mz_error_clear(struct mz_error *err);

/* Returns false, and records the failure, if any write to the sink failed. */
bool mz_sink_check(const struct mz_sink *sink, struct mz_error *err);

#endif
