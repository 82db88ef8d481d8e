/* What holds on every grid, with and without floors and wrap. */
#include "every_grid.h"
#include "game/screen/words.h"
#include "import/read.h"
#include "maze/geometry.h"
#include "plain.h"
#include "render/render.h"
#include "save/write.h"
#include "solve/routes.h"

#define NO_PATH UINT32_MAX

#define foreach_cell(place, maze) \
	foreach (place, &(maze)->grid) \
		if (mz_has_cell((maze)->graph, place))

/* At a crossing, each side belongs to the passage that it lets in. */
static bool
has_neighbor(const struct mz_graph *graph, struct mz_pos place, unsigned side,
    struct mz_neighbor *next)
{
	if ((mz_is_under(graph, place) || mz_is_crossing(graph, place)) &&
	    !(mz_open_sides(graph, place) >> side & 1))
		return false;
	return mz_find_neighbor(graph, place, side, next);
}

static bool
is_linked(const struct mz_graph *graph, struct mz_pos place, unsigned side,
    struct mz_neighbor *next)
{
	return mz_open_sides(graph, place) >> side & 1 &&
	    mz_find_neighbor(graph, place, side, next);
}

/* Returns the steps to each place, by relaxing every link until none helps. */
static uint32_t *
distances_from(const struct mz_maze *maze, struct mz_pos start)
{
	const struct mz_graph *graph = maze->graph;
	uint32_t *steps = zeroed(mz_slot_count(graph), sizeof *steps);
	struct mz_neighbor next;

	memset(steps, 0xFF, mz_slot_count(graph) * sizeof *steps);
	steps[mz_slot_of(graph, start)] = 0;
	for (bool changed = true; changed;) {
		changed = false;
		foreach_cell (place, maze) {
			const uint32_t here = steps[mz_slot_of(graph, place)];

			for (unsigned side = 0; side < mz_side_count(graph);
			     side++) {
				if (here == NO_PATH ||
				    !is_linked(graph, place, side, &next) ||
				    steps[mz_slot_of(graph, next.place)] <=
					here + 1)
					continue;
				steps[mz_slot_of(graph, next.place)] = here + 1;
				changed = true;
			}
		}
	}
	return steps;
}

static void
check_neighbors(struct mz_maze *maze)
{
	const struct mz_graph *graph = maze->graph;
	struct mz_neighbor next, back;

	foreach_cell (place, maze) {
		for (unsigned side = 0; side < mz_side_count(graph); side++) {
			CHECK_EQUAL(mz_look_across(graph, place, side, &next),
			    mz_look_across_uncached(graph, place, side, &back));
			if (!has_neighbor(graph, place, side, &next))
				continue;
			CHECK_EQUAL(
			    mz_node_at(next.place), mz_node_at(back.place));
			CHECK(mz_node_at(next.place) != mz_node_at(place));
			CHECK(mz_find_neighbor(
			    graph, next.place, next.back, &back));
			CHECK_EQUAL(mz_node_at(back.place), mz_node_at(place));
			CHECK_EQUAL(back.back, side);
			CHECK_EQUAL(mz_open_sides(graph, place) >> side & 1,
			    mz_open_sides(graph, next.place) >> next.back & 1);
		}
	}
}

static void
check_centres(struct mz_maze *maze)
{
	const struct mz_graph *graph = maze->graph;

	if (graph->tiling != &mz_voronoi_tiling &&
	    graph->tiling != &mz_cairo_tiling &&
	    graph->tiling != &mz_octagon_tiling)
		return;
	for (struct mz_pos cell = { 0, 0 }; cell.y < graph->height; cell.y++) {
		for (cell.x = 0; cell.x < graph->width; cell.x++) {
			struct mz_cell_outline outline;

			mz_outline_at(graph, cell, &outline);
			CHECK_EQUAL(floor(outline.centre.x), cell.x);
			CHECK_EQUAL(floor(outline.centre.y), cell.y);
		}
	}
}

TEST(a_cell_of_a_quad_tiling_has_its_centre_in_its_own_square)
{
	for_every_grid(check_centres, 0, 5);
}

TEST(neighbors_are_mutual)
{
	for_every_grid(check_neighbors, 0.5, 12);
}

