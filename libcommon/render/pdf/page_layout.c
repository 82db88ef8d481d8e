#include "render/pdf/book.h"

const struct mz_paper mz_papers[] = {
	{ "a4", "210 by 297 mm", 595.28, 841.89 },
	{ "letter", "8.5 by 11 inches", 612, 792 },
	{ "a5", "148 by 210 mm", 419.53, 595.28 },
	{ 0 },
};

#define INCH 72.0

#define DEFAULT_MARGIN 42.0
#define GUTTER 14.0
#define TITLE_SIZE 24.0
#define FOOTER_SIZE 8.0
#define FOOTER_HEIGHT 20.0
#define CAPTION_ROOM 16.0
#define MIN_BODY 36.0

#define BOOK_MARGIN (0.5 * INCH)
#define BOOK_HEADER_SIZE 15.0
#define BOOK_FOOTER_SIZE 9.0
#define MIN_BOOK_MARGIN (0.25 * INCH)

/* These are shares of a header's size. The spacing leaves room to write a name,
 * and a line that must wrap is made small enough for two to fit. */
#define LATER_LINES 0.7
#define HEADER_SPACING 0.55
#define WRAPPED_HEADER 0.58

/* The inside margin is the outer one plus BINDING. The thickest book needs an
 * inside margin of WIDEST_INSIDE. */
#define BINDING (0.25 * INCH)
#define WIDEST_INSIDE (0.875 * INCH)

/* Nothing is drawn this near a margin, lest a stroke or accent cross it. */
#define SAFETY 1.0

/* Shares of a page that add up to the whole may pass it by rounding. */
#define WHOLE 1.000001

/* Returns the left and right margins together. With --margin, the inside one
 * allows for the thickest book, so that the outer one never shrinks. By
 * default, a thick book takes a little from the outer margin instead. */
static double
side_margins(const struct mz_page_options *options, double margin)
{
	const double least = options->has_margin ? WIDEST_INSIDE : 0;

	return margin +
	    (options->book ? MZ_MAX(margin + BINDING, least) : margin);
}

double
mz_left_margin(const struct mz_book *book, uint64_t page)
{
	static const uint16_t most_pages[] = { 150, 300, 500, 700 };
	const struct mz_page_layout *layout = &book->parts->layout;
	const double sides = side_margins(book->options, layout->margin);
	double inside = 0.375 * INCH;

	if (!book->options->book)
		return layout->margin;
	for (size_t i = 0; i < MZ_COUNT(most_pages); i++)
		inside += book->pages > most_pages[i] ? 0.125 * INCH : 0;
	inside = MZ_MAX(sides - layout->margin, inside);
	return page % 2 == 1 ? inside : sides - inside;
}

static struct mz_point
size_of(const struct mz_page_options *options)
{
	const struct mz_paper *paper =
	    options->paper.width > 0 ? &options->paper : mz_papers;

	if (options->landscape && paper->width < paper->height)
		return (struct mz_point){ paper->height, paper->width };
	return (struct mz_point){ paper->width, paper->height };
}

/* The header and the footer take their room from the body. */
static void
add_running_text(struct mz_page_layout *layout, bool is_book,
    size_t header_lines, size_t footer_lines)
{
	struct mz_rectangle *body = &layout->body;
	const double size = is_book ? BOOK_HEADER_SIZE :
				      MZ_MIN(TITLE_SIZE, layout->size.y / 25);
	const double small = is_book ? BOOK_FOOTER_SIZE : FOOTER_SIZE;
	const double lines =
	    header_lines > 0 ? 1 + LATER_LINES * (double)(header_lines - 1) : 0;
	const double height = lines * (MZ_LEADING + HEADER_SPACING) * size;

	layout->header = (struct mz_fitting){ body->width, size,
		LATER_LINES * size, WRAPPED_HEADER,
		is_book ? MZ_BOOK_FONT_SIZE : 0, HEADER_SPACING, 2 };
	layout->footer = (struct mz_fitting){ body->width, small, small, 0,
		MZ_BOOK_FONT_SIZE, 0, 2 };
	layout->bottom = body->y + body->height;
	body->height -= (double)footer_lines * FOOTER_HEIGHT;
	layout->headless = *body;
	body->y += height;
	body->height -= height;
}

