/* Imports a character picture: decides which of the spaces around it are margin
 * and which are floor, finds its layout, and passes it to the legend. */
#include "import/text/art.h"

#include "import/text/legend.h"

/* Two gaps are this many characters, at two a position. */
#define MAX_OPEN_EDGE 4U

/* A row or a column of the picture. */
struct edge {
	size_t x, y, length;
	bool is_horizontal;
};

static uint8_t
kind_on(const struct mz_char_art *art, struct edge edge, size_t at)
{
	return edge.is_horizontal ?
	    mz_kind_at(&art->symbols, edge.x + at, edge.y) :
	    mz_kind_at(&art->symbols, edge.x, edge.y + at);
}

static bool
is_wall_on(struct mz_char_art *art, struct edge edge, size_t at)
{
	const enum mz_guess guess = mz_guess_kind(art, kind_on(art, edge, at));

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

static size_t
count_blanks(const struct mz_char_art *art, struct edge edge)
{
	size_t blanks = 0;

	for (size_t i = 0; i < edge.length; i++)
		blanks += kind_on(art, edge, i) == MZ_BLANK;
	return blanks;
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
 * picture if its floor is drawn in something else. One side alone may be mostly
 * wall by chance, so that needs two of the others. Spaces that fill out a
 * rectangle are seldom there for nothing, so then it needs few gaps as well. */
static void
drop_margins(struct mz_char_art *art)
{
	struct mz_symbol_grid *symbols = &art->symbols;
	const size_t left = mz_symbol_grid_indent(symbols), top = art->above;
	const size_t rows = symbols->height - top - art->below,
		     columns = symbols->width - left;
	const struct edge edges[MZ_DIRS] = { [MZ_NORTH] = { left, top, columns,
						 true },
		[MZ_EAST] = { symbols->width - 1, top, rows, false },
		[MZ_SOUTH] = { left, top + rows - 1, columns, true },
		[MZ_WEST] = { left, top, rows, false } };
	const bool is_padded =
	    art->above + art->below > 0 || art->padded_width > symbols->width;
	unsigned walls = 0;
	size_t gaps = 0;

	for (unsigned dir = 0; dir < MZ_DIRS; dir++) {
		walls |= (unsigned)is_outer_wall(art, edges[dir]) << dir;
		gaps += count_blanks(art, edges[dir]);
	}
	if (is_padded && gaps > MAX_OPEN_EDGE)
		walls = 0;
	walls = has_drawn_floor(art) ? MZ_ALL_WAYS :
	    mz_popcount(walls) >= 3  ? walls :
				       0;
	if ((walls >> MZ_EAST & 1) == 0)
		symbols->width = MZ_MAX(symbols->width, art->padded_width);
	if (left > 0 && walls >> MZ_WEST & 1)
		mz_symbol_grid_keep_columns(symbols, left, 1);
	drop_rows(art, walls >> MZ_NORTH & 1, walls >> MZ_SOUTH & 1);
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
		if (!mz_remove_spacing(art))
			return false;
		drop_margins(art);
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
