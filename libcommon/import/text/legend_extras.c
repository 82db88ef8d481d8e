/* Assigns the symbols that are not the wall, the floor or a marker: frames,
 * drawn routes, second walls and items. Each rule requires the symbol to be
 * placed as only such a thing would be. */
#include "import/text/legend_steps.h"
#include "maze/reach.h"

/* Items cover at most one floor position in this many. */
#define ITEM_ONE_IN 4U

static bool
is_unassigned(const struct mz_legend *legend, unsigned kind)
{
	return kind != MZ_BLANK && mz_has_role(legend, kind, MZ_UNASSIGNED) &&
	    mz_symbol_of(legend, kind) != MZ_OTHER_FIELD;
}

static void
assign(struct mz_legend *legend, unsigned kind, enum mz_role role)
{
	legend->role[kind] = role;
	legend->is_unusual = true;
}

static bool
is_frame_piece(const struct mz_legend *legend, unsigned kind)
{
	const uint32_t symbol = mz_symbol_of(legend, kind);

	return is_unassigned(legend, kind) &&
	    legend->on_border[kind] == legend->count[kind] &&
	    (mz_is_one_of(symbol, "+-|_=/\\") ||
		(legend->count[kind] > 2 && mz_weight_of(symbol) >= MZ_HEAVY) ||
		(mz_is_number_symbol(symbol) && !mz_is_bit(symbol) &&
		    legend->count[kind] > 2) ||
		(symbol >= 0x2500 && symbol <= 0x259F));
}

void
mz_assign_frame(struct mz_legend *legend)
{
	const uint64_t unwalled =
	    legend->border - legend->on_border[legend->wall];
	const uint64_t gaps = mz_gap_allowance(legend->border);
	uint64_t frame = 0, floor_inside = 0;

	for (unsigned kind = 0; kind < legend->symbols->kinds; kind++) {
		frame += is_frame_piece(legend, kind) ? legend->count[kind] : 0;
		if (kind != legend->wall && !mz_is_marker(legend, kind))
			floor_inside +=
			    legend->count[kind] - legend->on_border[kind];
	}
	if (floor_inside == 0 || 2 * frame < unwalled || frame <= gaps ||
	    frame + gaps < unwalled ||
	    (legend->job->options->wall_given &&
		legend->least_side < MZ_SMALL_SIDE))
		return;
	for (unsigned kind = 0; kind < legend->symbols->kinds; kind++)
		if (is_frame_piece(legend, kind))
			assign(legend, kind, MZ_IS_WALL);
}

void
mz_assign_strokes(struct mz_legend *legend)
{
	for (unsigned kind = 0; kind < legend->symbols->kinds; kind++)
		if (is_unassigned(legend, kind) && mz_is_stroke(legend, kind))
			assign(legend, kind, MZ_IS_WALL);
}

/* A route has no loose end: it stops only at a marker, or in a gap. */
static bool
joins_two_ends(const struct mz_legend *legend, const struct mz_grid *route)
{
	uint64_t markers = 0, gaps = 0;

	for (struct mz_pos pos = { 0, 0 }; mz_grid_seek(route, &pos); pos.x++) {
		unsigned links = 0;

		for (unsigned dir = 0; dir < MZ_DIRS; dir++) {
			const struct mz_pos next = mz_step(pos, dir);
			const bool at_marker = mz_is_marked(legend, next);

			links += at_marker || mz_grid_get(route, next);
			markers += at_marker;
		}
		if (links < 2 && !mz_grid_on_border(route, pos))
			return false;
		gaps += links < 2;
	}
	if (legend->maze.symbols.count >= 2)
		return markers >= 2 && gaps == 0;
	return markers + gaps >= 2 && gaps <= 2;
}

