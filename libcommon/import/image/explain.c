#include "import/image/explain.h"

/* This many pixels are added on the top and left, where a coordinate just under
 * zero would print as -0. */
#define NUDGE 0.01

static void
explain_corners(const struct mz_import *job)
{
	const struct mz_picture_map *map = &job->maze->picture;
	struct mz_point at[] = { { 0, 0 }, { map->columns, 0 },
		{ map->columns, map->rows }, { 0, map->rows } };

	for (size_t i = 0; i < MZ_COUNT(at); i++)
		at[i] = mz_picture_point(map, at[i]);
	mz_explain(job,
	    "corners: %.0f,%.0fpx %.0f,%.0fpx %.0f,%.0fpx %.0f,%.0fpx",
	    at[0].x + NUDGE, at[0].y + NUDGE, at[1].x, at[1].y + NUDGE, at[2].x,
	    at[2].y, at[3].x + NUDGE, at[3].y);
}

void
mz_explain_exact(const struct mz_import *job, bool by_note)
{
	const struct mz_picture_map *map = &job->maze->picture;

	mz_explain(job, "wall: the pixels of under half brightness");
	if (map->is_grid && map->columns >= 2)
		mz_explain(job,
		    "grid: walls of %.0f pixels and corridors of %.0f, %s",
		    map->column_edges[1] - map->column_edges[0],
		    map->column_edges[2] - map->column_edges[1],
		    by_note ? "by the image's own note" :
			      "since every edge keeps to those");
	else
		mz_explain(job, "grid: a position for each pixel");
	explain_corners(job);
	if (mz_end_count(job->maze) > 0)
		mz_explain(job, "ends: %s",
		    by_note ? "by the image's own note" :
			      "the two gaps in the outer wall");
}

static void
explain_ends(const struct mz_import *job, const struct mz_detection *detection)
{
	const char *start = mz_hue_names[detection->start_hue];

	switch (detection->ends_by) {
	case MZ_ENDS_BY_MARKS:
		mz_explain(job, "ends: from the %s mark to the %s", start,
		    mz_hue_names[detection->goal_hue]);
		break;
	case MZ_ENDS_BY_GAPS:
		mz_explain(job, "ends: the two gaps in the outer wall");
		break;
	case MZ_ENDS_BY_MARK_AND_GAP:
		mz_explain(job,
		    "ends: the %s mark, and the one gap in the outer wall",
		    start);
		break;
	case MZ_ENDS_UNKNOWN:
		mz_explain(job,
		    "ends: no pair of coloured marks was seen, and not just "
		    "two gaps");
		break;
	}
}

void
mz_explain_detection(
    const struct mz_import *job, const struct mz_detection *detection)
{
	const struct mz_picture_map *map = &job->maze->picture;

	if (detection->is_robot_map) {
		mz_explain(job,
		    "wall: all but the white, as in a robot's map, whose grey "
		    "was never seen");
		mz_explain(job, "grid: a position for each pixel");
		return;
	}
	mz_explain(job, "wall: %s%s%s than the floor%s",
	    detection->wall_hue != MZ_NO_HUE ?
		mz_hue_names[detection->wall_hue] :
		"",
	    detection->wall_hue != MZ_NO_HUE ? ", " : "",
	    detection->light_walls ? "lighter" : "darker",
	    detection->uneven_light ? " around it, since the light is uneven" :
				      "");
	if (!map->is_grid)
		mz_explain(job,
		    "grid: none, so a position is %.0f by %.0f pixels, with "
		    "cracks closed and the outside sealed",
		    map->row_edges[1], map->row_edges[1]);
	else if (detection->wall_kind == MZ_BLOCKS)
		mz_explain(
		    job, "grid: blocks of %.1f pixels", detection->pitch);
	else
		mz_explain(job,
		    "grid: cells every %.1f pixels, with walls of %.1f",
		    detection->pitch, detection->thickness);
	explain_corners(job);
	explain_ends(job, detection);
}

bool
mz_refuse_detection(const struct mz_detection *detection, struct mz_error *err)
{
	const struct mz_near_miss *miss = &detection->near_miss;

	if (detection->has_second_maze)
		return mz_refuse(err,
		    "the picture seems to hold more than one maze: crop it to "
		    "one");
	if (miss->doubts > 0)
		return mz_refuse(err,
		    "the picture shows a grid of %lu by %lu positions, but "
		    "%llu of them %s clearly wall or floor, the first at "
		    "%.0f,%.0fpx: mend it there, or try --from drawing to "
		    "follow the lines as they are",
		    (unsigned long)miss->size.x, (unsigned long)miss->size.y,
		    (unsigned long long)miss->doubts,
		    miss->doubts == 1 ? "is not" : "are not",
		    miss->first_doubt.x, miss->first_doubt.y);
	return mz_refuse(err,
	    "no maze was found in the picture, neither a square grid nor lines "
	    "that enclose corridors: crop it to the maze, or try --from "
	    "pixels to take each dark pixel for a wall");
}
