#include "import/image/positions.h"

#include "import/image/classifier.h"
#include "maze/gaps.h"

/* doubts->first is the first unclear position, or if there is none, the first
 * smudged one. */
static void
count_doubt(const struct mz_sampling_grid *sampling, struct mz_pos pos,
    enum mz_class class, struct mz_doubts *doubts)
{
	const bool is_first = doubts->unclear == 0 &&
	    (class == MZ_CLASS_UNCLEAR ||
		(class == MZ_CLASS_SMUDGED && doubts->smudged == 0));
	const double *columns = sampling->bands[MZ_X_AXIS].edges + pos.x,
		     *rows = sampling->bands[MZ_Y_AXIS].edges + pos.y;

	if (is_first)
		doubts->first =
		    (struct mz_point){ (columns[0] + columns[1]) / 2,
			    (rows[0] + rows[1]) / 2 };
	doubts->unclear += class == MZ_CLASS_UNCLEAR;
	doubts->smudged += class == MZ_CLASS_SMUDGED;
	doubts->cells += class != MZ_CLASS_WALL &&
	    !mz_band_is_thin(sampling, pos.x) &&
	    !mz_band_is_thin(sampling, pos.y);
}

/* Whether a third of the thin walls that cross an axis are slanting. */
static bool
walls_slant(const struct mz_classifier *classifier, const struct mz_grid *grid,
    enum mz_axis axis)
{
	const struct mz_pos first = { axis != MZ_X_AXIS, axis == MZ_X_AXIS };
	uint64_t walls = 0, slanting = 0;

	for (struct mz_pos pos = first; pos.y < grid->height; pos.y += 2) {
		for (pos.x = first.x; pos.x < grid->width; pos.x += 2) {
			if (mz_grid_get(grid, pos))
				continue;
			walls++;
			slanting += mz_wall_slants(classifier, pos, axis);
		}
	}
	return 3 * slanting > walls;
}

/* Makes a wall of each post that a wall touches. */
static void
mend_posts(struct mz_grid *grid)
{
	for (struct mz_pos pos = { 0, 0 }; pos.y < grid->height; pos.y += 2)
		for (pos.x = 0; pos.x < grid->width; pos.x += 2)
			for (unsigned dir = 0; dir < MZ_DIRS; dir++)
				if (mz_grid_has(grid, mz_step(pos, dir)) &&
				    !mz_grid_get(grid, mz_step(pos, dir)))
					mz_grid_clear(grid, pos);
}

/* In an outer wall, an open corner that leads nowhere is not a gap. */
static void
close_corners(struct mz_grid *grid)
{
	for (unsigned i = 0; i < 4; i++) {
		const struct mz_pos corner = { i % 2 * (grid->width - 1),
			i / 2 * (grid->height - 1) };

		if (mz_grid_ways(grid, corner) == 0)
			mz_grid_clear(grid, corner);
	}
}

bool
mz_read_positions(const struct mz_sampling_grid *sampling, struct mz_grid *grid,
    struct mz_doubts *doubts, struct mz_error *err)
{
	struct mz_classifier classifier;

	*doubts = (struct mz_doubts){ 0 };
	mz_grid_free(grid);
	if (!mz_grid_init(grid, sampling->bands[MZ_X_AXIS].count,
		sampling->bands[MZ_Y_AXIS].count, err))
		return false;
	mz_classifier_init(&classifier, sampling);
	for (struct mz_pos pos = { 0, 0 }; pos.y < grid->height; pos.y++) {
		for (pos.x = 0; pos.x < grid->width; pos.x++) {
			const enum mz_class class =
			    mz_classify_position(&classifier, pos);

			count_doubt(sampling, pos, class, doubts);
			if (class == MZ_CLASS_FLOOR ||
			    class == MZ_CLASS_SMUDGED)
				mz_grid_set(grid, pos);
		}
	}
	doubts->slants = sampling->wall_kind == MZ_THIN_WALLS &&
	    (walls_slant(&classifier, grid, MZ_X_AXIS) ||
		walls_slant(&classifier, grid, MZ_Y_AXIS));
	if (sampling->wall_kind == MZ_THIN_WALLS)
		mend_posts(grid);
	else if (3 * mz_border_openings(grid, grid->width) <=
	    2 * (grid->width + grid->height - 2))
		close_corners(grid);
	return true;
}

static uint32_t
count_open(const struct mz_grid *grid, enum mz_axis axis, uint32_t band)
{
	uint32_t open = 0;

	for (uint32_t i = 0;
	     i < (axis == MZ_X_AXIS ? grid->height : grid->width); i++)
		open += mz_grid_get(grid,
		    axis == MZ_X_AXIS ? (struct mz_pos){ band, i } :
					(struct mz_pos){ i, band });
	return open;
}

/* Returns how many bands lie outside the innermost unbroken wall at one end of
 * an axis. */
static uint32_t
count_outer_bands(const struct mz_grid *grid, enum mz_axis axis, bool at_end)
{
	const uint32_t count = axis == MZ_X_AXIS ? grid->width : grid->height;
	const uint32_t length = axis == MZ_X_AXIS ? grid->height : grid->width;
	uint32_t outer = 0;

	for (uint32_t i = 0; i < count / 4; i++) {
		const uint32_t open =
		    count_open(grid, axis, at_end ? count - 1 - i : i);

		if (4 * open > length)
			break;
		if (open == 0)
			outer = i;
	}
	return outer;
}

bool
mz_trim_bands(struct mz_sampling_grid *sampling, const struct mz_grid *grid)
{
	bool trimmed = false;

	for (enum mz_axis axis = 0;
	     axis < MZ_AXIS_COUNT && sampling->wall_kind != MZ_THIN_WALLS;
	     axis++) {
		struct mz_bands *bands = &sampling->bands[axis];
		const uint32_t before = count_outer_bands(grid, axis, false),
			       after = count_outer_bands(grid, axis, true);

		bands->count -= before + after;
		memmove(bands->edges, bands->edges + before,
		    (bands->count + 1) * sizeof *bands->edges);
		bands->begins_with_corridor ^= before % 2 == 1;
		trimmed |= before + after > 0;
	}
	return trimmed;
}
