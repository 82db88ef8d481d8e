#include "render/pdf/book.h"

#include "render/draw.h"

/* These lengths are in points. */
#define CAPTION_SIZE 10.0
#define SHORTEST_ARROW 11.0
#define USUAL_ARROW 18.0
#define THICKEST_USUAL_WALL 3.0
#define WIDEST_BOLD_CORRIDOR 7.0
#define POINTS_A_MILLIMETRE (72 / 25.4)

/* Beside large cells, an arrow is this share of a cell. */
#define ARROW_SHARE 0.36

#define CAPTION_LINES 3U

/* About this much of a slot's height is left by arrows, caption and legend. */
#define FIGURE_SHARE 0.85

/* A maze is drawn in these proportions unless others are asked for. */
#define DEFAULT_WALL 2U
#define DEFAULT_CORRIDOR 18U

/* To reach a book's least line, walls may grow to this percentage of a figure's
 * pitch. Cells that are not square are drawn larger, and allow more. */
#define THICKEST_WALL 25U
#define THICKEST_SLANTED_WALL 36U

/* The scale and the length of the arrows depend on each other, so they are
 * found by iteration, in this many rounds. */
#define ROUNDS 12U

/* The legend's measures are multiples of its font size. */
#define RADIUS (1 / MZ_SYMBOL_FONT_SIZE)
#define LEAD (2 * RADIUS + 0.4) /* from a symbol's left to its words */
#define BETWEEN_ENTRIES 1.4
#define ROW_HEIGHT 1.9

static double
entry_width(const struct mz_plate *plate, const struct mz_named_symbol *entry)
{
	return LEAD + mz_pdf_text_width(plate->part->page.pdf, entry->words);
}

/* Does for the legend what mz_draw_lines() does for text. */
static double
draw_legend(
    const struct mz_plate *plate, double size, const struct mz_point *top)
{
	const char *words = plate->options->pages.legend;
	const char *usual =
	    plate->lacks_letters ? MZ_UNLETTERED_LEGEND : MZ_DEFAULT_LEGEND;
	struct mz_path path = { .canvas = &plate->part->page.canvas };
	struct mz_named_symbol entries[MZ_LEGEND_WORDS];
	const unsigned count = mz_list_legend(entries, plate->figure.maze,
	    words != NULL ? words : usual, plate->figure.symbols.count > 0);
	unsigned rows = 0;

	for (unsigned i = 0, end; i < count; i = end, rows++) {
		double width = entry_width(plate, &entries[i]);

		for (end = i + 1; end < count; end++) {
			const double wider = width + BETWEEN_ENTRIES +
			    entry_width(plate, &entries[end]);

			if (wider * size > plate->slot.width)
				break;
			width = wider;
		}
		for (double x = -width / 2; top != NULL && i < end; i++) {
			const double room = entry_width(plate, &entries[i]);
			const struct mz_point symbol = { x + RADIUS,
				(rows + 0.6) * ROW_HEIGHT };
			const struct mz_point label = { x + (LEAD + room) / 2,
				symbol.y + 0.35 };
			const bool is_bare = plate->lacks_letters &&
			    entries[i].symbol->shape >= MZ_UPSTAIRS;

			mz_draw_symbol(&path, entries[i].symbol,
			    mz_along(*top, symbol, size), RADIUS * size,
			    is_bare ? HUGE_VAL : 0);
			mz_path_end(&path);
			path.canvas->label(path.canvas,
			    mz_along(*top, label, size), size,
			    entries[i].words);
			x += room + BETWEEN_ENTRIES;
		}
	}
	return rows * ROW_HEIGHT * size;
}

