/* base/spool.h: holds output back until it is complete, in bounded memory. */
#ifndef MZ_BASE_SPOOL_H
#define MZ_BASE_SPOOL_H

#include "base/error.h"

/* Starts out zeroed. Write to `sink`, and call mz_spool_spill() now and then.
 */
struct mz_spool {
	struct mz_sink sink;
	struct mz_sink path; /* of the temporary file, once there is one */
};

/* Moves a spool that has grown large to a nameless file in TMPDIR or /tmp. */
bool mz_spool_spill(struct mz_spool *spool, struct mz_error *err);

/* Writes all that was kept. */
bool mz_put_spool(
    struct mz_sink *out, struct mz_spool *spool, struct mz_error *err);

void mz_spool_free(struct mz_spool *spool);

#endif