static void
check_tree(struct mz_maze *maze)
{
	uint32_t *steps = distances_from(maze, mz_pos_of(maze->start));
	size_t cells = 0, link_ends = 0;
	struct mz_move moves[MZ_MAX_SIDES];

	foreach_cell (place, maze) {
		CHECK(steps[mz_slot_of(maze->graph, place)] != NO_PATH);
		cells++;
		link_ends += mz_moves(maze, mz_node_at(place), moves);
	}
	CHECK_EQUAL(link_ends, 2 * (cells - 1));
	free(steps);
}

TEST(a_maze_is_a_spanning_tree)
{
	for_every_grid(check_tree, 0, 40);
}

static void
check_route(struct mz_maze *maze)
{
	uint32_t *steps = distances_from(maze, mz_pos_of(maze->start));

	CHECK(mz_solve(maze, &maze->route, NULL, &err));
	CHECK(maze->route.known && mz_route_fits(maze));
	CHECK_EQUAL(maze->route.steps,
	    steps[mz_slot_of(maze->graph, goal_pos(maze, 0))]);
	free(steps);
}

TEST(a_route_is_as_short_as_a_plain_search_finds)
{
	for_every_grid(check_route, 1, 20);
}

static void
check_spellings(struct mz_maze *maze)
{
	const struct mz_graph *graph = maze->graph;

	CHECK(mz_solve(maze, &maze->route, NULL, &err));
	for (size_t i = 0; mz_savers[i].name != NULL; i++) {
		struct mz_maze copy = round_trip(maze, &mz_savers[i]);

		CHECK(copy.graph->tiling == graph->tiling);
		CHECK_EQUAL(mz_slot_count(copy.graph), mz_slot_count(graph));
		CHECK(memcmp(copy.graph->open, graph->open,
			  mz_slot_count(graph) * sizeof *graph->open) == 0);
		CHECK_EQUAL(copy.start, maze->start);
		CHECK_EQUAL(copy.route.steps, maze->route.steps);
		mz_maze_free(&copy);
	}
}

TEST(both_spellings_read_back)
{
	for_every_grid(check_spellings, 0.5, 12);
}

static void
check_keys(struct mz_maze *maze)
{
	struct mz_game game = { .maze = maze, .rules.mode = mz_modes[0] };
	struct mz_neighbor next;

	foreach_cell (place, maze) {
		unsigned keyed = 0;

		game.player.node = mz_node_at(place);
		for (const char *key = "12346789<>"; *key != '\0'; key++)
			keyed |= 1U << mz_action_for_key(&game, *key).side;
		for (unsigned side = 0; side < mz_sides_of(maze); side++)
			CHECK(keyed >> side & 1 ||
			    !is_linked(maze->graph, place, side, &next));
	}
}

static void
check_keys_with_all_open(struct mz_maze *maze)
{
	struct mz_neighbor next;

	check_keys(maze);
	foreach_cell (place, maze)
		for (unsigned side = 0; side < mz_sides_of(maze); side++)
			if (has_neighbor(maze->graph, place, side, &next))
				mz_open_side(maze->graph, place, side);
	check_keys(maze);
}

TEST(every_open_side_has_a_key)
{
	for_every_grid(check_keys_with_all_open, 0.5, 12);
}

static struct mz_sink
rendered(const struct mz_maze *maze, const char *format, bool inset)
{
	const struct mz_render_options options = { .inset = inset };
	const struct mz_renderer *renderer = mz_renderers;
	struct mz_sink out = { 0 };
	struct mz_render render = {
		.out = &out, .options = &options, .err = &err
	};

	while (strcmp(renderer->name, format) != 0)
		renderer++;
	CHECK(renderer->draw(&render, &(struct mz_drawing){ .maze = maze }));
	return out;
}

