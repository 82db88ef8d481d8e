/* Every carver, in every shape and with every kind of end. */
#include "gen/mask/shape.h"
#include "plain.h"

/* A cavern has no lattice of cells, and is tested in manners.c. */
#define foreach_carver(c) \
	for (const struct mz_carver *c = mz_carvers; c->name != NULL; \
	     c += 1 + (c[1].traits == MZ_CAVERN))

static const char *const masks[] = {
	".",
	".......",
	"./././.",
	"XXXX/X..X/X..X/XXXX",
	"...../.XXX./.X.X./.X.../.....",
	"XX.XX/X...X/..X../X...X/XX.XX",
	".X.X.X./.X.X.X./.......",
	"XXXXXX./.....X./.XXX.X./.X...X./.XXXXX./.......",
};

static const char *const places[] = { NULL, "top-left", "top-right",
	"bottom-left", "bottom-right", "center", "random", "farthest" };

/* Rows are parted by slashes. Each character becomes `scale` cells a side. */
static struct mz_grid
shape_of(const char *text, uint32_t scale)
{
	const size_t width = strcspn(text, "/");
	struct mz_grid mask = { 0 }, shape = { 0 };

	CHECK(
	    mz_grid_init(&mask, width, (strlen(text) + 1) / (width + 1), &err));
	foreach (pos, &mask)
		if (text[pos.y * (width + 1) + pos.x] == '.')
			mz_grid_set(&mask, pos);
	CHECK(mz_shape_from_mask(&shape, &mask,
	    (struct mz_pos){ mask.width * scale, mask.height * scale },
	    &(struct mz_mask_repair){ 0 }, &err));
	CHECK_EQUAL(
	    mz_grid_count(&shape), mz_grid_count(&mask) * scale * scale);
	mz_grid_free(&mask);
	return shape;
}

/* The piece of a random mask that its middle belongs to. */
static struct mz_grid
ragged_shape(uint32_t width, uint32_t height)
{
	const struct mz_pos middle = { width / 2, height / 2 };
	struct mz_grid mask = { 0 }, shape = { 0 };
	struct search piece;

	CHECK(mz_grid_init(&mask, width, height, &err));
	foreach (pos, &mask)
		if (roll(100) < 68 || mz_pos_equals(pos, middle))
			mz_grid_set(&mask, pos);
	piece = search_from(&mask, middle);
	foreach (pos, &mask)
		if (!piece.came[index_of(&mask, pos)])
			mz_grid_clear(&mask, pos);
	CHECK(
	    mz_shape_from_mask(&shape, &mask, (struct mz_pos){ width, height },
		&(struct mz_mask_repair){ 0 }, &err));
	search_free(&piece);
	mz_grid_free(&mask);
	return shape;
}

static struct mz_recipe
recipe_in(const struct mz_grid *shape, const struct mz_carver *carver)
{
	return (struct mz_recipe){ .width = shape->width / 2,
		.height = shape->height / 2,
		.carver = carver,
		.shape = shape };
}

static struct mz_place
place_of(const char *name)
{
	struct mz_place place;

	CHECK(mz_parse_place(mz_text_of(name), &place));
	return place;
}

static bool
is_inside(const struct mz_recipe *recipe, const struct mz_grid *grid,
    struct mz_pos pos)
{
	return mz_is_cell(pos) &&
	    (recipe->shape ? mz_grid_get(recipe->shape, pos) :
			     mz_grid_has(grid, pos));
}

/* Just the shape's cells are open, all is connected, the only gaps are ends,
 * and there is no loop unless one was asked for. */
static void
check_maze(const struct mz_recipe *recipe, const struct mz_maze *maze)
{
	const struct mz_grid *grid = &maze->grid;
	struct search search = search_from(grid, mz_pos_of(maze->start));
	size_t cells = 0, passages = 0;

	foreach (pos, grid) {
		const bool open = mz_grid_get(grid, pos);
		unsigned beside = 0;

		for (unsigned dir = 0; dir < MZ_DIRS; dir++)
			beside += is_inside(recipe, grid, mz_step(pos, dir));
		if (mz_is_cell(pos))
			CHECK_EQUAL(open, is_inside(recipe, grid, pos));
		else if (beside == 1)
			CHECK_EQUAL(open,
			    mz_pos_equals(pos, mz_pos_of(maze->start)) ||
				is_goal(maze, pos));
		else if (beside == 0 && open)
			CHECK(recipe->rooms > 0 && degree(grid, pos) == 4);
		cells += open && mz_is_cell(pos);
		passages += open && beside == 2;
	}
	CHECK(mz_grid_get(grid, mz_pos_of(maze->start)));
	CHECK_EQUAL(search.count, mz_grid_count(grid));
	for (size_t i = 0; i < maze->goals.count; i++)
		CHECK(search.came[index_of(grid, goal_pos(maze, i))]);
	if (recipe->braid == 0)
		CHECK_EQUAL(passages == cells - 1, recipe->rooms == 0);
	search_free(&search);
}

