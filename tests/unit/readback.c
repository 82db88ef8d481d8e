/* Whatever a renderer writes reads back with the same walls and ends. If not,
 * the writer or the reader has refused or warned, and named the cause. */
#include "check.h"
#include "codec/image.h"
#include "gen/mask/shape.h"
#include "import/importer.h"
#include "import/read.h"
#include "maze/ends.h"
#include "maze/lattice.h"
#include "render/render.h"
#include "solve/routes.h"
#include "stats/distances.h"

/* MAZE_READBACK_CASES asks for more. */
#define USUAL_CASES 1500U

struct trip {
	const struct mz_maze *maze;
	const struct mz_renderer *renderer;
	struct mz_render_options options;
	struct mz_sink bytes;
	unsigned omitted;
	bool generated;
};

static uint64_t
open_node(const struct mz_maze *maze)
{
	struct mz_pos pos;

	do {
		pos.x = roll(maze->grid.width);
		pos.y = roll(maze->grid.height);
	} while (!mz_grid_get(&maze->grid, pos));
	return mz_node_at(pos);
}

static struct mz_place
any_name(enum mz_place_kind last)
{
	return (struct mz_place){ .kind = (enum mz_place_kind)roll(last + 1U) };
}

/* Returns false if the mask that was drawn makes no shape. */
static bool
random_shape(struct mz_grid *shape, uint32_t width, uint32_t height)
{
	struct mz_grid mask = { 0 };
	bool ok;

	CHECK(mz_grid_init(&mask, 2 + roll(4), 2 + roll(4), &err));
	for (struct mz_pos pos = { 0, 0 }; pos.y < mask.height; pos.y++)
		for (pos.x = 0; pos.x < mask.width; pos.x++)
			if (roll(4) > 0)
				mz_grid_set(&mask, pos);
	ok = mz_shape_from_mask(shape, &mask, (struct mz_pos){ width, height },
	    &(struct mz_mask_repair){ 0 }, &err);
	mz_error_clear(&err);
	mz_grid_free(&mask);
	return ok;
}

/* Returns false if the recipe that was drawn makes no maze. */
static bool
try_recipe(struct mz_maze *maze)
{
	struct mz_place goals[3];
	struct mz_grid shape = { 0 };
	struct mz_recipe recipe = { .ends.goals = goals };
	const uint32_t most = roll(2) ? 2 : 9;
	uint32_t carvers = 0;
	bool bypassed, ok;

	while (mz_carvers[carvers].name != NULL)
		carvers++;
	recipe.carver = &mz_carvers[roll(carvers)];
	recipe.width = 2 + roll(most);
	recipe.height = 2 + roll(most);
	if (roll(3) == 0 && random_shape(&shape, recipe.width, recipe.height))
		recipe.shape = &shape;
	recipe.rooms = roll(4) == 0 ? 1 + roll(2) : 0;
	recipe.braid = roll(3) == 0 ? roll(5) / 4.0 : 0;
	recipe.pickups = roll(3) == 0 ? roll(40) : 0;
	recipe.quest_stages = roll(4) == 0 ? 1 + roll(3) : 0;
	recipe.ends.has_start = roll(3) == 0;
	recipe.ends.start = any_name(MZ_RANDOM);
	recipe.ends.goal_count = roll(3) == 0 ? 1 + roll(MZ_COUNT(goals)) : 0;
	for (size_t i = 0; i < MZ_COUNT(goals); i++)
		goals[i] = any_name(MZ_FARTHEST);
	CHECK(mz_seed_number(&maze->seed, roll(1000000), &err));
	ok = mz_recipe_check(&recipe, &err) &&
	    mz_generate(&recipe, maze, &bypassed, NULL, &err);
	mz_error_clear(&err);
	mz_grid_free(&shape);
	if (!ok)
		mz_maze_free(maze);
	return ok;
}

/* Opens a gap in the top or the left wall, if a cell lies behind it. */
static uint64_t
new_gap(struct mz_maze *maze)
{
	struct mz_grid *grid = &maze->grid;
	const bool top = roll(2);
	const uint32_t along =
	    1 + 2 * roll((top ? grid->width : grid->height) / 2);
	const struct mz_pos gap = { top ? along : 0, top ? 0 : along };

	if (!mz_grid_get(grid, mz_step(gap, top ? MZ_SOUTH : MZ_EAST)))
		return open_node(maze);
	mz_grid_set(grid, gap);
	return mz_node_at(gap);
}

