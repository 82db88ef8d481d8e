/* Chooses the symbol for wall. In order, the evidence is: an option, an outer
 * wall, the usual meanings of symbols, and lastly the border alone. */
#include "import/text/legend_steps.h"

/* One kind is scarce beside another that is this many times as common. */
#define SCARCE 8U

static enum mz_weight
weight_of(const struct mz_legend *legend, unsigned kind)
{
	if (legend->role[kind] == MZ_IS_FLOOR)
		return MZ_EMPTY;
	return mz_weight_of(mz_symbol_of(legend, kind));
}

/* Terrain is any kind that marks no end, and so may be the wall or the
 * floor. */
static bool
is_terrain(const struct mz_legend *legend, unsigned kind)
{
	return mz_has_role(legend, kind, MZ_UNASSIGNED) ||
	    mz_has_role(legend, kind, MZ_IS_FLOOR);
}

/* Returns the commonest kind of terrain, other than `except`, whose weight is
 * from `least` to `most`. */
static unsigned
commonest_terrain(const struct mz_legend *legend, enum mz_weight least,
    enum mz_weight most, unsigned except)
{
	unsigned best = MZ_NO_KIND;

	for (unsigned kind = 0; kind < legend->symbols->kinds; kind++)
		if (kind != except && is_terrain(legend, kind) &&
		    legend->count[kind] > legend->count[best] &&
		    weight_of(legend, kind) >= least &&
		    weight_of(legend, kind) <= most)
			best = kind;
	return best;
}

/* Returns the kind that fills the border but for markers and a few gaps. */
static unsigned
border_kind(const struct mz_legend *legend)
{
	const uint64_t few = mz_gap_allowance(legend);
	uint64_t terrain = 0;

	for (unsigned kind = 0; kind < legend->symbols->kinds; kind++)
		terrain +=
		    is_terrain(legend, kind) ? legend->on_border[kind] : 0;
	for (unsigned kind = 0; kind < legend->symbols->kinds; kind++)
		if (is_terrain(legend, kind) && legend->on_border[kind] > few &&
		    terrain - legend->on_border[kind] <= few)
			return kind;
	return MZ_NO_KIND;
}

bool
mz_is_lattice_of(const struct mz_legend *legend, unsigned kind)
{
	const struct mz_symbol_grid *symbols = legend->symbols;
	const size_t height = symbols->height;

	if (symbols->width % 2 == 0 || height % 2 == 0 ||
	    MZ_MIN(symbols->width, height) < MZ_SMALL_SIDE)
		return false;
	for (size_t y = 1; y + 1 < height; y++) {
		const struct mz_symbol_row row = mz_symbol_grid_row(symbols, y);

		for (size_t x = 2 - y % 2; x + 1 < symbols->width; x += 2)
			if ((mz_kind_in(row, x) == kind) != (y % 2 == 0))
				return false;
	}
	return true;
}

/* Whether the kind forms a lattice and is its outer wall. A margin of floor
 * around a maze also forms a lattice, with the true outer wall just inside it.
 * The difference is that a true outer wall has gaps, or inner walls that meet
 * it. */
static bool
is_outer_wall_of_lattice(const struct mz_legend *legend, unsigned kind)
{
	const struct mz_symbol_grid *symbols = legend->symbols;
	const size_t right = symbols->width - 2, bottom = symbols->height - 2;
	uint64_t joins = 0;

	if (!mz_is_lattice_of(legend, kind))
		return false;
	for (size_t x = 2; x < right; x += 2)
		joins += (unsigned)(mz_kind_at(symbols, x, 1) == kind) +
		    (mz_kind_at(symbols, x, bottom) == kind);
	for (size_t y = 2; y < bottom; y += 2)
		joins += (unsigned)(mz_kind_at(symbols, 1, y) == kind) +
		    (mz_kind_at(symbols, right, y) == kind);
	return joins > 2 || legend->on_border[kind] < legend->border;
}

