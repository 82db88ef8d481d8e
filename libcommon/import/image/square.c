/* Proposes mazes on a square grid. The search is nested: for each frame it
 * tries a few pitches, for each pitch the kinds of wall that suit it, and for
 * each of those the rectangles that the maze may fill. Read it from the bottom
 * up. */
#include <stdlib.h>

#include "import/image/square.h"

/* As a share of the pitch, a wall is thin below the first. Walls with no
 * corridor between them, from the second on, can only be blocks. */
#define MAX_THIN_WALL 0.36
#define MAX_THICK_WALL 0.88

/* No wall is thinner than the first many pixels, even after anti-aliasing, and
 * that adds the second to a thin one. */
#define MIN_WALL_PIXELS 0.4
#define BLUR_PIXELS 0.6

/* The pitches of the two axes may differ by up to the first ratio. Past the
 * second, each is also tried for both. */
#define MAX_PITCH_RATIO 2.5
#define UNEQUAL_PITCH_RATIO 1.2

/* A pitch of over this coherence is no chance. */
#define SURE_COHERENCE 0.7

/* Ink is left out of a grid if it lies more than this many pitches outside. */
#define OUTSIDE_SLACK 0.4

/* A frame's outermost positions lie this share of a pitch inside it. */
#define FRAME_SLACK 0.3

/* A maze of blocks has at least this share of wall. */
#define MIN_BLOCKS_SHARE 0.04

/* In a crisp picture, this share of the visible ink has its full strength. */
#define MIN_CRISP_SHARE 0.95

/* The core's runs are sampled to find what lies outside. */
#define RUNS_SAMPLED 2000U

struct attempt {
	struct mz_judge *judge;
	struct mz_maze_frame frame;
	struct mz_edges edges[MZ_AXIS_COUNT];
	struct mz_period periods[MZ_AXIS_COUNT];

	/* This has every position that the mesh covers, and no grid. */
	struct mz_reading whole;
};

/* Gives a part the classes and the map of the positions in a box. */
static bool
crop(struct mz_reading *part, const struct mz_reading *whole, struct mz_box box,
    struct mz_error *err)
{
	const uint32_t width = box.right - box.left,
		       height = box.bottom - box.top;
	const struct mz_picture_map *from = &whole->maze.picture;
	const size_t points = (size_t)from->mesh.columns * from->mesh.rows;
	struct mz_picture_map *map = &part->maze.picture;

	if (!mz_plane_init(&part->classes, width, height, err) ||
	    !mz_plane_init(&part->strokes, width, height, err) ||
	    !mz_picture_map_init(map, width, height, err))
		return false;
	foreach_pos (pos, width, height) {
		const struct mz_pos at = { box.left + pos.x, box.top + pos.y };

		*mz_class_at(part, pos) = *mz_class_at(whole, at);
		*mz_stroke_at(part, pos) = *mz_stroke_at(whole, at);
	}
	memcpy(map->column_edges, from->column_edges + box.left,
	    (width + 1) * sizeof(double));
	memcpy(map->row_edges, from->row_edges + box.top,
	    (height + 1) * sizeof(double));
	map->is_grid = true;
	if (points == 0)
		return true;
	map->mesh = from->mesh;
	map->mesh.points = mz_alloc(points, sizeof *map->mesh.points, err);
	for (size_t i = 0; map->mesh.points != NULL && i < points; i++)
		map->mesh.points[i] = from->mesh.points[i];
	return map->mesh.points != NULL;
}

/* Sets the reading's box, and the share of the core that lies outside it. If
 * all of it does, it is a frame. */