/* A route is drawn in one symbol, or in arrows, or in both. */
static bool
assign_route(struct mz_legend *legend)
{
	const struct mz_symbol_grid *symbols = legend->symbols;
	struct mz_error *err = legend->job->err;
	bool in_route[MZ_KINDS + 1] = { false }, any = false;
	unsigned plain = MZ_NO_KIND;
	struct mz_grid route;

	for (unsigned kind = 0; kind < symbols->kinds; kind++) {
		if (!is_unassigned(legend, kind))
			continue;
		any = true;
		in_route[kind] = mz_is_arrow(mz_symbol_of(legend, kind));
		if (!in_route[kind] &&
		    legend->count[kind] > legend->count[plain])
			plain = kind;
	}
	if (!any || !mz_grid_init(&route, symbols->width, symbols->height, err))
		return !any;
	in_route[plain] = true;
	foreach_row (row, symbols)
		for (size_t x = 0; x < row.len; x++)
			if (in_route[row.at[x]])
				mz_bit_set(
				    mz_grid_row(&route, (uint32_t)row.y), x);
	if (joins_two_ends(legend, &route))
		mz_check_connected(&route, &legend->has_route, err);
	mz_grid_free(&route);
	for (unsigned kind = 0; legend->has_route && kind < MZ_KINDS; kind++)
		if (in_route[kind])
			assign(legend, kind, MZ_IS_FLOOR);
	return err->status == MZ_OK;
}

/* If the wall is only a frame, the one heavy symbol within it is wall too. */
static void
assign_inner_wall(struct mz_legend *legend)
{
	unsigned inner = MZ_NO_KIND;

	if (legend->on_border[legend->wall] < legend->count[legend->wall] ||
	    legend->job->options->wall_given)
		return;
	for (unsigned kind = 0; kind < legend->symbols->kinds; kind++) {
		if (!is_unassigned(legend, kind))
			continue;
		if (inner != MZ_NO_KIND)
			return;
		inner = kind;
	}
	if (legend->count[inner] > 2 &&
	    mz_weight_of(mz_symbol_of(legend, inner)) == MZ_USUAL_WALL)
		assign(legend, inner, MZ_IS_WALL);
}

unsigned
mz_lattice_parity(const struct mz_legend *legend)
{
	unsigned others = 0;

	for (unsigned kind = 0; kind < legend->symbols->kinds; kind++)
		others |= kind != legend->wall ? legend->parities[kind] : 0;
	for (unsigned cells = 0;
	     cells < 4 && legend->least_side >= MZ_SMALL_SIDE; cells++)
		if ((legend->parities[legend->wall] >> cells & 1) == 0 &&
		    (others >> (3 - cells) & 1) == 0)
			return cells;
	return MZ_NO_LATTICE;
}

/* In a lattice every cell is floor, so a symbol that often stands in cells is
 * floor too. A number may be a cost. */
static void
assign_cell_marks(struct mz_legend *legend)
{
	const struct mz_symbol_grid *symbols = legend->symbols;
	uint64_t in_cells[MZ_KINDS] = { 0 };
	const unsigned cells = mz_lattice_parity(legend);

	if (cells == MZ_NO_LATTICE)
		return;
	foreach_row (row, symbols)
		if (row.y % 2 == cells / 2)
			for (size_t x = cells % 2; x < row.len; x += 2)
				in_cells[row.at[x]]++;
	for (unsigned kind = 0; kind < symbols->kinds; kind++)
		if (is_unassigned(legend, kind) && in_cells[kind] > 2 &&
		    3 * in_cells[kind] >= legend->count[kind] &&
		    !mz_is_number_symbol(mz_symbol_of(legend, kind)))
			assign(legend, kind, MZ_IS_FLOOR);
}

static void
assign_items(struct mz_legend *legend)
{
	const uint64_t floor = mz_area_of_role(legend, MZ_IS_FLOOR);

	/* If the wall is only a frame, other symbols inside it are likelier to
	 * be obstacles than items. */
	if (legend->on_border[legend->wall] == legend->count[legend->wall])
		return;
	for (unsigned kind = 0; kind < legend->symbols->kinds; kind++) {
		if (!is_unassigned(legend, kind) ||
		    !mz_is_one_of(mz_symbol_of(legend, kind), MZ_USUAL_ITEMS) ||
		    legend->on_border[kind] > 0 ||
		    legend->count[kind] * ITEM_ONE_IN > floor)
			continue;
		assign(legend, kind, MZ_IS_FLOOR);
		legend->warning =
		    "marks such as $, +, * and o are taken for things that lie "
		    "on the floor";
	}
}

bool
mz_assign_extras(struct mz_legend *legend)
{
	if (!assign_route(legend))
		return false;
	assign_inner_wall(legend);
	assign_cell_marks(legend);
	assign_items(legend);
	return true;
}
