/* Proposes a maze with walls of any shape, and a position for each pixel. Its
 * floor is flooded as a watershed: where two pieces that nothing joins meet, a
 * way is opened over the lowest barrier between them. So a watermark in a
 * corridor is crossed, and a faint wall or a crack is not. */
#include "base/union_find.h"
#include "import/image/reading.h"

/* A piece of floor that touches the outside is only a notch in the outer wall
 * if it has less than this share of the largest one's area. */
#define MAX_NOTCH_SHARE 0.05

/* An arrow or a route may part a gap. Parts this many pitches apart are one. */
#define SAME_GAP 1.2

struct flood {
	struct mz_enclosure enclosure;
	uint8_t *barriers; /* the enclosure's */
	struct mz_blobs pieces;
	struct mz_disjoint_sets sets; /* of the owners */

	/* For each pixel that was reached: 1 more than the piece that it was
	 * reached from, and the direction back towards that. */
	uint32_t *owners;
	uint8_t *ways_back;

	/* For each barrier, a queue of pixels. */
	struct mz_list queues[MZ_SOLID];
	size_t steps[MZ_DIRS];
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

/* Queues the barriers beside a pixel, none lower than the flood's level. */
static void
spread(struct flood *flood, size_t pixel, uint8_t level)
{
	for (unsigned dir = 0; dir < MZ_DIRS; dir++) {
		const size_t next = pixel + flood->steps[dir];
		const uint8_t barrier = flood->barriers[next];

		if (barrier == MZ_CLEAR || barrier >= MZ_SOLID ||
		    flood->owners[next] != 0)
			continue;
		flood->owners[next] = flood->owners[pixel];
		flood->ways_back[next] = (uint8_t)mz_opposite(dir);
		mz_list_push(
		    &flood->queues[MZ_MAX(barrier, level)], next, flood->err);
	}
}

/* Gives each piece of floor its pixels, but fills in the notches. */
static void
find_sources(struct flood *flood)
{
	const struct mz_plane *barriers = &flood->enclosure.barriers;
	const struct mz_blobs *pieces = &flood->pieces;
	const double notch = MAX_NOTCH_SHARE * mz_longest_blob(pieces)->area;

	foreach_run (run, pieces) {
		struct mz_blob *piece = &pieces->items[run->blob];
		const size_t row = (size_t)run->y * barriers->width;

		for (size_t x = run->from; piece->area < notch && x < run->to;
		     x++)
			piece->chosen |= touches_outside(flood, row + x);
	}
	mz_paint_chosen(pieces, barriers, 1, MZ_SOLID);
	foreach_run (run, pieces) {
		const bool is_notch = pieces->items[run->blob].chosen;
		const size_t row = (size_t)run->y * barriers->width;

		for (size_t x = run->from; !is_notch && x < run->to; x++) {
			flood->owners[row + x] = run->blob + 1;
			spread(flood, row + x, MZ_CLEAR);
		}
	}
}

static void
open_way_back(const struct flood *flood, size_t pixel)
{
	for (; flood->barriers[pixel] != MZ_CLEAR;
	     pixel += flood->steps[flood->ways_back[pixel]])
		flood->barriers[pixel] = MZ_CLEAR;
}

static void
join_pieces(struct flood *flood, size_t pixel, uint8_t level)
{
	const uint32_t *owners = flood->owners;

	for (unsigned dir = 0; dir < MZ_DIRS; dir++) {
		const size_t next = pixel + flood->steps[dir];

		if (owners[next] != 0 && flood->barriers[next] <= level &&
		    mz_merge_sets(&flood->sets, owners[pixel], owners[next])) {
			open_way_back(flood, pixel);
			open_way_back(flood, next);
		}
	}
	spread(flood, pixel, level);
}

static bool
flood_floor(struct flood *flood)
{
	const struct mz_plane *barriers = &flood->enclosure.barriers;
	static const uint8_t is_floor[256] = { [MZ_CLEAR] = true };
	const size_t width = barriers->width, area = width * barriers->height;

	flood->barriers = barriers->bytes;
	flood->steps[MZ_NORTH] = 0 - width;
	flood->steps[MZ_EAST] = 1;
	flood->steps[MZ_SOUTH] = width;
	flood->steps[MZ_WEST] = SIZE_MAX;
	flood->owners = mz_alloc(area, sizeof *flood->owners, flood->err);
	flood->ways_back = mz_alloc(area, 1, flood->err);
	if (flood->owners == NULL || flood->ways_back == NULL ||
	    !mz_find_blobs(&flood->pieces, barriers, is_floor, MZ_4_CONNECTED,
		flood->err) ||
	    flood->pieces.count == 0 ||
	    !mz_disjoint_sets_init(
		&flood->sets, (uint32_t)flood->pieces.count + 1, flood->err))
		return false;
	find_sources(flood);
	for (uint8_t level = 1; level < MZ_SOLID; level++)
		for (size_t i = 0; i < flood->queues[level].count; i++)
			join_pieces(flood,
			    (size_t)flood->queues[level].items[i], level);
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
		reading.left_out = flood.enclosure.left_out;
		take_floor(&flood, &reading);
		mz_judge_reading(judge, &reading);
	}
	for (size_t i = 0; i < MZ_COUNT(flood.queues); i++)
		mz_free(flood.queues[i].items);
	mz_free(flood.owners);
	mz_free(flood.ways_back);
	mz_free(flood.sets.parents);
	mz_blobs_free(&flood.pieces);
	mz_plane_free(&flood.enclosure.barriers);
	mz_maze_free(maze);
}
