/* Looks for a maze on a square grid. The search is nested: for each grouping of
 * blobs it fits a frame, for each frame it tries a few pitches, and at each
 * pitch it reads and rates a grid. Read it from the bottom up. */
#include "import/image/hypothesis.h"

#include "import/image/confidence.h"
#include "import/image/positions.h"
#include "maze/ends.h"
#include "maze/gaps.h"

/* As a share of the pitch, a wall is thin below the first thickness, and is a
 * block from the second. */
#define MAX_THIN_WALL 0.36
#define MIN_BLOCK 0.74

/* The pitches of the two axes may differ by up to the first ratio. Past the
 * second, the smaller is also tried for both. */
#define MAX_PITCH_RATIO 2.5
#define UNEQUAL_PITCH_RATIO 1.3

/* If a smaller share of the sides of cells is open, the thin lines are those of
 * graph paper, and the maze is made of blocks. */
#define GRAPH_PAPER_OPEN_SIDES 0.05

/* The state of the search within one frame. */
struct attempt {
	struct mz_hypothesis *hypothesis;
	struct mz_detection *best;

	/* The pitch is a guess, so a grid that is in doubt is not reported. */
	bool is_guess;

	/* A small or guessed pitch is trusted only if
	 * mz_has_narrow_corridors(). */
	bool needs_tight;

	bool is_whole_picture; /* the frame is the picture's own edge */
	struct mz_rectified rectified;
	struct mz_grid_lines lines[MZ_AXIS_COUNT];
	struct mz_sampling_grid sampling;
	struct mz_error *err;
};

static struct mz_warp
warp_to_image(const struct attempt *attempt)
{
	struct mz_warp warp = attempt->rectified.warp;

	for (unsigned i = 0; i < 6; i++)
		warp.m[i] *= attempt->hypothesis->shrunk_by;
	return warp;
}

static bool
make_map(const struct attempt *attempt, struct mz_detection *detection)
{
	const struct mz_bands *bands = attempt->sampling.bands;
	struct mz_picture_map *map = &detection->maze.picture;

	if (!mz_picture_map_init(map, bands[MZ_X_AXIS].count,
		bands[MZ_Y_AXIS].count, attempt->err))
		return false;
	memcpy(map->column_edges, bands[MZ_X_AXIS].edges,
	    (map->columns + 1) * sizeof(double));
	memcpy(map->row_edges, bands[MZ_Y_AXIS].edges,
	    (map->rows + 1) * sizeof(double));
	map->warp = warp_to_image(attempt);
	map->is_grid = true;
	map->reach = MZ_REACH_IN_PITCHES * detection->pitch;
	return true;
}

/* Two gaps are put in order by the rule that every format shares. */
static bool
find_ends(const struct attempt *attempt, struct mz_detection *detection,
    struct mz_pos only_gap)
{
	struct mz_maze by_gaps = { .grid = detection->maze.grid };
	struct mz_pos gaps[2] = { only_gap, only_gap };
	const bool ok = mz_maze_gap_ends(&by_gaps, true, attempt->err);

	if (ok && mz_maze_has_ends(&by_gaps)) {
		gaps[0] = mz_pos_of(by_gaps.start);
		gaps[1] = mz_pos_of(by_gaps.goals.items[0]);
	} else if (detection->gaps == 2) {
		detection->gaps = 0;
	}
	mz_free(by_gaps.goals.items);
	return ok &&
	    mz_find_ends(detection, attempt->hypothesis, gaps, attempt->err);
}

/* Reads and rates the maze on attempt->sampling. It returns true even if there
 * is none, and sets *is_graph_paper if nearly every side is a wall. */
static bool
read_maze(struct attempt *attempt, struct mz_detection *detection,
    bool *is_graph_paper)
{
	struct mz_grid *grid = &detection->maze.grid;
	struct mz_doubts doubts;
	struct mz_grid_shape shape;
	enum mz_confidence confidence;
	bool is_part;

	if (!mz_read_positions(&attempt->sampling, grid, &doubts, attempt->err))
		return false;
	is_part = mz_is_part_of_maze(attempt->hypothesis, &attempt->sampling,
	    detection->pitch / attempt->hypothesis->shrunk_by);
	if (mz_trim_bands(&attempt->sampling, grid) &&
	    !mz_read_positions(&attempt->sampling, grid, &doubts, attempt->err))
		return false;
	if (!mz_measure_shape(grid, &shape, attempt->err))
		return false;

	*is_graph_paper = shape.open_sides < GRAPH_PAPER_OPEN_SIDES;
	confidence = mz_confidence_of(&attempt->hypothesis->subject,
	    &attempt->sampling, &shape, attempt->is_whole_picture);
	if (confidence == MZ_NOT_FOUND || is_part || doubts.slants ||
	    (attempt->needs_tight && !shape.is_tight))
		return true;
	if (!mz_doubts_are_small(&doubts)) {
		const struct mz_warp warp = warp_to_image(attempt);

		if (!attempt->is_guess)
			detection->near_miss = (struct mz_near_miss){
				{ grid->width, grid->height },
				doubts.unclear > 0 ? doubts.unclear :
						     doubts.smudged,
				mz_warp_point(&warp, doubts.first)
			};
		return true;
	}
	detection->confidence = confidence;
	detection->gaps = detection->confidence == MZ_UNWALLED ? 0 : shape.gaps;
	if (!make_map(attempt, detection) ||
	    !find_ends(attempt, detection, shape.last_gap))
		return false;
	if (detection->confidence == MZ_CONNECTED &&
	    mz_maze_has_ends(&detection->maze))
		detection->confidence = MZ_CERTAIN;
	return true;
}

