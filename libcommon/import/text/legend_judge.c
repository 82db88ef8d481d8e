/* Proposes a legend for each symbol that may be the wall, scores each against
 * the grid, and takes the best if it is clearly ahead. A point is about a
 * doubling of the odds. */
#include "import/text/legend_steps.h"
#include "maze/chosen_ends.h"

/* The commonest kinds are proposed, and the commonest of the usual walls. A
 * kind is too scarce if the second commonest is this many times as common. */
#define MAX_LEGENDS 4U
#define SCARCE 8U

/* What custom says for a wall of each weight. Except as a tile, 1 has as many
 * points as 0 lacks. */
static const double custom_points[] = { [MZ_EMPTY] = -8,
	[MZ_DOT] = -6,
	[MZ_LIGHT] = -3,
	[MZ_HOLLOW] = -2,
	[MZ_NEUTRAL] = 0,
	[MZ_HEAVY] = 3,
	[MZ_USUAL_WALL] = 6 };

/* An outer wall has a point for each two positions of its length, up to the
 * first. It loses the second for each gap that is no end, or less in a wall
 * that is longer than that needs. Within a margin it has the third. */
#define OUTER_WALL_POINTS 10.0
#define STRAY_GAP_POINTS 5.0
#define MARGIN_POINTS 5

/* For walls at every post and in no cell, for floor in one piece between them,
 * and for having two ends. */
#define LATTICE_POINTS 8
#define WHOLE_POINTS 4
#define ENDS_POINTS 2

/* Against: for each end in a wall, for each that is walled in, and for no way
 * between them. */
#define BURIED_POINTS 10
#define WALLED_IN_POINTS 6
#define NO_WAY_POINTS 3

/* Against, in proportion: floor that is cut off, and symbols with no role. In a
 * small grid the first is at most a point for so many positions. */
#define CUT_OFF_POINTS 12.0
#define POSITIONS_A_POINT 3
#define UNASSIGNED_POINTS 36

/* Against a maze whose inside is floor in under one part in this many. */
#define SCARCE_FLOOR_POINTS 6
#define MIN_FLOOR_ONE_IN 4U

/* The best legend leads by the first. If its rival has a way through, and it
 * has none or goes against custom, it leads by the second. */
#define CLEAR_LEAD 3
#define WIDE_LEAD 6

/* Open ground has wall, and floor, in at least one part in this many. */
#define FIELD_ONE_IN 12U

static double
outer_wall_points(const struct mz_legend *legend)
{
	const struct mz_symbol_grid *symbols = legend->symbols;
	const double border = (double)legend->border;
	double strays = border - (double)legend->on_border[legend->wall],
	       ends = 0;

	for (unsigned kind = 0; kind < symbols->kinds; kind++) {
		const bool is_end = kind != legend->wall &&
		    legend->count[kind] > 0 &&
		    (mz_is_marker(legend, kind) ||
			(kind != MZ_BLANK && legend->count[kind] == 1));

		ends += is_end;
		strays -= is_end ? (double)legend->on_border[kind] : 0;
	}
	strays = MZ_MAX(strays - MZ_MAX(2 - ends, 0), 0);
	for (unsigned i = 0; i < 4; i++)
		strays += mz_kind_at(symbols, i % 2 * (symbols->width - 1),
			      i / 2 * (symbols->height - 1)) != legend->wall;
	return MZ_MAX(MZ_MIN(border / 2, OUTER_WALL_POINTS) -
		STRAY_GAP_POINTS * strays *
		    MZ_MIN(2 * OUTER_WALL_POINTS / border, 1),
	    0);
}

static double
custom_of(const struct mz_legend *legend)
{
	const uint32_t wall = mz_symbol_of(legend, legend->wall);

	if (wall == '1' && legend->hints.origin != MZ_FROM_TILES)
		return -custom_points[MZ_HOLLOW];
	return custom_points[mz_weight_of(wall)];
}

struct proposal {
	unsigned wall;
	double score;
};

struct proposals {
	struct proposal items[MAX_LEGENDS + 1]; /* the best first */
	size_t count;
};

/* A proposal's score has the points that need no maze to be built. */
static void
propose(struct proposals *proposals, struct mz_legend *legend, unsigned wall)
{
	size_t at = proposals->count;

	for (size_t i = 0; i < proposals->count; i++)
		if (proposals->items[i].wall == wall)
			return;
	legend->wall = wall;
	legend->score = custom_of(legend) + outer_wall_points(legend) +
	    (mz_lattice_parity(legend) != MZ_NO_LATTICE ? LATTICE_POINTS : 0);
	for (; at > 0 && proposals->items[at - 1].score < legend->score; at--)
		proposals->items[at] = proposals->items[at - 1];
	proposals->items[at] = (struct proposal){ wall, legend->score };
	proposals->count++;
}

