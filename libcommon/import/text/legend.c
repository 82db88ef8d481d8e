/* Runs the steps of the legend, chooses the floor, builds the maze, and checks
 * that the result looks like one. */
#include "import/text/legend.h"

#include "import/text/legend_steps.h"
#include "maze/gaps.h"

/* A letter that is usually a marker is taken for wall or floor if it occurs at
 * least this often, and fills over a quarter of the grid. */
#define MIN_TERRAIN_COUNT 6U

static void
count_kinds(struct mz_legend *legend)
{
	const struct mz_symbol_grid *symbols = legend->symbols;
	const size_t width = symbols->width, height = symbols->height;

	legend->area = (uint64_t)width * height;
	for (size_t y = 0; y < height; y++) {
		const struct mz_symbol_row row = mz_symbol_grid_row(symbols, y);
		const size_t step =
		    y == 0 || y == height - 1 || width < 2 ? 1 : width - 1;

		for (size_t x = 0; x < row.len; x++)
			legend->count[row.at[x]]++;
		legend->count[MZ_BLANK] += width - row.len;
		for (size_t x = 0; x < width; x += step, legend->border++)
			legend->on_border[mz_kind_in(row, x)]++;
	}
}

static bool
is_usual_marker(const struct mz_legend *legend, unsigned kind)
{
	const uint32_t symbol = mz_symbol_of(legend, kind);
	const enum mz_symbol_origin origin = legend->hints.origin;

	if (origin == MZ_FROM_TILES ||
	    (legend->count[kind] >= MIN_TERRAIN_COUNT &&
		4 * legend->count[kind] > legend->area))
		return false;
	if (origin == MZ_FROM_MATRIX && symbol == '2')
		return legend->count[kind] <= 2;
	return mz_is_one_of(symbol, MZ_USUAL_PAIRS) ||
	    (origin == MZ_FROM_MATRIX && symbol == '3');
}

/* Counts the symbols, assigns the roles that options and usual markers give,
 * and chooses the wall among the rest. */
static void
find_wall(struct mz_legend *legend)
{
	const struct mz_read_options *options = legend->job->options;

	count_kinds(legend);
	for (unsigned kind = 0; kind < legend->symbols->kinds; kind++) {
		const uint32_t symbol = mz_symbol_of(legend, kind);

		if (mz_is_among(options->end_symbols.items,
			options->end_symbols.count, symbol))
			legend->role[kind] = MZ_IS_CHOSEN;
		else if (options->open_given && symbol == options->open)
			legend->role[kind] = MZ_IS_FLOOR;
		else if (is_usual_marker(legend, kind))
			legend->role[kind] = MZ_IS_MARKER;
	}
	mz_choose_wall(legend);
	legend->role[legend->wall] = MZ_IS_WALL;
}

unsigned
mz_likely_wall(struct mz_import *job, struct mz_symbol_grid *symbols)
{
	struct mz_legend legend = { .job = job, .symbols = symbols };

	find_wall(&legend);
	return legend.wall;
}

/* Pac-Man layouts have % for wall. Their capsules (o) and ghosts (1 to 4) are
 * floor, and if there is a player (P), every dot is a goal. */
static void
assign_pac_man(struct mz_legend *legend)
{
	const unsigned player = mz_symbol_grid_kind(legend->symbols, 'P');

	for (unsigned kind = 0; kind < legend->symbols->kinds; kind++) {
		const uint32_t symbol = mz_symbol_of(legend, kind);

		if (legend->count[player] > 0 &&
		    legend->role[kind] == MZ_IS_MARKER)
			legend->role[kind] = MZ_IS_FLOOR;
		if (legend->role[kind] != MZ_UNASSIGNED)
			continue;
		if (mz_is_one_of(symbol, "o1234"))
			legend->role[kind] = MZ_IS_FLOOR;
		if (legend->count[player] > 0 && mz_is_one_of(symbol, "P."))
			legend->role[kind] = MZ_IS_MARKER;
	}
}

