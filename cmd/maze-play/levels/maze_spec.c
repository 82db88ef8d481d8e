/* Sizes a maze for a window, and generates it. */
#include "levels.h"

#include "game/full_screen/ui.h"
#include "gen/graph/layout.h"

#define MIN_SIDE 3U
#define MIN_GRAPH_SIDE 2U /* of a maze with a graph that does not wrap */
#define CROSSINGS 0.8	  /* for a weave */

/* Few players could learn a larger maze than this by heart. */
#define WIDEST_TO_MEMORISE 9U
#define TALLEST_TO_MEMORISE 7U

static bool
has_graph(const struct maze_spec *spec)
{
	return (spec->tiling != NULL && spec->tiling != &mz_square_tiling) ||
	    spec->floors > 1 || spec->wrap != MZ_NO_WRAP;
}

static bool
has_rings(const struct maze_spec *spec)
{
	return spec->tiling != NULL && spec->tiling->traits & MZ_HAS_RINGS;
}

/* Returns the columns and rows that are left for the maze. */
static struct mz_pos
room_in(struct mz_pos window)
{
	return (struct mz_pos){ MZ_MIN(window.x, MZ_MAX_COLUMNS),
		MZ_MIN(MZ_MAX(window.y, MZ_STATUS_ROWS), MZ_MAX_ROWS) -
		    MZ_STATUS_ROWS };
}

/* Returns how many cells of a square maze fit in this many positions. */
static uint32_t
cells_in(uint32_t positions)
{
	return (MZ_MAX(positions, 2 * MIN_SIDE + 1) - 1) / 2;
}

void
maze_spec_set_size(
    struct maze_spec *spec, struct mz_pos window, enum maze_size size)
{
	/* Positions per four columns, and per four rows, at each size. */
	static const struct mz_pos densities[MAZE_SIZES] = { { 1, 2 }, { 2, 4 },
		{ 4, 8 }, { 8, 16 } };
	const struct mz_pos room = room_in(window);

	spec->width = cells_in(room.x * densities[size].x / 4);
	spec->height = cells_in(room.y * densities[size].y / 4);
	if (size != SIZE_HUGE)
		spec->window = window;
	if (has_graph(spec) && size == SIZE_HUGE) {
		spec->width = MZ_MAX(spec->width / 2, MIN_SIDE);
		spec->height =
		    MZ_MAX(spec->height / (has_rings(spec) ? 4 : 2), MIN_SIDE);
	}
	if (spec->mode == &mz_memory_mode && size <= SIZE_WINDOW) {
		spec->width = MZ_MIN(spec->width, WIDEST_TO_MEMORISE);
		spec->height = MZ_MIN(spec->height, TALLEST_TO_MEMORISE);
	}
}

/* Drops all that the maze holds but its seed, and generates it afresh. The
 * layout is NULL for a plain square maze. */
static bool
generate(const struct maze_spec *spec, const struct mz_graph *layout,
    struct mz_maze *maze, struct mz_error *err)
{
	const struct mz_recipe recipe = {
		.width = layout != NULL ? layout->width : spec->width,
		.height = spec->height,
		.carver = spec->carver != NULL ? mz_find_carver(spec->carver) :
						 mz_carvers,
		.layout = layout,
		.crossings = CROSSINGS,
		.braid = spec->braid,
		.pickups = spec->pickups,
		.quest_stages = spec->doors,
		.locking = spec->braid > 0 ? MZ_ALWAYS_LOCK : MZ_NEVER_LOCK,
	};
	const struct mz_seed seed = maze->seed;
	bool bypassed;

	maze->seed = (struct mz_seed){ 0 };
	mz_maze_free(maze);
	*maze = (struct mz_maze){ .seed = seed };
	return mz_generate(&recipe, maze, &bypassed, NULL, err);
}

static bool
generate_cells(
    const struct maze_spec *spec, struct mz_maze *maze, struct mz_error *err)
{
	struct mz_graph layout = {
		.tiling =
		    spec->tiling != NULL ? spec->tiling : &mz_square_tiling,
		.width = has_rings(spec) ? 0 : spec->width,
		.height = spec->height,
		.floors = MZ_MAX(spec->floors, 1),
		.wrap = spec->wrap,
	};
	const bool ok = mz_graph_measure(&layout, MZ_USAGE, err) &&
	    mz_lay_all_cells(&layout, err) &&
	    generate(spec, &layout, maze, err);

	mz_graph_free(&layout);
	return ok;
}

/* If the drawing of a side has `taken` more than the `room`, this shrinks the
 * side in proportion. Returns whether it did. */
static bool
shrink(uint32_t *side, uint32_t min_side, uint32_t taken, uint32_t room)
{
	const uint32_t in_proportion =
	    (uint32_t)((uint64_t)*side * room / taken);

	if (taken <= room || *side <= min_side)
		return false;
	*side = MZ_MAX(MZ_MIN(in_proportion + 1, *side - 1), min_side);
	return true;
}

/* Shrinks the spec if the text drawing of its maze overflows the room. Returns
 * whether it did. */
static bool
shrink_to_fit(struct maze_spec *spec, const struct mz_maze *maze,
    struct mz_pos room, struct mz_error *err)
{
	const uint32_t least =
	    spec->wrap == MZ_NO_WRAP ? MIN_GRAPH_SIDE : MIN_SIDE;
	uint32_t *across = has_rings(spec) ? &spec->height : &spec->width;
	struct mz_sketch sketch;
	const bool shrunk = mz_sketch_init(&sketch, maze, err) &&
	    (shrink(&spec->height, least, sketch.height, room.y) ||
		shrink(across, least, sketch.width, room.x));

	mz_sketch_free(&sketch);
	return shrunk;
}

bool
maze_spec_generate(
    const struct maze_spec *spec, struct mz_maze *maze, struct mz_error *err)
{
	const struct mz_pos room = room_in(spec->window);
	const bool must_fit = spec->window.x > 0;
	struct maze_spec fitted = *spec;

	if (has_graph(spec)) {
		while (generate_cells(&fitted, maze, err) && must_fit &&
		    shrink_to_fit(&fitted, maze, room, err))
			continue;
		return err->status == MZ_OK;
	}
	if (must_fit) {
		fitted.width = MZ_MIN(fitted.width, cells_in(room.x));
		fitted.height = MZ_MIN(fitted.height, cells_in(2 * room.y));
	}
	return generate(&fitted, NULL, maze, err);
}