/* Moves the ends to any open positions, as --start and --goal can. */
static void
move_ends(struct mz_maze *maze)
{
	uint64_t ends[4] = { 0 };
	const size_t count = 2 + roll(MZ_COUNT(ends) - 1);

	for (size_t i = 0; i < count; i++)
		ends[i] = roll(3) == 0 ? new_gap(maze) : open_node(maze);
	mz_maze_set_start(maze, ends[0]);
	maze->goals.count = 0;
	for (size_t i = 1; i < count; i++)
		CHECK(mz_maze_add_goal(maze, ends[i], &err));
}

static struct mz_maze
any_maze(bool generated)
{
	struct mz_maze maze = { 0 };

	while (generated && !try_recipe(&maze))
		continue;
	while (maze.grid.height < 3) {
		mz_maze_free(&maze);
		maze = random_maze(12, 12);
	}
	if (generated && roll(3) == 0)
		move_ends(&maze);
	CHECK(mz_maze_tidy(&maze, &err));
	if (roll(2))
		CHECK(mz_solve(&maze, &maze.route, NULL, &err));
	return maze;
}

static bool
is_format(const struct trip *trip, const char *name)
{
	return strcmp(trip->renderer->name, name) == 0;
}

/* SVG, PDF and STL have no reader. */
static void
choose_output(struct trip *trip)
{
	static const char *const titles[] = { "A maze", "", "* * *", "start",
		"end", "# py_maze save 1",
		"A title much wider than a small maze is" };
	struct mz_render_options *options = &trip->options;
	uint32_t count = 0;

	while (mz_renderers[count].name != NULL)
		count++;
	do
		trip->renderer = &mz_renderers[roll(4) == 0 ? 0 : roll(count)];
	while (is_format(trip, "svg") || is_format(trip, "pdf") ||
	    is_format(trip, "graph") || is_format(trip, "dot") ||
	    is_format(trip, "stl") || is_format(trip, "distances") ||
	    is_format(trip, "tokens"));
	if (roll(3) == 0)
		options->title = titles[roll(MZ_COUNT(titles))];
	options->no_solution = roll(5) == 0;
	options->marks = roll(3) == 0;
	options->wall_width = roll(7);
	options->corridor_width = roll(roll(3) == 0 ? 30 : 7);
	if (trip->renderer->traits & MZ_TILED)
		options->wall_width = options->corridor_width = 0;
}

/* Returns false if the writer refused. */
static bool
write_out(struct trip *trip)
{
	struct mz_render render = {
		.out = &trip->bytes, .options = &trip->options, .err = &err
	};
	struct mz_drawing drawing = { .maze = trip->maze };
	uint8_t *heat = NULL;
	bool ok;

	render.look.walls = mz_styles[roll(3)].walls;
	render.look.color = roll(2);
	if (roll(4) == 0)
		heat = mz_heat_map(trip->maze, MZ_HEAT_LEVELS, &err);
	drawing.heat = heat;
	drawing.caption =
	    mz_text_of(roll(4) == 0 ? "dead ends 1\nsteps 2\n" : "");
	ok = trip->renderer->draw(&render, &drawing);
	if (trip->renderer->finish != NULL)
		ok = trip->renderer->finish(&render);
	if (ok && trip->renderer->omits != NULL)
		trip->omitted = trip->renderer->omits(&render, &drawing);
	mz_free(heat);
	return ok;
}

static bool
only_goal_is_start(const struct mz_maze *maze)
{
	for (size_t i = 0; i < maze->goals.count; i++)
		if (maze->goals.items[i] != maze->start)
			return false;
	return true;
}