/* Returns the unassigned kind that is likeliest to be the floor: the commonest,
 * with light symbols counting four times. */
static unsigned
likeliest_floor(const struct mz_legend *legend)
{
	unsigned best = MZ_NO_KIND;
	uint64_t best_score = 0;

	for (unsigned kind = 0; kind < legend->symbols->kinds; kind++) {
		const bool is_light =
		    mz_weight_of(mz_symbol_of(legend, kind)) < MZ_NEUTRAL;
		const uint64_t score = legend->count[kind] * (is_light ? 4 : 1);

		if (legend->role[kind] == MZ_UNASSIGNED && score > best_score) {
			best = kind;
			best_score = score;
		}
	}
	return best;
}

static bool
is_matrix_of_bits(const struct mz_legend *legend)
{
	return legend->hints.origin == MZ_FROM_MATRIX &&
	    mz_is_bit(mz_symbol_of(legend, legend->wall));
}

static bool
is_usual_floor(const struct mz_legend *legend, unsigned kind)
{
	const uint32_t symbol = mz_symbol_of(legend, kind);

	if (is_matrix_of_bits(legend))
		return mz_is_bit(symbol) || symbol == '2';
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
	uint64_t floor = 0;
	unsigned other;

	if (mz_symbol_of(legend, legend->wall) == '%')
		assign_pac_man(legend);
	for (unsigned kind = 0; kind < legend->symbols->kinds; kind++) {
		if (legend->role[kind] == MZ_UNASSIGNED &&
		    is_usual_floor(legend, kind))
			legend->role[kind] = MZ_IS_FLOOR;
		if (legend->role[kind] == MZ_IS_FLOOR)
			floor += legend->count[kind];
	}
	other = likeliest_floor(legend);
	if (legend->count[other] < 2 || legend->count[other] < 4 * floor ||
	    (floor > 0 &&
		mz_weight_of(mz_symbol_of(legend, other)) == MZ_USUAL_WALL))
		return;
	if (!blank_is_given && legend->role[MZ_BLANK] == MZ_IS_FLOOR &&
	    legend->on_border[MZ_BLANK] > 0)
		legend->role[MZ_BLANK] = MZ_UNASSIGNED;
	legend->role[other] = MZ_IS_FLOOR;
	legend->is_unusual = true;
}

/* A spreadsheet may leave its first cell empty. Beside a wall, no route could
 * pass through it, so it is taken for more of that wall. Where all the floor is
 * empty, the cell must lie between two walls. */
static void
assign_empty_corner(struct mz_legend *legend)
{
	struct mz_symbol_grid *symbols = legend->symbols;
	const unsigned walls =
	    (unsigned)(mz_kind_at(symbols, 1, 0) == legend->wall) +
	    (mz_kind_at(symbols, 0, 1) == legend->wall);

	if (legend->hints.origin != MZ_FROM_MATRIX ||
	    legend->wall == MZ_BLANK ||
	    mz_symbol_grid_row(symbols, 0).len == 0 ||
	    mz_kind_at(symbols, 0, 0) != MZ_BLANK ||
	    walls < (legend->count[MZ_BLANK] == 1 ? 1U : 2U))
		return;
	symbols->bytes.data[0] = (char)legend->wall;
	legend->count[MZ_BLANK]--;
	legend->on_border[MZ_BLANK]--;
	legend->count[legend->wall]++;
	legend->on_border[legend->wall]++;
}

/* With --from, giving just one of --wall-char and --open-char also says what
 * all the other symbols are. Returns that role, or else MZ_UNASSIGNED. */