/* Returns the commonest kind with no role and at least a weight that is not yet
 * proposed. A space may be the wall only if --open-char names the floor. */
static unsigned
next_terrain(const struct proposals *proposals, const struct mz_legend *legend,
    enum mz_weight least)
{
	unsigned best = MZ_NO_KIND;

	for (unsigned kind = !legend->job->options->open_given;
	     kind < legend->symbols->kinds; kind++) {
		bool is_new =
		    mz_symbol_is_printable(mz_symbol_of(legend, kind));

		for (size_t i = 0; i < proposals->count; i++)
			is_new &= proposals->items[i].wall != kind &&
			    !(mz_is_stroke(legend, kind) &&
				mz_is_stroke(legend, proposals->items[i].wall));
		if (is_new && legend->role[kind] == MZ_UNASSIGNED &&
		    legend->count[kind] > legend->count[best] &&
		    mz_weight_of(mz_symbol_of(legend, kind)) >= least)
			best = kind;
	}
	return best;
}

static bool
is_wall_given(const struct mz_legend *legend)
{
	return legend->hints.origin == MZ_FROM_DRAWING ||
	    legend->job->options->wall_given;
}

/* A matrix of floor alone has 1 for its wall, though it has none. */
static struct proposals
propose_walls(struct mz_legend *legend)
{
	const unsigned first = mz_commonest(legend, MZ_UNASSIGNED, MZ_NO_KIND);
	const uint64_t second =
	    legend->count[mz_commonest(legend, MZ_UNASSIGNED, first)];
	struct proposals proposals = { 0 };
	unsigned kind;

	if (is_wall_given(legend)) {
		const uint32_t wall = legend->hints.origin == MZ_FROM_DRAWING ?
		    MZ_DRAWN_WALL :
		    legend->job->options->wall;

		propose(&proposals, legend, mz_kind_for(legend->symbols, wall));
		return proposals;
	}
	while (proposals.count + 1 < MAX_LEGENDS &&
	    (kind = next_terrain(&proposals, legend, MZ_EMPTY)) != MZ_NO_KIND &&
	    (proposals.count == 0 ||
		(legend->count[kind] > 2 &&
		    SCARCE * legend->count[kind] >= second)))
		propose(&proposals, legend, kind);
	kind = next_terrain(&proposals, legend, MZ_USUAL_WALL);
	if (kind != MZ_NO_KIND &&
	    (legend->count[kind] > 2 || legend->count[kind] == second))
		propose(&proposals, legend, kind);
	if (legend->hints.origin == MZ_FROM_MATRIX &&
	    legend->symbols->ascii_kinds['0'] != MZ_BLANK) {
		kind = mz_kind_for(legend->symbols, '1');
		if (legend->role[kind] == MZ_UNASSIGNED &&
		    (legend->count[kind] > 2 || legend->count[kind] == second))
			propose(&proposals, legend, kind);
	}
	return proposals;
}

unsigned
mz_likely_wall(struct mz_import *job)
{
	struct mz_legend legend = { .job = job, .symbols = job->symbols };
	struct proposals proposals;

	mz_begin_legend(&legend);
	proposals = propose_walls(&legend);
	return proposals.count > 0 ? proposals.items[0].wall : MZ_NO_KIND;
}

/* Floor counts as cut off unless it is in the largest piece, or with an end. */
static void
score_pieces(struct mz_legend *legend, const struct mz_maze *maze,
    const struct mz_blobs *pieces)
{
	const double most =
	    MZ_MIN(CUT_OFF_POINTS, (double)legend->area / POSITIONS_A_POINT);
	double joined = 0;

	for (size_t i = 0; i < mz_end_count(maze); i++) {
		const struct mz_end end = mz_end_at(maze, i);
		struct mz_blob *piece =
		    mz_piece_at(pieces, mz_pos_of(end.node));

		legend->has_way |= piece->tried && !end.is_start;
		piece->tried |= end.is_start;
		joined += piece->chosen ? 0 : piece->area;
		piece->chosen = true;
	}
	for (size_t i = 0; i < pieces->count; i++)
		joined = MZ_MAX(joined, pieces->items[i].area);
	if (pieces->count == 1 && mz_lattice_parity(legend) != MZ_NO_LATTICE)
		legend->score += WHOLE_POINTS;
	legend->has_no_way = legend->has_ends && !legend->has_way;
	legend->score -= (legend->has_no_way ? NO_WAY_POINTS : 0) +
	    most * (1 - joined / (double)mz_grid_count(&maze->grid));
}

