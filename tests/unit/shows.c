/* Traces, their playback, the frames and keys of a show, and the GIF's codes.
 */
#include "codec/gif.h"
#include "codec/image.h"
#include "every_grid.h"
#include "gen/batch.h"
#include "gen/making.h"
#include "solve/routes.h"
#include "solve/solvers.h"
#include "tui/show.h"

/* Before its last step, a carving has every passage of the maze, and no gap
 * yet. */
static void
check_carved(const struct mz_maze *now, const struct mz_maze *finished)
{
	for (struct mz_pos pos = { 0, 0 }; pos.y < now->grid.height; pos.y++) {
		for (pos.x = 0; pos.x < now->grid.width; pos.x++) {
			struct mz_move move;

			if (now->graph == NULL &&
			    !mz_grid_on_border(&now->grid, pos) &&
			    !mz_is_entrance(finished, pos))
				CHECK_EQUAL(mz_grid_get(&now->grid, pos),
				    mz_grid_get(&finished->grid, pos));
			for (unsigned side = 0;
			     now->graph != NULL && side < mz_sides_of(now);
			     side++)
				CHECK_EQUAL(mz_move_through(now,
						mz_node_at(pos), side, &move),
				    mz_move_through(finished, mz_node_at(pos),
					side, &move));
		}
	}
}

static void
check_playback(const struct mz_maze *maze, const struct mz_trace *trace)
{
	const struct mz_show show = {
		.kind = MZ_CARVING, .maze = maze, .trace = trace
	};
	struct mz_playback playback;

	CHECK(trace->steps > 0);
	CHECK(mz_playback_init(&playback, &show, &err));
	CHECK(mz_playback_seek(&playback, mz_last_step(&show), &err));
	CHECK(mz_playback_seek(&playback, 1, &err));
	CHECK(mz_playback_seek(&playback, trace->steps, &err));
	check_carved(&playback.maze, maze);
	mz_playback_free(&playback);
}

/* Pickups come after the carver, so they show that it took as many draws. */
static void
check_watching(struct mz_recipe recipe)
{
	const uint32_t seed = roll(1000000);
	struct mz_trace trace = { 0 };
	struct mz_maze plain, watched;

	recipe.pickups = 2;
	plain = maze_from_recipe(recipe, seed);
	recipe.trace = &trace;
	watched = maze_from_recipe(recipe, seed);
	CHECK(mz_hash_walls(&plain).low == mz_hash_walls(&watched).low);
	CHECK(same_grid(&plain.pickups.bits, &watched.pickups.bits));
	check_playback(&watched, &trace);
	mz_maze_free(&plain);
	mz_maze_free(&watched);
	mz_sink_free(&trace.events);
}

/* The first size is large enough for the fast carvers' own tricks. */
TEST(watching_a_carver_changes_nothing_and_misses_nothing)
{
	const struct mz_bias bias = { .vertical = 0.5, .straight = 0.5 };

	for (const struct mz_carver *carver = mz_carvers; carver->name != NULL;
	     carver++)
		for (uint32_t i = 0; i < 40; i++)
			check_watching((struct mz_recipe){ .carver = carver,
			    .width = i == 0 ? 70 : 2 + roll(12),
			    .height = i == 0 ? 65 : 2 + roll(12),
			    .bias = i % 3 == 1 && carver->traits & MZ_WALKS ?
				&bias :
				NULL,
			    .symmetry =
				i % 4 == 3 && carver->traits < MZ_CAVERN ?
				MZ_ROTATED :
				MZ_NO_SYMMETRY });
}

TEST(so_does_watching_on_every_grid)
{
	const struct mz_bias bias = { .horizontal = 1, .straight = 0.5 };

	for (size_t t = 0; mz_tilings[t] != NULL; t++) {
		for (uint32_t i = 0; i < 4; i++) {
			struct mz_graph layout = { .tiling = mz_tilings[t],
				.width = 3 + roll(6),
				.height = 3 + roll(6),
				.floors = 1 + i % 2 };

			CHECK(mz_graph_measure(&layout, MZ_USAGE, &err) &&
			    mz_lay_all_cells(&layout, &err));
			for (const struct mz_carver *carver = mz_carvers;
			     carver->name != NULL; carver++)
				if (carver->carve_graph != NULL)
					check_watching((struct mz_recipe){
					    .carver = carver,
					    .layout = &layout,
					    .crossings = 1,
					    .bias = i > 1 &&
						    carver->traits & MZ_WALKS ?
						&bias :
						NULL });
			mz_graph_free(&layout);
		}
	}
}

