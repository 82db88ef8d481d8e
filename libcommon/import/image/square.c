#include "import/image/hypothesis.h"

#include "import/image/confidence.h"
#include "import/image/positions.h"
#include "maze/ends.h"
#include "maze/gaps.h"

/* These shares of the pitch part thin walls from thick, and thick walls from
 * blocks. */
#define THICKEST_THIN 0.36
#define THINNEST_BLOCK 0.74

struct attempt {
	struct mz_hypothesis *sighting;
	struct mz_finding *best;

	/* The pitch is a guess, so a grid that is in doubt is not reported. */
	bool is_guess;

	/* The pitch is small or a guess, so only a grid that mz_is_tight()
	 * accepts is believed. */
	bool needs_tight;

	bool is_whole_picture; /* the frame is the picture's own edge */
	struct mz_upright upright;
	struct mz_grid_lines rulings[MZ_AXIS_COUNT];
	struct mz_ruled ruled;
	struct mz_error *err;
};

static struct mz_warp
warp_to_image(const struct attempt *attempt)
{
	struct mz_warp warp = attempt->upright.warp;

	for (unsigned i = 0; i < 6; i++)
		warp.m[i] *= attempt->sighting->shrunk_by;
	return warp;
}

static bool
make_map(const struct attempt *attempt, struct mz_finding *finding)
{
	const struct mz_bands *bands = attempt->ruled.bands;
	struct mz_picture_map *map = &finding->maze.picture;

	if (!mz_picture_map_init(map, bands[MZ_X_AXIS].count,
		bands[MZ_Y_AXIS].count, attempt->err))
		return false;
	memcpy(map->column_edges, bands[MZ_X_AXIS].edges,
	    (map->columns + 1) * sizeof(double));
	memcpy(map->row_edges, bands[MZ_Y_AXIS].edges,
	    (map->rows + 1) * sizeof(double));
	map->warp = warp_to_image(attempt);
	map->is_grid = true;
	map->reach = 1.5 * finding->pitch;
	return true;
}

/* Two gaps are put in order by the rule that every format shares. */
static bool
find_ends(const struct attempt *attempt, struct mz_finding *finding,
    struct mz_pos only_gap)
{
	struct mz_maze by_gaps = { .grid = finding->maze.grid };
	struct mz_pos gaps[2] = { only_gap, only_gap };
	const bool ok = mz_maze_gap_ends(&by_gaps, true, attempt->err);

	if (ok && mz_maze_has_ends(&by_gaps)) {
		gaps[0] = mz_pos_of(by_gaps.start);
		gaps[1] = mz_pos_of(by_gaps.goals.items[0]);
	} else if (finding->gaps == 2) {
		finding->gaps = 0;
	}
	mz_free(by_gaps.goals.items);
	return ok &&
	    mz_find_ends(finding, attempt->sighting, gaps, attempt->err);
}

/* Sets *all_ruled if nearly every side is a wall, as when lines are ruled
 * between blocks. */
static bool
read_maze(struct attempt *attempt, struct mz_finding *finding, bool *all_ruled)
{
	struct mz_grid *grid = &finding->maze.grid;
	struct mz_doubts doubts;
	struct mz_grid_shape shape;
	enum mz_confidence standing;
	bool is_part;

	if (!mz_read_positions(&attempt->ruled, grid, &doubts, attempt->err))
		return false;
	is_part = mz_is_part_of_maze(attempt->sighting, &attempt->ruled,
	    finding->pitch / attempt->sighting->shrunk_by);
	if (mz_trim_bands(&attempt->ruled, grid) &&
	    !mz_read_positions(&attempt->ruled, grid, &doubts, attempt->err))
		return false;
	if (!mz_measure_shape(grid, &shape, attempt->err))
		return false;

	*all_ruled = shape.open_sides < 0.05;
	standing = mz_confidence_of(&attempt->sighting->subject,
	    &attempt->ruled, &shape, attempt->is_whole_picture);
	if (standing == MZ_NOT_FOUND || is_part || doubts.slants ||
	    (attempt->needs_tight && !shape.is_tight))
		return true;
	if (!mz_doubts_are_small(&doubts)) {
		const struct mz_warp warp = warp_to_image(attempt);

		finding->doubted_size =
		    (struct mz_pos){ grid->width, grid->height };
		if (!attempt->is_guess)
			finding->doubts =
			    doubts.unclear > 0 ? doubts.unclear : doubts.soiled;
		finding->first_doubt = mz_warp_point(&warp, doubts.first);
		return true;
	}
	finding->standing = standing;
	finding->gaps = finding->standing == MZ_UNWALLED ? 0 : shape.gaps;
	if (!make_map(attempt, finding) ||
	    !find_ends(attempt, finding, shape.last_gap))
		return false;
	if (finding->standing == MZ_CONNECTED &&
	    mz_maze_has_ends(&finding->maze))
		finding->standing = MZ_CERTAIN;
	return true;
}

