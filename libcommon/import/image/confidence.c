#include "import/image/confidence.h"

/* Blocks often stand apart, so any solid patch of about their size counts as
 * wall. */
static bool
is_loose_block(
    const struct mz_subject *subject, const struct mz_blob *blob, double pitch)
{
	const double run = (double)blob->area / blob->runs;

	return run >= 0.8 * pitch && blob->area >= 0.8 * pitch * pitch &&
	    blob->area <= subject->blobs.items[subject->core].area;
}

/* Whether walls run on well outside the grid, which is then only a part of the
 * maze. A little may, such as an arrow that touches a wall. */
static bool
spills_over(const struct mz_subject *subject, const struct mz_ruled *ruled,
    double pitch)
{
	const struct mz_bands *bands = ruled->bands;
	const struct mz_warp back = mz_warp_inverse(&ruled->upright->warp);
	const double slack = 0.4 * pitch * ruled->upright->zoom;
	double outside = 0;

	for (size_t i = 0; i < subject->blobs.run_count; i++) {
		const struct mz_run *run = &subject->blobs.runs[i];
		struct mz_point at;

		if (run->blob != subject->core &&
		    !(ruled->build == MZ_BLOCKS &&
			is_loose_block(
			    subject, &subject->blobs.items[run->blob], pitch)))
			continue;
		at = mz_warp_point(&back,
		    (struct mz_point){
			(run->from + run->to) / 2.0, run->y + 0.5 });
		outside += at.x < bands[0].edges[0] - slack ||
		    at.x > bands[0].edges[bands[0].count] + slack ||
		    at.y < bands[1].edges[0] - slack ||
		    at.y > bands[1].edges[bands[1].count] + slack;
	}
	return outside > 0.08 * subject->blobs.items[subject->core].runs +
	    (ruled->build == MZ_THIN_WALLS ? pitch : 0);
}

static bool
has_ink_near(const struct mz_ink *ink, const struct mz_ruled *ruled,
    struct mz_point upright)
{
	const struct mz_point at =
	    mz_warp_point(&ruled->upright->warp, upright);

	for (int i = 0; i < 9; i++) {
		const int right = i % 3 - 1, down = i / 3 - 1;

		if (mz_plane_blend(&ink->strength,
			(struct mz_point){ at.x + right, at.y + down }) >
		    ink->threshold)
			return true;
	}
	return false;
}

/* Whether two outer walls both go on past a third, which is then an inner one.
 */
static bool
sides_run_on(const struct mz_ink *ink, const struct mz_ruled *ruled)
{
	const struct mz_bands *bands = ruled->bands;

	for (unsigned side = 0; side < MZ_DIRS; side++) {
		const struct mz_bands *along = &bands[side % 2],
				      *across = &bands[1 - side % 2];
		const double beyond = 0.6 * (along->edges[2] - along->edges[0]);
		const double out = side < 2 ?
		    along->edges[0] - beyond :
		    along->edges[along->count] + beyond;
		bool both = true;

		for (uint32_t band = 0; band < across->count;
		     band += across->count - 1) {
			const double wall =
			    (across->edges[band] + across->edges[band + 1]) / 2;

			both &= has_ink_near(ink, ruled,
			    side % 2 == 0 ? (struct mz_point){ out, wall } :
					    (struct mz_point){ wall, out });
		}
		if (both)
			return true;
	}
	return false;
}

bool
mz_is_part_of_maze(const struct mz_hypothesis *sighting,
    const struct mz_ruled *ruled, double pitch)
{
	return spills_over(&sighting->subject, ruled, pitch) ||
	    (ruled->build == MZ_THIN_WALLS &&
		sides_run_on(&sighting->ink, ruled));
}

static bool
lacks_outer_wall(const struct mz_ruled *ruled)
{
	const struct mz_bands *bands = ruled->bands;

	return bands[0].first_is_added || bands[0].last_is_added ||
	    bands[1].first_is_added || bands[1].last_is_added;
}

/* Whether walls reach all four edges of the picture, around cells that are
 * square. */
static bool
runs_off_picture(const struct mz_subject *subject, const struct mz_ruled *ruled)
{
	const struct mz_bands *bands = ruled->bands;
	const double across = bands[0].edges[2] - bands[0].edges[0],
		     down = bands[1].edges[2] - bands[1].edges[0];

	if (MZ_MAX(across, down) > 1.2 * MZ_MIN(across, down))
		return false;
	return subject->box.left <= 1 && subject->box.top <= 1 &&
	    subject->box.right + 1 >= subject->width &&
	    subject->box.bottom + 1 >= subject->height;
}

static bool
could_be_maze(const struct mz_grid_shape *shape, enum mz_build build)
{
	const bool thin = build == MZ_THIN_WALLS;

	if (shape->floor < 0.12 || shape->floor > 0.95 ||
	    (thin && (shape->largest_piece < 0.2 || shape->open_sides > 0.9)))
		return false;
	if (build != MZ_BLOCKS && !shape->is_tight &&
	    shape->walled_posts < 0.45)
		return false;
	/* In the negative of a maze, its outer wall is such a ring. */
	if (!thin && shape->has_ring && shape->is_tight && shape->gaps == 0)
		return false;
	return !shape->has_moat;
}

enum mz_confidence
mz_confidence_of(const struct mz_subject *subject, const struct mz_ruled *ruled,
    const struct mz_grid_shape *shape, bool is_whole_picture)
{
	const bool thin = ruled->build == MZ_THIN_WALLS;

	if (!could_be_maze(shape, ruled->build))
		return MZ_NOT_FOUND;
	if (shape->most_open_side <= (thin ? 0.45 : 0.35) && shape->gaps <= 8 &&
	    !lacks_outer_wall(ruled)) {
		if (thin)
			return MZ_CERTAIN;
		return shape->largest_piece >= 0.85 ? MZ_CONNECTED : MZ_WALLED;
	}

	/* With no outer wall to show where a maze ends, the picture's edge
	 * must. Otherwise a route might go round the outside of a maze that is
	 * not a rectangle. */
	if (!is_whole_picture || !ruled->bands[0].fills_frame ||
	    !ruled->bands[1].fills_frame)
		return MZ_NOT_FOUND;
	if (thin &&
	    (shape->walled_posts < 0.85 || !runs_off_picture(subject, ruled)))
		return MZ_NOT_FOUND;
	return MZ_UNWALLED;
}
