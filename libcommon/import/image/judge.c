#include "import/image/reading.h"

#include "maze/counts.h"

#define NO_MAZE "no maze was found in the picture: "

static const char trivial[] = "its lines enclose no corridors";
static const char in_parts[] =
    "its walls can be told from its floor only in parts";

/* A grid may leave this many cells unexplained, and any reading this share. */
#define FORGIVEN_CELLS 1.5
#define MAX_UNEXPLAINED 0.05

/* With no outer wall to vouch for it, a grid may leave only this share. */
#define MAX_UNWALLED_MISFIT 0.02

/* Specks and letters may leave this many passages in doubt. */
#define MAX_DOUBTS 3U

/* A grid's score falls by these multiples of its misfit, and of what it leaves
 * out, which is mostly art or the table. */
#define MISFIT_WEIGHT 2
#define LEFT_OUT_WEIGHT 0.5

/* A clean grid has this score, and an outline of this many pitches. Scores that
 * differ by less than SAME_SCORE are alike. */
#define CLEAN_SCORE 0.93
#define CLEAN_OUTLINE 25
#define SAME_SCORE 0.005

/* A reading has more maze in it at the first multiple of another's outline. If
 * that is a whole maze it needs the second, since a frame adds to an outline.
 */
#define MORE_MAZE 1.08
#define FAR_MORE_MAZE 1.6

/* A grid of under this score must explain all its ink. */
#define POOR_SCORE 0.58

/* Words and art that touch the outer wall make up to this share of its ink. */
#define MAX_LEFT_OUT 0.2

/* A maze's floor has an outline of the first many pitches, or twice that in a
 * drawing. One with less than the second may be only the bold border of a faint
 * maze. */
#define MIN_OUTLINE 9
#define SURE_OUTLINE 50

/* Where walls take more of the pitch than this, the floor is the lines of the
 * picture, and the drawing is its negative. */
#define MAX_WALL_SHARE 0.85

/* Blurred lines that are under this many pixels apart run together. */
#define FINE_PITCH 5

/* Blots and grain lengthen the outline of a drawing, so it counts for no more
 * than this many pixels for each run of its walls. */
#define OUTLINE_OF_RUN 4

/* The largest piece of floor has at least this share of it. Scattered blocks
 * may part a map into many pieces, but lines that do so are no maze. */
static const double min_connected[] = { [MZ_THIN_WALLS] = 0.2,
	[MZ_THICK_WALLS] = 0.2,
	[MZ_BLOCKS] = 0.1,
	[MZ_DRAWING] = 0.4 };

/* Each multiplies the score of a reading that has it. In the negative of a
 * maze, or with its frame, most walls stand free of the outer one. At half the
 * true pitch the corridors are wide, or else many cells are solid. */
#define FREE_WALLS_FACTOR 0.6
#define OPEN_MOAT_FACTOR 0.75
#define EXTRA_GAP_FACTOR 0.78
#define WIDE_CORRIDORS_FACTOR 0.58
#define UNWALLED_FACTOR 0.6
#define NO_ENDS_FACTOR 0.62

/* A grid with a smaller sum of sides may have a moat by chance. Arrows and
 * specks break a moat once more for each so many of that sum. */
#define MIN_MOAT 26U
#define SIDES_PER_SPOKE 40U

/* A frame has less than the first share of the walls, or of the second with
 * what touches it. */
#define MAX_FRAME_SHARE 0.2
#define MIN_ATTACHED 0.33

/* These weigh against readings that are right less often, all else equal. */
#define LIGHT_WALLS_PRIOR 0.9
#define DRAWING_PRIOR 0.75
#define DOUBTS_PRIOR 0.68
#define LOOSE_GROUP_PRIOR 0.9
#define LONG_CELLS_PRIOR 0.8

/* A cell that is this many times as long as wide may be half of a true one. */
#define LONG_CELL 1.6

/* A grid of this score and misfit ends the search. Another reading displaces
 * the best only if it is clearly ahead. */
#define SURE_SCORE 0.8
#define SURE_MISFIT 0.02
#define CLEAR_LEAD 1.02

/* An unsure reading is of only some part of the maze if one that was rejected
 * has this many times its merit and, if that is its negative, its outline. */
#define MAX_RIVAL 1.5

/* So it is if a drawing with this many times its outline was rejected. */
#define MAX_RIVAL_OUTLINE 4

/* Two readings put the same end within this many pitches. */
#define MAX_END_SHIFT 2

/* A second maze overlaps the first by less than this share, and has this share
 * of its outline. A smaller one is a logo, or the answer in small. */
