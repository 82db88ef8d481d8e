#include "render/pdf/book.h"

#include "render/arrows.h"
#include "render/draw.h"

/* These lengths are in points. */
#define CAPTION_SIZE 10.0
#define WIDEST_CORRIDOR 48.0
#define SHORTEST_ARROW 11.0
#define LONGEST_ARROW 18.0
#define POINTS_A_MILLIMETRE (72 / 25.4)

/* A maze is drawn in these proportions unless others are asked for. */
#define DEFAULT_WALL 2U
#define DEFAULT_CORRIDOR 18U

/* To reach a book's least line, walls may grow to this percentage of a figure's
 * pitch. Cells that are not square are drawn larger than that, and allow more.
 */
#define THICKEST_WALL 25U
#define THICKEST_SLANTED_WALL 36U

/* The scale and the length of the arrows depend on each other, so they are
 * found by iteration, in this many rounds. */
#define ROUNDS 12U

/* The legend's measures are multiples of its font size. */
#define RADIUS (1 / MZ_SYMBOL_FONT_SIZE)
#define AFTER_SYMBOL 0.4
#define BETWEEN_ENTRIES 1.4
#define ROW_HEIGHT 1.9

/* Puts the entries of mz_list_legend() in rows of the given width. */
static void
make_legend(struct mz_pdf_legend *legend, const struct mz_figure *figure,
    struct mz_pdf_fonts *fonts, const char *words, double size, double width)
{
	struct mz_named_symbol named[MZ_LEGEND_WORDS];
	double used = 0;

	*legend = (struct mz_pdf_legend){ .size = size,
		.count = mz_list_legend(
		    named, figure->maze, words, figure->symbols.count > 0) };
	for (unsigned i = 0; i < legend->count; i++) {
		struct mz_legend_entry *entry = &legend->entries[i];

		entry->symbol = *named[i].symbol;
		entry->words = named[i].words;
		entry->width = size *
		    (2 * RADIUS + AFTER_SYMBOL +
			mz_pdf_text_width(fonts, entry->words));
		used += size * BETWEEN_ENTRIES + entry->width;
		if (i == 0 || used > width) {
			legend->rows++;
			used = entry->width;
		}
		entry->row = legend->rows - 1;
	}
}

static double
legend_height(const struct mz_pdf_legend *legend)
{
	return legend->rows * ROW_HEIGHT * legend->size;
}

static double
row_width(const struct mz_pdf_legend *legend, unsigned row)
{
	double width = -BETWEEN_ENTRIES * legend->size;

	for (unsigned i = 0; i < legend->count; i++)
		if (legend->entries[i].row == row)
			width += BETWEEN_ENTRIES * legend->size +
			    legend->entries[i].width;
	return width;
}

/* `top` is the middle of the legend's top edge. */
static void
draw_legend(struct mz_pdf_page *page, const struct mz_pdf_legend *legend,
    struct mz_point top)
{
	const double size = legend->size,
		     lead = size * (2 * RADIUS + AFTER_SYMBOL);
	struct mz_path path = { .canvas = &page->canvas };
	double x = 0;

	for (unsigned i = 0; i < legend->count; i++) {
		const struct mz_legend_entry *entry = &legend->entries[i];
		const double y = top.y + (entry->row + 0.6) * ROW_HEIGHT * size;

		if (i == 0 || entry->row != entry[-1].row)
			x = top.x - row_width(legend, entry->row) / 2;
		mz_draw_symbol(&path, &entry->symbol,
		    (struct mz_point){ x + RADIUS * size, y }, RADIUS * size,
		    0);
		mz_path_end(&path);
		page->canvas.label(&page->canvas,
		    (struct mz_point){
			x + (lead + entry->width) / 2, y + 0.35 * size },
		    size, entry->words);
		x += entry->width + BETWEEN_ENTRIES * size;
	}
}

static struct mz_figure_options
wanted_figure(const struct mz_plate *plate)
{
	struct mz_figure_options wanted =
	    mz_figure_options(plate->options, plate->drawing);

	wanted.legend = ""; /* the plate has its own */

	/* The heat map goes with the route, since it too gives the way away. */
	if (plate->options->answers) {
		wanted.route = plate->is_answer;
		wanted.heat = plate->is_answer ? wanted.heat : NULL;
	}
	if (wanted.wall == 0 && wanted.corridor == 0) {
		wanted.wall = DEFAULT_WALL;
		wanted.corridor = DEFAULT_CORRIDOR;
	}
	return wanted;
}