/* Puts the user's ends in `maze`, which borrows the legend's grid, and scores
 * them. */
static void
score_ends(struct mz_legend *legend, struct mz_maze *maze)
{
	const struct mz_chosen_ends *chosen = legend->job->options->ends;
	struct mz_error refusal = { 0 };
	struct mz_pos stated[2];
	unsigned walled_in = 0;

	if (chosen != NULL && !mz_move_ends(maze, chosen, &refusal)) {
		legend->score -= BURIED_POINTS;
		mz_forget_ends(maze);
	}
	mz_error_clear(&refusal);
	if (mz_find_stated_ends(&legend->job->heading, &maze->grid, stated) ==
	    MZ_STATED_ENDS_MISFIT)
		legend->score -= BURIED_POINTS;
	for (size_t i = 0; i < maze->symbols.count; i++)
		walled_in += mz_grid_ways(&maze->grid,
				 mz_pos_of(maze->symbols.items[i].node)) == 0;
	legend->has_ends = mz_maze_has_ends(maze);
	legend->score += (legend->has_ends ? ENDS_POINTS : 0) -
	    WALLED_IN_POINTS * (double)MZ_MIN(walled_in, 2);
}

static bool
has_margin(const struct mz_legend *legend)
{
	return mz_box_area(legend->box) < legend->area;
}

/* Adds the points that the maze gives. A usual one is not searched for pieces
 * if it would be above `enough` at the worst. */
static bool
score_maze(struct mz_legend *legend, double enough)
{
	struct mz_maze trial = legend->maze;
	struct mz_blobs pieces = { 0 };
	struct mz_error *err = legend->job->err;

	trial.goals = (struct mz_list){ 0 };
	for (size_t i = 0; i < legend->maze.goals.count; i++)
		mz_list_push(&trial.goals, legend->maze.goals.items[i], err);
	score_ends(legend, &trial);
	legend->score += (has_margin(legend) ? MARGIN_POINTS : 0) -
	    UNASSIGNED_POINTS * (double)mz_area_of_role(legend, MZ_UNASSIGNED) /
		(double)legend->area;
	if (!has_margin(legend) &&
	    MIN_FLOOR_ONE_IN * mz_grid_count(&legend->maze.grid) <
		legend->area - legend->border)
		legend->score -= SCARCE_FLOOR_POINTS;
	if ((legend->is_unusual ||
		legend->score - CUT_OFF_POINTS - NO_WAY_POINTS < enough) &&
	    mz_find_floors(&pieces, &trial.grid, err) && pieces.count > 0)
		score_pieces(legend, &trial, &pieces);
	mz_blobs_free(&pieces);
	mz_free(trial.goals.items);
	return err->status == MZ_OK;
}

/* Whether the result is plainly a maze, whatever it is drawn with: it has an
 * outer wall, or both its ends are marked, or it is open ground with
 * obstacles. */
static bool
looks_like_maze(const struct mz_legend *legend)
{
	const struct mz_maze *maze = &legend->maze;
	const struct mz_grid *grid = &maze->grid;
	const uint32_t wall = mz_symbol_of(legend, legend->wall);
	const uint64_t open = mz_grid_count(grid), walls = legend->area - open;
	const uint64_t gaps = mz_border_openings(grid, grid->width);
	const bool is_small = legend->least_side < MZ_SMALL_SIDE;
	const bool is_ragged = legend->symbols->bytes.len < legend->area;
	const bool is_marked = maze->symbols.count > 1 ||
	    (maze->symbols.count > 0 && mz_maze_has_ends(maze));

	if (mz_is_stroke(legend, legend->wall) && legend->is_unusual &&
	    !legend->has_way)
		return false;
	if (gaps <= mz_gap_allowance(legend->border) && open > gaps)
		return is_marked ||
		    (!is_small && walls > legend->border - gaps &&
			SCARCE * open >= legend->area);
	if (is_marked ? legend->has_ends : mz_maze_has_ends(maze))
		return walls >= 2 &&
		    (!is_small || (!is_ragged && custom_of(legend) >= 0));

	/* Open ground must be drawn in a symbol of its own, in a rectangle. */
	return !is_small && legend->count[MZ_BLANK] == 0 &&
	    (mz_weight_of(wall) >= MZ_HEAVY || wall == '*') &&
	    FIELD_ONE_IN * MZ_MIN(open, walls) >= legend->area;
}