static void
measure_extent(struct mz_reading *reading)
{
	const struct mz_subject *subject = reading->subject;
	const struct mz_picture_map *map = &reading->maze.picture;
	const struct mz_blobs *blobs = &subject->blobs;
	const double slack = OUTSIDE_SLACK * reading->pitch;
	double inside = 0, outside = 0;

	foreach_pos (corner, 3, 3) {
		const struct mz_point at = mz_picture_point(map,
		    (struct mz_point){ corner.x * map->columns / 2.0,
			corner.y * map->rows / 2.0 });
		const uint32_t x = (uint32_t)MZ_MIN(
		    MZ_MAX(at.x, 0), subject->ink.walls.width - 1);
		const uint32_t y = (uint32_t)MZ_MIN(
		    MZ_MAX(at.y, 0), subject->ink.walls.height - 1);
		const struct mz_box box = { x, y, x + 1, y + 1 };

		reading->box = corner.x + corner.y > 0 ?
		    mz_box_union(reading->box, box) :
		    box;
	}
	for (size_t i = 0; i < blobs->run_count;
	     i += blobs->run_count / RUNS_SAMPLED + 1) {
		const struct mz_run *run = &blobs->runs[i];
		const struct mz_point ink = mz_box_middle(mz_run_box(run));
		struct mz_pos pos;

		if (!blobs->items[run->blob].chosen)
			continue;
		if (mz_picture_position(map, ink, &pos) ||
		    mz_span(ink, mz_picture_middle(map, pos)) <=
			slack + reading->pitch / 2)
			inside++;
		else
			outside += &blobs->items[run->blob] == subject->core;
	}
	reading->left_out = inside > 0 ? outside / (inside + outside) : 0;
}

/* Reads the positions in a box as a whole maze. */
static void
propose(const struct attempt *attempt, struct mz_box box, bool is_unwalled)
{
	const enum mz_reading_kind kind = attempt->whole.kind;
	struct mz_error *err = attempt->judge->err;
	struct mz_reading part = { kind, .pitch = attempt->whole.pitch,
		.thickness = attempt->whole.thickness,
		.is_unwalled = is_unwalled, .subject = attempt->whole.subject };
	const bool is_cropped = crop(&part, &attempt->whole, box, err);

	if (is_cropped && is_unwalled && kind == MZ_THIN_WALLS)
		part.is_unwalled = mz_close_open_sides(&part);
	if (is_cropped && !is_unwalled && kind != MZ_BLOCKS)
		mz_inspect_border(&part);
	if (is_cropped && mz_inspect_passages(&part) &&
	    mz_settle_doubts(&part)) {
		part.unexplained = part.misfits / (double)mz_box_area(box) *
		    (kind == MZ_BLOCKS ? 1 : 4);
		if (!is_unwalled || kind == MZ_THIN_WALLS)
			mz_list_border_gaps(&part);
		measure_extent(&part);
		part.is_part = mz_walls_go_on(&attempt->whole, box);
		mz_judge_reading(attempt->judge, &part);
	}
	mz_maze_free(&part.maze);
	mz_plane_free(&part.classes);
	mz_plane_free(&part.strokes);
}

/* Returns the box of the positions that lie in the frame. Unless they are
 * blocks, it begins and ends with a line of posts. */
static struct mz_box
box_in_frame(const struct attempt *attempt)
{
	const struct mz_maze_frame *frame = &attempt->frame;
	const struct mz_picture_map *map = &attempt->whole.maze.picture;
	const double inset = FRAME_SLACK * attempt->whole.pitch;
	const double x = (frame->from[MZ_X_AXIS] + frame->to[MZ_X_AXIS]) / 2;
	const double y = (frame->from[MZ_Y_AXIS] + frame->to[MZ_Y_AXIS]) / 2;
	const struct mz_point middles[MZ_DIRS] = {
		{ x, frame->from[MZ_Y_AXIS] + inset },
		{ frame->to[MZ_X_AXIS] - inset, y },
		{ x, frame->to[MZ_Y_AXIS] - inset },
		{ frame->from[MZ_X_AXIS] + inset, y }
	};
	struct mz_pos at[MZ_DIRS];

	for (unsigned dir = 0; dir < MZ_DIRS; dir++)
		mz_picture_position(map,
		    mz_warp_point(&frame->to_picture, middles[dir]), &at[dir]);
	if (attempt->whole.kind == MZ_BLOCKS)
		return (struct mz_box){ at[MZ_WEST].x, at[MZ_NORTH].y,
			at[MZ_EAST].x + 1, at[MZ_SOUTH].y + 1 };
	return (struct mz_box){ at[MZ_WEST].x / 2 * 2, at[MZ_NORTH].y / 2 * 2,
		(at[MZ_EAST].x + 1) / 2 * 2 + 1,
		(at[MZ_SOUTH].y + 1) / 2 * 2 + 1 };
}

static bool
has_blocks(const struct mz_plane *classes)
{
	const size_t count = (size_t)classes->width * classes->height;
	double walls = 0;

	for (size_t i = 0; i < count; i++)
		walls += classes->bytes[i] == MZ_WALL;
	return walls >= MIN_BLOCKS_SHARE * (double)count;
}

