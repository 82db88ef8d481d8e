/* Detects the layouts of a picture that does not have one character a position,
 * and converts them to one symbol a position. */
#include "import/text/art.h"

/* Pictures in half or quarter blocks, with several positions a character. */

#define FULL_BLOCK 0x2588U

/* The quarters of a character that are filled. */
enum { TOP_LEFT = 1, TOP_RIGHT = 2, BOTTOM_LEFT = 4, BOTTOM_RIGHT = 8 };
enum { TOP = TOP_LEFT | TOP_RIGHT, BOTTOM = BOTTOM_LEFT | BOTTOM_RIGHT };
enum { LEFT = TOP_LEFT | BOTTOM_LEFT, RIGHT = TOP_RIGHT | BOTTOM_RIGHT };
enum { WHOLE = TOP | BOTTOM, NOT_A_BLOCK };

static unsigned
quarters_of(uint32_t symbol)
{
	/* The index is a set of quarters. */
	static const uint16_t blocks[] = { ' ', 0x2598, 0x259D, 0x2580, 0x2596,
		0x258C, 0x259E, 0x259B, 0x2597, 0x259A, 0x2590, 0x259C, 0x2584,
		0x2599, 0x259F, FULL_BLOCK };
	unsigned quarters = 0;

	while (quarters < MZ_COUNT(blocks) && blocks[quarters] != symbol)
		quarters++;
	return quarters;
}

bool
mz_has_partial_blocks(const struct mz_char_art *art)
{
	for (unsigned kind = 1; kind < art->symbols->kinds; kind++)
		if (art->is_main[kind] &&
		    quarters_of(art->symbols->alphabet[kind]) < WHOLE)
			return true;
	return false;
}

struct splitter {
	struct mz_char_art *art;
	struct mz_symbol_grid whole; /* the rows before they are split */
	uint8_t quarters[MZ_KINDS];
	bool by_quarters;
};

/* Whether no symbol of a row fills any of that half. */
static bool
half_is_empty(
    const struct splitter *splitter, struct mz_symbol_row row, unsigned half)
{
	for (size_t x = 0; x < row.len; x++)
		if (splitter->quarters[row.at[x]] & half)
			return false;
	return true;
}

/* Puts a symbol that is not a block, such as a marker. It belongs in the half
 * of its character that is a row of cells. In the other half it covers a post
 * or a side, which is drawn as wall and, if it is a side, recorded as
 * hidden. */
static bool
put_mark(const struct splitter *splitter, struct mz_symbol_row row, size_t x)
{
	struct mz_char_art *art = splitter->art;
	const unsigned long long line = mz_line_at(&splitter->whole, row.y);
	const struct mz_pos pos = { (uint32_t)x,
		(uint32_t)art->symbols->height };

	if (splitter->by_quarters) {
		art->job->resembles = true;
		return mz_refuse_at(art->job, line,
		    "has a mark, which covers four positions: take it out, and "
		    "give --start and --goal");
	}
	mz_add_symbol(
	    art->symbols, pos.y % 2 == 1 ? mz_symbol_in(row, x) : FULL_BLOCK);
	return pos.y % 2 == 1 || x % 2 == 0 ||
	    mz_add_hidden_wall(art->job, &art->hidden, pos, line);
}

static bool
put_half(
    const struct splitter *splitter, struct mz_symbol_row row, unsigned half)
{
	struct mz_symbol_grid *split = splitter->art->symbols;
	const uint8_t wall = mz_kind_for(split, FULL_BLOCK);

	for (size_t x = 0; x < row.len; x++) {
		const unsigned quarters = splitter->quarters[row.at[x]];

		if (quarters == NOT_A_BLOCK) {
			if (!put_mark(splitter, row, x))
				return false;
			continue;
		}
		mz_add_kind(split, quarters & half & LEFT ? wall : MZ_BLANK);
		if (splitter->by_quarters)
			mz_add_kind(
			    split, quarters & half & RIGHT ? wall : MZ_BLANK);
	}
	mz_trim_pending_row(split, SIZE_MAX);
	return mz_end_row(split, mz_line_at(&splitter->whole, row.y),
	    splitter->art->job->err);
}

