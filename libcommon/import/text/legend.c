/* Works out one legend: given the wall, it gives the other symbols their roles
 * and builds the maze. */
#include "import/text/legend_steps.h"
#include "maze/chosen_ends.h"

/* A letter that is usually a marker may be wall or floor if it occurs at least
 * this often, and fills over one part in this many of the grid. */
#define MIN_TERRAIN_COUNT 6U
#define TERRAIN_ONE_IN 4U

/* A light symbol is as likely to be the floor as another that is this many
 * times as common, and so is a usual floor. */
#define LIGHT_FLOOR_BONUS 4U

static void
count_kinds(struct mz_legend *legend)
{
	const struct mz_symbol_grid *symbols = legend->symbols;
	const size_t width = symbols->width, height = symbols->height;
	uint64_t by_parity[4][MZ_KINDS] = { 0 };
	legend->area = (uint64_t)width * height;
	legend->least_side = MZ_MIN(width, height);
	foreach_row (row, symbols) {
		const bool is_edge = row.y == 0 || row.y == height - 1;
		const size_t step = is_edge || width < 2 ? 1 : width - 1;
		uint64_t(*counts)[MZ_KINDS] = by_parity + 2 * (row.y % 2);

		for (size_t x = 0; x < row.len; x++)
			counts[x % 2][row.at[x]]++;
		counts[row.len % 2][MZ_BLANK] += (width - row.len + 1) / 2;
		counts[1 - row.len % 2][MZ_BLANK] += (width - row.len) / 2;
		for (size_t x = 0; x < width; x += step, legend->border++)
			legend->on_border[mz_kind_in(row, x)]++;
	}
	for (unsigned kind = 0; kind < symbols->kinds; kind++) {
		for (unsigned parity = 0; parity < 4; parity++) {
			legend->count[kind] += by_parity[parity][kind];
			if (by_parity[parity][kind] > 0)
				legend->parities[kind] |= 1U << parity;
		}
	}
}

static uint64_t
count_of(const struct mz_legend *legend, char symbol)
{
	const uint8_t kind = legend->symbols->ascii_kinds[(uint8_t)symbol];

	return kind == MZ_BLANK ? 0 : legend->count[kind];
}

/* In a matrix, many 3s are goals only beside one start, or if --wall-char is 1
 * and there is none. Otherwise they may be costs. */
static bool
is_usual_marker(const struct mz_legend *legend, unsigned kind)
{
	const struct mz_import *job = legend->job;
	const uint32_t symbol = mz_symbol_of(legend, kind);
	const uint64_t count = legend->count[kind],
		       twos = count_of(legend, '2');
	const bool one_is_wall = !job->is_forced && job->options->wall_given &&
	    job->options->wall == '1';

	if (legend->hints.origin == MZ_FROM_MATRIX && symbol == '2')
		return count <= 2;
	if (legend->hints.origin == MZ_FROM_MATRIX && symbol == '3')
		return count <= 2 || twos == 1 || (twos == 0 && one_is_wall);
	return legend->hints.origin != MZ_FROM_TILES &&
	    mz_is_one_of(symbol, MZ_USUAL_PAIRS) &&
	    (count < MIN_TERRAIN_COUNT ||
		TERRAIN_ONE_IN * count <= legend->area);
}

static bool
is_chosen(const struct mz_chosen_ends *ends, uint32_t symbol)
{
	for (size_t i = 0;
	     ends != NULL && i < ends->has_start + ends->goal_count; i++) {
		const struct mz_place place = mz_chosen_place(ends, i);

		if (place.kind == MZ_SYMBOL && place.symbol == symbol)
			return true;
	}
	return false;
}

void
mz_begin_legend(struct mz_legend *legend)
{
	const struct mz_read_options *options = legend->job->options;

	count_kinds(legend);
	for (unsigned kind = 0; kind < legend->symbols->kinds; kind++) {
		const uint32_t symbol = mz_symbol_of(legend, kind);

		if (is_chosen(options->ends, symbol))
			legend->role[kind] = MZ_IS_CHOSEN;
		else if (options->open_given && symbol == options->open)
			legend->role[kind] = MZ_IS_FLOOR;
		else if (is_usual_marker(legend, kind))
			legend->role[kind] = MZ_IS_MARKER;
	}
}