static double
caption_size(const struct mz_plate *plate)
{
	const double size = MZ_MIN(CAPTION_SIZE, plate->slot.height / 20);

	return plate->options->pages.book ?
	    MZ_MAX(size, MZ_BOOK_FONT_SIZE) :
	    MZ_MAX(size, MZ_MIN(plate->slot.height / 10, 7));
}

static void
fit_text(struct mz_plate *plate)
{
	const struct mz_page_options *pages = &plate->options->pages;
	const double size = caption_size(plate);
	struct mz_fitting fitting = { plate->slot.width, size,
		pages->book ? MZ_BOOK_FONT_SIZE : 0.6 * size,
		MZ_MAX_WRAPPED_LINES };
	struct mz_text measurements = plate->drawing->caption;
	const char *words =
	    pages->legend != NULL ? pages->legend : MZ_DEFAULT_LEGEND;

	plate->lines = mz_fit_lines(plate->fonts, plate->caption, fitting);
	fitting.size = MZ_MAX(0.8 * size, fitting.least_size);
	fitting.least_size = pages->book ? MZ_BOOK_FONT_SIZE : 0;
	for (size_t i = 0; i < MZ_COUNT(plate->measurements); i++)
		plate->measurements[i] = mz_fit_lines(
		    plate->fonts, mz_text_line(&measurements), fitting);
	make_legend(&plate->legend, &plate->figure, plate->fonts,
	    plate->is_answer ? "" : words, fitting.size, fitting.width);
}

/* This includes the space that keeps the text clear of the maze. */
static double
text_height(const struct mz_plate *plate)
{
	const double height = mz_lines_height(&plate->lines) +
	    mz_lines_height(&plate->measurements[0]) +
	    mz_lines_height(&plate->measurements[1]) +
	    legend_height(&plate->legend);

	return height > 0 ? height + 0.3 * caption_size(plate) : 0;
}

/* The walls are centred, so the wider overhang counts on both sides. */
static struct mz_point
room_taken(const struct mz_figure *figure)
{
	const struct mz_extent all = mz_figure_extent(figure);
	const double middle = (figure->walls.min.x + figure->walls.max.x) / 2;

	return (struct mz_point){ 2 *
		    MZ_MAX(middle - all.min.x, all.max.x - middle),
		all.max.y - all.min.y };
}

static void
choose_scale(struct mz_plate *plate)
{
	struct mz_figure *figure = &plate->figure;
	const struct mz_rectangle slot = plate->slot;
	const double true_scale =
	    plate->options->pixel_size * POINTS_A_MILLIMETRE;
	const double largest =
	    true_scale > 0 ? true_scale : WIDEST_CORRIDOR / figure->corridor;
	const double height = MZ_MAX(slot.height - text_height(plate), 1);
	const double longest = MZ_MIN(LONGEST_ARROW,
	    MZ_MIN(slot.width, height) / (plate->is_answer ? 24 : 12));
	const double least_font_size =
	    plate->options->pages.book ? MZ_BOOK_FONT_SIZE : 0;

	plate->scale = largest;
	for (unsigned round = 0; round < ROUNDS; round++) {
		const double cell =
		    (figure->corridor + figure->wall) * plate->scale;
		struct mz_point taken;

		figure->arrow = MZ_MIN(MZ_MAX(cell, SHORTEST_ARROW), longest) /
		    plate->scale;
		figure->least_font_size = least_font_size / plate->scale;
		taken = room_taken(figure);
		plate->scale = MZ_MIN(
		    largest, MZ_MIN(slot.width / taken.x, height / taken.y));
	}
	plate->was_shrunk = plate->scale < true_scale;
	figure->least_font_size = least_font_size / plate->scale;
}

static bool
fit_figure(struct mz_plate *plate, struct mz_figure_options wanted,
    struct mz_error *err)
{
	mz_plate_free(plate);
	if (!mz_figure_init(&plate->figure, plate->drawing->maze, wanted, err))
		return false;
	plate->figure.has_bold_route =
	    plate->is_answer && plate->options->pages.book;
	fit_text(plate);
	choose_scale(plate);
	return true;
}