/* The frontier moves out a step a frame, and the last frame has the route. */
TEST(the_frames_of_a_search)
{
	static const char *const pictures[] = { "*?***\n*   *\n* * *\n",
		"*~***\n*?  *\n* * *\n", "*~***\n*~? *\n*?* *\n",
		"*~***\n*~~?*\n*~* *\n", "*.***\n*...*\n*~*.*\n" };
	const struct mz_look look = { 0 };
	struct mz_maze maze =
	    maze_from_text("# py_maze save 1\n* ***\n*   *\n* * *\n");
	struct mz_trace trace = { 0 };
	const struct mz_show show = {
		.kind = MZ_ORIGINAL_SEARCH, .maze = &maze, .trace = &trace
	};
	struct mz_playback playback;
	struct mz_show_text text = { .playback = &playback };
	uint64_t visited;

	CHECK(mz_solve(&maze, &maze.route, NULL, &err));
	CHECK(mz_trace_route(&maze, &trace, &visited, &err));
	CHECK(mz_playback_init(&playback, &show, &err));
	CHECK_EQUAL(mz_last_step(&show), MZ_COUNT(pictures));
	for (size_t i = 0; i < MZ_COUNT(pictures); i++) {
		struct mz_frame frame = { 0 };
		struct mz_sink out = { 0 };

		CHECK(mz_playback_seek(&playback, i + 1, &err));
		CHECK(mz_add_original_frame(&text, &look, &frame, &err));
		mz_put_frame(&out, &frame);
		CHECK(strstr(mz_sink_string(&out), pictures[i]) != NULL);
		mz_sink_free(&out);
		mz_frame_free(&frame);
	}
	mz_show_text_free(&text);
	mz_playback_free(&playback);
	mz_sink_free(&trace.events);
	mz_maze_free(&maze);
}

TEST(keys_pause_step_and_change_the_speed)
{
	const struct mz_trace trace = { .steps = 3000 };
	const struct mz_show show = { .kind = MZ_SEARCH, .trace = &trace };
	struct mz_pace pace = mz_pace_of(&show);

	CHECK_EQUAL(pace.speed, 201);
	mz_pace_advance(&pace);
	CHECK_EQUAL(pace.step, 6);
	CHECK_EQUAL(mz_frame_time(&pace), 5 * MZ_SECOND / 201);
	CHECK(mz_pace_press(&pace, '.') && pace.is_paused && pace.step == 7);
	for (unsigned i = 0; i < 10; i++)
		CHECK(mz_pace_press(&pace, MZ_KEY_LEFT) &&
		    mz_pace_press(&pace, '-'));
	CHECK(pace.step == 1 && pace.speed == 1);
	CHECK(mz_pace_press(&pace, '+') && pace.speed == 2);
	CHECK(mz_pace_press(&pace, ' ') && !pace.is_paused);
	CHECK(!mz_pace_press(&pace, 'z'));
	CHECK(mz_pace_press(&pace, MZ_KEY_ENTER) && pace.step == 3000 &&
	    !pace.skips_rest);
	CHECK(mz_pace_press(&pace, 'q') && pace.skips_rest);
}

/* Our decoder stops at the last pixel, so this follows the widths of the codes
 * to see that the end code is there, and in the last byte. */
static bool
ends_with_end_code(const struct mz_sink *gif)
{
	enum { FIRST_BLOCK = 13 + 768 + 19 + 8 + 10 + 1, CLEAR = 256, END };
	unsigned bits = 0, count = 0, last = END, code = 0;
	size_t at = FIRST_BLOCK;

	for (size_t size; (size = (uint8_t)gif->data[at++]) > 0;) {
		for (; size > 0; size--) {
			const unsigned width = MZ_MIN(mz_bit_length(last), 12);

			if (code == END)
				return false;
			bits |= (unsigned)(uint8_t)gif->data[at++] << count;
			count += 8;
			if (count < width)
				continue;
			code = bits % (1U << width);
			bits >>= width;
			count -= width;
			last = code == CLEAR ? END : last + 1;
		}
	}
	return code == END && at == gif->len;
}

/* The lengths pass each point at which codes widen, and at which the table is
 * full. */
TEST(a_gifs_codes_unpack_to_its_pixels)
{
	static uint32_t palette[MZ_GIF_COLORS];
	static uint8_t pixels[9000];

	for (uint32_t i = 0; i < MZ_GIF_COLORS; i++)
		palette[i] = i;
	for (uint32_t width = 1; width < sizeof pixels;
	     width += width < 800 || (width > 3800 && width < 4100) ? 1 : 97) {
		struct mz_sink out = { 0 };
		struct mz_gif gif = {
			.out = &out, .width = width, .height = 1
		};
		struct mz_image back = { 0 };
		struct mz_source source;

		for (uint32_t i = 0; i < width; i++)
			pixels[i] =
			    (uint8_t)roll(width % 3 == 0 ? 2 : MZ_GIF_COLORS);
		CHECK(mz_gif_begin(&gif, palette, &err));
		mz_gif_add_frame(&gif, pixels, 1);
		CHECK(ends_with_end_code(&out));
		mz_source_memory(&source, mz_text_in(&out), &err);
		CHECK(mz_decode_image(&source, &back));
		CHECK_EQUAL(back.pixels.width, width);
		for (uint32_t x = 0; x < width; x++)
			CHECK_EQUAL(
			    mz_pixel_at(&back.pixels, x, 0)[2], pixels[x]);
		mz_image_free(&back);
		mz_source_free(&source);
		mz_gif_free(&gif);
		mz_sink_free(&out);
	}
}
