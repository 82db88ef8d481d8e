/* import/unreadable.h: names the picture formats that have no decoder here. */
#ifndef MZ_IMPORT_UNREADABLE_H
#define MZ_IMPORT_UNREADABLE_H

#include "base/error.h"
#include "base/text.h"

struct mz_unreadable {
	const char *name;   /* with its article */
	const char *advice; /* on how to convert it */
	bool is_rendered;   /* maze-render writes this format */
};

/* Returns the format that an input begins as, or NULL. */
const struct mz_unreadable *mz_recognize_unreadable(struct mz_text start);

/* Refuses the format. The input was to be a `purpose`: "maze" or "mask". */
bool mz_refuse_unreadable(const struct mz_unreadable *format,
    const char *purpose, struct mz_error *err);

#endif
