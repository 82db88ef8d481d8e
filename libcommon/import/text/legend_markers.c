/* Finds the symbols that mark the ends, and sets the ends from them. */
#include "import/text/legend_steps.h"

struct pair {
	unsigned start, goal;
};

static const struct pair no_pair = { MZ_NO_KIND, MZ_NO_KIND };

static bool
may_be_marker(const struct mz_legend *legend, unsigned kind)
{
	return mz_has_role(legend, kind, MZ_UNASSIGNED) ||
	    mz_has_role(legend, kind, MZ_IS_MARKER);
}

static unsigned
find_marker(const struct mz_legend *legend, char symbol)
{
	const uint8_t kind = legend->symbols->ascii_kinds[(uint8_t)symbol];

	return kind != MZ_BLANK && may_be_marker(legend, kind) ? kind :
								 MZ_NO_KIND;
}

/* Counts the usual pairs of which both markers are used, and gives the last.
 * Where pairs compete, a letter that repeats may be gold or ghosts. In a
 * Pac-Man layout, the dots are markers and only P is paired with them. */
static unsigned
count_usual_pairs(
    const struct mz_legend *legend, uint64_t most_goals, struct pair *found)
{
	const char *pairs = MZ_USUAL_PAIRS;
	unsigned count = 0;

	if (legend->hints.origin == MZ_FROM_MATRIX)
		pairs = "23" MZ_USUAL_PAIRS;
	if (mz_symbol_of(legend, legend->wall) == '%' &&
	    find_marker(legend, 'P') != MZ_NO_KIND &&
	    find_marker(legend, '.') != MZ_NO_KIND)
		pairs = "P.";
	for (const char *at = pairs; *at != '\0'; at += 2) {
		const struct pair pair = { find_marker(legend, at[0]),
			find_marker(legend, at[1]) };

		if (pair.start != MZ_NO_KIND && pair.goal != MZ_NO_KIND &&
		    legend->count[pair.goal] <= most_goals) {
			*found = pair;
			count++;
		}
	}
	return count;
}

/* Does the same for the pairs of one enum mz_pairing. The start must occur
 * once, and so must the goal unless the pair is a likely one. */
static unsigned
count_other_pairs(
    const struct mz_legend *legend, enum mz_pairing pairing, struct pair *found)
{
	const uint32_t *symbols = legend->symbols->alphabet;
	const unsigned kinds = legend->symbols->kinds;
	unsigned count = 0;

	for (unsigned start = 0; start < kinds; start++) {
		if (!may_be_marker(legend, start) || legend->count[start] != 1)
			continue;
		for (unsigned goal = 0; goal < kinds; goal++) {
			if (!may_be_marker(legend, goal) ||
			    (legend->count[goal] > 1 &&
				pairing != MZ_LIKELY_PAIR) ||
			    mz_pairing_of(symbols[start], symbols[goal]) !=
				pairing)
				continue;
			*found = (struct pair){ start, goal };
			count++;
		}
	}
	return count;
}

/* Whether the ends are the two gaps of a line drawing. A drawing may label its
 * cells with any letters, so its gaps take precedence over markers that are not
 * a usual or likely pair. */
static bool
gaps_outrank_marks(const struct mz_legend *legend)
{
	struct mz_pos gaps[MZ_MAX_GAPS];

	return legend->hints.origin == MZ_FROM_DRAWING &&
	    mz_find_gaps(&legend->maze.grid, true, gaps) == 2;
}

/* Returns the pair of markers, trying usual, likely and possible pairs in turn.
 * If the first class that has any has several, it returns no_pair. */
static struct pair
find_pair(const struct mz_legend *legend)
{
	struct pair pair = no_pair;
	unsigned count = count_usual_pairs(legend, UINT64_MAX, &pair);

	if (count > 1 && count_usual_pairs(legend, 1, &pair) == 1)
		return pair;
	if (count == 0)
		count = count_other_pairs(legend, MZ_LIKELY_PAIR, &pair);
	if (count == 0 && !gaps_outrank_marks(legend))
		count = count_other_pairs(legend, MZ_POSSIBLE_PAIR, &pair);
	return count == 1 ? pair : no_pair;
}