static bool
try_build(struct attempt *attempt, const double pitches[MZ_AXIS_COUNT],
    enum mz_build build, bool *all_ruled)
{
	const double scale =
	    (double)attempt->sighting->shrunk_by / attempt->upright.zoom;
	struct mz_finding finding = { .build = build,
		.pitch = (pitches[0] + pitches[1]) / 2 * scale,
		.thickness = (attempt->rulings[0].thickness +
				 attempt->rulings[1].thickness) /
		    2 * scale };
	bool ok;

	attempt->ruled.build = build;
	for (enum mz_axis axis = 0; axis < MZ_AXIS_COUNT; axis++) {
		if (!mz_cut_bands(&attempt->ruled.bands[axis],
			&attempt->rulings[axis], pitches[axis], build,
			attempt->err))
			return false;
		if (attempt->ruled.bands[axis].count <
		    (build == MZ_BLOCKS ? 5 : 7))
			return true;
	}
	ok = read_maze(attempt, &finding, all_ruled);
	mz_keep_better(attempt->best, &finding);
	return ok;
}

static bool
try_pitches(struct attempt *attempt, const double pitches[MZ_AXIS_COUNT])
{
	const double across = attempt->rulings[0].thickness / pitches[0],
		     down = attempt->rulings[1].thickness / pitches[1];
	enum mz_build build = MZ_MAX(across, down) < THICKEST_THIN ?
	    MZ_THIN_WALLS :
	    MZ_THICK_WALLS;
	bool all_ruled = false;

	if (MZ_MAX(across, down) >= THINNEST_BLOCK)
		build = MZ_BLOCKS;
	if (MZ_MAX(pitches[0], pitches[1]) >
		2.5 * MZ_MIN(pitches[0], pitches[1]) ||
	    MZ_MIN(pitches[0], pitches[1]) <
		MZ_LEAST_PITCH * attempt->upright.zoom)
		return true;
	if (!try_build(attempt, pitches, build, &all_ruled))
		return false;
	return build != MZ_THIN_WALLS || !all_ruled ||
	    try_build(attempt, pitches, MZ_BLOCKS, &all_ruled);
}

/* A route drawn in the walls' own colour halves the pitch that is found. Having
 * few walls on every other line doubles it. */
static bool
try_rulings(struct attempt *attempt)
{
	const double across = attempt->rulings[0].pitch,
		     down = attempt->rulings[1].pitch;
	const double least = MZ_MIN(across, down);
	const struct {
		double pitches[MZ_AXIS_COUNT];
		bool applies, is_guess;
	} trials[] = {
		{ { 2 * least, 2 * least },
		    attempt->rulings[0].thickness < least / 2, true },
		{ { across, down }, true, false },
		{ { least, least }, MZ_MAX(across, down) > 1.3 * least, false },
		{ { least / 2, least / 2 }, true, true },
	};

	for (size_t i = 0; least > 0 && i < MZ_COUNT(trials) &&
	     attempt->best->standing == MZ_NOT_FOUND;
	     i++) {
		attempt->is_guess = trials[i].is_guess;
		attempt->needs_tight =
		    trials[i].is_guess || least < 8 * attempt->upright.zoom;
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
		mz_grid_lines_free(&attempt->rulings[axis]);
		mz_free(attempt->ruled.bands[axis].edges);
	}
	mz_plane_free(&attempt->upright.plane);
}