/* Tries the best walled rectangle, and the best within that in case it was a
 * frame. If there is none, the maze may have no outer wall. Where walls go on
 * beyond it, the subject may lack the outermost. */
static void
try_boxes(struct attempt *attempt)
{
	struct mz_reading *whole = &attempt->whole;
	const enum mz_reading_kind kind = whole->kind;
	const struct mz_box in_frame = box_in_frame(attempt);
	struct mz_box box = in_frame;

	if (!mz_is_roomy(in_frame) || !mz_classify_positions(whole, in_frame) ||
	    (kind == MZ_BLOCKS && !has_blocks(&whole->classes)))
		return;
	if (kind != MZ_BLOCKS && mz_find_outer_wall(whole, &box) &&
	    mz_walls_go_on(whole, box))
		box = (struct mz_box){ MZ_MAX(in_frame.left, 2) - 2,
			MZ_MAX(in_frame.top, 2) - 2,
			MZ_MIN(in_frame.right + 2, whole->classes.width),
			MZ_MIN(in_frame.bottom + 2, whole->classes.height) };
	for (unsigned i = 0; i < 2 && !mz_has_heard_enough(attempt->judge) &&
	     mz_is_roomy(box) && mz_find_outer_wall(whole, &box);
	     i++) {
		propose(attempt, box, false);
		box = (struct mz_box){ box.left + 1, box.top + 1, box.right - 1,
			box.bottom - 1 };
	}
	if (!mz_has_heard_enough(attempt->judge) && kind != MZ_THICK_WALLS)
		propose(attempt, in_frame, true);
}

/* A mesh's points are the middles of walls. Blocks that are nearly as wide as
 * the pitch have their middles there, and otherwise their outlines. */
static void
cut_bands(double *edges, uint32_t count, enum mz_reading_kind kind, double wall)
{
	for (uint32_t i = 0; i <= count; i++)
		if (kind == MZ_BLOCKS)
			edges[i] = i + (wall > 0.5 ? 0.5 : 0);
		else
			edges[i] = i / 2 + (i % 2 == 0 ? -wall : wall) / 2;
}

static void
try_kind(struct attempt *attempt, enum mz_reading_kind kind)
{
	const struct mz_period x = attempt->periods[0], y = attempt->periods[1];
	struct mz_reading *whole = &attempt->whole;
	struct mz_picture_map *map = &whole->maze.picture;
	const struct mz_mesh mesh = map->mesh;
	const uint32_t each = kind == MZ_BLOCKS ? 1 : 2;
	bool ok;

	map->mesh.points = NULL;
	ok = mz_picture_map_init(map, each * mesh.columns - 1,
	    each * mesh.rows - 1, attempt->judge->err);
	map->mesh = mesh;
	if (!ok)
		return;
	cut_bands(map->column_edges, map->columns, kind, x.wall);
	cut_bands(map->row_edges, map->rows, kind, y.wall);
	whole->kind = kind;
	whole->pitch = (x.pitch + y.pitch) / 2;
	whole->thickness = (x.pitch * x.wall + y.pitch * y.wall) / 2;
	try_boxes(attempt);
}

static void
try_periods(struct attempt *attempt)
{
	const struct mz_period x = attempt->periods[0], y = attempt->periods[1];
	const double least = MZ_MIN(x.pitch, y.pitch);
	const double thickest = MZ_MAX(x.wall, y.wall);
	const double thinnest = MZ_MIN(x.wall, y.wall);
	struct mz_picture_map *map = &attempt->whole.maze.picture;

	if (least == 0 || MZ_MAX(x.pitch, y.pitch) > MAX_PITCH_RATIO * least)
		return;
	mz_picture_map_free(map);
	if (!mz_fit_mesh(&map->mesh, &attempt->frame, attempt->edges,
		attempt->periods, attempt->whole.subject))
		return;
	if (fabs(x.wall - 0.5) > 0.5 - MAX_THIN_WALL &&
	    fabs(y.wall - 0.5) > 0.5 - MAX_THIN_WALL)
		try_kind(attempt, MZ_BLOCKS);
	if (!mz_has_heard_enough(attempt->judge) &&
	    thickest <= MAX_THICK_WALL && thinnest * least >= MIN_WALL_PIXELS)
		try_kind(attempt,
		    thickest < MAX_THIN_WALL + BLUR_PIXELS / least ?
			MZ_THIN_WALLS :
			MZ_THICK_WALLS);
}

