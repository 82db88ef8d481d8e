/* render/pdf/book.h: the parts of a book or a set of worksheets. */
#ifndef MZ_RENDER_PDF_BOOK_H
#define MZ_RENDER_PDF_BOOK_H

#include "base/point.h"
#include "render/figure.h"
#include "render/pdf/page.h"
#include "render/render.h"
#include "render/template.h"

/* lines.c: text that is fitted to a width on a page. */

#define MZ_MAX_WRAPPED_LINES 3U

/* The lines' baselines are this many times their size apart. */
#define MZ_LEADING 1.25

struct mz_fitting {
	double width;
	double size, least_size;
	unsigned most_lines;
};

/* The lines borrow their text. */
struct mz_lines {
	struct mz_text lines[MZ_MAX_WRAPPED_LINES];
	unsigned count;
	double size;
	bool is_cut; /* the last line ends in dots */
};

/* A text that is too wide is first made smaller, then broken between words, and
 * then cut short. An empty one has no lines. */
struct mz_lines mz_fit_lines(
    struct mz_pdf_fonts *fonts, struct mz_text text, struct mz_fitting fitting);

static inline double
mz_lines_height(const struct mz_lines *lines)
{
	return lines->count * MZ_LEADING * lines->size;
}

/* `top` is the middle of the top edge of the lines' box. */
void mz_draw_lines(struct mz_pdf_page *page, const struct mz_lines *lines,
    struct mz_point top);

/* page_layout.c: the measures of a page, in points, and the rules of print on
 * demand. */

/* Printers require 7 pt text and 0.75 pt lines. These are a little larger, so
 * that rounding never takes a book under them. */
#define MZ_BOOK_FONT_SIZE 7.05
#define MZ_BOOK_LINE 0.76
#define MZ_MIN_BOOK_PAGES 24U
#define MZ_MAX_BOOK_PAGES 828U

struct mz_rectangle {
	double x, y, width, height;
};

/* A page is drawn with its body at the left edge, and is moved into its margins
 * once the number of pages is known. */
struct mz_page_layout {
	struct mz_point size;
	double margin;
	bool is_book, has_margin;
	struct mz_rectangle header, body, footer;
	double header_size;
};

/* A page with no room inside its margins is a usage error. The header and the
 * footer get room only if asked. */
bool mz_lay_out_page(struct mz_page_layout *layout,
    const struct mz_page_options *options, bool has_header, bool has_footer,
    struct mz_error *err);

/* Returns the left margin of a page, counted from 1, in a file of `pages`. */
double mz_left_margin(
    const struct mz_page_layout *layout, uint64_t page, uint64_t pages);

/* The body holds `count` mazes, in `across` columns. */
struct mz_slots {
	uint32_t count, across;
};

/* Finds the number of columns that draws a maze of this shape largest. */
struct mz_slots mz_choose_slots(const struct mz_page_layout *layout,
    uint32_t count, const struct mz_maze *maze);

/* Returns the box for a maze and its caption. */
struct mz_rectangle mz_slot_at(
    const struct mz_page_layout *layout, struct mz_slots slots, uint32_t index);

/* plate.c: a plate is one maze with its caption and legend, fitted into a slot
 * of a page. */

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

/* binding.c: puts the pages in order once all have been drawn. Only then are
 * their numbers and margins known, so each is given its header and footer
 * here. */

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

/* wording.c: what captions, headers and footers say, by default or by the
 * user's templates. */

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
