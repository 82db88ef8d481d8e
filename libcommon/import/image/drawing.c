/* Proposes a maze with walls of any shape, and a position for each pixel. Its
 * floor is flooded from the largest piece, lowest barriers first, and a way is
 * opened to each other piece as the flood reaches it. So a watermark in a
 * corridor is crossed, and a faint wall or a crack is not. */
#include "import/image/reading.h"

/* A piece of floor that touches the outside is only a notch in the outer wall
 * if it has less than this share of the largest one's area. */
#define MAX_NOTCH_SHARE 0.05

/* An arrow or a route may part a gap. Parts this many pitches apart are one. */
#define SAME_GAP 1.2

struct flood {
	struct mz_enclosure enclosure;
	uint8_t *barriers; /* the enclosure's */
	size_t steps[MZ_DIRS];

	/* For each pixel that was reached, 1 more than the way into it. */
	uint8_t *ways;

	/* For each barrier, a queue of pixels and how many have left it. */
	struct mz_list queues[MZ_SOLID];
	size_t taken[MZ_SOLID];
	struct mz_error *err;
};

static bool
touches_outside(const struct flood *flood, size_t pixel)
{
	for (unsigned dir = 0; dir < MZ_DIRS; dir++)
		if (flood->barriers[pixel + flood->steps[dir]] == MZ_EXTERIOR)
			return true;
	return false;
}

/* Fills in the notches, and queues a pixel of the largest piece. */
static bool
find_source(struct flood *flood)
{
	static const uint8_t is_floor[256] = { [MZ_CLEAR] = true };
	const struct mz_plane *barriers = &flood->enclosure.barriers;
	struct mz_blobs pieces = { 0 };
	const struct mz_blob *largest = NULL;

	if (mz_find_blobs(
		&pieces, barriers, is_floor, MZ_4_CONNECTED, flood->err) &&
	    pieces.count > 0)
		largest = mz_longest_blob(&pieces);
	for (size_t i = 0; largest != NULL && i < pieces.run_count; i++) {
		const struct mz_run run = pieces.runs[i];
		struct mz_blob *piece = &pieces.items[run.blob];
		const size_t row = (size_t)run.y * barriers->width;

		if (piece == largest && flood->queues[MZ_CLEAR].count == 0)
			mz_list_push(&flood->queues[MZ_CLEAR], row + run.from,
			    flood->err);
		for (size_t x = run.from;
		     piece->area < MAX_NOTCH_SHARE * largest->area &&
		     x < run.to;
		     x++)
			piece->chosen |= touches_outside(flood, row + x);
	}
	if (largest != NULL)
		mz_paint_chosen(&pieces, barriers, 1, MZ_SOLID);
	mz_blobs_free(&pieces);
	return largest != NULL;
}

/* Queues a pixel's new neighbours, and opens the way back to it if one is
 * floor. Returns the lowest barrier that may now have a queue. */
static uint8_t
spread(struct flood *flood, size_t pixel, uint8_t level)
{
	uint8_t *barriers = flood->barriers;

	for (unsigned dir = 0; dir < MZ_DIRS; dir++) {
		const size_t next = pixel + flood->steps[dir];
		const uint8_t barrier = barriers[next];

		if (barrier >= MZ_SOLID || flood->ways[next] != 0)
			continue;
		flood->ways[next] = (uint8_t)(dir + 1);
		mz_list_push(&flood->queues[barrier], next, flood->err);
		level = MZ_MIN(level, barrier);
		for (size_t back = pixel;
		     barrier == MZ_CLEAR && barriers[back] != MZ_CLEAR;
		     back -= flood->steps[flood->ways[back] - 1])
			barriers[back] = MZ_CLEAR;
	}
	return level;
}

