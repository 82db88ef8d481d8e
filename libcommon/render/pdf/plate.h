/* render/pdf/plate.h: a plate is one maze with its caption and legend, fitted
 * into a slot of a page. */
#ifndef MZ_RENDER_PDF_PLATE_H
#define MZ_RENDER_PDF_PLATE_H

#include "render/figure.h"
#include "render/pdf/page.h"
#include "render/pdf/page_layout.h"

/* The key to the symbols, which goes under the caption. */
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

/* Set the fields down to `is_answer`, and zero the rest. */
struct mz_plate {
	const struct mz_render_options *options;
	const struct mz_drawing *drawing;
	struct mz_pdf_fonts *fonts;
	struct mz_text caption;
	bool is_answer;

	struct mz_rectangle slot;
	struct mz_figure figure;
	double scale; /* points to each of the figure's pixels */
	struct mz_lines lines, measurements[2];
	struct mz_pdf_legend legend;

	/* In a book, the factor by which the maze's size in cells must shrink
	 * for its lines and numbers to be printable. It is 1 or more if the
	 * maze fits. */
	double share_that_fits;
	bool needs_smaller_font, was_shrunk;
};

/* A plate may be fitted again, to another slot. Free it whether or not this
 * succeeds. */
bool mz_fit_plate(
    struct mz_plate *plate, struct mz_rectangle slot, struct mz_error *err);

/* Returns the thickness of its walls, in points. */
double mz_plate_wall(const struct mz_plate *plate);

void mz_draw_plate(struct mz_pdf_page *page, const struct mz_plate *plate);
void mz_plate_free(struct mz_plate *plate);

#endif