static size_t
steps_to(
    const struct search *search, const struct mz_maze *maze, struct mz_pos pos)
{
	size_t steps = 0;

	for (; !mz_pos_equals(pos, mz_pos_of(maze->start)); steps++)
		pos = mz_step(pos,
		    mz_opposite(search->came[index_of(&maze->grid, pos)] - 1));
	return steps;
}

static void
check_farthest(const struct mz_maze *maze)
{
	struct search search = search_from(&maze->grid, mz_pos_of(maze->start));

	CHECK_EQUAL(steps_to(&search, maze, goal_pos(maze, 0)),
	    steps_to(&search, maze, search.order[search.count - 1]));
	search_free(&search);
}

static void
try_ends(struct mz_recipe recipe, const char *start, const char *goal)
{
	struct mz_place goals[1] = { place_of(goal ? goal : "0,0") };
	const bool one_cell = recipe.shape && mz_grid_count(recipe.shape) == 1;
	struct mz_maze maze;

	recipe.ends = (struct mz_chosen_ends){ .has_start = start != NULL,
		.start = place_of(start ? start : "0,0"),
		.goals = goals,
		.goal_count = goal != NULL };
	maze = maze_from_recipe(recipe, roll(1000000));
	check_maze(&recipe, &maze);
	if (goals[0].kind == MZ_FARTHEST)
		check_farthest(&maze);
	if (recipe.ends.start.kind == MZ_RANDOM || goals[0].kind == MZ_RANDOM)
		CHECK(one_cell || !is_goal(&maze, mz_pos_of(maze.start)));
	mz_maze_free(&maze);
}

static void
try_all_ends(struct mz_recipe recipe)
{
	for (size_t start = 0; start + 1 < MZ_COUNT(places); start++)
		for (size_t goal = 0; goal < MZ_COUNT(places); goal++)
			try_ends(recipe, places[start], places[goal]);
}

TEST(every_carver_joins_every_kind_of_end)
{
	foreach_carver (carver) {
		for (unsigned i = 0; i < 9; i++) {
			const struct mz_recipe recipe = { .width =
							      2 + i % 3 * 3,
				.height = 2 + i / 3 * 2,
				.carver = carver };

			try_all_ends(recipe);
			try_ends(recipe, "0,1", "3,0");
			try_ends(recipe, "3,3", "1,0");
		}
	}
}

TEST(every_mask_is_followed_with_every_kind_of_end)
{
	for (size_t i = 0; i < 2 * MZ_COUNT(masks); i++) {
		struct mz_grid shape = shape_of(masks[i / 2], 1 + i % 2);

		foreach_carver (carver)
			if (carver->traits & MZ_FOLLOWS_MASK)
				try_all_ends(recipe_in(&shape, carver));
		mz_grid_free(&shape);
	}
}

/* The last are large enough for the backtracker's fast walk. */
TEST(ragged_masks_are_followed)
{
	for (uint32_t i = 0; i < 66; i++) {
		struct mz_grid shape = i < 60 ?
		    ragged_shape(1 + roll(40), 1 + roll(20)) :
		    ragged_shape(i + 2, 80 + roll(9));

		foreach_carver (carver)
			if (carver->traits & MZ_FOLLOWS_MASK)
				try_ends(recipe_in(&shape, carver), NULL, NULL);
		mz_grid_free(&shape);
	}
}

TEST(a_carver_that_cannot_follow_a_mask_is_refused)
{
	struct mz_grid shape = shape_of("../..", 1);

	foreach_carver (carver) {
		const struct mz_recipe recipe = recipe_in(&shape, carver);

		CHECK_EQUAL(mz_recipe_check(&recipe, &err),
		    carver->traits & MZ_FOLLOWS_MASK);
		mz_error_clear(&err);
	}
	mz_grid_free(&shape);
}

/* Each box can be reached with its own door and all later ones shut. */
static void
check_quest(const struct mz_maze *maze)
{
	const struct mz_quest *quest = &maze->quest;

	for (size_t i = 0; i < quest->boxes.count; i++) {
		const struct mz_spot *box = &quest->boxes.items[i];
		struct mz_grid shut = { 0 };
		struct search zone;

		CHECK(mz_grid_copy(&shut, &maze->grid, &err));
		for (size_t j = 0; j < quest->doors.count; j++)
			if (strcmp(quest->doors.items[j].item, box->item) >= 0)
				mz_grid_clear(&shut,
				    mz_pos_of(quest->doors.items[j].node));
		zone = search_from(&shut, mz_pos_of(maze->start));
		CHECK(zone.came[index_of(&shut, mz_pos_of(box->node))]);
		CHECK(!is_goal(maze, mz_pos_of(box->node)));
		search_free(&zone);
		mz_grid_free(&shut);
	}
}