static bool
try_wall_kind(struct attempt *attempt, const double pitches[MZ_AXIS_COUNT],
    enum mz_wall_kind wall_kind, bool *is_graph_paper)
{
	const double scale =
	    (double)attempt->hypothesis->shrunk_by / attempt->rectified.zoom;
	struct mz_detection detection = { .wall_kind = wall_kind,
		.pitch = (pitches[0] + pitches[1]) / 2 * scale,
		.thickness = (attempt->lines[0].thickness +
				 attempt->lines[1].thickness) /
		    2 * scale };
	bool ok;

	attempt->sampling.wall_kind = wall_kind;
	for (enum mz_axis axis = 0; axis < MZ_AXIS_COUNT; axis++) {
		if (!mz_cut_bands(&attempt->sampling.bands[axis],
			&attempt->lines[axis], pitches[axis], wall_kind,
			attempt->err))
			return false;
		if (attempt->sampling.bands[axis].count <
		    (wall_kind == MZ_BLOCKS ? 5 : 7))
			return true;
	}
	ok = read_maze(attempt, &detection, is_graph_paper);
	mz_keep_better(attempt->best, &detection);
	return ok;
}

static bool
try_pitches(struct attempt *attempt, const double pitches[MZ_AXIS_COUNT])
{
	const double across = attempt->lines[0].thickness / pitches[0],
		     down = attempt->lines[1].thickness / pitches[1];
	enum mz_wall_kind wall_kind = MZ_MAX(across, down) < MAX_THIN_WALL ?
	    MZ_THIN_WALLS :
	    MZ_THICK_WALLS;
	bool is_graph_paper = false;

	if (MZ_MAX(across, down) >= MIN_BLOCK)
		wall_kind = MZ_BLOCKS;
	if (MZ_MAX(pitches[0], pitches[1]) >
		MAX_PITCH_RATIO * MZ_MIN(pitches[0], pitches[1]) ||
	    MZ_MIN(pitches[0], pitches[1]) <
		MZ_MIN_PITCH * attempt->rectified.zoom)
		return true;
	if (!try_wall_kind(attempt, pitches, wall_kind, &is_graph_paper))
		return false;
	return wall_kind != MZ_THIN_WALLS || !is_graph_paper ||
	    try_wall_kind(attempt, pitches, MZ_BLOCKS, &is_graph_paper);
}

/* Tries the measured pitch, and its double and half: a route drawn in the
 * walls' own colour halves the pitch that is measured, and having few walls on
 * every other line doubles it. */
static bool
try_likely_pitches(struct attempt *attempt)
{
	const double across = attempt->lines[0].pitch,
		     down = attempt->lines[1].pitch;
	const double least = MZ_MIN(across, down);
	const struct {
		double pitches[MZ_AXIS_COUNT];
		bool applies, is_guess;
	} trials[] = {
		{ { 2 * least, 2 * least },
		    attempt->lines[0].thickness < least / 2, true },
		{ { across, down }, true, false },
		{ { least, least },
		    MZ_MAX(across, down) > UNEQUAL_PITCH_RATIO * least, false },
		{ { least / 2, least / 2 }, true, true },
	};

	for (size_t i = 0; least > 0 && i < MZ_COUNT(trials) &&
	     attempt->best->confidence == MZ_NOT_FOUND;
	     i++) {
		attempt->is_guess = trials[i].is_guess;
		attempt->needs_tight =
		    trials[i].is_guess || least < 8 * attempt->rectified.zoom;
		if (trials[i].applies &&
		    !try_pitches(attempt, trials[i].pitches))
			return false;
	}
	return true;
}

