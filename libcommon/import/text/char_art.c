/* Imports a character picture: decides which of the spaces around it are margin
 * and which are floor, finds its layout, and passes it to the legend. */
#include "import/text/art.h"

#include "import/text/legend.h"

/* Two gaps are this many characters, at two a position. */
#define MAX_OPEN_EDGE 4U

/* Whether an edge of the picture, which runs east or south from x,y, is an
 * outer wall: two thirds wall, or whole from corner to corner but for two gaps.
 * Its blanks are added to *blanks. */
static bool
is_outer_wall(
    struct mz_char_art *art, size_t x, size_t y, unsigned dir, size_t *blanks)
{
	const size_t length = dir == MZ_EAST ?
	    art->symbols.width - x :
	    art->symbols.height - art->below - y;
	size_t walls = 0;
	bool has_corners = true;

	for (size_t i = 0; i < length; i++) {
		const uint8_t kind = dir == MZ_EAST ?
		    mz_kind_at(&art->symbols, x + i, y) :
		    mz_kind_at(&art->symbols, x, y + i);
		const enum mz_guess guess = mz_guess_kind(art, kind);
		const bool is_wall =
		    guess == MZ_GUESS_WALL || guess == MZ_GUESS_UNKNOWN;

		walls += is_wall;
		*blanks += kind == MZ_BLANK;
		has_corners &= is_wall || (i > 0 && i + 1 < length);
	}
	return 3 * walls >= 2 * length || (walls + 2 >= length && has_corners);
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

/* Drops the spaces that lie outside an outer wall, or all those around the
 * picture if its floor is drawn in something else. One side alone may be mostly
 * wall by chance, so that needs two of the others. Spaces that fill out a
 * rectangle are seldom there for nothing, so then it needs few gaps as well. */
static void
drop_margins(struct mz_char_art *art)
{
	struct mz_symbol_grid *symbols = &art->symbols;
	const size_t left = mz_symbol_grid_indent(symbols), top = art->above;
	const size_t right = symbols->width - 1;
	const size_t bottom = symbols->height - art->below - 1;
	const bool is_padded =
	    art->above + art->below > 0 || art->padded_width > symbols->width;
	size_t gaps = 0;
	bool north = is_outer_wall(art, left, top, MZ_EAST, &gaps);
	bool south = is_outer_wall(art, left, bottom, MZ_EAST, &gaps);
	bool west = is_outer_wall(art, left, top, MZ_SOUTH, &gaps);
	bool east = is_outer_wall(art, right, top, MZ_SOUTH, &gaps);

	if (has_drawn_floor(art))
		north = south = west = east = true;
	else if (north + south + west + east < 3 ||
	    (is_padded && gaps > MAX_OPEN_EDGE))
		north = south = west = east = false;
	if (!east)
		symbols->width = MZ_MAX(symbols->width, art->padded_width);
	if (left > 0 && west)
		mz_symbol_grid_keep_columns(symbols, left, 1);
	drop_rows(art, north, south);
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
		mz_symbol_grid_keep_columns(
		    &art->symbols, mz_symbol_grid_indent(&art->symbols), 1);
		drop_rows(art, true, true);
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