static bool
try_corners(struct mz_hypothesis *sighting,
    const struct mz_quadrilateral *corners, bool is_whole_picture,
    struct mz_finding *best, struct mz_error *err)
{
	struct attempt attempt = { .sighting = sighting,
		.best = best,
		.is_whole_picture = is_whole_picture,
		.err = err };
	bool ok = mz_upright_init(&attempt.upright, &sighting->ink, corners,
	    mz_subject_pitch(&sighting->subject), err);

	attempt.ruled.upright = &attempt.upright;
	for (enum mz_axis axis = 0; ok && axis < MZ_AXIS_COUNT; axis++)
		ok = mz_grid_lines_init(
		    &attempt.rulings[axis], &attempt.upright, axis, err);
	ok = ok && try_rulings(&attempt);
	free_attempt(&attempt);
	return ok;
}

/* A picture with a pixel for each position is too fine to have its pitch
 * measured. */
static bool
try_single_pixels(struct mz_hypothesis *sighting, struct mz_finding *best,
    struct mz_error *err)
{
	const struct mz_quadrilateral corners =
	    mz_corners_of_box(sighting->subject.box);
	struct attempt attempt = { .sighting = sighting,
		.best = best,
		.is_guess = true,
		.needs_tight = true,
		.err = err };
	struct mz_finding finding = {
		.build = MZ_BLOCKS, .pitch = 1, .thickness = 1
	};
	bool all_ruled,
	    ok = mz_upright_init(&attempt.upright, &sighting->ink, &corners,
		MZ_ROOMY_PITCH, err);

	attempt.ruled = (struct mz_ruled){ .upright = &attempt.upright,
		.build = MZ_BLOCKS };
	for (enum mz_axis axis = 0; ok && axis < MZ_AXIS_COUNT; axis++)
		ok = mz_cut_pixels(
		    &attempt.ruled.bands[axis], &attempt.upright, axis, err);
	ok = ok && read_maze(&attempt, &finding, &all_ruled);
	if (finding.standing < MZ_CONNECTED)
		finding.standing = MZ_NOT_FOUND;
	mz_keep_better(best, &finding);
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

bool
mz_find_square_maze(struct mz_hypothesis *sighting, struct mz_finding *best,
    struct mz_error *err)
{
	struct mz_subject *subject = &sighting->subject;
	struct mz_quadrilateral corners, last = { 0 };
	bool has_rival = false;

	for (enum mz_grouping grouping = 0;
	     grouping < MZ_GROUPINGS && best->standing == MZ_NOT_FOUND;
	     grouping++) {
		if (!mz_subject_choose(subject, grouping, err))
			return false;
		has_rival |=
		    grouping == MZ_LARGE_NEIGHBOURS && subject->has_rival;
		if (!mz_fit_corners(subject, &corners, err))
			corners = mz_corners_of_box(subject->box);
		if (err->status != MZ_OK)
			return false;
		if (!are_alike(&corners, &last) &&
		    !try_corners(sighting, &corners, false, best, err))
			return false;
		last = corners;
	}
	if (best->standing == MZ_NOT_FOUND && sighting->shrunk_by == 1 &&
	    subject->corridor == 1 &&
	    MZ_MIN(subject->box.right - subject->box.left,
		subject->box.bottom - subject->box.top) >= 5 &&
	    !try_single_pixels(sighting, best, err))
		return false;
	best->has_rival = has_rival && best->standing != MZ_NOT_FOUND &&
	    best->build != MZ_BLOCKS;
	if (best->standing != MZ_NOT_FOUND)
		return true;
	corners = mz_corners_of_box(
	    (struct mz_box){ 0, 0, subject->width, subject->height });
	return try_corners(sighting, &corners, true, best, err);
}