static void
free_attempt(struct attempt *attempt)
{
	for (enum mz_axis axis = 0; axis < MZ_AXIS_COUNT; axis++) {
		mz_grid_lines_free(&attempt->lines[axis]);
		mz_free(attempt->sampling.bands[axis].edges);
	}
	mz_plane_free(&attempt->rectified.plane);
}

static bool
try_corners(struct mz_hypothesis *hypothesis,
    const struct mz_quadrilateral *corners, bool is_whole_picture,
    struct mz_detection *best, struct mz_error *err)
{
	struct attempt attempt = { .hypothesis = hypothesis,
		.best = best,
		.is_whole_picture = is_whole_picture,
		.err = err };
	bool ok = mz_rectify(&attempt.rectified, &hypothesis->ink, corners,
	    mz_subject_pitch(&hypothesis->subject), err);

	attempt.sampling.rectified = &attempt.rectified;
	for (enum mz_axis axis = 0; ok && axis < MZ_AXIS_COUNT; axis++)
		ok = mz_grid_lines_init(
		    &attempt.lines[axis], &attempt.rectified, axis, err);
	ok = ok && try_likely_pitches(&attempt);
	free_attempt(&attempt);
	return ok;
}

/* A picture with a pixel for each position is too fine to have its pitch
 * measured. */
static bool
try_single_pixels(struct mz_hypothesis *hypothesis, struct mz_detection *best,
    struct mz_error *err)
{
	const struct mz_quadrilateral corners =
	    mz_corners_of_box(hypothesis->subject.box);
	struct attempt attempt = { .hypothesis = hypothesis,
		.best = best,
		.is_guess = true,
		.needs_tight = true,
		.err = err };
	struct mz_detection detection = {
		.wall_kind = MZ_BLOCKS, .pitch = 1, .thickness = 1
	};
	bool is_graph_paper;
	bool ok = mz_rectify(&attempt.rectified, &hypothesis->ink, &corners,
	    MZ_ROOMY_PITCH, err);

	attempt.sampling =
	    (struct mz_sampling_grid){ .rectified = &attempt.rectified,
		    .wall_kind = MZ_BLOCKS };
	for (enum mz_axis axis = 0; ok && axis < MZ_AXIS_COUNT; axis++)
		ok = mz_cut_pixels(&attempt.sampling.bands[axis],
		    &attempt.rectified, axis, err);
	ok = ok && read_maze(&attempt, &detection, &is_graph_paper);
	if (detection.confidence < MZ_CONNECTED)
		detection.confidence = MZ_NOT_FOUND;
	mz_keep_better(best, &detection);
	free_attempt(&attempt);
	return ok;
}

static bool
are_alike(const struct mz_quadrilateral *a, const struct mz_quadrilateral *b)
{
	for (unsigned i = 0; i < 4; i++)
		if (mz_span(a->at[i], b->at[i]) > 1)
			return false;
	return true;
}

/* If no grouping gives a maze, it tries a position for each pixel, and then the
 * picture's own edge as the frame, for a maze with no outer wall. */
bool
mz_find_square_maze(struct mz_hypothesis *hypothesis, struct mz_detection *best,
    struct mz_error *err)
{
	struct mz_subject *subject = &hypothesis->subject;
	struct mz_quadrilateral corners, last = { 0 };
	bool has_second_maze = false;

	for (enum mz_grouping grouping = 0;
	     grouping < MZ_GROUPINGS && best->confidence == MZ_NOT_FOUND;
	     grouping++) {
		if (!mz_subject_choose(subject, grouping, err))
			return false;
		has_second_maze |=
		    grouping == MZ_LARGE_NEIGHBOURS && subject->has_second_maze;
		if (!mz_fit_corners(subject, &corners, err))
			corners = mz_corners_of_box(subject->box);
		if (err->status != MZ_OK)
			return false;
		if (!are_alike(&corners, &last) &&
		    !try_corners(hypothesis, &corners, false, best, err))
			return false;
		last = corners;
	}
	if (best->confidence == MZ_NOT_FOUND && hypothesis->shrunk_by == 1 &&
	    subject->corridor == 1 &&
	    MZ_MIN(subject->box.right - subject->box.left,
		subject->box.bottom - subject->box.top) >= 5 &&
	    !try_single_pixels(hypothesis, best, err))
		return false;
	best->has_second_maze = has_second_maze &&
	    best->confidence != MZ_NOT_FOUND && best->wall_kind != MZ_BLOCKS;
	if (best->confidence != MZ_NOT_FOUND)
		return true;
	corners = mz_corners_of_box(
	    (struct mz_box){ 0, 0, subject->width, subject->height });
	return try_corners(hypothesis, &corners, true, best, err);
}
