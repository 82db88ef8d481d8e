#include "render/solid/trace.h"

struct mz_pos
mz_right_of(struct mz_pos corner, unsigned way)
{
	corner.x -= way == MZ_SOUTH || way == MZ_WEST;
	corner.y -= way == MZ_NORTH || way == MZ_WEST;
	return corner;
}

/* Every contour has an edge that runs east, along the top of a position. Those
 * that have been followed are noted in `traced`. */
static void
follow(const struct mz_grid *solid, struct mz_grid *traced, struct mz_pos first,
    const struct mz_tracer *tracer)
{
	struct mz_pos corner = first;
	unsigned way = MZ_EAST;

	do {
		if (way == MZ_EAST)
			mz_grid_set(traced, corner);
		tracer->edge(tracer->context, corner, way);
		corner = mz_step(corner, way);
		if (!mz_grid_get(solid, mz_right_of(corner, way)))
			way = (way + 1) % MZ_DIRS;
		else if (mz_grid_get(solid, mz_left_of(corner, way)))
			way = (way + MZ_DIRS - 1) % MZ_DIRS;
	} while (way != MZ_EAST || !mz_pos_equals(corner, first));
	tracer->close(tracer->context);
}

bool
mz_trace_edges(const struct mz_grid *solid, const struct mz_tracer *tracer,
    struct mz_error *err)
{
	struct mz_grid traced = { 0 };
	const bool ok = mz_grid_init(&traced, solid->width, solid->height, err);

	for (struct mz_pos pos = { 0, 0 }; ok && mz_grid_seek(solid, &pos);
	     pos.x++)
		if (!mz_grid_get(solid, mz_step(pos, MZ_NORTH)) &&
		    !mz_grid_get(&traced, pos))
			follow(solid, &traced, pos, tracer);
	mz_grid_free(&traced);
	return ok;
}
