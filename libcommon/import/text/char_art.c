/* Imports a character picture: decides which of the spaces around it are margin
 * and which are floor, finds its layout, and passes it to the legend. */
#include "import/text/char_art.h"

#include "import/text/legend.h"

/* A row or a column of the picture. */
struct edge {
	size_t x, y, length;
	bool is_horizontal;
};

static bool
is_wall_on(struct mz_char_art *art, struct edge edge, size_t at)
{
	const uint8_t kind = edge.is_horizontal ?
	    mz_kind_at(&art->symbols, edge.x + at, edge.y) :
	    mz_kind_at(&art->symbols, edge.x, edge.y + at);
	const enum mz_guess guess = mz_guess_kind(art, kind);

	return guess == MZ_GUESS_WALL || guess == MZ_GUESS_UNKNOWN;
}

/* An outer wall is two thirds wall, or whole from corner to corner but for two
 * gaps. */
static bool
is_outer_wall(struct mz_char_art *art, struct edge edge)
{
	size_t walls = 0;

	for (size_t i = 0; i < edge.length; i++)
		walls += is_wall_on(art, edge, i);
	return 3 * walls >= 2 * edge.length ||
	    (walls + 2 >= edge.length && is_wall_on(art, edge, 0) &&
		is_wall_on(art, edge, edge.length - 1));
}

/* Whether the picture has a symbol for floor, and never uses a blank for it. */
static bool
has_drawn_floor(struct mz_char_art *art)
{
	const struct mz_symbol_grid *symbols = &art->symbols;
	unsigned wall_kinds = 0;

	if (art->has_inner_blanks)
		return false;
	for (unsigned kind = 1; kind < symbols->kinds; kind++) {
		const enum mz_guess guess = mz_guess_kind(art, (uint8_t)kind);

		if (!mz_symbol_grid_uses(symbols, kind))
			continue;
		wall_kinds += guess == MZ_GUESS_WALL;
		if (guess == MZ_GUESS_FLOOR || wall_kinds > 1)
			return true;
	}
	return false;
}

static void
drop_rows(struct mz_char_art *art, bool above, bool below)
{
	const size_t first = above ? art->above : 0;
	const size_t end = art->symbols.height - (below ? art->below : 0);

	mz_symbol_grid_keep_rows(&art->symbols, first, end - first);
	art->above = art->below = 0;
}

/* Drops all the spaces around the picture. */
static void
crop(struct mz_char_art *art)
{
	mz_symbol_grid_keep_columns(
	    &art->symbols, mz_symbol_grid_indent(&art->symbols), 1);
	drop_rows(art, true, true);
}

/* Drops the spaces that lie outside an outer wall, or all those around the
 * picture if its floor is drawn in something else. */
static void
drop_margins(struct mz_char_art *art)
{
	struct mz_symbol_grid *symbols = &art->symbols;
	const size_t indent = mz_symbol_grid_indent(symbols), top = art->above;
	const size_t rows = symbols->height - top - art->below;
	bool has_top, has_bottom;

	if (has_drawn_floor(art)) {
		crop(art);
		return;
	}
	if (indent > 0 &&
	    is_outer_wall(art, (struct edge){ indent, top, rows, false }))
		mz_symbol_grid_keep_columns(symbols, indent, 1);
	has_top =
	    is_outer_wall(art, (struct edge){ 0, top, symbols->width, true });
	has_bottom = is_outer_wall(
	    art, (struct edge){ 0, top + rows - 1, symbols->width, true });
	drop_rows(art, has_top, has_bottom);
}

/* Whether to use the layout of that name: because --from names it or, without
 * --from, because it is detected. */
static bool
uses_layout(struct mz_import *job, const char *name, bool is_detected)
{
	if (job->options->from != NULL)
		return strcmp(job->format, name) == 0;
	if (is_detected)
		job->format = name;
	return is_detected;
}

static bool
build_maze(struct mz_char_art *art)
{
	struct mz_import *job = art->job;
	struct mz_legend_hints hints = { .needs_evidence = art->is_unusual };

	if (uses_layout(job, "blocks", mz_has_partial_blocks(art))) {
		hints.needs_evidence = true;
		crop(art);
		if (!mz_split_blocks(art))
			return false;
		if (art->hidden.count == 0 && mz_is_double(art) &&
		    !mz_halve_columns(art))
			return false;
	} else if (uses_layout(job, "spaced", mz_is_spaced(&art->symbols))) {
		crop(art);
		if (!mz_remove_spacing(art))
			return false;
	} else {
		drop_margins(art);
		if (uses_layout(job, "double", mz_is_double(art)) &&
		    !mz_halve_columns(art))
			return false;
	}
	return mz_symbol_grid_to_maze(job, &art->symbols, hints) &&
	    mz_resolve_hidden(job, &art->hidden);
}

bool
mz_import_picture(struct mz_import *job)
{
	struct mz_char_art art = { .job = job,
		.symbols = MZ_EMPTY_SYMBOL_GRID };
	const bool ok = mz_take_sample(&art) && mz_take_picture_rows(&art) &&
	    build_maze(&art);

	job->resembles &= art.is_plausible;
	mz_symbol_grid_free(&art.symbols);
	return ok;
}