double
mz_plate_wall(const struct mz_plate *plate)
{
	return plate->scale * mz_drawn_wall(&plate->figure);
}

/* Makes the walls as thick as a book needs, as far as they can be. */
static bool
thicken_walls(struct mz_plate *plate, struct mz_figure_options wanted,
    struct mz_error *err)
{
	const struct mz_graph *graph = plate->drawing->maze->graph;
	const bool is_slanted = graph != NULL &&
	    !(graph->tiling->traits & MZ_HAS_SQUARES) && !plate->figure.inset;
	const uint32_t thickest =
	    is_slanted ? THICKEST_SLANTED_WALL : THICKEST_WALL;

	wanted.wall = 100 * DEFAULT_WALL / (DEFAULT_WALL + DEFAULT_CORRIDOR);
	while (mz_plate_wall(plate) < MZ_BOOK_LINE && wanted.wall < thickest) {
		const double needed =
		    wanted.wall * MZ_BOOK_LINE / mz_plate_wall(plate);

		wanted.wall = (uint32_t)MZ_MIN(needed + 1, thickest);
		wanted.corridor = 100 - wanted.wall;
		if (!fit_figure(plate, wanted, err))
			return false;
	}
	return true;
}

/* Works out whether the plate keeps to the printers' limits. The numbers on a
 * puzzle's doors must be legible. With thick walls, the thinnest line is the
 * route, which is about half as wide. */
static void
check_book_limits(struct mz_plate *plate)
{
	const struct mz_figure *figure = &plate->figure;
	const double font_size = MZ_SYMBOL_FONT_SIZE *
	    mz_symbol_radius(figure, &mz_door_symbol) * plate->scale;

	plate->share_that_fits = mz_plate_wall(plate) /
	    (figure->thin || figure->inset ? 1 : 2) / MZ_BOOK_LINE;
	plate->needs_smaller_font = !plate->is_answer &&
	    figure->maze->quest.doors.count > 1 &&
	    font_size < MZ_BOOK_FONT_SIZE;
	if (plate->needs_smaller_font)
		plate->share_that_fits = MZ_MIN(
		    plate->share_that_fits, font_size / MZ_BOOK_FONT_SIZE);
}

bool
mz_fit_plate(
    struct mz_plate *plate, struct mz_rectangle slot, struct mz_error *err)
{
	const struct mz_render_options *options = plate->options;
	const struct mz_figure_options wanted = wanted_figure(plate);

	plate->slot = slot;
	plate->share_that_fits = 1;
	if (!fit_figure(plate, wanted, err))
		return false;
	if (!options->pages.book)
		return true;
	if (plate->figure.thin &&
	    options->wall_width + options->corridor_width == 0 &&
	    !thicken_walls(plate, wanted, err))
		return false;
	check_book_limits(plate);
	return true;
}

void
mz_draw_plate(struct mz_pdf_page *page, const struct mz_plate *plate)
{
	const struct mz_figure *figure = &plate->figure;
	const struct mz_rectangle slot = plate->slot;
	const double scale = plate->scale,
		     height = room_taken(figure).y * scale;
	const struct mz_lines *texts[] = { &plate->lines,
		&plate->measurements[0], &plate->measurements[1] };
	struct mz_point top = { slot.x + slot.width / 2,
		slot.y + (slot.height - height - text_height(plate)) / 2 };
	const struct mz_point anchor = {
		(figure->walls.min.x + figure->walls.max.x) / 2,
		mz_figure_extent(figure).min.y
	};

	mz_pdf_push_transform(page, mz_along(top, anchor, -scale), scale);
	mz_draw_figure(&page->canvas, figure);
	mz_pdf_pop_transform(page);
	top.y += height + 0.3 * caption_size(plate);
	for (size_t i = 0; i < MZ_COUNT(texts); i++) {
		mz_draw_lines(page, texts[i], top);
		top.y += mz_lines_height(texts[i]);
	}
	draw_legend(page, &plate->legend, top);
}

void
mz_plate_free(struct mz_plate *plate)
{
	mz_figure_free(&plate->figure);
	plate->figure = (struct mz_figure){ 0 };
}
