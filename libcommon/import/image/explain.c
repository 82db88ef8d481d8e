#include "import/image/reading.h"

#include "maze/ends.h"

/* This many pixels are added where a coordinate just under zero would print as
 * -0. */
#define NUDGE 0.01

static void
explain_wall(const struct mz_import *job, const struct mz_reading *reading)
{
	const struct mz_wall_color *color = &reading->color;

	if (reading->kind == MZ_NO_READING)
		mz_explain(job, "wall: the pixels of under half brightness");
	else if (reading->kind == MZ_ROBOT_MAP)
		mz_explain(job,
		    "wall: all but the white, as in a robot's map, whose grey "
		    "was never seen");
	else
		mz_explain(job, "wall: %s%s%s than the floor%s",
		    color->hue != MZ_NO_HUE ? mz_hue_names[color->hue] : "",
		    color->hue != MZ_NO_HUE ? ", " : "",
		    color->is_light ? "lighter" : "darker",
		    color->is_local ? " around it, since the light is uneven" :
				      "");
}

static void
explain_grid(const struct mz_import *job, const struct mz_reading *reading,
    double zoom, bool by_note)
{
	const struct mz_picture_map *map = &job->maze->picture;
	const double *edges = map->column_edges;

	if (reading->kind == MZ_DRAWING)
		mz_explain(job,
		    "grid: none, so a position is %.2g by %.2g pixels, with "
		    "cracks closed and the outside sealed",
		    edges[1], edges[1]);
	else if (reading->kind == MZ_BLOCKS)
		mz_explain(
		    job, "grid: blocks of %.1f pixels", reading->pitch / zoom);
	else if (mz_is_square(reading))
		mz_explain(job,
		    "grid: cells every %.1f pixels, with walls of %.1f",
		    reading->pitch / zoom, reading->thickness / zoom);
	else if (map->is_grid && map->columns >= 2)
		mz_explain(job,
		    "grid: walls of %g pixels and corridors of %g, %s",
		    edges[1] - edges[0], edges[2] - edges[1],
		    by_note ? "by the image's own note" :
			      "since every edge keeps to those");
	else
		mz_explain(job, "grid: a position for each pixel");
}

void
mz_explain_reading(const struct mz_import *job,
    const struct mz_reading *reading, double zoom, bool by_note)
{
	const struct mz_picture_map *map = &job->maze->picture;
	struct mz_point at[] = { { 0, 0 }, { map->columns, 0 },
		{ map->columns, map->rows }, { 0, map->rows } };

	explain_wall(job, reading);
	explain_grid(job, reading, zoom, by_note);
	for (size_t i = 0; i < MZ_COUNT(at); i++)
		at[i] = mz_picture_point(map, at[i]);
	mz_explain(job,
	    "corners: %.0f,%.0fpx %.0f,%.0fpx %.0f,%.0fpx %.0f,%.0fpx",
	    at[0].x + NUDGE, at[0].y + NUDGE, at[1].x, at[1].y + NUDGE, at[2].x,
	    at[2].y, at[3].x + NUDGE, at[3].y);
	if (mz_end_count(job->maze) == 0)
		mz_explain(job, "ends: neither marks nor gaps settle them");
	else if (by_note)
		mz_explain(job, "ends: by the image's own note");
	else if (reading->kind == MZ_NO_READING)
		mz_explain(job, "ends: the two gaps in the outer wall");
	else if (reading->ends != NULL)
		mz_explain(job, "ends: %s", reading->ends);
	else
		mz_explain(job, "ends: from the %s mark to the %s",
		    mz_hue_names[reading->start_hue],
		    mz_hue_names[reading->goal_hue]);
}