static bool
needs_evidence(const struct mz_legend *legend)
{
	const enum mz_symbol_origin origin = legend->hints.origin;

	if (legend->job->is_forced || is_wall_given(legend) ||
	    origin == MZ_FROM_TILES ||
	    (mz_is_matrix_of_bits(legend) && !legend->is_unusual))
		return false;
	return legend->hints.needs_evidence || legend->is_unusual ||
	    origin == MZ_FROM_MATRIX ||
	    mz_weight_of(mz_symbol_of(legend, legend->wall)) != MZ_USUAL_WALL;
}

static void
explain(const struct mz_legend *legend, const struct mz_legend *rival)
{
	struct mz_sink *lines = legend->job->explanation;

	if (lines == NULL || legend->hints.origin == MZ_FROM_DRAWING)
		return;
	mz_puts(lines, "wall: '");
	mz_put_symbol(lines, mz_symbol_of(legend, legend->wall));
	if (is_wall_given(legend)) {
		mz_puts(lines, "', as --wall-char says\n");
	} else if (rival->wall == MZ_NO_KIND) {
		mz_puts(lines, "', which fits best\n");
	} else {
		mz_puts(lines, "', which fits better than '");
		mz_put_symbol(lines, mz_symbol_of(legend, rival->wall));
		mz_puts(lines, "'\n");
	}
	if (legend->has_route)
		mz_puts(lines, "route: one is drawn in, and is floor\n");
	if (has_margin(legend))
		mz_puts(lines,
		    "margin: the floor outside the outer wall is closed\n");
}

static bool
give_verdict(struct mz_legend *best, const struct mz_legend *rival)
{
	struct mz_import *job = best->job;
	const bool is_doubtful = rival->has_way &&
	    (best->has_no_way || custom_of(best) < custom_of(rival));

	if (mz_area_of_role(best, MZ_UNASSIGNED) > 0 ||
	    best->score < rival->score + (is_doubtful ? WIDE_LEAD : CLEAR_LEAD))
		return mz_refuse_unclear_legend(best, rival->wall);
	if (best->count[best->wall] == 0 &&
	    best->hints.origin == MZ_FROM_PICTURE)
		return mz_refuse(job->err, "it has none of the --wall-char");
	explain(best, rival);
	if (needs_evidence(best) && !looks_like_maze(best))
		return mz_refuse_unlikely_maze(best);
	mz_maze_free(job->maze);
	*job->maze = best->maze;
	best->maze = (struct mz_maze){ 0 };
	if (best->warning != NULL)
		job->warning = best->warning;
	return true;
}

/* Returns the score above which no proposal from this one on can be a rival. */
static double
ceiling_of(const struct proposals *proposals, size_t index)
{
	if (index >= proposals->count)
		return -INFINITY;
	return proposals->items[index].score + MARGIN_POINTS + WHOLE_POINTS +
	    ENDS_POINTS + WIDE_LEAD;
}

bool
mz_symbols_to_maze(struct mz_import *job, struct mz_symbol_grid *symbols,
    struct mz_legend_hints hints)
{
	struct mz_legend bare = { job, symbols, .hints = hints };
	struct mz_legend best = { .wall = MZ_NO_KIND, .score = -INFINITY },
			 rival = best;
	struct proposals proposals;
	bool ok = true;

	mz_begin_legend(&bare);
	proposals = propose_walls(&bare);
	if (proposals.count == 0 || bare.area == 0 ||
	    (!is_wall_given(&bare) && !job->options->open_given &&
		proposals.items[0].score <= custom_points[MZ_DOT]))
		return mz_refuse(job->err, "it has no walls and floor");
	for (size_t i = 0; ok && ceiling_of(&proposals, i) > best.score; i++) {
		struct mz_legend legend = bare;

		legend.wall = proposals.items[i].wall;
		legend.score = proposals.items[i].score;
		ok = mz_complete_legend(&legend) &&
		    score_maze(
			&legend, i > 0 ? INFINITY : ceiling_of(&proposals, 1));
		if (legend.score > best.score) {
			mz_maze_free(&best.maze);
			rival = best;
			best = legend;
		} else {
			mz_maze_free(&legend.maze);
			rival = legend.score > rival.score ? legend : rival;
		}
	}
	ok = ok && give_verdict(&best, &rival);
	mz_maze_free(&best.maze);
	return ok;
}