#define MAX_OVERLAP 0.2
#define MIN_SECOND_MAZE 0.5

/* Returns the length of the boundary between floor and wall, in pixels. It is
 * the same for every reading that sees the same walls, at whatever pitch. */
static double
outline_of(const struct mz_reading *reading)
{
	const struct mz_grid *grid = &reading->maze.grid;
	const struct mz_picture_map *map = &reading->maze.picture;
	double length = 0;

	for (uint32_t y = 0; y < grid->height; y++) {
		const uint64_t *row = mz_grid_row(grid, y);

		for (size_t i = 0; i < grid->stride; i++) {
			const struct mz_around open =
			    mz_grid_around(grid, row + i);

			length += mz_popcount(row[i] & ~open.west) *
			    (map->row_edges[y + 1] - map->row_edges[y]);
			for (uint64_t tops = row[i] & ~open.north; tops != 0;
			     tops &= tops - 1) {
				const double *x = map->column_edges + 64 * i +
				    mz_lowest_bit(tops);

				length += x[1] - x[0];
			}
		}
	}
	return 2 * length * (map->mesh.points != NULL ? reading->pitch : 1);
}

static void
measure_pieces(struct mz_reading *reading, struct mz_error *err)
{
	const struct mz_grid *grid = &reading->maze.grid;
	struct mz_blobs pieces = { 0 };

	if (mz_find_floors(&pieces, grid, err) && pieces.count > 0)
		reading->connected = (double)mz_longest_blob(&pieces)->runs /
		    (double)pieces.run_count;
	if (mz_find_walls(&pieces, grid, err))
		foreach_blob (wall, &pieces)
			if (mz_box_edges(wall->box, grid->width, grid->height))
				reading->attached +=
				    wall->runs / (double)pieces.run_count;
	mz_blobs_free(&pieces);
}

/* Blocks with no outer wall could be any picture in coarse pixels, unless they
 * fit well, and fill it or have marks for ends. With floor all round them, they
 * are the negative of a closed maze, and light ones in open ground are a path.
 */
static bool
is_open(const struct mz_reading *reading)
{
	const struct mz_plane *picture = &reading->subject->ink.walls;
	const struct mz_picture_map *map = &reading->maze.picture;
	const struct mz_point first =
	    mz_picture_middle(map, (struct mz_pos){ 0 });
	const struct mz_point last = mz_picture_middle(
	    map, (struct mz_pos){ map->columns - 1, map->rows - 1 });

	if (!reading->is_unwalled)
		return reading->gap_count > MZ_LISTED_GAPS;
	if (reading->unexplained > MAX_UNWALLED_MISFIT ||
	    (reading->color.is_light &&
		!mz_has_narrow_corridors(&reading->maze.grid)) ||
	    (reading->attached == 0 &&
		mz_has_narrow_corridors(&reading->maze.grid)))
		return true;
	return !mz_maze_has_ends(&reading->maze) &&
	    MZ_MAX(MZ_MAX(first.x, picture->width - last.x),
		MZ_MAX(first.y, picture->height - last.y)) > reading->pitch;
}

/* A grid that has guessed at a gap is forgiven no cells. */
static bool
fits_pixels(const struct mz_reading *reading)
{
	const double forgiven = FORGIVEN_CELLS * reading->pitch *
	    reading->pitch / (double)mz_box_area(reading->box);
	const bool is_forgiven =
	    mz_is_square(reading) && !reading->has_covered_gap;

	return reading->doubts <= MAX_DOUBTS &&
	    reading->left_out <= MAX_LEFT_OUT &&
	    reading->unexplained <=
	    MAX_UNEXPLAINED + (is_forgiven ? forgiven : 0);
}

static bool
has_long_cells(const struct mz_reading *reading)
{
	const struct mz_box box = reading->box;
	const double wide =
	    (double)(box.right - box.left) * reading->maze.grid.height;
	const double high =
	    (double)(box.bottom - box.top) * reading->maze.grid.width;

	return mz_is_square(reading) &&
	    MZ_MAX(wide, high) > LONG_CELL * MZ_MIN(wide, high);
}

/* A grid's score for all but the art or the table that touches it. */
static double
own_score(const struct mz_reading *reading)
{
	return reading->score / (1 - LEFT_OUT_WEIGHT * reading->left_out);
}

/* A clean grid has found the picture's walls, even if it is only a part of them
 * or they are too faint to be sure of. */