/* Whether the kind is scarce enough to be the wall of a maze. A floor of dots
 * with a pillar in every cell is also a lattice of dots, but one that fills
 * every side between its posts. */
static bool
leaves_passages(const struct mz_legend *legend, unsigned kind)
{
	return 5 * legend->count[kind] < 3 * legend->area + legend->border;
}

static bool
choose(struct mz_legend *legend, unsigned kind, const char *reason)
{
	legend->wall = kind;
	legend->wall_reason = reason;
	return true;
}

static bool
choose_by_option(struct mz_legend *legend)
{
	const struct mz_read_options *options = legend->job->options;
	struct mz_symbol_grid *symbols = legend->symbols;

	if (legend->hints.origin == MZ_FROM_DRAWING)
		return choose(
		    legend, mz_symbol_grid_kind(symbols, MZ_DRAWN_WALL), NULL);
	if (options->wall_given)
		return choose(legend,
		    mz_symbol_grid_kind(symbols, options->wall),
		    "as --wall-char says");
	if (legend->hints.origin == MZ_FROM_MATRIX && options->open_given &&
	    mz_is_bit(options->open) &&
	    legend->count[mz_symbol_grid_kind(symbols, options->open ^ 1)] > 0)
		return choose(legend,
		    mz_symbol_grid_kind(symbols, options->open ^ 1),
		    "since --open-char gives the other value");
	return false;
}

static bool
choose_by_outer_wall(struct mz_legend *legend, unsigned outer)
{
	const unsigned empty =
	    commonest_terrain(legend, MZ_EMPTY, MZ_DOT, MZ_NO_KIND);

	if (outer == MZ_NO_KIND || weight_of(legend, outer) == MZ_EMPTY)
		return false;
	if (is_outer_wall_of_lattice(legend, outer) &&
	    (weight_of(legend, outer) > MZ_DOT ||
		leaves_passages(legend, outer)))
		return choose(legend, outer,
		    "which fills the border and every post between the cells");
	if (mz_is_usual_floor(mz_symbol_of(legend, outer)) ||
	    legend->count[empty] * SCARCE < legend->count[outer])
		return false;
	return choose(legend, outer, "which fills the border, around floor");
}

static bool
choose_by_convention(struct mz_legend *legend)
{
	const unsigned usual =
	    commonest_terrain(legend, MZ_USUAL_WALL, MZ_USUAL_WALL, MZ_NO_KIND);
	const unsigned rival =
	    commonest_terrain(legend, MZ_NEUTRAL, MZ_HEAVY, MZ_NO_KIND);
	unsigned heavy = legend->commonest[0], light = legend->commonest[1];

	if (usual != MZ_NO_KIND &&
	    legend->count[usual] * SCARCE >= legend->count[rival])
		return choose(legend, usual, "which is a usual one");
	if (light == MZ_NO_KIND)
		return false;
	if (weight_of(legend, heavy) < weight_of(legend, light)) {
		heavy = legend->commonest[1];
		light = legend->commonest[0];
	}
	if (weight_of(legend, heavy) <= MZ_DOT ||
	    (weight_of(legend, light) > MZ_DOT &&
		weight_of(legend, heavy) < weight_of(legend, light) + 2))
		return false;
	return choose(legend, heavy, "the heavier of the commonest two");
}

void
mz_choose_wall(struct mz_legend *legend)
{
	const unsigned outer = border_kind(legend);

	legend->wall = MZ_NO_KIND;
	legend->commonest[0] =
	    commonest_terrain(legend, MZ_EMPTY, MZ_USUAL_WALL, MZ_NO_KIND);
	legend->commonest[1] = commonest_terrain(
	    legend, MZ_EMPTY, MZ_USUAL_WALL, legend->commonest[0]);
	if (choose_by_option(legend) || choose_by_outer_wall(legend, outer) ||
	    choose_by_convention(legend))
		return;
	if (outer != MZ_NO_KIND && weight_of(legend, outer) > MZ_DOT) {
		choose(legend, outer, "which fills most of the border");
		legend->wall_by_border = true;
	}
}
