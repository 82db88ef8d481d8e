/* render/pdf/wording.h: what captions, headers and footers say, by default or
 * by the user's templates. */
#ifndef MZ_RENDER_PDF_WORDING_H
#define MZ_RENDER_PDF_WORDING_H

#include "render/pdf/binding.h"
#include "render/template.h"

/* Returns a maze's section, which may be empty. */
struct mz_text mz_section_of(const struct mz_maze *maze);

void mz_put_caption(struct mz_sink *out, const struct mz_page_options *options,
    const struct mz_facts *facts);

/* The facts are those of the page's first maze. `sheet` counts the pages of its
 * part, and `is_key` says that each page of answers matches one of puzzles. */
void mz_put_header(struct mz_sink *out, const struct mz_page_options *options,
    enum mz_part part, const struct mz_facts *facts);
void mz_put_footer(struct mz_sink *out, const struct mz_page_options *options,
    enum mz_part part, const struct mz_facts *facts, size_t sheet, bool is_key);

/* Whether a part's pages need room for a header. */
bool mz_has_header(const struct mz_page_options *options, enum mz_part part,
    struct mz_text title);

/* Records which keys of the templates some maze had a note for. Starts out
 * zeroed. */
struct mz_used_keys {
	uint64_t found; /* a bit for each of the first 64 */
};

void mz_note_used_keys(struct mz_used_keys *used,
    const struct mz_page_options *options, const struct mz_maze *maze);

/* Returns a key that named no note of any maze, or else an empty text. */
struct mz_text mz_unknown_key(
    const struct mz_used_keys *used, const struct mz_page_options *options);

#endif
