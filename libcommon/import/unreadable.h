/* import/unreadable.h: names the picture formats that have no decoder here. */
#ifndef MZ_IMPORT_UNREADABLE_H
#define MZ_IMPORT_UNREADABLE_H

#include "base/error.h"
#include "base/source.h"
#include "base/text.h"

/* Recognises our own outputs that have no maze in them. */

/* If an input begins as one of them does, returns a message that says what it
 * is and what to do. Otherwise returns NULL. */
const char *mz_recognize_report(struct mz_text start);

/* Describes an input that no format would take. */

/* Replaces a refusal with one that says what the input is like, if it has more
 * in it than comments. Returns whether it did. */
bool mz_refuse_unknown_input(
    struct mz_source *source, struct mz_error *refusal);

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
