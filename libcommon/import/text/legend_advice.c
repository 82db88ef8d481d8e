/* Refuses a grid whose symbols the legend cannot assign, and says which options
 * would let it. */
#include "import/text/legend_steps.h"

static const char *
noun_of(const struct mz_legend *legend)
{
	if (legend->hints.origin == MZ_FROM_TILES)
		return "tile";
	return legend->hints.origin == MZ_FROM_MATRIX ? "value" : "character";
}

/* Whether two kinds make up most of the grid, as a wall and a floor would. */
static bool
is_two_toned(const struct mz_legend *legend)
{
	const uint64_t first = legend->count[legend->commonest[0]],
		       second = legend->count[legend->commonest[1]];

	return legend->symbols->kinds < MZ_KINDS &&
	    MZ_MIN(legend->symbols->width, legend->symbols->height) >= 3 &&
	    3 * (first + second) >= 2 * legend->area &&
	    12 * second >= legend->area;
}

static void
put_option(struct mz_sink *message, const char *before, uint32_t symbol)
{
	mz_puts(message, before);
	mz_put_symbol_word(message, symbol);
}

bool
mz_refuse_unknown_wall(const struct mz_legend *legend)
{
	struct mz_import *job = legend->job;
	const uint32_t a = mz_symbol_of(legend, legend->commonest[0]),
		       b = mz_symbol_of(legend, legend->commonest[1]);

	job->resembles |= is_two_toned(legend);
	if (a == MZ_NO_SYMBOL || !mz_symbol_is_printable(a) ||
	    (b != MZ_NO_SYMBOL && !mz_symbol_is_printable(b)))
		return mz_refuse(job->err, "it has no walls and floor");
	mz_refuse(
	    job->err, "nothing settles which %s is the wall", noun_of(legend));
	put_option(&job->err->message, ": give --wall-char ",
	    b == MZ_NO_SYMBOL ? a : MZ_MAX(a, b));
	if (b != MZ_NO_SYMBOL)
		put_option(
		    &job->err->message, " or --wall-char ", MZ_MIN(a, b));
	return false;
}

static unsigned
commonest_floor(const struct mz_legend *legend)
{
	unsigned best = MZ_NO_KIND;

	for (unsigned kind = 0; kind < legend->symbols->kinds; kind++)
		if (legend->role[kind] == MZ_IS_FLOOR &&
		    legend->count[kind] > legend->count[best])
			best = kind;
	return best;
}

static void
put_advice(const struct mz_legend *legend, unsigned kind)
{
	const struct mz_import *job = legend->job;
	const struct mz_read_options *options = job->options;
	struct mz_sink *message = &job->err->message;
	const uint32_t symbol = mz_symbol_of(legend, kind);
	const unsigned floor = commonest_floor(legend);

	if (mz_count_unassigned(legend) == 1 && !options->open_given &&
	    !options->wall_given) {
		put_option(
		    message, "; if it is floor, give --open-char ", symbol);
	} else {
		mz_putf(message,
		    "; if all but the wall is floor, give --from %s",
		    mz_name_for_advice(job));
		put_option(message, " --wall-char ",
		    mz_symbol_of(legend, legend->wall));
		mz_puts(message, options->open_given ? " alone" : "");
	}
	if (legend->count[kind] == 1 && legend->job->maze->symbols.count < 2) {
		put_option(message,
		    "; if it marks an end, give --start or --goal char:",
		    symbol);
	} else if (floor != MZ_NO_KIND && !options->wall_given) {
		mz_putf(message, "; if it is wall, give --from %s",
		    mz_name_for_advice(job));
		put_option(
		    message, " --open-char ", mz_symbol_of(legend, floor));
	}
}

bool
mz_refuse_unassigned(const struct mz_legend *legend, struct mz_pos pos)
{
	struct mz_import *job = legend->job;
	const unsigned kind = mz_kind_at(legend->symbols, pos.x, pos.y);
	const uint32_t symbol = mz_symbol_of(legend, kind);
	const unsigned long long line =
	    mz_symbol_grid_line(legend->symbols, pos.y);
	const size_t field = legend->hints.margin + pos.x + 1;

	job->resembles |= is_two_toned(legend);
	if (legend->hints.origin == MZ_FROM_PICTURE && kind == MZ_BLANK)
		return mz_refuse(job->err,
		    "line %llu has a gap or stops short, at position %zu; if "
		    "that is floor, give --open-char ' '",
		    line, field);
	if (kind == MZ_BLANK)
		return mz_refuse(job->err,
		    "value %zu on line %llu is empty; if that is floor, give "
		    "--open-char ' '",
		    field, line);
	if (!mz_symbol_is_printable(symbol))
		return mz_refuse(job->err,
		    "line %llu has a tab, a control character or a byte that "
		    "is not UTF-8",
		    line);
	if (legend->hints.origin == MZ_FROM_PICTURE) {
		mz_refuse(job->err, "it has an unexpected character '");
		mz_put_symbol(&job->err->message, symbol);
		mz_putf(&job->err->message, "' on line %llu", line);
	} else {
		mz_refuse(job->err, "value %zu on line %llu is '", field, line);
		mz_put_symbol(&job->err->message, symbol);
		mz_puts(
		    &job->err->message, "', which is no wall, floor or marker");
	}
	put_advice(legend, kind);
	return false;
}

bool
mz_refuse_unlikely_maze(const struct mz_legend *legend)
{
	struct mz_import *job = legend->job;

	job->resembles |= is_two_toned(legend) &&
	    MZ_MIN(legend->symbols->width, legend->symbols->height) >=
		MZ_SMALL_SIDE;
	return mz_refuse(job->err,
	    "from line %llu on it has no outer wall and no pair of markers; if "
	    "it is a maze, give --from %s",
	    mz_symbol_grid_line(legend->symbols, 0), mz_name_for_advice(job));
}