/* Returns the white pixels of the maze's PBM. */
static struct mz_grid
white_pixels(const struct mz_maze *maze, bool inset)
{
	struct mz_sink pbm = rendered(maze, "pbm", inset);
	struct mz_grid white;
	unsigned width, height;
	const char *head = mz_sink_string(&pbm), *bits;

	CHECK(sscanf(head, "P4 %u %u", &width, &height) == 2 ||
	    sscanf(head, "P4 #%*[^\n] %u %u", &width, &height) == 2);
	bits = pbm.data + pbm.len - (width + 7) / 8 * height;
	CHECK(mz_grid_init(&white, width, height, &err));
	foreach (pixel, &white)
		if (!(bits[pixel.y * ((width + 7) / 8) + pixel.x / 8] &
			0x80 >> pixel.x % 8))
			mz_grid_set(&white, pixel);
	mz_sink_free(&pbm);
	return white;
}

/* Gives each white pixel the number of the patch that it lies in. */
static uint32_t *
flood(const struct mz_grid *white)
{
	uint32_t *patches = zeroed(area(white), sizeof *patches), count = 0;
	struct mz_pos *stack = zeroed(area(white), sizeof *stack);

	foreach (seed, white) {
		size_t depth = 0;

		if (!mz_grid_get(white, seed) || patches[index_of(white, seed)])
			continue;
		patches[index_of(white, stack[depth++] = seed)] = ++count;
		while (depth > 0) {
			const struct mz_pos from = stack[--depth];

			for (unsigned dir = 0; dir < MZ_DIRS; dir++) {
				const struct mz_pos to = mz_step(from, dir);

				if (mz_grid_get(white, to) &&
				    !patches[index_of(white, to)])
					patches[index_of(white,
					    stack[depth++] = to)] = count;
			}
		}
	}
	free(stack);
	return patches;
}

/* Cuts the maze to pieces. All that a flood cannot follow is shut too: gaps,
 * seams, stairs and the ways under crossings. */
static void
cut_up(struct mz_maze *maze)
{
	struct mz_graph *graph = maze->graph;
	struct mz_neighbor next;

	foreach_cell (place, maze) {
		for (unsigned side = 0; side < mz_side_count(graph); side++) {
			const enum mz_across beyond =
			    mz_look_across(graph, place, side, &next);

			if (!(mz_open_sides(graph, place) >> side & 1) ||
			    (beyond == MZ_NEXT_CELL &&
				side < mz_side_up(graph) &&
				!mz_is_under(graph, place) && roll(6) > 0))
				continue;
			graph->open[mz_slot_of(graph, place)] &= ~(1U << side);
			if (beyond >= MZ_NEXT_CELL)
				graph->open[mz_slot_of(graph, next.place)] &=
				    ~(1U << next.back);
		}
	}
	foreach_cell (place, maze)
		if (mz_is_under(graph, place))
			graph->open[mz_slot_of(graph, place)] = 0;
	maze->has_start = false;
	maze->goals.count = 0;
	mz_node_set_free(&maze->pickups);
}

static void
check_picture(struct mz_maze *maze)
{
	const bool inset = roll(2);
	const struct mz_graph *graph = maze->graph;
	uint32_t *patch_of = zeroed(mz_slot_count(graph), sizeof *patch_of);
	struct mz_sink nodes;
	struct mz_grid white;
	uint32_t *patches;
	const char *at;

	cut_up(maze);
	nodes = rendered(maze, "graph", inset);
	white = white_pixels(maze, inset);
	patches = flood(&white);
	at = mz_sink_string(&nodes);
	foreach_cell (place, maze) {
		double x, y;

		at = strstr(at, "\"x\": ") + 5;
		CHECK(sscanf(at, "%lf, \"y\": %lf", &x, &y) == 2);
		patch_of[mz_slot_of(graph, place)] =
		    patches[index_of(&white, (struct mz_pos){ x, y })];
		CHECK(patch_of[mz_slot_of(graph, place)] > 1);
	}
	foreach_cell (place, maze) {
		uint32_t *steps = distances_from(maze, place);

		foreach_cell (other, maze)
			CHECK_EQUAL(patch_of[mz_slot_of(graph, place)] ==
				patch_of[mz_slot_of(graph, other)],
			    steps[mz_slot_of(graph, other)] != NO_PATH);
		free(steps);
	}
	free(patch_of);
	free(patches);
	mz_grid_free(&white);
	mz_sink_free(&nodes);
}

TEST(a_flood_of_the_picture_joins_just_the_linked_cells)
{
	for_every_grid(check_picture, 0.3, 7);
}