TEST(rooms_braid_pickups_and_quests_go_with_everything)
{
	struct mz_grid shape = shape_of(masks[5], 4);

	foreach_carver (carver) {
		for (unsigned i = 0; i < 40; i++) {
			struct mz_place goal = place_of(places[6 + roll(2)]);
			struct mz_recipe recipe = recipe_in(&shape, carver);
			struct mz_maze maze;

			if (!(carver->traits & MZ_FOLLOWS_MASK) || i % 2 == 0)
				recipe.shape = NULL;
			recipe.ends =
			    (struct mz_chosen_ends){ .has_start = roll(2),
				    .start = place_of(places[1 + roll(6)]),
				    .goals = &goal,
				    .goal_count = roll(2) };
			recipe.rooms = roll(5);
			recipe.braid = roll(3) / 2.0;
			recipe.pickups = 1 + roll(20);
			recipe.quest_stages = 1 + roll(4);
			maze = maze_from_recipe(recipe, roll(1000000));
			check_maze(&recipe, &maze);
			check_quest(&maze);
			CHECK_EQUAL(
			    mz_grid_count(&maze.pickups.bits), recipe.pickups);
			CHECK(!mz_grid_get(
			    &maze.pickups.bits, mz_pos_of(maze.start)));
			CHECK(!mz_grid_get(
			    &maze.pickups.bits, goal_pos(&maze, 0)));
			mz_maze_free(&maze);
		}
	}
	mz_grid_free(&shape);
}

/* A room shows as a block of open posts, and has one top-left post. */
static size_t
count_rooms(const struct mz_grid *grid)
{
	size_t count = 0;

	foreach (pos, grid)
		count += pos.x % 2 == 0 && pos.y % 2 == 0 &&
		    mz_grid_get(grid, pos) &&
		    !mz_grid_get(grid, (struct mz_pos){ pos.x - 2, pos.y }) &&
		    !mz_grid_get(grid, (struct mz_pos){ pos.x, pos.y - 2 });
	return count;
}

TEST(there_are_as_many_rooms_as_were_asked_for)
{
	for (unsigned i = 0; i < 300; i++) {
		struct mz_recipe recipe = { .width = 2 + roll(35),
			.height = 2 + roll(35) };
		struct mz_maze maze;

		recipe.rooms = 1 +
		    roll((recipe.width + 1) / 3 * ((recipe.height + 1) / 3));
		maze = maze_from_recipe(recipe, i);
		check_maze(&recipe, &maze);
		CHECK_EQUAL(count_rooms(&maze.grid), recipe.rooms);
		mz_maze_free(&maze);
	}
}

/* Four cells have room for just these four ends. */
TEST(random_ends_keep_off_all_the_others)
{
	struct mz_place goals[] = { place_of("random"), place_of("3,3"),
		place_of("random") };
	const struct mz_recipe recipe = { .width = 2,
		.height = 2,
		.ends = { true, place_of("random"), goals, 3, 0 } };

	for (unsigned seed = 0; seed < 200; seed++) {
		struct mz_maze maze = maze_from_recipe(recipe, seed);

		CHECK_EQUAL(maze.goals.count, 3);
		CHECK(!is_goal(&maze, mz_pos_of(maze.start)));
		CHECK(mz_move_ends(&maze, &recipe.ends, &err));
		CHECK_EQUAL(maze.goals.count, 3);
		CHECK(!is_goal(&maze, mz_pos_of(maze.start)));
		mz_maze_free(&maze);
	}
}

/* With 191 degrees of freedom, chance passes 257 once in a thousand times. */
static double
chi_square(const char *name)
{
	enum { TREES = 192, EACH = 40 };
	struct mz_recipe recipe = {
		.width = 3, .height = 3, .carver = mz_find_carver(name)
	};
	unsigned drawn[1 << 12] = { 0 }, trees = 0;
	double sum = 0;

	for (unsigned seed = 0; seed < TREES * EACH; seed++) {
		struct mz_maze maze = maze_from_recipe(recipe, seed);
		unsigned walls = 0;

		foreach (pos, &maze.grid)
			if ((pos.x + pos.y) % 2 == 1 &&
			    !mz_grid_on_border(&maze.grid, pos))
				walls =
				    walls * 2 + mz_grid_get(&maze.grid, pos);
		trees += drawn[walls]++ == 0;
		mz_maze_free(&maze);
	}
	CHECK_EQUAL(trees, TREES);
	for (size_t i = 0; i < MZ_COUNT(drawn); i++) {
		const double off = (double)drawn[i] - EACH;

		sum += drawn[i] > 0 ? off * off / EACH : 0;
	}
	return sum;
}

TEST(wilson_and_aldous_broder_draw_uniformly)
{
	CHECK(chi_square("wilson") < 257);
	CHECK(chi_square("aldous-broder") < 257);

	/* Kruskal draws all 192 too, and its slight bias must show. */
	CHECK(chi_square("kruskal") > 257);
}