/* Makes markers of unassigned symbols that occur once, if the maze then has at
 * most two kinds of marker. If that would be its only marker, it could as well
 * be a typing error, so it must be a conventional marker, be the only gap, or
 * have one gap for the other end. */
static void
assign_lone_symbols(struct mz_legend *legend)
{
	unsigned lone[2], lone_count = 0, markers = 0;
	uint64_t on_border = 0;
	struct mz_pos gaps[MZ_MAX_GAPS];
	const size_t gap_count = mz_find_gaps(&legend->maze.grid, true, gaps);

	for (unsigned kind = 1; kind < legend->symbols->kinds; kind++) {
		markers += mz_is_marker(legend, kind);
		if (!mz_has_role(legend, kind, MZ_UNASSIGNED) ||
		    legend->count[kind] > 1 ||
		    (mz_is_arrow(mz_symbol_of(legend, kind)) &&
			legend->on_border[kind] == 0) ||
		    !mz_symbol_is_printable(mz_symbol_of(legend, kind)))
			continue;
		if (lone_count == 2)
			return;
		lone[lone_count++] = kind;
		on_border += legend->on_border[kind];
	}
	if (lone_count == 0 || lone_count + markers > 2)
		return;
	if (lone_count + markers == 1 && gap_count != 1 + on_border &&
	    (gap_count != 1 || on_border != 1) &&
	    (gap_count == 2 ||
		!mz_is_end_marker(mz_symbol_of(legend, lone[0]))))
		return;
	for (unsigned i = 0; i < lone_count; i++)
		legend->role[lone[i]] = MZ_IS_MARKER;
	legend->is_unusual = true;
}

/* Whatever stands in the two gaps of an outer wall, and nowhere else, marks
 * them. */
static void
assign_gap_fillers(struct mz_legend *legend)
{
	struct mz_pos gaps[MZ_MAX_GAPS];
	unsigned kinds[MZ_MAX_GAPS];

	if (mz_find_gaps(&legend->maze.grid, false, gaps) != 2)
		return;
	for (size_t i = 0; i < 2; i++) {
		kinds[i] = mz_kind_at(legend->symbols, gaps[i].x, gaps[i].y);
		if (legend->count[kinds[i]] > legend->on_border[kinds[i]] ||
		    !may_be_marker(legend, kinds[i]) || kinds[i] == MZ_BLANK ||
		    !mz_symbol_is_printable(mz_symbol_of(legend, kinds[i])))
			return;
	}
	legend->role[kinds[0]] = legend->role[kinds[1]] = MZ_IS_MARKER;
}

void
mz_assign_markers(struct mz_legend *legend)
{
	struct pair pair;

	if (legend->hints.origin == MZ_FROM_TILES)
		return;
	pair = find_pair(legend);
	if (pair.start == MZ_NO_KIND) {
		if (!gaps_outrank_marks(legend))
			assign_lone_symbols(legend);
		assign_gap_fillers(legend);
		return;
	}
	legend->is_unusual |= legend->role[pair.start] != MZ_IS_MARKER ||
	    legend->role[pair.goal] != MZ_IS_MARKER;
	legend->role[pair.start] = legend->role[pair.goal] = MZ_IS_MARKER;
}

/* Where there is no pair, returns the one marker that conventionally means a
 * start or a goal. If several do, it returns no_pair. */
static struct pair
find_single_end(const struct mz_legend *legend)
{
	struct pair half = no_pair;
	unsigned count = 0;
	bool has_one = false; /* beside a 1, a 2 is the second end */

	for (unsigned kind = 0; kind < legend->symbols->kinds; kind++) {
		const uint32_t symbol = mz_symbol_of(legend, kind);

		if (!mz_has_role(legend, kind, MZ_IS_MARKER))
			continue;
		has_one |= symbol == '1';
		if (mz_marker_of(symbol) == MZ_START_MARKER)
			half.start = kind;
		if (mz_marker_of(symbol) == MZ_GOAL_MARKER)
			half.goal = kind;
		count += half.start == kind || half.goal == kind;
	}
	return count == 1 && !has_one ? half : no_pair;
}