/* An odd count of rows leaves an empty half at the top or the bottom. */
bool
mz_split_blocks(struct mz_char_art *art)
{
	struct mz_symbol_grid *symbols = art->symbols;
	struct splitter splitter = { art,
		.whole = mz_take_symbol_rows(symbols) };
	const size_t last = splitter.whole.height - 1;
	bool ok = true;

	for (unsigned kind = 0; kind < symbols->kinds; kind++) {
		const unsigned quarters = quarters_of(symbols->alphabet[kind]);

		splitter.quarters[kind] = (uint8_t)quarters;
		splitter.by_quarters |= quarters != 0 && quarters < WHOLE &&
		    quarters != TOP && quarters != BOTTOM;
	}
	foreach_row (row, &splitter.whole) {
		if (row.y > 0 || !half_is_empty(&splitter, row, TOP))
			ok = ok && put_half(&splitter, row, TOP);
		if (row.y < last || !half_is_empty(&splitter, row, BOTTOM))
			ok = ok && put_half(&splitter, row, BOTTOM);
	}
	mz_symbol_grid_free(&splitter.whole);
	mz_keep_columns(symbols, mz_least_indent(symbols), 1);
	return ok;
}

/* Pictures of two characters a position, which look square in a terminal. */

/* Replaces each "[]" with "[[", so that a wall drawn that way is two equal
 * characters, if neither comes alone. */
static void
join_brackets(struct mz_char_art *art)
{
	uint8_t *kinds = (uint8_t *)art->symbols->bytes.data;
	const size_t count = art->symbols->bytes.len;
	const uint8_t left = art->symbols->ascii_kinds['['],
		      right = art->symbols->ascii_kinds[']'];

	if (left == MZ_BLANK || right == MZ_BLANK || !art->is_main[left])
		return;
	for (size_t i = 0; i < count; i++)
		if ((kinds[i] == right) != (i > 0 && kinds[i - 1] == left))
			return;
	for (size_t i = 0; i < count; i++)
		if (kinds[i] == right)
			kinds[i] = left;
}

/* Finds the first pair that is half wall. */
static bool
find_half_wall(
    const struct mz_symbol_grid *symbols, unsigned wall, size_t *x, size_t *y)
{
	foreach_row (row, symbols)
		for (*x = 0, *y = row.y; *x < row.len; *x += 2)
			if ((row.at[*x] == wall) !=
			    (mz_kind_in(row, *x + 1) == wall))
				return true;
	return false;
}

/* Some row must have both wall and floor. A picture with only full-width walls
 * would pass for double at any even width. */
bool
mz_is_double(struct mz_char_art *art)
{
	const struct mz_symbol_grid *symbols = art->symbols;
	unsigned wall;
	size_t x, y;

	join_brackets(art);
	wall = mz_likely_wall(art->job);
	if (symbols->width <= 4 || find_half_wall(symbols, wall, &x, &y))
		return false;
	foreach_row (row, symbols)
		for (x = 2; x < MZ_MIN(row.len + 2, symbols->width); x += 2)
			if ((mz_kind_in(row, x) == wall) !=
			    (mz_kind_in(row, 0) == wall))
				return true;
	return false;
}

/* Of the two symbols of a position, the one of higher rank is kept: a marker,
 * then any other mark such as a route's, then floor, then a blank. */
static unsigned
rank_of(uint32_t symbol)
{
	if (symbol == ' ')
		return 0;
	if (mz_is_usual_floor(symbol))
		return 1;
	return mz_is_end_marker(symbol) ? 3 : 2;
}

bool
mz_halve_columns(struct mz_char_art *art)
{
	struct mz_symbol_grid *symbols = art->symbols;
	uint8_t *bytes = (uint8_t *)symbols->bytes.data;
	size_t x, y;

	join_brackets(art);
	if (find_half_wall(symbols, mz_likely_wall(art->job), &x, &y))
		return mz_refuse_row(
		    art->job, y, "has half a wall, in position %zu", x / 2 + 1);
	foreach_row (row, symbols) {
		uint8_t *pair = bytes + (row.at - bytes);

		for (x = 0; x + 1 < row.len; x += 2, pair += 2)
			if (pair[0] != pair[1] &&
			    rank_of(row.alphabet[pair[1]]) >
				rank_of(row.alphabet[pair[0]]))
				pair[0] = pair[1];
	}
	mz_keep_columns(symbols, 0, 2);
	return true;
}

/* Pictures with spaces between their symbols. The floor may be a space too. */

#define MAX_PITCH 4U

/* One distance in this many may be out of step, and this many symbols show a
 * pitch if none is. */
#define STRAYS_ONE_IN 10U
#define MIN_ALIGNED 8U

/* Statistics of the distances from each symbol to the next in its row. The
 * arrays are indexed by distance, and equal_to[0] counts the longer ones. */
struct spacing {
	uint64_t all, equal_to[MAX_PITCH + 1], multiples_of[MAX_PITCH + 1];
	size_t rows;	     /* that have symbols */
	size_t stacked;	     /* those that are just below another */
	bool has_equal_rows; /* in their counts of symbols */
};

