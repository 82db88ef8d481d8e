/* Both spellings round-trip, and the word-at-a-time paths of the readers and
 * writers equal going a position at a time. */
#include "import/read.h"
#include "plain.h"
#include "render/render.h"
#include "save/write.h"
#include "solve/routes.h"
#include "stats/measure.h"

static struct mz_sink
saved(const struct mz_maze *maze, size_t format)
{
	struct mz_sink out = { 0 };
	const struct mz_save_options saving = { .out = &out };

	CHECK(mz_save(&mz_savers[format], &saving, maze, &err));
	mz_sink_string(&out);
	return out;
}

static uint64_t
any_open(const struct mz_maze *maze)
{
	struct mz_pos pos = { 0, 0 };

	pos.x = roll(maze->grid.width);
	pos.y = roll(maze->grid.height);
	return mz_grid_seek(&maze->grid, &pos) ? mz_node_at(pos) : maze->start;
}

static void
add_spots(struct mz_maze *maze, struct mz_spots *spots)
{
	static const char *const items[] = { "1", "9",
		"99999999999999999999999" };

	for (uint32_t left = roll(4); left > 0; left--) {
		struct mz_text item = mz_text_of(items[roll(MZ_COUNT(items))]);

		CHECK(mz_spots_add(spots, any_open(maze), item, &err));
	}
}

/* Gives a maze a random share of all that it can carry. */
static void
load_up(struct mz_maze *maze)
{
	static const char *const seeds[] = { "", " ", "7", "winter", " a ",
		"a\nb\r", "\"\\", "\xE2\x80\xA8", "\xF0\x9F\x8C\x80",
		"\x1B[m" };

	if (roll(2))
		CHECK(mz_seed_set(&maze->seed, MZ_SEED_TEXT,
		    mz_text_of(seeds[roll(MZ_COUNT(seeds))]), &err));
	else if (roll(2))
		CHECK(mz_seed_parse(&maze->seed,
		    mz_text_of("-123456789012345678901234"), &err));
	for (uint32_t left = roll(2) ? roll(30) : 0; left > 0; left--)
		CHECK(mz_maze_add_pickup(maze, any_open(maze), &err));
	maze->quest.present = roll(2);
	if (maze->quest.present) {
		add_spots(maze, &maze->quest.doors);
		add_spots(maze, &maze->quest.boxes);
		maze->quest.has_guide = roll(2);
		maze->quest.guide = any_open(maze);
	}
	CHECK(mz_maze_tidy(maze, &err));
	if (roll(3) > 0)
		CHECK(mz_solve(maze, &maze->route, NULL, &err));
	maze->has_stats = roll(2);
	if (maze->has_stats)
		CHECK(
		    mz_measure(maze, MZ_AS_ORIGINAL, &maze->stats, NULL, &err));
}

static void
check_same_spots(const struct mz_spots *got, const struct mz_spots *want)
{
	CHECK_EQUAL(got->count, want->count);
	for (size_t i = 0; i < want->count; i++) {
		CHECK(got->items[i].node == want->items[i].node);
		CHECK_TEXT(got->items[i].item, want->items[i].item);
	}
}

static void
check_same(const struct mz_maze *got, const struct mz_maze *want)
{
	CHECK(same_grid(&got->grid, &want->grid));
	CHECK(mz_seed_equals(&got->seed, &want->seed));
	CHECK(got->start == want->start);
	CHECK_EQUAL(mz_maze_shows_ends(got), mz_maze_shows_ends(want));
	CHECK_EQUAL(got->goals.count, want->goals.count);
	for (size_t i = 0; i < want->goals.count; i++)
		CHECK_EQUAL(got->goals.items[i], want->goals.items[i]);
	foreach (pos, &want->grid)
		CHECK_EQUAL(mz_grid_get(&got->pickups.bits, pos),
		    mz_grid_get(&want->pickups.bits, pos));
	CHECK_EQUAL(got->quest.present, want->quest.present);
	check_same_spots(&got->quest.doors, &want->quest.doors);
	check_same_spots(&got->quest.boxes, &want->quest.boxes);
	CHECK_EQUAL(got->quest.has_guide, want->quest.has_guide);
	CHECK(!want->quest.has_guide || got->quest.guide == want->quest.guide);
	CHECK_EQUAL(got->route.known, want->route.known);
	CHECK_EQUAL(got->route.steps, want->route.steps);
	for (uint64_t i = 0; i < want->route.steps; i++)
		CHECK_EQUAL(mz_route_side(&got->route, i),
		    mz_route_side(&want->route, i));
	CHECK_EQUAL(got->has_stats, want->has_stats);
}

