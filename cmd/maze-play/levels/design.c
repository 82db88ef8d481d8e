#include "design.h"

#include "game/screen/layout.h"
#include "gen/generate.h"
#include "gen/graph/layout.h"

#define LEAST_SIDE 3U
#define LEAST_GRAPH_SIDE 2U /* of a maze with a graph that does not wrap */
#define CROSSINGS 0.8

/* Few players could learn a larger maze than this by heart. */
#define WIDEST_TO_MEMORISE 9U
#define TALLEST_TO_MEMORISE 7U

static bool
has_graph(const struct design *design)
{
	return (design->tiling != NULL &&
		   design->tiling != &mz_square_tiling) ||
	    design->floors > 1 || design->wrap != MZ_NO_WRAP;
}

static bool
has_rings(const struct design *design)
{
	return design->tiling != NULL && design->tiling->traits & MZ_HAS_RINGS;
}

/* Returns the columns and rows that are left for the maze. */
static struct mz_pos
room_in(struct mz_pos window)
{
	return (struct mz_pos){ MZ_MIN(window.x, MZ_MOST_COLUMNS),
		MZ_MIN(MZ_MAX(window.y, MZ_STATUS_ROWS), MZ_MOST_ROWS) -
		    MZ_STATUS_ROWS };
}

/* Returns the cells of a square maze that fit in so many positions. */
static uint32_t
cells_in(uint32_t positions)
{
	return (MZ_MAX(positions, 2 * LEAST_SIDE + 1) - 1) / 2;
}

void
design_size_for(
    struct design *design, struct mz_pos window, enum design_size size)
{
	/* Each size has so many positions to four columns, and to four rows. */
	static const struct mz_pos densities[DESIGN_SIZES] = { { 1, 2 },
		{ 2, 4 }, { 4, 8 }, { 8, 16 } };
	const struct mz_pos room = room_in(window);

	design->width = cells_in(room.x * densities[size].x / 4);
	design->height = cells_in(room.y * densities[size].y / 4);
	if (size != DESIGN_HUGE)
		design->window = window;
	if (has_graph(design) && size == DESIGN_HUGE) {
		design->width = MZ_MAX(design->width / 2, LEAST_SIDE);
		design->height = MZ_MAX(
		    design->height / (has_rings(design) ? 4 : 2), LEAST_SIDE);
	}
	if (design->mode == &mz_memory_mode && size <= DESIGN_FILLS_WINDOW) {
		design->width = MZ_MIN(design->width, WIDEST_TO_MEMORISE);
		design->height = MZ_MIN(design->height, TALLEST_TO_MEMORISE);
	}
}

/* A design that names no known carver gets the default one. */
static const struct mz_carver *
find_carver(const char *name)
{
	const struct mz_carver *named =
	    name != NULL ? mz_find_carver(name) : NULL;

	return named != NULL ? named : mz_carvers;
}

/* The layout is NULL for a plain square maze. */
static bool
generate(const struct design *design, const struct mz_graph *layout,
    struct mz_maze *maze, struct mz_error *err)
{
	const struct mz_recipe recipe = {
		.width = layout != NULL ? layout->width : design->width,
		.height = design->height,
		.carver = find_carver(design->carver),
		.layout = layout,
		.crossings = CROSSINGS,
		.braid = design->braid,
		.pickups = design->pickups,
		.quest_stages = design->doors,
		.locking = design->doors > 0 && design->braid > 0 ?
		    MZ_ALWAYS_LOCK :
		    MZ_NEVER_LOCK,
	};
	bool bypassed;

	return mz_generate(&recipe, maze, &bypassed, NULL, err);
}

static bool
generate_cells(
    const struct design *design, struct mz_maze *maze, struct mz_error *err)
{
	struct mz_graph layout = {
		.tiling =
		    design->tiling != NULL ? design->tiling : &mz_square_tiling,
		.width = has_rings(design) ? 0 : design->width,
		.height = design->height,
		.floors = MZ_MAX(design->floors, 1),
		.wrap = design->wrap,
	};
	const bool ok = mz_graph_measure(&layout, MZ_USAGE, err) &&
	    mz_lay_all_cells(&layout, err) &&
	    generate(design, &layout, maze, err);

	mz_graph_free(&layout);
	return ok;
}

/* If a side's sketch takes more than the room, this shrinks the side in
 * proportion. Returns whether it did. */
static bool
shrink(uint32_t *side, uint32_t least, uint32_t taken, uint32_t room)
{
	const uint32_t in_proportion =
	    (uint32_t)((uint64_t)*side * room / taken);

	if (taken <= room || *side <= least)
		return false;
	*side = MZ_MAX(MZ_MIN(in_proportion + 1, *side - 1), least);
	return true;
}

/* Shrinks a design if the sketch of its maze is too large for its window. */
static bool
shrink_to_fit(struct design *design, const struct mz_maze *maze, bool *shrunk,
    struct mz_error *err)
{
	const struct mz_pos room = room_in(design->window);
	const uint32_t least =
	    design->wrap == MZ_NO_WRAP ? LEAST_GRAPH_SIDE : LEAST_SIDE;
	struct mz_sketch sketch;
	const bool ok = mz_sketch_init(&sketch, maze, err);

	if (ok)
		*shrunk =
		    shrink(&design->height, least, sketch.height, room.y) ||
		    shrink(has_rings(design) ? &design->height : &design->width,
			least, sketch.width, room.x);
	mz_sketch_free(&sketch);
	return ok;
}

static void
keep_only_seed(struct mz_maze *maze)
{
	const struct mz_seed seed = maze->seed;

	maze->seed = (struct mz_seed){ 0 };
	mz_maze_free(maze);
	*maze = (struct mz_maze){ .seed = seed };
}

bool
design_make(
    const struct design *design, struct mz_maze *maze, struct mz_error *err)
{
	const struct mz_pos room = room_in(design->window);
	const bool is_cut = design->window.x > 0;
	struct design cut = *design;
	bool shrunk = true;

	if (!has_graph(design)) {
		if (is_cut) {
			cut.width = MZ_MIN(cut.width, cells_in(room.x));
			cut.height = MZ_MIN(cut.height, cells_in(2 * room.y));
		}
		return generate(&cut, NULL, maze, err);
	}
	while (shrunk) {
		shrunk = false;
		keep_only_seed(maze);
		if (!generate_cells(&cut, maze, err))
			return false;
		if (is_cut && !shrink_to_fit(&cut, maze, &shrunk, err))
			return false;
	}
	return true;
}
