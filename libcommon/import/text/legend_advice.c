/* Refuses a grid that has no clear legend, and offers the options that would
 * give it one. */
#include "import/text/legend_steps.h"

/* The two commonest kinds of a maze fill this share of it, and the second of
 * them at least one part in this many. */
#define TWO_TONE_SHARE 0.66
#define SECOND_ONE_IN 12U

/* Costs are at least three numbers that each come this often, and at most so
 * many. A table of figures has more. */
#define MIN_COST_COUNT 3U
#define MAX_COSTS 16U

static bool
is_two_toned(const struct mz_legend *legend)
{
	uint64_t first = 0, second = 0;

	for (unsigned kind = 0; kind < legend->symbols->kinds; kind++) {
		second = MZ_MAX(second, MZ_MIN(first, legend->count[kind]));
		first = MZ_MAX(first, legend->count[kind]);
	}
	return legend->symbols->kinds < MZ_KINDS && legend->least_side >= 3 &&
	    (double)(first + second) >= TWO_TONE_SHARE * (double)legend->area &&
	    SECOND_ONE_IN * second >= legend->area;
}

static bool
has_costs(const struct mz_legend *legend)
{
	unsigned common = 0, numbers = 0;

	for (unsigned kind = 0; kind < legend->symbols->kinds; kind++) {
		if (!mz_is_number_symbol(mz_symbol_of(legend, kind)) ||
		    legend->count[kind] == 0)
			continue;
		numbers++;
		common += legend->count[kind] >= MIN_COST_COUNT;
	}
	return legend->hints.origin != MZ_FROM_TILES && common >= 3 &&
	    numbers <= MAX_COSTS && 2 * common > numbers;
}

static void
offer_wall(const struct mz_legend *legend, const char *condition, unsigned wall)
{
	mz_offer(legend->job, condition, NULL, mz_symbol_of(legend, wall),
	    MZ_NO_SYMBOL);
}

static void
offer_roles(const struct mz_legend *legend, unsigned kind)
{
	struct mz_import *job = legend->job;
	const uint32_t symbol = mz_symbol_of(legend, kind);
	const unsigned floor = mz_commonest(legend, MZ_IS_FLOOR, MZ_NO_KIND);

	if (mz_area_of_role(legend, MZ_UNASSIGNED) == legend->count[kind] &&
	    symbol != MZ_OTHER_FIELD)
		mz_offer(job, "if it is floor", NULL, MZ_NO_SYMBOL, symbol);
	else
		offer_wall(
		    legend, "if all but the wall is floor", legend->wall);
	if (floor != MZ_NO_KIND && kind != MZ_BLANK)
		mz_offer(job, "if it is wall", mz_name_for_advice(job),
		    MZ_NO_SYMBOL, mz_symbol_of(legend, floor));
}

static bool
refuse_unassigned(const struct mz_legend *legend, size_t x, size_t y)
{
	struct mz_error *err = legend->job->err;
	struct mz_sink *text = &err->message;
	const bool is_picture = legend->hints.origin == MZ_FROM_PICTURE;
	const unsigned kind = mz_kind_at(legend->symbols, x, y);
	const uint32_t symbol = mz_symbol_of(legend, kind);

	if (legend->hints.has_no_lines)
		mz_refuse(err, "the value at %zu,%zu is ", x, y);
	else
		mz_refuse(err, "%s %zu on line %llu is ",
		    is_picture ? "position" : "value",
		    legend->hints.margin + x + 1,
		    mz_line_at(legend->symbols, y));
	if (kind == MZ_BLANK) {
		mz_puts(text,
		    is_picture ? "a space, or past the end of a short row" :
				 "empty");
	} else if (symbol == MZ_OTHER_FIELD) {
		mz_puts(text, "not a whole number or a single character");
	} else if (!mz_symbol_is_printable(symbol)) {
		mz_puts(text,
		    "a tab, a control character or a byte that is not UTF-8");
		return false;
	} else {
		mz_putc(text, '\'');
		mz_put_symbol(text, symbol);
		mz_puts(text, "', which is no wall, floor or marker");
	}
	offer_roles(legend, kind);
	return false;
}

bool
mz_refuse_unclear_legend(const struct mz_legend *legend, unsigned rival)
{
	static const char *const nouns[] = { [MZ_FROM_PICTURE] = "character",
		[MZ_FROM_MATRIX] = "value",
		[MZ_FROM_TILES] = "tile" };
	struct mz_import *job = legend->job;

	job->resembles |= has_costs(legend) || is_two_toned(legend);
	if (has_costs(legend)) {
		offer_wall(legend,
		    "if that is no matter, and one value is the wall",
		    legend->wall);
		return mz_refuse(job->err,
		    "its values may be costs of terrain or kinds of tile, and "
		    "a route here counts only steps");
	}
	foreach_row (row, legend->symbols)
		for (size_t x = 0; x < legend->symbols->width; x++)
			if (legend->role[mz_kind_in(row, x)] == MZ_UNASSIGNED)
				return refuse_unassigned(legend, x, row.y);
	offer_wall(legend, NULL, legend->wall);
	offer_wall(legend, NULL, rival);
	return mz_refuse(job->err, "nothing settles which %s is the wall",
	    nouns[legend->hints.origin]);
}

bool
mz_refuse_unlikely_maze(const struct mz_legend *legend)
{
	legend->job->resembles |=
	    is_two_toned(legend) && legend->least_side >= MZ_SMALL_SIDE;
	offer_wall(legend, "if it is a maze", legend->wall);
	return mz_refuse(legend->job->err,
	    "from line %llu on it has no outer wall and no pair of markers",
	    mz_line_at(legend->symbols, 0));
}