static void
check_reads_as(struct mz_sink text, const struct mz_maze *want)
{
	struct mz_maze got = maze_from_text(mz_sink_string(&text));

	check_same(&got, want);
	mz_maze_free(&got);
	mz_sink_free(&text);
}

static void
round_trips(size_t format)
{
	for (unsigned i = 0; i < 2000; i++) {
		struct mz_maze maze =
		    i % 4 == 0 ? random_maze(200, 12) : random_maze(9, 7);

		load_up(&maze);
		check_reads_as(saved(&maze, format), &maze);
		mz_maze_free(&maze);
	}
}

TEST(a_text_save_loses_nothing)
{
	round_trips(MZ_SAVE_TEXT);
}

TEST(a_document_loses_nothing)
{
	round_trips(MZ_SAVE_JSON);
}

TEST(a_route_of_several_lines_and_chunks_round_trips)
{
	struct mz_maze maze = maze_from_recipe(
	    (struct mz_recipe){ .width = 2, .height = 40000 }, 1);

	CHECK(mz_solve(&maze, &maze.route, NULL, &err));
	CHECK(maze.route.steps > 65536);
	check_reads_as(saved(&maze, MZ_SAVE_TEXT), &maze);
	check_reads_as(saved(&maze, MZ_SAVE_JSON), &maze);
	mz_maze_free(&maze);
}

static void
put_plain_rows(struct mz_sink *out, const struct mz_grid *grid,
    const char *wall, const char *open)
{
	foreach (pos, grid) {
		mz_puts(out, mz_grid_get(grid, pos) ? open : wall);
		mz_puts(out, pos.x == grid->width - 1 ? "\n" : "");
	}
}

/* A NULL comma is spaced at random. */
static void
put_plain_grid(
    struct mz_sink *out, const struct mz_grid *grid, const char *comma)
{
	static const char *const commas[] = { ",", " ,", ",\n  ", ",\r\n\t" };

	foreach (pos, grid) {
		const char *between = comma != NULL ? comma :
		    roll(20) > 0		    ? ", " :
				   commas[roll(MZ_COUNT(commas))];

		if (pos.x > 0)
			mz_puts(out, between);
		else if (pos.y > 0)
			mz_putf(out, "]%s[", between);
		else
			mz_puts(out, "[[");
		mz_puts(out, mz_grid_get(grid, pos) ? "false" : "true");
	}
	mz_puts(out, "]]}\n");
}

static void
check_ends_with(struct mz_sink got, struct mz_sink *want)
{
	CHECK(got.len > want->len);
	CHECK_TEXT(got.data + got.len - want->len, mz_sink_string(want));
	mz_sink_free(&got);
	mz_sink_free(want);
}

TEST(rows_are_written_as_a_plain_loop_would)
{
	for (unsigned i = 0; i < 600; i++) {
		struct mz_maze maze = random_maze(i % 10 == 0 ? 2200 : 140, 4);
		struct mz_sink text = { 0 }, json = { 0 };

		put_plain_rows(&text, &maze.grid, "*", " ");
		check_ends_with(saved(&maze, MZ_SAVE_TEXT), &text);
		put_plain_grid(&json, &maze.grid, ", ");
		check_ends_with(saved(&maze, MZ_SAVE_JSON), &json);
		mz_maze_free(&maze);
	}
}

TEST(a_json_grid_reads_the_same_however_it_is_spaced)
{
	static const char *const commas[] = { ", ", ",", ",\n      ", NULL };

	for (unsigned i = 0; i < 600; i++) {
		struct mz_maze maze = random_maze(i % 25 == 0 ? 3000 : 140, 12),
			       got;
		struct mz_sink json = { 0 };

		mz_puts(&json, "{\"py_maze\":1,\"grid\":");
		put_plain_grid(&json, &maze.grid, commas[i % 4]);
		got = maze_from_text(mz_sink_string(&json));
		CHECK(same_grid(&got.grid, &maze.grid));
		mz_sink_free(&json);
		mz_maze_free(&got);
		mz_maze_free(&maze);
	}
}

static bool
is_refused(struct mz_text text)
{
	const struct mz_read_options options = MZ_READ_DEFAULTS;
	struct mz_source source;
	struct mz_reader reader = { .source = &source, .options = &options };
	struct mz_maze maze = { 0 };
	bool refused;

	mz_source_memory(&source, text, &err);
	refused = !mz_read(&reader, &maze) && err.status == MZ_REFUSED;
	mz_error_clear(&err);
	mz_source_free(&source);
	mz_maze_free(&maze);
	return refused;
}

