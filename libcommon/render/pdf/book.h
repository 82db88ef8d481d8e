/* render/pdf/book.h: the parts of a book or a set of worksheets. */
#ifndef MZ_RENDER_PDF_BOOK_H
#define MZ_RENDER_PDF_BOOK_H

#include "render/pdf/page.h"

/* lines.c: text that is fitted to a width on a page. */

/* The lines' baselines are this many times their size apart. */
#define MZ_LEADING 1.25

/* A line that is too wide is first made smaller, down to `least_share` of its
 * size but not under `least_size`. It is then broken into `most_lines`, and
 * then cut short. */
struct mz_fitting {
	double width;
	double size, later_size; /* of the first line, and of the others */
	double least_share, least_size;
	double spacing; /* after each line, as a share of its size */
	unsigned most_lines;
};

/* Draws the lines of a text, centred under `top`, and returns their height.
 * With a NULL `top` it only measures them. */
double mz_draw_lines(struct mz_pdf_page *page, struct mz_text text,
    struct mz_fitting fitting, const struct mz_point *top);

/* Takes off as much as fits a width at size 1, and at least a character. It
 * breaks at a space, or beside a character of a script that has no spaces.
 * A rule, which is a run of one of MZ_RULE_MARKS, loses what does not fit. */
struct mz_text mz_break_line(
    struct mz_pdf *pdf, struct mz_text *text, double width);
#define MZ_RULE_MARKS ".-_=*"
bool mz_starts_unspaced(struct mz_text text);

/* page_layout.c: the measures of a page, in points, and the rules of print on
 * demand. */

#define MZ_MIN_BOOK_PAGES 24U
#define MZ_MAX_BOOK_PAGES 828U

/* Any PDF is warned of walls thinner than this. */
#define MZ_THINNEST_PRINTABLE 0.25

struct mz_rectangle {
	double x, y, width, height;
};

/* A page is drawn with its body at the left edge, and is moved into its margins
 * once the number of pages is known. */
struct mz_page_layout {
	struct mz_point size;
	double margin, bottom;
	struct mz_rectangle body;
	struct mz_rectangle headless; /* the body of a page with no header */
	struct mz_fitting header, footer;
};

/* The body holds `count` mazes, in `across` columns and `down` rows. */
struct mz_slots {
	uint32_t count, across, down;
};

/* Finds the number of columns that draws a maze of this shape largest. */
struct mz_slots mz_choose_slots(const struct mz_page_layout *layout,
    uint32_t count, const struct mz_maze *maze);

/* A page is filled in rows, whose slots may differ in size. This starts out
 * zeroed, and is in shares of the body. */
struct mz_filling {
	double right, top, bottom; /* of the last row */
	uint32_t count;
};

/* Returns the next box for a maze and its caption, which is on a new page if
 * the count starts again. */
struct mz_rectangle mz_take_slot(const struct mz_page_layout *layout,
    struct mz_slots slots, struct mz_filling *filling);

/* plate.c: a plate is one maze with its caption and legend, fitted into a slot
 * of a page. */

/* Set the fields down to `is_answer`, and zero the rest. */
struct mz_plate {
	const struct mz_render_options *options;
	const struct mz_drawing *drawing;
	struct mz_part *part;
	struct mz_text caption;
	bool is_answer;

	struct mz_rectangle slot;
	struct mz_filling filling; /* of its page, with it there */
	bool is_headless;	   /* it takes the header's room too */
	struct mz_figure figure;
	double scale; /* points to each of the figure's pixels */
	double wall, text_height, least_type; /* in points */

	/* The sizes of its lines and of the numbers on its doors, as shares of
	 * the least that are printable. Neither is more than 1. */
	double line_share, number_share;
	bool was_shrunk;
	bool lacks_letters; /* on some of its links */
};

/* A plate may be fitted again, to another slot. Free its figure whether or not
 * this succeeds. */
bool mz_fit_plate(struct mz_plate *plate, struct mz_rectangle slot);