static bool
put_ends_on(struct mz_legend *legend, struct pair pair)
{
	struct mz_maze *maze = &legend->maze;

	for (size_t i = 0; i < maze->symbols.count; i++) {
		const struct mz_symbol_at mark = maze->symbols.items[i];

		if (mark.symbol == mz_symbol_of(legend, pair.start) &&
		    legend->count[pair.start] == 1)
			mz_maze_set_start(maze, mark.node);
		if (mark.symbol == mz_symbol_of(legend, pair.goal) &&
		    !mz_maze_add_goal(maze, mark.node, legend->job->err))
			return false;
	}
	return true;
}

/* If all the markers are of one kind, a single gap is the other end. */
static bool
put_other_end_in_gap(struct mz_legend *legend)
{
	struct mz_maze *maze = &legend->maze;
	const struct mz_symbol_at first = maze->symbols.items[0];
	const bool is_chosen =
	    legend->role[mz_kind_for(legend->symbols, first.symbol)] ==
	    MZ_IS_CHOSEN;
	struct mz_pos gap;

	for (size_t i = 0; i < maze->symbols.count; i++)
		if (maze->symbols.items[i].symbol != first.symbol)
			return true;
	if (is_chosen)
		mz_maze_set_start(maze, first.node);
	if (!mz_find_other_gap(maze, &gap)) {
		maze->has_start &= !is_chosen;
		return true;
	}

	/* If --start or --goal names the symbol, it is not known here which. So
	 * the gap is made both ends, and the option later moves one of them. */
	if (maze->has_start &&
	    !mz_maze_add_goal(maze, mz_node_at(gap), legend->job->err))
		return false;
	if (is_chosen || !maze->has_start)
		mz_maze_set_start(maze, mz_node_at(gap));
	return true;
}

/* Two markers in the only two gaps are the ends, whatever they are. One that
 * usually means a start or a goal says which. */
static bool
put_ends_in_marked_gaps(struct mz_legend *legend)
{
	struct mz_maze *maze = &legend->maze;
	struct mz_pos start, goal;

	if (!mz_maze_gap_ends(maze, false, legend->job->err))
		return false;
	start = mz_pos_of(maze->start);
	goal = mz_pos_of(maze->goals.items[0]);
	if (mz_marker_of(mz_symbol_at(legend->symbols, start.x, start.y)) >=
	    mz_marker_of(mz_symbol_at(legend->symbols, goal.x, goal.y)))
		return true;
	mz_forget_ends(maze);
	mz_maze_set_start(maze, mz_node_at(goal));
	return mz_maze_add_goal(maze, mz_node_at(start), legend->job->err);
}

static bool
find_ends(struct mz_legend *legend)
{
	struct mz_maze *maze = &legend->maze;
	struct mz_pos gaps[MZ_MAX_GAPS];
	struct pair pair;

	if (maze->symbols.count == 0)
		return mz_maze_gap_ends(maze, true, legend->job->err);
	pair = find_pair(legend);
	if (pair.start != MZ_NO_KIND)
		return put_ends_on(legend, pair);
	if (mz_find_gaps(&maze->grid, false, gaps) == 2 &&
	    mz_is_marked(legend, gaps[0]) && mz_is_marked(legend, gaps[1]))
		return put_ends_in_marked_gaps(legend);
	pair = find_single_end(legend);
	return put_ends_on(legend, pair) && put_other_end_in_gap(legend);
}

/* An end that has no marker belongs in the gap, and not beyond the margin. */
static uint64_t
within_margin(const struct mz_legend *legend, uint64_t node)
{
	if (mz_is_marked(legend, mz_pos_of(node)))
		return node;
	return mz_node_at(mz_nearest_in_box(legend->box, mz_pos_of(node)));
}

bool
mz_set_marked_ends(struct mz_legend *legend)
{
	struct mz_maze *maze = &legend->maze;

	if (!find_ends(legend))
		return false;
	if (maze->has_start)
		mz_maze_set_start(maze, within_margin(legend, maze->start));
	return maze->goals.count == 0 ||
	    mz_maze_add_goal(maze,
		within_margin(legend, maze->goals.items[--maze->goals.count]),
		legend->job->err);
}