static struct spacing
spacing_of(const struct mz_symbol_grid *symbols)
{
	struct spacing spacing = { .has_equal_rows = true };

	foreach_row (row, symbols) {
		size_t last = mz_row_indent(row), count = 0;

		if (row.len == 0)
			continue;
		for (size_t x = last + 1; x < row.len; x++) {
			const size_t gap = x - last;

			if (row.at[x] == MZ_BLANK)
				continue;
			spacing.equal_to[gap <= MAX_PITCH ? gap : 0]++;
			for (size_t i = 2; i <= MZ_MIN(MAX_PITCH, gap); i++)
				spacing.multiples_of[i] += gap % i == 0;
			last = x;
			count++;
		}
		spacing.stacked += mz_row_at(symbols, row.y - 1).len > 0;
		spacing.has_equal_rows &= count * spacing.rows++ == spacing.all;
		spacing.all += count;
	}
	return spacing;
}

/* Returns the pitch: the least distance that occurs and divides nearly all the
 * others. Returns 0 if there is none. */
static size_t
pitch_of(const struct spacing *spacing)
{
	for (size_t pitch = 2; pitch <= MAX_PITCH; pitch++) {
		const uint64_t all = spacing->all,
			       equal = spacing->equal_to[pitch];
		const uint64_t strays = all - spacing->multiples_of[pitch];

		if (equal > 0 && STRAYS_ONE_IN * strays <= all &&
		    (strays == 0 || STRAYS_ONE_IN * equal >= all))
			return pitch;
	}
	return 0;
}

/* Returns the first row with a symbol between the columns, or the height. */
static size_t
find_misaligned_row(
    const struct mz_symbol_grid *symbols, size_t first, size_t pitch)
{
	foreach_row (row, symbols)
		for (size_t x = 0; x < row.len; x++)
			if (row.at[x] != MZ_BLANK && x % pitch != first % pitch)
				return row.y;
	return symbols->height;
}

/* A field of isolated posts is evenly spaced too, but has empty rows between
 * them. */
bool
mz_is_spaced(const struct mz_symbol_grid *symbols)
{
	const struct spacing spacing = spacing_of(symbols);
	const size_t indent = mz_least_indent(symbols);

	return symbols->width >= indent + MZ_SMALL_SIDE &&
	    (spacing.all >= symbols->height ||
		(spacing.all + spacing.rows >= MIN_ALIGNED &&
		    find_misaligned_row(symbols, indent, 2) ==
			symbols->height)) &&
	    STRAYS_ONE_IN * spacing.equal_to[1] <= spacing.all &&
	    3 * spacing.stacked >= spacing.rows &&
	    (spacing.has_equal_rows || pitch_of(&spacing) > 0);
}

static bool
drop_all_blanks(struct mz_symbol_grid *symbols, struct mz_error *err)
{
	struct mz_symbol_grid spaced = mz_take_symbol_rows(symbols);

	foreach_row (row, &spaced) {
		for (size_t x = 0; x < row.len; x++)
			if (row.at[x] != MZ_BLANK)
				mz_add_kind(symbols, row.at[x]);
		mz_end_row(symbols, mz_line_at(&spaced, row.y), err);
	}
	mz_symbol_grid_free(&spaced);
	return err->status == MZ_OK;
}

/* Rows with equal counts of symbols may be spaced in any way. Otherwise some
 * floor is blank, and only the columns say where. */
bool
mz_remove_spacing(struct mz_char_art *art)
{
	struct mz_symbol_grid *symbols = art->symbols;
	const struct spacing spacing = spacing_of(symbols);
	const size_t pitch = MZ_MAX(2, pitch_of(&spacing));
	const size_t first =
	    mz_row_indent(mz_row_at(symbols, art->above)) % pitch;
	const size_t bad_row = find_misaligned_row(symbols, first, pitch);

	art->has_inner_blanks = !spacing.has_equal_rows;
	art->padded_width =
	    (MZ_MAX(art->padded_width, first) - first + pitch - 1) / pitch;
	if (bad_row == symbols->height) {
		mz_keep_columns(symbols, first, pitch);
		return true;
	}
	if (spacing.has_equal_rows)
		return drop_all_blanks(symbols, art->job->err);
	art->job->resembles = true;
	mz_offer(art->job, "if each space is a position", "chars", MZ_NO_SYMBOL,
	    MZ_NO_SYMBOL);
	return mz_refuse_row(
	    art->job, bad_row, "is out of step with the spacing of the others");
}
