/* Chooses the symbol for wall, by the strongest evidence that there is. */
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

/* Ground is whatever marks no end, and so may be the wall or the floor. */
static bool
is_ground(const struct mz_legend *legend, unsigned kind)
{
	return mz_has_role(legend, kind, MZ_UNSETTLED) ||
	    mz_has_role(legend, kind, MZ_IS_FLOOR);
}

/* Returns the commonest kind of ground within the weights, but for one. */
static unsigned
commonest(const struct mz_legend *legend, enum mz_weight least,
    enum mz_weight most, unsigned except)
{
	unsigned best = MZ_NO_KIND;

	for (unsigned kind = 0; kind < legend->sheet->kinds; kind++)
		if (kind != except && is_ground(legend, kind) &&
		    legend->count[kind] > legend->count[best] &&
		    weight_of(legend, kind) >= least &&
		    weight_of(legend, kind) <= most)
			best = kind;
	return best;
}

/* Returns the kind that fills the border but for markers and a few gaps. */
static unsigned
outer_kind(const struct mz_legend *legend)
{
	const uint64_t few = mz_few_gaps(legend);
	uint64_t ground = 0;

	for (unsigned kind = 0; kind < legend->sheet->kinds; kind++)
		ground += is_ground(legend, kind) ? legend->on_border[kind] : 0;
	for (unsigned kind = 0; kind < legend->sheet->kinds; kind++)
		if (is_ground(legend, kind) && legend->on_border[kind] > few &&
		    ground - legend->on_border[kind] <= few)
			return kind;
	return MZ_NO_KIND;
}

bool
mz_is_lattice_of(const struct mz_legend *legend, unsigned kind)
{
	const struct mz_symbol_grid *sheet = legend->sheet;
	const size_t height = mz_symbol_grid_height(sheet);

	if (sheet->width % 2 == 0 || height % 2 == 0 ||
	    MZ_MIN(sheet->width, height) < MZ_SMALL_SIDE)
		return false;
	for (size_t y = 1; y + 1 < height; y++) {
		const struct mz_symbol_grid_row row =
		    mz_symbol_grid_row(sheet, y);

		for (size_t x = 2 - y % 2; x + 1 < sheet->width; x += 2)
			if ((mz_kind_in(row, x) == kind) != (y % 2 == 0))
				return false;
	}
	return true;
}

/* A margin of floor around a maze is a lattice too, with the true outer wall
 * just inside it. In a true lattice, walls meet the border or it has gaps. */
static bool
is_outer_wall_of_lattice(const struct mz_legend *legend, unsigned kind)
{
	const struct mz_symbol_grid *sheet = legend->sheet;
	const size_t right = sheet->width - 2,
		     bottom = mz_symbol_grid_height(sheet) - 2;
	uint64_t joins = 0;

	if (!mz_is_lattice_of(legend, kind))
		return false;
	for (size_t x = 2; x < right; x += 2)
		joins += (unsigned)(mz_symbol_grid_at(sheet, x, 1) == kind) +
		    (mz_symbol_grid_at(sheet, x, bottom) == kind);
	for (size_t y = 2; y < bottom; y += 2)
		joins += (unsigned)(mz_symbol_grid_at(sheet, 1, y) == kind) +
		    (mz_symbol_grid_at(sheet, right, y) == kind);
	return joins > 2 || legend->on_border[kind] < legend->border;
}

/* A field of dots may have pillars in all its cells, which makes a lattice of
 * the dots with nothing else between its posts. */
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
choose_as_told(struct mz_legend *legend)
{
	const struct mz_read_options *options = legend->job->options;
	struct mz_symbol_grid *sheet = legend->sheet;

	if (legend->hints.origin == MZ_FROM_DRAWING)
		return choose(
		    legend, mz_symbol_grid_kind(sheet, MZ_DRAWN_WALL), NULL);
	if (options->wall_given)
		return choose(legend, mz_symbol_grid_kind(sheet, options->wall),
		    "as --wall-char says");
	if (legend->hints.origin == MZ_FROM_MATRIX && options->open_given &&
	    mz_is_bit(options->open) &&
	    legend->count[mz_symbol_grid_kind(sheet, options->open ^ 1)] > 0)
		return choose(legend,
		    mz_symbol_grid_kind(sheet, options->open ^ 1),
		    "since --open-char gives the other value");
	return false;
}

static bool
choose_by_outer_wall(struct mz_legend *legend, unsigned outer)
{
	const unsigned empty = commonest(legend, MZ_EMPTY, MZ_DOT, MZ_NO_KIND);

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
choose_by_custom(struct mz_legend *legend)
{
	const unsigned usual =
	    commonest(legend, MZ_USUAL_WALL, MZ_USUAL_WALL, MZ_NO_KIND);
	const unsigned rival =
	    commonest(legend, MZ_NEUTRAL, MZ_HEAVY, MZ_NO_KIND);
	unsigned heavy = legend->bulk[0], light = legend->bulk[1];

	if (usual != MZ_NO_KIND &&
	    legend->count[usual] * SCARCE >= legend->count[rival])
		return choose(legend, usual, "which is a usual one");
	if (light == MZ_NO_KIND)
		return false;
	if (weight_of(legend, heavy) < weight_of(legend, light)) {
		heavy = legend->bulk[1];
		light = legend->bulk[0];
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
	const unsigned outer = outer_kind(legend);

	legend->wall = MZ_NO_KIND;
	legend->bulk[0] =
	    commonest(legend, MZ_EMPTY, MZ_USUAL_WALL, MZ_NO_KIND);
	legend->bulk[1] =
	    commonest(legend, MZ_EMPTY, MZ_USUAL_WALL, legend->bulk[0]);
	if (choose_as_told(legend) || choose_by_outer_wall(legend, outer) ||
	    choose_by_custom(legend))
		return;
	if (outer != MZ_NO_KIND && weight_of(legend, outer) > MZ_DOT) {
		choose(legend, outer, "which fills most of the border");
		legend->wall_by_border = true;
	}
}