unsigned
mz_commonest(const struct mz_legend *legend, enum mz_role role, unsigned except)
{
	unsigned best = MZ_NO_KIND;

	for (unsigned kind = 0; kind < legend->symbols->kinds; kind++)
		if (kind != except && legend->role[kind] == role &&
		    legend->count[kind] > legend->count[best])
			best = kind;
	return best;
}

/* Two games have alphabets of their own, in which P is the player. In Pac-Man's
 * the wall is %, and every dot is a goal. In so_long's the wall is 1. */
static void
assign_game_symbols(struct mz_legend *legend)
{
	const uint32_t wall = mz_symbol_of(legend, legend->wall);
	const bool has_player = count_of(legend, 'P') > 0;

	for (unsigned kind = 0; kind < legend->symbols->kinds; kind++) {
		const uint32_t symbol = mz_symbol_of(legend, kind);
		enum mz_role *role = &legend->role[kind];

		if (*role == MZ_IS_MARKER && wall == '%' && has_player)
			*role = MZ_IS_FLOOR;
		if (*role != MZ_UNASSIGNED)
			continue;
		if ((wall == '%' && mz_is_one_of(symbol, "o1234")) ||
		    (wall == '1' && has_player && symbol == 'C'))
			*role = MZ_IS_FLOOR;
		if (wall == '%' && has_player && mz_is_one_of(symbol, "P."))
			*role = MZ_IS_MARKER;
	}
}

static unsigned
likeliest_floor(const struct mz_legend *legend)
{
	unsigned best = MZ_NO_KIND;
	uint64_t best_score = 0;

	for (unsigned kind = 0; kind < legend->symbols->kinds; kind++) {
		const bool is_light =
		    mz_weight_of(mz_symbol_of(legend, kind)) < MZ_NEUTRAL;
		const uint64_t score =
		    legend->count[kind] * (is_light ? LIGHT_FLOOR_BONUS : 1);

		if (legend->role[kind] == MZ_UNASSIGNED && score > best_score &&
		    mz_symbol_of(legend, kind) != MZ_OTHER_FIELD) {
			best = kind;
			best_score = score;
		}
	}
	return best;
}

static bool
is_usual_floor(const struct mz_legend *legend, unsigned kind)
{
	const uint32_t symbol = mz_symbol_of(legend, kind);

	if (mz_is_matrix_of_bits(legend))
		return mz_is_bit(symbol);
	return mz_is_usual_floor(symbol) &&
	    (kind != MZ_BLANK || legend->hints.origin != MZ_FROM_MATRIX);
}

/* Assigns the usual floor symbols. If they are missing or scarce, another
 * symbol is the floor, and then blanks that reach the border are left
 * unassigned, as holes in the file. */
static void
assign_floor(struct mz_legend *legend)
{
	const bool blank_is_given = legend->role[MZ_BLANK] == MZ_IS_FLOOR;
	uint64_t floor;
	unsigned other;

	assign_game_symbols(legend);
	for (unsigned kind = 0; kind < legend->symbols->kinds; kind++)
		if (legend->role[kind] == MZ_UNASSIGNED &&
		    is_usual_floor(legend, kind))
			legend->role[kind] = MZ_IS_FLOOR;
	floor = mz_area_of_role(legend, MZ_IS_FLOOR);
	other = likeliest_floor(legend);
	if (legend->count[other] < MZ_MAX(2, LIGHT_FLOOR_BONUS * floor) ||
	    (floor > 0 &&
		(mz_is_matrix_of_bits(legend) ||
		    mz_weight_of(mz_symbol_of(legend, other)) ==
			MZ_USUAL_WALL)))
		return;
	if (!blank_is_given && legend->role[MZ_BLANK] == MZ_IS_FLOOR &&
	    legend->on_border[MZ_BLANK] > 0)
		legend->role[MZ_BLANK] = MZ_UNASSIGNED;
	legend->role[other] = MZ_IS_FLOOR;
	legend->is_unusual = true;
}

/* Returns what an option says that all the unnamed symbols are, or else
 * MZ_UNASSIGNED. Without --from, --open-char only names one more floor. */
static enum mz_role
role_of_rest(const struct mz_legend *legend)
{
	const struct mz_read_options *options = legend->job->options;

	if (legend->hints.origin == MZ_FROM_DRAWING ||
	    (options->wall_given && !options->open_given))
		return MZ_IS_FLOOR;
	if (options->open_given && !options->wall_given &&
	    (legend->job->is_forced || legend->hints.origin == MZ_FROM_TILES))
		return MZ_IS_WALL;
	return MZ_UNASSIGNED;
}

