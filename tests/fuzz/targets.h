/* The fuzz targets. Each aborts if the product breaks a promise on its input.
 */
#ifndef TARGETS_H
#define TARGETS_H

#include "import/importer.h"

/* The parsers, then the importers; NULL after the last. */
const char *fuzz_name(size_t index);

/* False if there is no such target. */
bool fuzz_run(const char *name, struct mz_text input);

void fuzz_mazes(struct mz_text input);
void fuzz_options(struct mz_text input);
void fuzz_colors(struct mz_text input);
void fuzz_inflate(struct mz_text input);
void fuzz_mask(struct mz_text input);
void fuzz_scenario(struct mz_text input);
void fuzz_keys(struct mz_text input);
void fuzz_pack(struct mz_text input);
void fuzz_scores(struct mz_text input);
void fuzz_progress(struct mz_text input);
void fuzz_run_of_ghost(struct mz_text input);
void fuzz_font(struct mz_text input);
void fuzz_matter(struct mz_text input);
void fuzz_attempt(struct mz_text input);
void fuzz_actions(struct mz_text input);
void fuzz_importer(const struct mz_importer *importer, struct mz_text input);

#endif