/* A clean grid leaves only its own pitch to try. Where a page curls, one axis
 * may show none, and takes the other's. */
static void
try_pitch(struct attempt *attempt, double pitch)
{
	const struct mz_reading *clean = &attempt->judge->clean;
	struct mz_period *periods = attempt->periods;

	if (mz_has_heard_enough(attempt->judge) ||
	    (clean->kind != MZ_NO_READING &&
		mz_box_overlap(clean->box, attempt->whole.subject->box) > 0.5 &&
		MZ_MAX(pitch, clean->pitch) >
		    UNEQUAL_PITCH_RATIO * MZ_MIN(pitch, clean->pitch)))
		return;
	for (enum mz_axis axis = 0; axis < MZ_AXIS_COUNT; axis++)
		periods[axis] = mz_period_near(&attempt->edges[axis], pitch);
	for (enum mz_axis axis = 0; axis < MZ_AXIS_COUNT; axis++)
		if (periods[axis].pitch == 0 &&
		    periods[!axis].coherence > SURE_COHERENCE)
			periods[axis] = periods[!axis];
	try_periods(attempt);
}

/* Tries the measured pitches, and then others. A route in the walls' own ink
 * halves the pitch that is measured, and having few walls on every other line
 * doubles it. */
static void
try_pitches(struct attempt *attempt)
{
	struct mz_period *periods = attempt->periods;
	double least, most;

	for (enum mz_axis axis = 0; axis < MZ_AXIS_COUNT; axis++) {
		if (!mz_find_edges(&attempt->edges[axis],
			attempt->whole.subject, &attempt->frame, axis))
			return;
		periods[axis] = mz_find_period(&attempt->edges[axis]);
	}
	least = MZ_MIN(periods[0].pitch, periods[1].pitch);
	most = MZ_MAX(periods[0].pitch, periods[1].pitch);
	try_periods(attempt);
	if (most > UNEQUAL_PITCH_RATIO * least) {
		try_pitch(attempt, most);
		try_pitch(attempt, least);
	}
	try_pitch(attempt, 2 * least);
	try_pitch(attempt, least / 2);
}

static bool
is_crisp(const struct mz_ink *ink)
{
	const struct mz_plane *walls = &ink->walls;
	double inked = 0, solid = 0;

	foreach_sampled_pos (at, walls->width, walls->height) {
		const int strength = mz_plane_row(walls, at.y)[at.x];

		inked += strength > ink->visible;
		solid += abs(strength - ink->color.level) <= ink->visible;
	}
	return solid >= MIN_CRISP_SHARE * inked;
}

/* A picture with a pixel for each position is too fine to have its pitch
 * measured. Nothing in it could fail to fit, so it must be crisp. */
static void
try_frame(const struct mz_subject *subject, struct mz_maze_frame frame,
    struct mz_judge *judge)
{
	const struct mz_grid size = { .width = subject->ink.walls.width,
		.height = subject->ink.walls.height };
	struct attempt attempt = { judge, frame,
		.whole = { MZ_BLOCKS, .pitch = 1, .thickness = 1,
		    .subject = subject } };

	if (subject->corridor <= 1 && is_crisp(&subject->ink) &&
	    mz_picture_map_squares(
		&attempt.whole.maze.picture, &size, 1, judge->err))
		try_boxes(&attempt);
	if (!mz_has_heard_enough(judge))
		try_pitches(&attempt);
	for (enum mz_axis axis = 0; axis < MZ_AXIS_COUNT; axis++) {
		mz_free(attempt.edges[axis].items);
		mz_free(attempt.edges[axis].sums);
	}
	mz_maze_free(&attempt.whole.maze);
	mz_plane_free(&attempt.whole.classes);
	mz_plane_free(&attempt.whole.strokes);
}

void
mz_propose_grids(const struct mz_subject *subject, struct mz_judge *judge)
{
	struct mz_maze_frame tilted;

	if (mz_fit_frame(subject, &tilted))
		try_frame(subject, tilted, judge);
	if (!mz_has_heard_enough(judge))
		try_frame(subject, mz_upright_frame(subject->box), judge);
}

void
mz_propose_map(const struct mz_subject *subject, struct mz_judge *judge)
{
	const struct mz_plane *walls = &subject->ink.walls;
	const struct mz_box picture = { 0, 0, walls->width, walls->height };

	try_frame(subject, mz_upright_frame(picture), judge);
}