static bool
same_ends(const struct trip *trip, const struct mz_maze *got)
{
	const struct mz_maze *want = trip->maze;
	const bool excused = trip->omitted & MZ_OMITS_GOAL_ON_START;

	/* With its only goal lost, a maze may be given its one gap instead. */
	for (size_t i = 0; i < got->goals.count; i++)
		if (!mz_is_goal(want, got->goals.items[i]) &&
		    !(excused && only_goal_is_start(want)))
			return false;
	for (size_t i = 0; i < want->goals.count; i++)
		if (!mz_is_goal(got, want->goals.items[i]) &&
		    !(excused && want->goals.items[i] == want->start))
			return false;
	return got->has_start && got->start == want->start;
}

static bool
same_end_cells(const struct mz_maze *want, const struct mz_maze *got)
{
	uint64_t a, b;

	for (size_t i = 0; i < MZ_MIN(mz_end_count(want), mz_end_count(got));
	     i++)
		if (!mz_find_end_cell(want, mz_end_at(want, i).node, &a) ||
		    !mz_find_end_cell(got, mz_end_at(got, i).node, &b) ||
		    a != b)
			return false;
	return mz_end_count(want) == mz_end_count(got);
}

static bool
said(const char *words)
{
	return strstr(mz_sink_string(&err.message), words) != NULL;
}

/* These are the only refusals that a reader may give. */
static bool
is_fair_refusal(const struct trip *trip)
{
	const struct mz_render_options *options = &trip->options;
	const uint64_t corridor = options->corridor_width > 0 ?
	    options->corridor_width :
	    options->wall_width;

	if (is_format(trip, "pbm"))
		return corridor < MZ_MIN_READABLE_CORRIDOR &&
		    said("hide the walls");
	return is_format(trip, "csv") && said("give --wall-char 1");
}

static bool
reads_back(const struct trip *trip)
{
	struct mz_read_options options = MZ_READ_DEFAULTS;
	struct mz_source source;
	struct mz_reader reader = { .source = &source, .options = &options };
	struct mz_maze got = { 0 };
	bool ok;

	/* The smallest of these look like tables of figures. */
	for (size_t i = 0; mz_importers[i].name != NULL; i++)
		if ((is_format(trip, "digits") &&
			mz_importers[i].read == mz_import_digits) ||
		    (is_format(trip, "num") &&
			mz_importers[i].read == mz_import_mms))
			options.from = &mz_importers[i];
	if (trip->omitted & MZ_OMITS_WALL_VALUE) {
		options.wall = '1';
		options.wall_given = true;
	}
	mz_source_memory(&source, mz_text_in(&trip->bytes), &err);
	if (!mz_read(&reader, &got))
		ok = is_fair_refusal(trip);
	else if (!same_grid(&got.grid, &trip->maze->grid))
		ok = !trip->generated && reader.warning != NULL &&
		    strstr(reader.warning, "sealed blank") != NULL;
	else if (is_format(trip, "digits") && trip->omitted & MZ_OMITS_ENDS)
		ok = same_end_cells(trip->maze, &got);
	else
		ok = same_ends(trip, &got);
	mz_source_free(&source);
	mz_maze_free(&got);
	return ok;
}

static void
make_trips(bool generated)
{
	const char *asked = getenv("MAZE_READBACK_CASES");
	const unsigned long cases =
	    asked ? strtoul(asked, NULL, 10) : USUAL_CASES;

	for (unsigned long i = 0; i < cases; i++) {
		struct mz_maze maze = any_maze(generated);
		struct trip trip = { .maze = &maze, .generated = generated };
		bool ok;

		choose_output(&trip);
		if (write_out(&trip))
			ok = trip.omitted & (MZ_OMITS_BLOCKS | MZ_OMITS_ENDS) ||
			    reads_back(&trip);
		else
			ok = said("csv holds any maze") ||
			    said("num holds any size") ||
			    said("needs a maze of cells");
		if (!ok)
			fprintf(stderr, "case %lu, %s:\n%s\n", i,
			    trip.renderer->name,
			    trip.renderer->traits & MZ_BINARY ?
				"" :
				mz_sink_string(&trip.bytes));
		CHECK(ok);
		mz_error_clear(&err);
		mz_sink_free(&trip.bytes);
		mz_maze_free(&maze);
	}
}

TEST(any_recipe_reads_back_from_any_output)
{
	make_trips(true);
}

TEST(any_grid_reads_back_from_any_output)
{
	make_trips(false);
}