static bool
is_clean(const struct mz_reading *reading)
{
	const bool is_flawed = reading->is_part || reading->is_faint;

	return mz_is_square(reading) && !reading->is_unwalled &&
	    !has_long_cells(reading) &&
	    (reading->doubts == 0 || reading->is_faint ||
		(reading->doubts <= MAX_DOUBTS &&
		    2 * reading->usual_wall < reading->color.level)) &&
	    own_score(reading) >= (is_flawed ? SURE_SCORE : CLEAN_SCORE) &&
	    reading->left_out < MAX_LEFT_OUT &&
	    reading->outline >= CLEAN_OUTLINE * reading->pitch;
}

/* After a clean grid, worse guesses at the ink would only make up ends, or hide
 * its flaws. So another reading must have more maze in it, or the same one. */
static bool
is_outdone(const struct mz_reading *reading, const struct mz_reading *clean)
{
	const bool is_better = mz_is_square(reading) &&
	    own_score(reading) > own_score(clean) - SAME_SCORE;
	const bool has_all = !clean->is_part &&
	    clean->left_out <= MZ_SLIGHT_MISFIT &&
	    (!is_better || clean->outline >= SURE_OUTLINE * clean->pitch);
	const double more =
	    mz_is_square(reading) ? FAR_MORE_MAZE : MAX_RIVAL_OUTLINE;

	if (clean->kind == MZ_NO_READING ||
	    mz_box_overlap(reading->box, clean->box) < MAX_OVERLAP ||
	    reading->outline > (has_all ? more : MORE_MAZE) * clean->outline)
		return false;
	if (reading->color.is_light != clean->color.is_light)
		return own_score(reading) < SURE_SCORE ||
		    FAR_MORE_MAZE * reading->outline < clean->outline;
	if (clean->is_faint || !is_better)
		return true;
	if (reading->score > clean->score + 2 * SAME_SCORE &&
	    reading->outline > clean->outline)
		return false;
	return reading->kind != clean->kind ||
	    reading->gap_count != clean->gap_count ||
	    reading->maze.grid.width != clean->maze.grid.width ||
	    reading->maze.grid.height != clean->maze.grid.height;
}

/* A map of blocks scores low for want of an outer wall, so its marks may still
 * be a little of its ink. */
static bool
is_poor(const struct mz_reading *reading)
{
	const bool is_map = reading->kind == MZ_BLOCKS &&
	    reading->is_unwalled && reading->doubts == 0 &&
	    mz_maze_has_ends(&reading->maze);

	return mz_is_square(reading) && reading->score < POOR_SCORE &&
	    reading->left_out + (is_map ? 0 : reading->unexplained) > 0;
}

/* Returns why a reading cannot stand, or NULL. Single pixels fit any picture,
 * so they need narrow corridors or two colours. */
static const char *
find_fault(const struct mz_judge *judge, const struct mz_reading *reading)
{
	const bool is_grid = mz_is_square(reading);

	if (reading->outline <
		(is_grid ? 1 : 2) * MIN_OUTLINE * reading->pitch ||
	    (!is_grid && reading->thickness > MAX_WALL_SHARE * reading->pitch))
		return trivial;
	if (is_open(reading))
		return "its lines have no outer wall";
	if (judge->search == MZ_BARE_DRAWINGS)
		return NULL;
	if (reading->is_faint || is_outdone(reading, &judge->clean))
		return in_parts;
	if (reading->is_part || !fits_pixels(reading) || is_poor(reading) ||
	    (reading->pitch == 1 && reading->ends != NULL &&
		!mz_has_narrow_corridors(&reading->maze.grid)))
		return "its lines keep to no grid, and what lies between them "
		       "is not bare floor";
	if (reading->connected < min_connected[reading->kind])
		return "its lines part the floor into closed pieces, as those "
		       "of a maze with crossings do";
	return NULL;
}

/* Counts the walls that come out to one side of a grid, by the places where its
 * nearest floor is further in than just before. */
static uint32_t
count_spokes(const struct mz_grid *grid, unsigned side)
{
	const enum mz_axis axis = mz_axis_of(side);
	const uint32_t size[] = { grid->width, grid->height };
	const bool is_first = side == MZ_NORTH || side == MZ_WEST;
	uint32_t spokes = 0, last = UINT32_MAX, at[MZ_AXIS_COUNT];

	for (at[!axis] = 1; at[!axis] + 1 < size[!axis]; at[!axis]++) {
		uint32_t depth = 0;

		do {
			depth++;
			at[axis] = is_first ? depth : size[axis] - 1 - depth;
		} while (depth < size[axis] &&
		    !mz_grid_get(grid, (struct mz_pos){ at[0], at[1] }));
		spokes += depth > last && depth < size[axis];
		last = depth;
	}
	return spokes;
}

