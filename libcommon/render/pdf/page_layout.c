#include "render/pdf/book.h"

#include "render/figure.h"

const struct mz_paper mz_papers[] = {
	{ "a4", "210 by 297 mm", 595.28, 841.89 },
	{ "letter", "8.5 by 11 inches", 612, 792 },
	{ "a5", "148 by 210 mm", 419.53, 595.28 },
	{ 0 },
};

#define INCH 72.0

#define DEFAULT_MARGIN 42.0
#define GUTTER 14.0
#define TITLE_SIZE 20.0
#define FOOTER_HEIGHT 20.0
#define CAPTION_ROOM 16.0
#define MIN_BODY 36.0

#define BOOK_MARGIN (0.5 * INCH)
#define BOOK_HEADER_SIZE 15.0
#define MIN_BOOK_MARGIN (0.25 * INCH)

/* The inside margin is the outer one plus BINDING. The thickest book needs an
 * inside margin of WIDEST_INSIDE. */
#define BINDING (0.25 * INCH)
#define WIDEST_INSIDE (0.875 * INCH)

/* Nothing is drawn this near a margin, so that no stroke or accent crosses it.
 */
#define SAFETY 1.0

static double
least_inside_margin(uint64_t pages)
{
	static const uint16_t most_pages[] = { 150, 300, 500, 700 };
	double margin = 0.375 * INCH;

	for (size_t i = 0; i < MZ_COUNT(most_pages); i++)
		margin += pages > most_pages[i] ? 0.125 * INCH : 0;
	return margin;
}

/* Returns the left and right margins together. With --margin, the inside one
 * allows for the thickest book, so that the outer one never shrinks. By
 * default, a thick book takes a little from the outer margin instead. */
static double
side_margins(const struct mz_page_layout *layout)
{
	const double inside = layout->margin + BINDING;

	if (!layout->is_book)
		return 2 * layout->margin;
	return layout->margin +
	    (layout->has_margin ? MZ_MAX(inside, WIDEST_INSIDE) : inside);
}

double
mz_left_margin(
    const struct mz_page_layout *layout, uint64_t page, uint64_t pages)
{
	const double least = least_inside_margin(pages + pages % 2);
	const double inside =
	    MZ_MAX(side_margins(layout) - layout->margin, least);

	if (!layout->is_book)
		return layout->margin;
	return page % 2 == 1 ? inside : side_margins(layout) - inside;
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

bool
mz_lay_out_page(struct mz_page_layout *layout,
    const struct mz_page_options *options, bool has_header, bool has_footer,
    struct mz_error *err)
{
	const struct mz_point size = size_of(options);
	const double usual = options->book ?
	    BOOK_MARGIN :
	    MZ_MIN(DEFAULT_MARGIN, MZ_MIN(size.x, size.y) / 12);
	struct mz_rectangle *body = &layout->body;

	*layout = (struct mz_page_layout){ .size = size,
		.margin = options->has_margin ? options->margin : usual,
		.is_book = options->book,
		.has_margin = options->has_margin,
		.header_size = options->book ?
		    BOOK_HEADER_SIZE :
		    MZ_MIN(TITLE_SIZE, size.y / 25) };
	if (options->book && layout->margin < MIN_BOOK_MARGIN - 0.01)
		return mz_fail(
		    err, MZ_USAGE, "a book's --margin is at least 0.25in");
	*body = (struct mz_rectangle){ SAFETY, layout->margin + SAFETY,
		size.x - side_margins(layout) - 2 * SAFETY,
		size.y - 2 * (layout->margin + SAFETY) };
	layout->header = layout->footer = *body;
	layout->header.height = has_header ? 1.8 * layout->header_size : 0;
	layout->footer.height = has_footer ? FOOTER_HEIGHT : 0;
	body->y += layout->header.height;
	body->height -= layout->header.height + layout->footer.height;
	layout->footer.y = body->y + body->height;
	if (MZ_MIN(body->width, body->height) < MIN_BODY)
		return mz_fail(err, MZ_USAGE,
		    "the margins leave no room on a page of %.4g by %.4g "
		    "inches: give a smaller --margin or a larger --paper",
		    size.x / INCH, size.y / INCH);
	return true;
}

/* A gutter is at most a sixth of a slot. */
struct mz_rectangle
mz_slot_at(
    const struct mz_page_layout *layout, struct mz_slots slots, uint32_t index)
{
	const struct mz_rectangle *body = &layout->body;
	const uint32_t down = (slots.count + slots.across - 1) / slots.across;
	const uint32_t column = index % slots.across,
		       row = index / slots.across;
	const double gutter = MZ_MIN(GUTTER,
	    MZ_MIN(body->width / slots.across, body->height / down) / 6);
	const double width = (body->width + gutter) / slots.across;
	const double height = (body->height + gutter) / down;

	return (struct mz_rectangle){ body->x + column * width,
		body->y + row * height, width - gutter, height - gutter };
}

struct mz_slots
mz_choose_slots(const struct mz_page_layout *layout, uint32_t count,
    const struct mz_maze *maze)
{
	const struct mz_point shape = mz_proportions_of(maze);
	struct mz_slots best = { count, 1 };
	double largest = 0;

	for (struct mz_slots slots = best; slots.across <= count;
	     slots.across++) {
		const struct mz_rectangle slot = mz_slot_at(layout, slots, 0);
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