static enum mz_role
role_of_rest(const struct mz_legend *legend)
{
	const struct mz_read_options *options = legend->job->options;

	if (legend->hints.origin == MZ_FROM_DRAWING)
		return MZ_IS_FLOOR;
	if ((!legend->job->is_forced &&
		legend->hints.origin != MZ_FROM_TILES) ||
	    options->wall_given == options->open_given)
		return MZ_UNASSIGNED;
	return options->wall_given ? MZ_IS_FLOOR : MZ_IS_WALL;
}

/* Rebuilds the maze from the roles so far, with every position open that is not
 * known to be wall, and lists the markers. */
static bool
build_maze(const struct mz_legend *legend)
{
	const struct mz_symbol_grid *symbols = legend->symbols;
	struct mz_import *job = legend->job;
	struct mz_grid *grid = &job->maze->grid;

	mz_maze_free(job->maze);
	if (!mz_grid_init(grid, symbols->width, symbols->height, job->err)) {
		job->claimed = true;
		return false;
	}
	for (struct mz_pos pos = { 0, 0 }; pos.y < grid->height; pos.y++) {
		const struct mz_symbol_row row =
		    mz_symbol_grid_row(symbols, pos.y);
		uint64_t *bits = mz_grid_row(grid, pos.y);

		for (pos.x = 0; pos.x < row.len; pos.x++) {
			const enum mz_role role = legend->role[row.at[pos.x]];

			bits[pos.x / 64] |= (uint64_t)(role != MZ_IS_WALL)
			    << pos.x % 64;
			if (role >= MZ_IS_MARKER &&
			    !mz_symbol_list_add(&job->maze->symbols,
				mz_symbol_of(legend, row.at[pos.x]),
				mz_node_at(pos), job->err))
				return false;
		}
		if (legend->role[MZ_BLANK] != MZ_IS_WALL)
			mz_row_fill(bits, pos.x, grid->width - pos.x);
	}
	return true;
}

static bool
refuse_first_unassigned(const struct mz_legend *legend)
{
	const struct mz_grid *grid = &legend->job->maze->grid;

	for (struct mz_pos pos = { 0, 0 }; pos.y < grid->height; pos.y++)
		for (pos.x = 0; pos.x < grid->width; pos.x++)
			if (legend->role[mz_kind_at(legend->symbols, pos.x,
				pos.y)] == MZ_UNASSIGNED)
				return mz_refuse_unassigned(legend, pos);
	return true;
}

/* Assigns the kinds that are neither wall nor floor. The rules for them look at
 * the maze as built so far, so it is rebuilt after each step. */
static bool
assign_rest(struct mz_legend *legend)
{
	const enum mz_role rest = role_of_rest(legend);

	mz_assign_markers(legend);
	if (!build_maze(legend))
		return false;
	if (rest == MZ_UNASSIGNED && !mz_assign_extras(legend))
		return false;
	for (unsigned kind = 0; kind < legend->symbols->kinds; kind++)
		if (legend->role[kind] == MZ_UNASSIGNED)
			legend->role[kind] = rest;
	if (mz_count_unassigned(legend) > 0)
		return refuse_first_unassigned(legend);
	return build_maze(legend);
}

/* Whether some marker has walls on all four sides. That shows that the symbol
 * round the border is really open ground, with obstacles in it. */
static bool
has_walled_in_marker(const struct mz_maze *maze)
{
	for (size_t i = 0; i < maze->symbols.count; i++)
		if (mz_grid_ways(&maze->grid,
			mz_pos_of(maze->symbols.items[i].node)) == 0)
			return true;
	return false;
}

/* Whether the symbol inside the border is common enough to be a floor. It is
 * not in a small table that is mostly zeros, for instance. */
static bool
has_enough_floor(const struct mz_legend *legend)
{
	return !legend->is_unusual || legend->count[legend->commonest[1]] > 2;
}

static bool
is_ragged(const struct mz_symbol_grid *symbols)
{
	for (size_t y = 0; y < symbols->height; y++)
		if (mz_symbol_grid_row(symbols, y).len < symbols->width)
			return true;
	return false;
}

