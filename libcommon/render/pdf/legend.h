/* render/pdf/legend.h: the key to a maze's symbols, which goes under its
 * caption. */
#ifndef MZ_RENDER_PDF_LEGEND_H
#define MZ_RENDER_PDF_LEGEND_H

#include "render/figure.h"
#include "render/pdf/page.h"

#define MZ_USUAL_LEGEND "door,key,guide,bonus"
#define MZ_LEGEND_WORDS 4U

struct mz_pdf_legend {
	struct mz_legend_entry {
		struct mz_symbol symbol;
		struct mz_text words;
		double width;
		unsigned row;
	} entries[MZ_LEGEND_WORDS];
	unsigned count, rows;
	double size;
};

/* Lists the symbols of a quest. `words` names doors, boxes, the guide and
 * pickups, between commas, and an empty name leaves one out. The entries are
 * put in rows of the given width.
 */
void mz_make_legend(struct mz_pdf_legend *legend,
    const struct mz_figure *figure, struct mz_pdf_fonts *fonts,
    const char *words, double size, double width);

double mz_legend_height(const struct mz_pdf_legend *legend);

/* `top` is the middle of the legend's top edge. */
void mz_draw_legend(struct mz_pdf_page *page,
    const struct mz_pdf_legend *legend, struct mz_point top);

#endif