static bool
lay_out_page(struct mz_page_layout *layout, const struct mz_book *book,
    size_t header_lines, size_t footer_lines)
{
	const struct mz_page_options *options = book->options;
	const struct mz_point size = size_of(options);
	const double usual = options->book ?
	    BOOK_MARGIN :
	    MZ_MIN(DEFAULT_MARGIN, MZ_MIN(size.x, size.y) / 12);
	const double margin = options->has_margin ? options->margin : usual;

	if (options->book && margin < MIN_BOOK_MARGIN - 0.01)
		return mz_fail(book->err, MZ_USAGE,
		    "a book's --margin is at least 0.25in");
	*layout = (struct mz_page_layout){ .size = size, .margin = margin };
	layout->body = (struct mz_rectangle){ SAFETY, margin + SAFETY,
		size.x - side_margins(options, margin) - 2 * SAFETY,
		size.y - 2 * (margin + SAFETY) };
	add_running_text(layout, options->book, header_lines, footer_lines);
	if (MZ_MIN(layout->body.width, layout->body.height) < MIN_BODY)
		return mz_fail(book->err, MZ_USAGE,
		    "the margins leave no room on a page of %.4g by %.4g "
		    "inches: give a smaller --margin or a larger --paper",
		    size.x / INCH, size.y / INCH);
	return true;
}

/* No fact of a maze has a newline, so every page has as many lines as the
 * first. Only an empty template takes no room. */
static size_t
count_lines(const struct mz_sink *text, const char *template)
{
	size_t lines = text->len > 0 || template == NULL || *template != '\0';

	for (size_t i = 0; i < text->len; i++)
		lines += text->data[i] == '\n';
	return lines;
}

bool
mz_lay_out_part(const struct mz_book *book, struct mz_part *part)
{
	struct mz_sink header = { 0 }, footer = { 0 };

	mz_put_header(&header, book, part);
	mz_put_footer(&footer, book, part);
	if (mz_sink_check(&header, book->err) &&
	    mz_sink_check(&footer, book->err))
		lay_out_page(&part->layout, book,
		    count_lines(&header, part->header),
		    count_lines(&footer, book->options->footer));
	mz_sink_free(&header);
	mz_sink_free(&footer);
	return book->err->status == MZ_OK;
}

/* A gutter is at most a sixth of a slot. */
struct mz_rectangle
mz_take_slot(const struct mz_page_layout *layout, struct mz_slots slots,
    struct mz_filling *filling)
{
	const struct mz_rectangle *body = &layout->body;
	const double across = 1.0 / slots.across, down = 1.0 / slots.down;
	const double gutter = MZ_MIN(
	    GUTTER, MZ_MIN(body->width * across, body->height * down) / 6);
	const double width = body->width + gutter,
		     height = body->height + gutter;

	if (filling->right + across > WHOLE) {
		filling->right = 0;
		filling->top = filling->bottom;
	}
	if (filling->top + down > WHOLE)
		*filling = (struct mz_filling){ 0 };
	filling->right += across;
	filling->bottom = MZ_MAX(filling->bottom, filling->top + down);
	filling->count++;
	return (
	    struct mz_rectangle){ body->x + (filling->right - across) * width,
		body->y + filling->top * height, across * width - gutter,
		down * height - gutter };
}

struct mz_slots
mz_choose_slots(const struct mz_page_layout *layout, uint32_t count,
    const struct mz_maze *maze)
{
	const struct mz_point shape = mz_proportions_of(maze);
	struct mz_slots best = { count, 1, count };
	double largest = 0;

	for (uint32_t across = 1; across <= count; across++) {
		const struct mz_slots slots = { count, across,
			(count + across - 1) / across };
		const struct mz_rectangle slot =
		    mz_take_slot(layout, slots, &(struct mz_filling){ 0 });
		const double height =
		    MZ_MAX(slot.height - CAPTION_ROOM, slot.height / 2);
		const double size =
		    MZ_MIN(slot.width / shape.x, height / shape.y);

		if (size > largest) {
			largest = size;
			best = slots;
		}
	}
	return best;
}