TEST(no_wrong_byte_slips_through_a_fast_path)
{
	static const char strays[] = "\"(+!x\x02\x7F\xA0\xAA";
	struct mz_maze maze =
	    maze_from_recipe((struct mz_recipe){ .width = 70, .height = 2 }, 1);

	for (size_t format = MZ_SAVE_TEXT; format <= MZ_SAVE_JSON; format++) {
		struct mz_sink text = saved(&maze, format);

		CHECK(!is_refused(mz_text_in(&text)));
		for (size_t at = text.len / 2; at < text.len - 1; at++) {
			const char right = text.data[at];

			for (const char *stray = strays; *stray != '\0';
			     stray++) {
				text.data[at] = *stray;
				CHECK(is_refused(mz_text_in(&text)));
			}
			text.data[at] = right;
		}
		mz_sink_free(&text);
	}
	mz_maze_free(&maze);
}

/* Paints each layer over the last. */
static char *
plain_picture(const struct mz_maze *maze)
{
	const struct mz_grid *grid = &maze->grid;
	const struct mz_quest *quest = &maze->quest;
	char *marks = zeroed(area(grid), 1);
	struct mz_pos at = mz_pos_of(maze->start);

	foreach (pos, grid)
		marks[index_of(grid, pos)] = mz_grid_get(grid, pos) ? ' ' : '*';
	for (uint64_t i = 0; maze->route.known && i <= maze->route.steps; i++) {
		if (i > 0)
			at = mz_step(at, mz_route_side(&maze->route, i - 1));
		marks[index_of(grid, at)] = '.';
	}
	if (mz_maze_shows_ends(maze)) {
		for (size_t i = 0; i < maze->goals.count; i++)
			marks[index_of(grid, goal_pos(maze, i))] = 'G';
		marks[index_of(grid, mz_pos_of(maze->start))] = 'S';
	}
	if (quest->has_guide)
		marks[index_of(grid, mz_pos_of(quest->guide))] = '@';
	for (size_t i = 0; i < quest->boxes.count; i++)
		marks[index_of(grid, mz_pos_of(quest->boxes.items[i].node))] =
		    '&';
	for (size_t i = 0; i < quest->doors.count; i++)
		marks[index_of(grid, mz_pos_of(quest->doors.items[i].node))] =
		    '#';
	foreach (pos, grid)
		if (mz_grid_get(&maze->pickups.bits, pos))
			marks[index_of(grid, pos)] = '$';
	return marks;
}

static void
compare_picture(struct mz_maze *maze)
{
	const size_t width = maze->grid.width;
	const struct mz_render_options options = { .as_original = true };
	struct mz_sink out = { 0 };
	struct mz_render render = { &out, &options, .err = &err };
	char *want = plain_picture(maze);
	struct mz_text got;

	CHECK(mz_render_text(&render, &(struct mz_drawing){ .maze = maze }));
	got = mz_text_in(&out);
	CHECK(mz_text_take(&got, "start\n"));
	for (uint32_t y = 0; y < maze->grid.height; y++)
		CHECK(mz_text_equals(mz_text_line(&got),
		    (struct mz_text){ want + y * width, width }));
	CHECK(mz_text_is(got, "end\n"));
	mz_sink_free(&out);
	free(want);
	mz_maze_free(maze);
}

TEST(picture_rows_are_the_layers_painted_in_order)
{
	for (unsigned i = 0; i < 1500; i++) {
		struct mz_maze maze =
		    i % 4 == 0 ? random_maze(200, 12) : random_maze(9, 7);

		load_up(&maze);
		compare_picture(&maze);
	}
}

TEST(a_route_is_drawn_whole_across_bands_in_either_direction)
{
	for (uint32_t i = 0; i < 24; i++) {
		struct mz_maze maze =
		    maze_from_recipe((struct mz_recipe){ .width = 2 + 3 * i,
					 .height = 290 + 40 * i,
					 .carver = &mz_carvers[i % 3] },
			i);

		if (i % 2 == 1) {
			const uint64_t entrance = maze.start;

			maze.goals.count = 0;
			mz_maze_set_start(&maze, maze.goals.items[0]);
			CHECK(mz_maze_add_goal(&maze, entrance, &err));
		}
		CHECK(mz_solve(&maze, &maze.route, NULL, &err));
		compare_picture(&maze);
	}
}