/* The negative of a maze has a corridor all round, broken only at its gaps. So
 * has a maze whose frame is taken for its outer wall. A braided maze comes near
 * to that, but has gaps of its own. */
static double
moat_factor(const struct mz_reading *reading)
{
	const struct mz_grid *grid = &reading->maze.grid;
	const uint32_t sides = grid->width + grid->height;
	uint32_t spokes = 0;

	if (sides < MIN_MOAT)
		return 1;
	for (unsigned side = 0; side < MZ_DIRS; side++)
		spokes += count_spokes(grid, side);
	if (spokes > 2 + sides / SIDES_PER_SPOKE)
		return 1;
	return reading->gap_count == 2 && reading->attached >= MIN_ATTACHED &&
		!reading->is_sunken ?
	    OPEN_MOAT_FACTOR :
	    FREE_WALLS_FACTOR;
}

static double
score_of(const struct mz_reading *reading)
{
	const struct mz_grid *grid = &reading->maze.grid;
	const bool is_grid = mz_is_square(reading);
	const double moat = is_grid ? moat_factor(reading) : 1;
	double score = reading->connected *
	    MZ_MAX(
		1 - (is_grid ? MISFIT_WEIGHT : 1) * reading->unexplained, 0) *
	    (1 - LEFT_OUT_WEIGHT * reading->left_out);

	if (moat < 1)
		score *= moat;
	else if (is_grid ?
		reading->is_unwalled && reading->attached < MAX_FRAME_SHARE :
		reading->gap_count == 0 || reading->attached < MAX_FRAME_SHARE)
		score *= FREE_WALLS_FACTOR +
		    (1 - FREE_WALLS_FACTOR) * reading->attached;
	if (is_grid && reading->kind != MZ_BLOCKS)
		score *= (double)mz_count_open_cells(grid) / (grid->width / 2) /
		    (grid->height / 2);
	if (mz_is_square(reading) && !mz_has_narrow_corridors(grid))
		score *= WIDE_CORRIDORS_FACTOR;
	if (reading->is_unwalled)
		return UNWALLED_FACTOR * score;
	for (size_t i = 2; i < MZ_MIN(reading->gap_count, MZ_LISTED_GAPS); i++)
		score *= EXTRA_GAP_FACTOR;
	return score;
}

/* Of two readings that score alike, the one with more maze in it is right. Any
 * clutter has a long outline as a drawing, so there the score counts twice. */
static double
merit_of(const struct mz_reading *reading)
{
	return reading->score * sqrt(reading->outline) *
	    (mz_maze_has_ends(&reading->maze) ? 1 : NO_ENDS_FACTOR) *
	    (reading->color.is_light ? LIGHT_WALLS_PRIOR : 1) *
	    (mz_is_square(reading) ? 1 : DRAWING_PRIOR * reading->score) *
	    (has_long_cells(reading) ? LONG_CELLS_PRIOR : 1) *
	    (reading->doubts == 0 ? 1 : DOUBTS_PRIOR) *
	    (reading->subject->grouping == MZ_OVERLAPPING ||
			mz_is_square(reading) ?
		    1 :
		    LOOSE_GROUP_PRIOR);
}

static bool
are_two_mazes(const struct mz_reading *a, const struct mz_reading *b)
{
	return a->kind == b->kind &&
	    mz_box_overlap(a->box, b->box) < MAX_OVERLAP &&
	    MZ_MIN(a->outline, b->outline) >=
	    MIN_SECOND_MAZE * MZ_MAX(a->outline, b->outline) &&
	    MZ_MIN(a->score, b->score) >= SURE_SCORE;
}

/* A drawing may miss a gap or make one, so it has no ends unless they are those
 * of the grid that it stands in for. */
static void
compare_ends(struct mz_judge *judge, struct mz_reading *reading)
{
	struct mz_maze *maze = &reading->maze;
	const bool is_good_grid = mz_is_square(reading) &&
	    reading->score >= SURE_SCORE &&
	    reading->left_out <= MZ_SLIGHT_MISFIT &&
	    reading->doubts <= MAX_DOUBTS;

	for (size_t i = 0; i < 2 && mz_maze_has_ends(maze); i++) {
		const struct mz_point end = mz_picture_middle(
		    &maze->picture, mz_pos_of(mz_end_at(maze, i).node));

		if (is_good_grid)
			judge->grid_ends[i] = end;
		else if (!mz_is_square(reading) && judge->has_grid_ends &&
		    MZ_MIN(mz_span(end, judge->grid_ends[0]),
			mz_span(end, judge->grid_ends[1])) >
			MAX_END_SHIFT * reading->pitch)
			mz_forget_ends(maze);
		judge->has_grid_ends |= is_good_grid;
	}
}