/* Whether the result is plainly a maze, whatever it is drawn with: it has an
 * outer wall, or both its ends are marked, or it is open ground with
 * obstacles. */
static bool
looks_like_maze(const struct mz_legend *legend)
{
	const struct mz_maze *maze = legend->job->maze;
	const struct mz_grid *grid = &maze->grid;
	const uint64_t open = mz_grid_count(grid);
	const uint64_t gaps = mz_border_openings(grid, grid->width);
	const uint64_t inner_walls =
	    legend->area - open - (legend->border - gaps);
	const bool is_small = MZ_MIN(grid->width, grid->height) < MZ_SMALL_SIDE;
	const bool is_marked = maze->symbols.count > 1 ||
	    (maze->symbols.count > 0 && mz_maze_has_ends(maze));

	if (gaps <= mz_gap_allowance(legend) && open > gaps)
		return is_marked ||
		    (!is_small && inner_walls > 0 && 8 * open >= legend->area);
	if (is_marked && mz_maze_has_ends(maze))
		return legend->area - open >= 2 &&
		    (!is_ragged(legend->symbols) || !is_small);

	/* Open ground must be drawn in a symbol of its own, in a rectangle. */
	return !is_small && legend->count[MZ_BLANK] == 0 &&
	    (mz_weight_of(mz_symbol_of(legend, legend->wall)) >= MZ_HEAVY ||
		mz_symbol_of(legend, legend->wall) == '*') &&
	    12 * MZ_MIN(open, legend->area - open) >= legend->area;
}

static bool
needs_evidence(const struct mz_legend *legend)
{
	const struct mz_read_options *options = legend->job->options;
	const enum mz_symbol_origin origin = legend->hints.origin;

	if (legend->job->is_forced || options->wall_given ||
	    origin == MZ_FROM_TILES || origin == MZ_FROM_DRAWING ||
	    is_matrix_of_bits(legend))
		return false;
	return legend->hints.needs_evidence || legend->is_unusual ||
	    origin == MZ_FROM_MATRIX ||
	    mz_weight_of(mz_symbol_of(legend, legend->wall)) != MZ_USUAL_WALL;
}

static void
explain_wall(const struct mz_legend *legend)
{
	struct mz_sink *explanation = legend->job->explanation;

	if (explanation == NULL || legend->wall_reason == NULL)
		return;
	mz_puts(explanation, "wall: '");
	mz_put_symbol(explanation, mz_symbol_of(legend, legend->wall));
	mz_putf(explanation, "', %s\n", legend->wall_reason);
}

bool
mz_symbol_grid_to_maze(struct mz_import *job, struct mz_symbol_grid *symbols,
    struct mz_legend_hints hints)
{
	struct mz_legend legend = {
		.job = job, .symbols = symbols, .hints = hints
	};

	find_wall(&legend);
	if (legend.wall == MZ_NO_KIND ||
	    (legend.count[legend.wall] == 0 &&
		hints.origin != MZ_FROM_DRAWING && !is_matrix_of_bits(&legend)))
		return mz_refuse_unknown_wall(&legend);
	explain_wall(&legend);
	assign_empty_corner(&legend);
	if (role_of_rest(&legend) != MZ_IS_WALL) {
		if (role_of_rest(&legend) == MZ_UNASSIGNED)
			mz_assign_frame(&legend);
		assign_floor(&legend);
	}
	if (!build_maze(&legend))
		return false;
	if (mz_count_unassigned(&legend) > 0 && !assign_rest(&legend))
		return false;
	if (legend.wall_by_border &&
	    (has_walled_in_marker(job->maze) || !has_enough_floor(&legend)))
		return mz_refuse_unknown_wall(&legend);
	if (!mz_set_marked_ends(&legend))
		return false;
	return !needs_evidence(&legend) || looks_like_maze(&legend) ||
	    mz_refuse_unlikely_maze(&legend);
}