void mz_draw_plate(const struct mz_plate *plate);

/* binding.c: puts the pages in order once all have been drawn. Only then are
 * their numbers and margins known, so each is given its header and footer
 * here. */

/* A placeholder for the page number, until that is known. A user cannot forge
 * it, since control characters are replaced in a template's result. */
#define MZ_PAGE_MARK '\001'

struct mz_facts {
	const struct mz_drawing *drawing;
	struct mz_text title;
	uint64_t number;
	uint64_t page; /* 0 to leave MZ_PAGE_MARK */
};

/* A page whose body has been drawn. Its texts may hold MZ_PAGE_MARK. */
struct mz_bound_page {
	size_t body; /* its stream's number, or 0 if it is blank */
	struct mz_sink header, footer;
	bool is_layered; /* as any of its mazes is */
};

/* These are in the order of the file. The first includes the front matter. */
enum mz_part_name { MZ_PUZZLES, MZ_ANSWERS, MZ_BACK_MATTER, MZ_PARTS };

struct mz_part {
	enum mz_part_name name;
	const char *header; /* the user's template, or NULL */
	struct mz_page_layout layout;
	struct mz_bound_page *pages, *last;
	size_t count, cap;
	size_t sheets;		 /* of those pages, the ones that have mazes */
	struct mz_pdf_page page; /* the body of the last one */
	struct mz_slots slots;
	struct mz_filling filling;
};

struct mz_book {
	struct mz_render *render;
	const struct mz_page_options *options;
	struct mz_error *err;
	struct mz_pdf pdf;
	struct mz_part parts[MZ_PARTS];
	uint64_t pages;		/* in all of them */
	bool parts_match;	/* page for page, as puzzles and their key */
	struct mz_facts facts;	/* of the maze in hand, with no page number */
	struct mz_sink section; /* of the last maze */
	uint64_t found_keys;	/* a bit for each of the first 64 keys */
};

/* Writes the body of a part's last page, and adds a blank one. */
bool mz_turn_page(struct mz_book *book, struct mz_part *part);

/* Writes the rest of the file. A NULL title leaves it without metadata. */
void mz_bind(struct mz_book *book, const char *title);

/* page_layout.c: leaves room for the lines of a part's header and footer. A
 * page with no room inside its margins is a usage error. */
bool mz_lay_out_part(const struct mz_book *book, struct mz_part *part);

/* Returns the left margin of a page, counted from 1, once all are drawn. */
double mz_left_margin(const struct mz_book *book, uint64_t page);

/* prose.c: pages that have text alone. A NULL or empty text adds none. */

/* Adds a title page, or a section's, to the puzzles. */
bool mz_add_display_page(
    struct mz_book *book, const char *template, bool has_title);

/* The only control characters in the text are newlines and form feeds. */
bool mz_add_text_pages(
    struct mz_book *book, struct mz_part *part, const char *text);

/* wording.c: what captions, headers and footers say of the maze in hand, by
 * default or by the user's templates. In those, {KEY} stands for a fact, whose
 * text is not searched for keys again. {{ and }} are literal braces. A newline
 * or \n parts the lines of a template, and \\n is a literal \n. */

/* A template with a brace that has no partner is a usage error. */
bool mz_check_template(const char *template, struct mz_error *err);

/* A fact that the maze lacks is left out. */
void mz_put_template(
    struct mz_sink *out, const char *template, const struct mz_facts *facts);

/* Writes what the mazes of its section have in common, which may be nothing. */
void mz_put_section(struct mz_sink *out, const struct mz_book *book);
void mz_put_caption(
    struct mz_sink *out, const struct mz_book *book, uint64_t page);
void mz_put_header(struct mz_sink *out, const struct mz_book *book,
    const struct mz_part *part);
void mz_put_footer(struct mz_sink *out, const struct mz_book *book,
    const struct mz_part *part);

/* Remarks on any key of a template that names no note of this maze, nor of any
 * before it. */
void mz_note_unknown_key(struct mz_book *book);

#endif