/* A grid that is rejected falls back to a drawing, so the cause of a refusal is
 * the fault of the drawing that has the most in it. Its negative has as much,
 * and is trivial. */
static void
note_rejection(
    struct mz_judge *judge, const struct mz_reading *reading, const char *fault)
{
	const double extent = reading->outline / (fault == trivial ? 2 : 1);

	if (reading->merit > judge->rival_merit) {
		judge->rival_merit = reading->merit;
		judge->rival_outline = reading->outline;
		judge->is_rival_light = reading->color.is_light;
	}
	if (reading->pitch < FINE_PITCH)
		fault = "its lines are too fine and close to be told apart";
	if (!mz_is_square(reading) && extent > judge->fault_extent) {
		judge->fault = fault;
		judge->has_corridors = fault != trivial;
		judge->fault_extent = extent;
	}
}

void
mz_judge_reading(struct mz_judge *judge, struct mz_reading *reading)
{
	const char *fault;

	measure_pieces(reading, judge->err);
	reading->color = reading->subject->ink.color;
	reading->outline = outline_of(reading);
	if (!mz_is_square(reading))
		reading->outline = MZ_MIN(reading->outline,
		    OUTLINE_OF_RUN * (double)reading->subject->runs);
	reading->maze.picture.reach = MZ_REACH_IN_PITCHES * reading->pitch;
	reading->score = score_of(reading);
	if (fits_pixels(reading) || reading->score >= SURE_SCORE ||
	    judge->search == MZ_BARE_DRAWINGS)
		mz_find_ends(reading);
	if (judge->err->status != MZ_OK)
		return;
	compare_ends(judge, reading);
	reading->merit = merit_of(reading);
	fault = find_fault(judge, reading);
	if (is_clean(reading) &&
	    reading->outline > MORE_MAZE * judge->clean.outline) {
		judge->clean = *reading;
		judge->is_sure |= reading->is_faint &&
		    reading->score >= CLEAN_SCORE &&
		    judge->best.kind == MZ_NO_READING;
	}
	if (fault != NULL) {
		note_rejection(judge, reading, fault);
		return;
	}
	judge->has_second_maze |= are_two_mazes(reading, &judge->best);
	judge->is_sure |= reading->score >= SURE_SCORE &&
	    !has_long_cells(reading) && mz_is_square(reading) &&
	    reading->outline >= SURE_OUTLINE * reading->pitch &&
	    reading->unexplained <= SURE_MISFIT &&
	    reading->left_out <= MZ_SLIGHT_MISFIT && reading->doubts == 0 &&
	    (mz_maze_has_ends(&reading->maze) ||
		reading->gap_count + reading->marks.count == 0);
	reading->maze.picture.is_unsure |=
	    reading->unexplained > 0 || reading->left_out > MZ_SLIGHT_MISFIT;
	if (reading->merit > CLEAR_LEAD * judge->best.merit) {
		mz_maze_free(&judge->best.maze);
		judge->best = *reading;
		reading->maze = (struct mz_maze){ 0 };
	}
}

bool
mz_judge_verdict(const struct mz_judge *judge, struct mz_error *err)
{
	const struct mz_reading *best = &judge->best, *clean = &judge->clean;
	const bool has_rival = judge->rival_merit > MAX_RIVAL * best->merit &&
	    (judge->is_rival_light == best->color.is_light ||
		judge->rival_outline > MAX_RIVAL * best->outline);
	const bool is_fragment =
	    (best->score < SURE_SCORE &&
		(has_rival ||
		    judge->fault_extent > MAX_RIVAL_OUTLINE * best->outline)) ||
	    ((clean->is_faint || clean->is_part ||
		 clean->outline > FAR_MORE_MAZE * best->outline) &&
		is_outdone(best, clean));
	const char *fault =
	    best->kind != MZ_NO_READING ? in_parts : judge->fault;

	if (judge->has_second_maze)
		return mz_refuse(err,
		    "the picture seems to hold more than one maze: crop it to "
		    "one");
	if (best->kind != MZ_NO_READING && !is_fragment)
		return true;
	if (clean->is_faint)
		return mz_refuse(err,
		    "some of the picture's walls are too faint to be sure of");
	return mz_refuse(err, NO_MAZE "%s",
	    fault != NULL ? fault : "it has no lines that could be walls");
}