static bool
flood_floor(struct flood *flood)
{
	const struct mz_plane *barriers = &flood->enclosure.barriers;

	flood->barriers = barriers->bytes;
	flood->steps[MZ_NORTH] = 0 - (size_t)barriers->width;
	flood->steps[MZ_EAST] = 1;
	flood->steps[MZ_SOUTH] = barriers->width;
	flood->steps[MZ_WEST] = SIZE_MAX;
	flood->ways = mz_alloc(
	    (uint64_t)barriers->width * barriers->height, 1, flood->err);
	if (flood->ways == NULL || !find_source(flood))
		return false;
	for (uint8_t level = MZ_CLEAR; level < MZ_SOLID;)
		if (flood->taken[level] == flood->queues[level].count)
			level++;
		else
			level = spread(flood,
			    (size_t)flood->queues[level]
				.items[flood->taken[level]++],
			    level);
	return flood->err->status == MZ_OK;
}

/* Adds a pixel of floor that meets the outside to the box of its gap. */
static void
add_to_gap(struct mz_reading *reading, struct mz_box *gaps, struct mz_pos pos)
{
	const struct mz_box box = { pos.x, pos.y, pos.x + 1, pos.y + 1 };
	size_t i = 0;

	while (i < reading->gap_count &&
	    mz_box_distance(gaps[i], mz_box_middle(box)) >
		SAME_GAP * reading->pitch)
		i++;
	if (i < reading->gap_count)
		gaps[i] = mz_box_union(gaps[i], box);
	else if (i <= MZ_LISTED_GAPS)
		gaps[reading->gap_count++] = box;
}

static void
take_floor(const struct flood *flood, struct mz_reading *reading)
{
	const struct mz_enclosure *enclosure = &flood->enclosure;
	const struct mz_plane *barriers = &enclosure->barriers;
	struct mz_grid *grid = &reading->maze.grid;
	struct mz_box gaps[MZ_LISTED_GAPS + 1] = { { 0 } };

	foreach_pos (at, barriers->width, barriers->height) {
		const size_t pixel = (size_t)at.y * barriers->width + at.x;
		const struct mz_pos pos = { (uint32_t)(enclosure->left + at.x),
			(uint32_t)(enclosure->top + at.y) };

		if (barriers->bytes[pixel] != MZ_CLEAR ||
		    !mz_grid_has(grid, pos))
			continue;
		mz_grid_set(grid, pos);
		if (touches_outside(flood, pixel) ||
		    mz_grid_on_border(grid, pos))
			add_to_gap(reading, gaps, pos);
	}
	for (size_t i = 0; i < MZ_MIN(reading->gap_count, MZ_LISTED_GAPS); i++)
		reading->gaps[i] = mz_grid_nearest(grid,
		    (struct mz_pos){ (gaps[i].left + gaps[i].right) / 2,
			(gaps[i].top + gaps[i].bottom) / 2 });
}

void
mz_propose_drawing(const struct mz_subject *subject, struct mz_judge *judge)
{
	struct mz_error *err = judge->err;
	const struct mz_plane *picture = &subject->ink.walls;
	struct mz_reading reading = { .kind = MZ_DRAWING,
		.box = subject->box,
		.thickness = subject->thickness,
		.subject = subject };
	const bool is_sealed = judge->search != MZ_BARE_DRAWINGS;
	struct mz_maze *maze = &reading.maze;
	struct flood flood = { .err = err };

	if (mz_enclose(&flood.enclosure, subject, is_sealed) &&
	    flood_floor(&flood) &&
	    mz_grid_init(&maze->grid, picture->width, picture->height, err) &&
	    mz_picture_map_squares(&maze->picture, &maze->grid, 1, err)) {
		maze->picture.is_unsure = true;
		reading.pitch = flood.enclosure.corridor + reading.thickness;
		reading.unexplained = flood.enclosure.shaded;

		take_floor(&flood, &reading);
		mz_judge_reading(judge, &reading);
	}
	for (size_t i = 0; i < MZ_COUNT(flood.queues); i++)
		mz_free(flood.queues[i].items);
	mz_free(flood.ways);
	mz_plane_free(&flood.enclosure.barriers);
	mz_maze_free(maze);
}