static struct mz_figure_options
wanted_figure(const struct mz_plate *plate)
{
	struct mz_figure_options wanted =
	    mz_figure_options(plate->options, plate->drawing);

	wanted.legend = ""; /* the plate has its own */
	wanted.room = (struct mz_point){ plate->slot.width,
		FIGURE_SHARE * plate->slot.height };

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

/* Draws the caption, any measurements and the legend, a little clear of `y`, or
 * else only measures them. Returns their height. */
static double
draw_text(const struct mz_plate *plate, double y, bool is_drawn)
{
	const struct mz_rectangle slot = plate->slot;
	const double least = plate->least_type;
	const double size = MZ_MAX(MZ_MIN(CAPTION_SIZE, slot.height / 20),
	    MZ_MAX(least, MZ_MIN(slot.height / 10, 7)));
	const double small = MZ_MAX(0.8 * size, least), start = y + 0.3 * size;
	const struct mz_fitting caption = { slot.width, size, size, 0.6, least,
		0, CAPTION_LINES };
	const struct mz_fitting measurements = { slot.width, small, small, 0,
		least, 0, CAPTION_LINES };
	struct mz_pdf_page *page = &plate->part->page;
	struct mz_point at = { slot.x + slot.width / 2, start };
	const struct mz_point *top = is_drawn ? &at : NULL;

	at.y += mz_draw_lines(page, plate->caption, caption, top);
	at.y += mz_draw_lines(page, plate->drawing->caption, measurements, top);
	if (!plate->is_answer)
		at.y += draw_legend(plate, small, top);
	return at.y > start ? at.y - y : 0;
}

/* The walls are centred, so the wider overhang counts on both sides. */
static double
scale_that_fits(const struct mz_figure *figure, double width, double height)
{
	const struct mz_extent all = mz_figure_extent(figure);
	const double middle = (figure->walls.min.x + figure->walls.max.x) / 2;
	const double half = MZ_MAX(middle - all.min.x, all.max.x - middle);

	return MZ_MIN(width / (2 * half), height / (all.max.y - all.min.y));
}

static void
choose_scale(struct mz_plate *plate)
{
	struct mz_figure *figure = &plate->figure;
	const struct mz_rectangle slot = plate->slot;
	const double true_scale =
	    plate->options->pixel_size * POINTS_A_MILLIMETRE;
	const double text_height = draw_text(plate, 0, false);
	const double height = MZ_MAX(slot.height - text_height, 1);
	const double largest =
	    true_scale > 0 ? true_scale : slot.width / figure->corridor;
	const double side = MZ_MIN(slot.width, height);
	const double usual =
	    MZ_MIN(USUAL_ARROW, side / (plate->is_answer ? 16 : 12));
	const struct mz_graph *graph = figure->maze->graph;
	const double share =
	    ARROW_SHARE * (graph != NULL ? graph->tiling->unit : 1);

	plate->text_height = text_height;
	plate->scale = largest;
	for (unsigned round = 0; round < ROUNDS; round++) {
		const double cell =
		    (figure->corridor + figure->wall) * plate->scale;
		const double arrow =
		    MZ_MAX(MZ_MIN(MZ_MAX(cell, SHORTEST_ARROW), usual),
			MZ_MIN(share * cell, side / 8));

		figure->arrow = arrow / plate->scale;
		figure->least_font_size = plate->least_type / plate->scale;
		plate->scale =
		    fmin(largest, scale_that_fits(figure, slot.width, height));
	}
	plate->was_shrunk = plate->scale < true_scale;
	figure->least_font_size = plate->least_type / plate->scale;
}

/* With thick walls, a book's thinnest line is the route, which is about half as
 * wide. */
static void
measure_against_limits(struct mz_plate *plate)
{
	const struct mz_figure *figure = &plate->figure;
	const double font_size = MZ_LARGEST_SYMBOL_FONT *
	    mz_symbol_radius(figure, &mz_door_symbol) * plate->scale;
	const double least_wall = plate->options->pages.book ?
	    MZ_BOOK_LINE * (figure->thin || figure->inset ? 1 : 2) :
	    MZ_THINNEST_PRINTABLE;
	const bool has_numbers =
	    figure->maze->quest.doors.count > 0 && figure->symbols.count > 0;

	plate->line_share = MZ_MIN(plate->wall / least_wall, 1);
	plate->number_share =
	    has_numbers ? MZ_MIN(font_size / MZ_BOOK_FONT_SIZE, 1) : 1;
}

static bool
fit_figure(struct mz_plate *plate, struct mz_figure_options wanted)
{
	struct mz_figure *figure = &plate->figure;
	struct mz_error *err = plate->part->page.pdf->err;

	mz_figure_free(figure);
	if (!mz_figure_init(figure, plate->drawing->maze, wanted, err))
		return false;
	plate->lacks_letters = false;
	choose_scale(plate);
	if (!mz_place_icons(figure, plate->options->theme, err))
		return false;
	if (figure->symbols.places != NULL)
		choose_scale(plate);
	plate->lacks_letters =
	    plate->least_type > 0 && !mz_links_are_lettered(figure);
	if (plate->lacks_letters)
		choose_scale(plate);
	plate->wall = plate->scale *
	    (figure->inset ? mz_inset_wall(figure) : figure->wall);
	figure->has_bold_route = plate->is_answer &&
	    plate->options->pages.book &&
	    figure->corridor * plate->scale < WIDEST_BOLD_CORRIDOR;
	measure_against_limits(plate);
	return true;
}

/* Makes the walls as thick as a book needs, as far as they can be. */
static bool
thicken_walls(struct mz_plate *plate, struct mz_figure_options wanted)
{
	const struct mz_graph *graph = plate->drawing->maze->graph;
	const bool is_slanted = graph != NULL &&
	    !(graph->tiling->traits & MZ_HAS_SQUARES) && !plate->figure.inset;
	const uint32_t thickest =
	    is_slanted ? THICKEST_SLANTED_WALL : THICKEST_WALL;

	wanted.wall = 100 * DEFAULT_WALL / (DEFAULT_WALL + DEFAULT_CORRIDOR);
	while (plate->wall < MZ_BOOK_LINE && wanted.wall < thickest) {
		const double needed = wanted.wall * MZ_BOOK_LINE / plate->wall;

		wanted.wall = (uint32_t)MZ_MIN(needed + 1, thickest);
		wanted.corridor = 100 - wanted.wall;
		if (!fit_figure(plate, wanted))
			return false;
	}
	return true;
}

/* In the usual proportion, the walls of large cells would be clumsy. Past a
 * certain thickness they grow only as the square root of the cells. */
static bool
slim_walls(struct mz_plate *plate, struct mz_figure_options wanted)
{
	const double excess = plate->wall / THICKEST_USUAL_WALL;

	wanted.corridor = (uint32_t)(DEFAULT_CORRIDOR * sqrt(excess));
	return excess <= 1 || fit_figure(plate, wanted);
}

bool
mz_fit_plate(struct mz_plate *plate, struct mz_rectangle slot)
{
	const struct mz_render_options *options = plate->options;
	struct mz_figure_options wanted;

	plate->slot = slot;
	wanted = wanted_figure(plate);
	plate->least_type = options->pages.book ? MZ_BOOK_FONT_SIZE : 0;
	if (!fit_figure(plate, wanted))
		return false;
	if (!plate->figure.thin ||
	    options->wall_width + options->corridor_width > 0)
		return true;
	return slim_walls(plate, wanted) &&
	    (!options->pages.book || thicken_walls(plate, wanted));
}

void
mz_draw_plate(const struct mz_plate *plate)
{
	const struct mz_figure *figure = &plate->figure;
	const struct mz_rectangle slot = plate->slot;
	const double scale = plate->scale;
	const struct mz_extent all = mz_figure_extent(figure);
	const double height = (all.max.y - all.min.y) * scale;
	const struct mz_point top = { slot.x + slot.width / 2,
		slot.y + (slot.height - height - plate->text_height) / 2 };
	const struct mz_point anchor = {
		(figure->walls.min.x + figure->walls.max.x) / 2, all.min.y
	};

	mz_pdf_draw_figure(
	    &plate->part->page, figure, mz_along(top, anchor, -scale), scale);
	draw_text(plate, top.y + height, true);
}
