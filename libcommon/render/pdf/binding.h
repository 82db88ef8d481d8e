/* render/pdf/binding.h: puts the pages in order once all have been drawn. Only
 * then are their numbers and margins known, so each is given its header and
 * footer here. */
#ifndef MZ_RENDER_PDF_BINDING_H
#define MZ_RENDER_PDF_BINDING_H

#include "render/pdf/page.h"
#include "render/pdf/page_layout.h"

/* The puzzles come first, and then the answers. */
enum mz_part { MZ_PUZZLES, MZ_ANSWERS, MZ_PARTS };

/* A page whose body has been written. Its texts may hold MZ_PAGE_MARK. */
struct mz_bound_page {
	size_t body; /* its stream's number */
	struct mz_sink header, footer;
	bool is_layered; /* as any of its mazes is */
};

struct mz_bound_pages {
	struct mz_bound_page *items;
	size_t count, cap;
};

struct mz_binding {
	struct mz_pdf pdf;
	struct mz_pdf_fonts fonts;
	struct mz_page_layout layouts[MZ_PARTS];
	struct mz_bound_pages pages[MZ_PARTS];
};

/* Adds a blank page, or returns NULL. */
struct mz_bound_page *mz_add_page(
    struct mz_binding *binding, enum mz_part part);

static inline uint64_t
mz_page_count(const struct mz_binding *binding)
{
	return (uint64_t)binding->pages[MZ_PUZZLES].count +
	    binding->pages[MZ_ANSWERS].count;
}

/* Writes the rest of the file. A NULL title leaves it without metadata. */
void mz_bind(struct mz_binding *binding, const char *title);
void mz_binding_free(struct mz_binding *binding);

#endif