/* A spreadsheet may leave its first cell empty. Beside a wall, no route could
 * pass through it, so it is taken for more of that wall. Where all the floor is
 * empty, the cell must lie between two walls. */
static void
close_empty_corner(struct mz_legend *legend)
{
	const struct mz_symbol_grid *symbols = legend->symbols;
	const unsigned walls =
	    (unsigned)(mz_kind_at(symbols, 1, 0) == legend->wall) +
	    (mz_kind_at(symbols, 0, 1) == legend->wall);

	if (!legend->hints.is_sheet || mz_kind_at(symbols, 0, 0) != MZ_BLANK ||
	    walls < (legend->count[MZ_BLANK] == 1 ? 1U : 2U))
		return;
	mz_grid_clear(&legend->maze.grid, (struct mz_pos){ 0, 0 });
	if (legend->count[MZ_BLANK] == 1)
		legend->role[MZ_BLANK] = MZ_IS_WALL;
}

/* Rebuilds the maze from the roles so far, with every position open that is not
 * known to be wall, and lists the markers. */
static bool
build_maze(struct mz_legend *legend)
{
	struct mz_symbol_list *markers = &legend->maze.symbols;
	const struct mz_symbol_grid *symbols = legend->symbols;
	struct mz_import *job = legend->job;
	struct mz_grid *grid = &legend->maze.grid;

	mz_maze_free(&legend->maze);
	if (!mz_grid_init(grid, symbols->width, symbols->height, job->err)) {
		job->claimed = true;
		return false;
	}
	foreach_row (row, symbols) {
		struct mz_pos pos = { 0, (uint32_t)row.y };
		uint64_t *bits = mz_grid_row(grid, pos.y);

		for (; pos.x < row.len; pos.x++) {
			const enum mz_role role = legend->role[row.at[pos.x]];

			bits[pos.x / 64] |= (uint64_t)(role != MZ_IS_WALL)
			    << pos.x % 64;
			if (role >= MZ_IS_MARKER &&
			    !MZ_APPEND(markers->items, markers->count,
				markers->cap, job->err,
				(struct mz_symbol_at){
				    mz_symbol_of(legend, row.at[pos.x]),
				    mz_node_at(pos) }))
				return false;
		}
		if (legend->role[MZ_BLANK] != MZ_IS_WALL)
			mz_row_fill(bits, pos.x, grid->width - pos.x);
	}
	close_empty_corner(legend);
	return true;
}

/* Assigns the kinds that are neither wall nor floor. The rules for them look at
 * the maze as built so far, so it is rebuilt after each step. */
static bool
assign_rest(struct mz_legend *legend, enum mz_role rest)
{
	mz_assign_markers(legend);
	if (!build_maze(legend) ||
	    (rest == MZ_UNASSIGNED && !mz_assign_extras(legend)))
		return false;
	for (unsigned kind = 0; kind < legend->symbols->kinds; kind++)
		if (legend->role[kind] == MZ_UNASSIGNED)
			legend->role[kind] = rest;
	return build_maze(legend);
}

/* Markers outrank the ends that are stated, and those outrank gaps. */
bool
mz_complete_legend(struct mz_legend *legend)
{
	const struct mz_import *job = legend->job;
	const enum mz_role rest = role_of_rest(legend);
	struct mz_maze *maze = &legend->maze;

	legend->role[legend->wall] = MZ_IS_WALL;
	if (rest == MZ_UNASSIGNED ||
	    (rest == MZ_IS_FLOOR && !job->is_forced &&
		legend->on_border[legend->wall] == 0))
		mz_assign_frame(legend);
	if (rest == MZ_UNASSIGNED && mz_is_stroke(legend, legend->wall))
		mz_assign_strokes(legend);
	if (rest != MZ_IS_WALL)
		assign_floor(legend);
	if (!build_maze(legend) ||
	    (mz_area_of_role(legend, MZ_UNASSIGNED) > 0 &&
		!assign_rest(legend, rest)) ||
	    !mz_close_margin(legend) || !mz_set_marked_ends(legend))
		return false;
	return (maze->symbols.count > 0 && mz_maze_has_ends(maze)) ||
	    mz_set_stated_ends(&job->heading, maze, &legend->warning, job->err);
}
