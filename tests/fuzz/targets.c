#include "targets.h"

#include <stdio.h>
#include <stdlib.h>

#include "agent/episode.h"
#include "cli/parse.h"
#include "codec/checksum.h"
#include "codec/deflate.h"
#include "codec/inflate.h"
#include "codec/truetype/coverage.h"
#include "codec/truetype/subset.h"
#include "game/replay.h"
#include "game/scores/score.h"
#include "gen/generate.h"
#include "gen/mask/shape.h"
#include "grade/judge.h"
#include "import/foreign.h"
#include "import/mask.h"
#include "import/read.h"
#include "maze-gen/options.h"
#include "maze-play/levels/progress.h"
#include "maze-play/options.h"
#include "maze-play/quiz/pack.h"
#include "maze-render/options.h"
#include "maze-solve/options.h"
#include "maze-stats/options.h"
#include "maze/walk.h"
#include "py_maze/options.h"
#include "save/write.h"
#include "solve/scenario.h"
#include "solve/shortest.h"
#include "solve/turns.h"
#include "stats/distances.h"
#include "stats/measure.h"
#include "tui/keys.h"

#define MUST(truth) ((truth) ? (void)0 : broken(__LINE__, #truth))

/* Positions. Larger mazes are read, but would slow the other checks too much.
 */
#define SMALL 20000

static struct mz_error err;

static void
broken(int line, const char *what)
{
	fprintf(stderr, "targets.c:%d: %s: %s\n", line, what,
	    mz_sink_string(&err.message));
	abort();
}

/* A failure must be a refusal, and have words. */
static void
must_be(enum mz_status status)
{
	MUST(err.status == MZ_OK ||
	    (err.status == status && err.message.len > 0));
	mz_error_clear(&err);
}

static struct mz_sink
saved(const struct mz_maze *maze, size_t format)
{
	struct mz_sink out = { 0 };
	const struct mz_saving saving = { .out = &out };

	MUST(mz_save(&mz_savers[format], &saving, maze, &err));
	return out;
}

static struct mz_maze
read_back(const struct mz_sink *bytes, bool wall_is_1)
{
	struct mz_read_options options = MZ_READ_DEFAULTS;
	struct mz_source source;
	struct mz_reader reader = { .source = &source, .options = &options };
	struct mz_maze maze = { 0 };

	if (wall_is_1)
		options = (struct mz_read_options){
			.wall = '1', .open = ' ', .wall_given = true
		};
	mz_source_memory(&source, mz_text_in(bytes), &err);
	MUST(mz_read(&reader, &maze));
	maze.has_stats = maze.wants_stats;
	mz_source_free(&source);
	return maze;
}

static void
must_save(struct mz_maze *maze)
{
	struct mz_sink json = saved(maze, MZ_SAVE_JSON);

	for (size_t format = 0; mz_savers[format].name != NULL; format++) {
		struct mz_sink bytes = saved(maze, format), again;
		struct mz_maze copy = read_back(&bytes, false);

		MUST(!copy.has_stats ||
		    mz_measure(&copy, MZ_AS_ORIGINAL, &copy.stats, NULL, &err));
		again = saved(&copy, MZ_SAVE_JSON);
		MUST(mz_text_equals(mz_text_in(&json), mz_text_in(&again)));
		mz_maze_free(&copy);
		mz_sink_free(&bytes);
		mz_sink_free(&again);
	}
	mz_sink_free(&json);
}

/* Each maze gets the text picture and one other, picked by its walls. */
static void
must_render(struct mz_maze *maze)
{
	const struct mz_grid *grid = &maze->grid;
	const struct mz_render_options options = { .no_solution =
						       grid->width % 4 != 1,
		.wall_width = 1,
		.corridor_width = 2 };
	const struct mz_render_options unscaled = { 0 };
	size_t count = 0, other;

	while (mz_renderers[count].name != NULL)
		count++;
	other = 1 + (size_t)(mz_grid_count(grid) % (count - 1));
	for (size_t i = 0; i <= other; i += other) {
		const struct mz_renderer *renderer = &mz_renderers[i];
		const bool is_csv = strcmp(renderer->name, "csv") == 0;
		struct mz_sink out = { 0 };
		struct mz_typeset fonts = { .count = 0 };
		struct mz_render render = { .out = &out,
			.fonts = &fonts,
			.options = &options,
			.err = &err };
		struct mz_drawing drawing = { .maze = maze,
			.stats = &maze->stats };
		uint64_t *distances = NULL;
		bool drawn;

		if (maze->graph != NULL && renderer->traits & MZ_SQUARES_ONLY)
			continue;
		if (renderer->traits & MZ_TILED)
			render.options = &unscaled;
		if (renderer->traits & MZ_DISTANCES)
			drawing.distances = distances =
			    mz_goal_distances(maze, &err);
		drawn =
		    err.status == MZ_OK && renderer->draw(&render, &drawing);
		mz_free(distances);
		MUST(drawn ||
		    strstr("micromouse tokens digits maz num distances",
			renderer->name) != NULL ||
		    (renderer->traits & MZ_LOSSLESS &&
			!mz_maze_has_ends(maze)));
		must_be(MZ_REFUSED);
		MUST(renderer->finish == NULL || renderer->finish(&render));
		if (grid->height >= 3 && maze->graph == NULL &&
		    (is_csv ||
			(renderer->traits & MZ_BINARY &&
			    !(renderer->traits & MZ_PAGED) &&
			    renderer->draw != mz_render_maz &&
			    options.no_solution))) {
			struct mz_maze copy = read_back(&out, is_csv);

			MUST(copy.grid.width == grid->width &&
			    copy.grid.height == grid->height);
			MUST(memcmp(copy.grid.words, grid->words,
				 (grid->height + 1) * grid->stride * 8) == 0);
			mz_maze_free(&copy);
		}
		mz_sink_free(&out);
	}
}

static void
must_work(struct mz_maze *maze)
{
	if ((uint64_t)maze->grid.width * maze->grid.height > SMALL)
		return;
	if (mz_maze_has_ends(maze)) {
		uint64_t turns;

		MUST(mz_solve_fewest_turns(maze, &maze->route, NULL, &err));
		MUST(!maze->route.known || mz_route_fits(maze));
		turns = mz_route_turns(&maze->route);
		MUST(mz_solve(maze, &maze->route, NULL, &err));
		MUST(turns <= mz_route_turns(&maze->route));
		MUST(!maze->route.known || mz_route_fits(maze));
	}
	MUST(mz_measure(maze, MZ_AS_ORIGINAL, &maze->stats, NULL, &err));
	must_render(maze);
	if (mz_maze_has_ends(maze))
		must_save(maze);
}

static void
read_all(struct mz_text input, const struct mz_read_options *options)
{
	struct mz_source source;
	struct mz_reader reader = { .source = &source, .options = options };

	mz_source_memory(&source, input, &err);
	for (bool more = true; more;) {
		struct mz_maze maze = { 0 };

		more = mz_read(&reader, &maze);
		maze.has_stats = maze.wants_stats;
		if (more)
			must_work(&maze);
		mz_maze_free(&maze);
	}
	must_be(MZ_REFUSED);
	mz_source_free(&source);
}

/* The input's length picks among the ways of reading. */
static void
fuzz_mazes(struct mz_text input)
{
	struct mz_read_options options = MZ_READ_DEFAULTS;

	options.single = input.len % 4 == 1;
	if (input.len % 16 == 2)
		options = (struct mz_read_options){
			.wall = '#', .open = ' ', .wall_given = true
		};
	read_all(input, &options);
}

/* Mends a PNG's chunk checksums, or nearly every mutation would stop at one. */
static void
fuzz_importer(const struct mz_importer *importer, struct mz_text input)
{
	struct mz_read_options options = MZ_READ_DEFAULTS;
	struct mz_sink mended = { 0 };

	options.from = importer;
	read_all(input, &options);
	if (strcmp(importer->name, "png") != 0 || input.len < 8)
		return;
	mz_put(&mended, input.at, 8);
	for (mz_text_skip(&input, 8);
	     input.len >= 12 && mz_load_big32(input.at) <= input.len - 12;) {
		const size_t len = mz_load_big32(input.at);

		mz_put(&mended, input.at, len + 8);
		mz_put_big32(&mended,
		    mz_crc32(MZ_CRC_START,
			(struct mz_text){ input.at + 4, len + 4 }));
		mz_text_skip(&input, len + 12);
	}
	read_all(mz_text_in(&mended), &options);
	mz_sink_free(&mended);
}

static void
parse_for(const struct cli_command *command, size_t count, char *const words[])
{
	void *args = malloc(command->args_size);
	struct cli_line line;

	MUST(args != NULL);
	MUST(cli_parse(command, count, words, &line, args, &err) ==
	    (err.status == MZ_OK));
	if (command == &py_maze_command) {
		const struct py_maze_args *got = args;

		MUST(got->making.braid >= 0 && got->making.braid <= 1);
		MUST(got->game.quest_stages - 1 < 9);
		MUST(got->game.chase_point - 20 <= 70 &&
		    got->game.chase_speed <= 5);
	}
	must_be(MZ_USAGE);
	cli_parse_free(command, &line, args);
	free(args);
}

/* A word a line, for each command in turn. */
static void
fuzz_options(struct mz_text input)
{
	static const struct cli_command *const commands[] = { &maze_gen_command,
		&maze_solve_command, &maze_stats_command, &maze_render_command,
		&maze_play_command, &py_maze_command };
	struct mz_sink copy = { 0 };
	char *words[64];
	size_t count = 0;

	mz_put_text(&copy, input);
	mz_sink_string(&copy);
	for (char *at = copy.data; at != NULL && count < MZ_COUNT(words);) {
		words[count++] = at;
		if ((at = strchr(at, '\n')) != NULL)
			*at++ = '\0';
	}
	for (size_t i = 0; i < MZ_COUNT(commands); i++)
		parse_for(commands[i], count, words);
	mz_sink_free(&copy);
}

static bool
collect(void *sink, struct mz_text data)
{
	mz_put_text(sink, data);
	return true;
}

/* Anything may be unpacked, and whatever is packed must come back. */
static void
fuzz_inflate(struct mz_text input)
{
	struct mz_sink packed = { 0 }, plain = { 0 };
	struct mz_deflater *z;

	MUST(mz_inflate(input, collect, &plain, &err) == (err.status == MZ_OK));
	MUST(plain.len <= input.len * MZ_MOST_INFLATION);
	must_be(MZ_REFUSED);
	z = mz_deflate_begin(&packed, &err);
	mz_deflate(z, input);
	mz_deflate_end(z);
	plain.len = 0;
	MUST(mz_inflate(mz_text_in(&packed), collect, &plain, &err));
	MUST(mz_text_equals(input, mz_text_in(&plain)));
	mz_sink_free(&packed);
	mz_sink_free(&plain);
}

static void
fuzz_mask(struct mz_text input)
{
	struct mz_grid silhouette = { 0 };
	struct mz_grid mask = { 0 }, shape = { 0 };
	struct mz_maze maze = { 0 };
	struct mz_source source;
	bool bypassed;

	mz_source_memory(&source, input, &err);
	if (mz_read_mask(&source, &mask, &silhouette) &&
	    (uint64_t)mask.width * mask.height <= 400 &&
	    mz_shape_from_mask(&shape, &mask,
		(struct mz_pos){ mask.width, mask.height },
		&(struct mz_mending){ 0 }, &err)) {
		struct mz_recipe recipe = { .width = mask.width,
			.height = mask.height,
			.carver = mz_carvers,
			.shape = &shape,
			.quest_stages = 2 };

		for (size_t i = 0;
		     i < input.len % 11 && mz_carvers[i].name != NULL; i++)
			if (mz_carvers[i].traits & MZ_FOLLOWS_MASK)
				recipe.carver = &mz_carvers[i];
		MUST(mz_seed_number(&maze.seed, input.len, &err));
		MUST(mz_generate(&recipe, &maze, &bypassed, NULL, &err));
		MUST(
		    mz_grid_count(&maze.grid) == 2 * mz_grid_count(&shape) + 1);
		must_work(&maze);
		MUST(maze.route.known);
	}
	must_be(MZ_REFUSED);
	mz_maze_free(&maze);
	mz_grid_free(&silhouette);
	mz_grid_free(&mask);
	mz_grid_free(&shape);
	mz_source_free(&source);
}

static void
fuzz_scenario(struct mz_text input)
{
	struct mz_sink out = { 0 };
	struct mz_source source;
	struct mz_maze map = { 0 };
	struct mz_scenario_counts counts = { 0 };

	MUST(mz_grid_init(&map.grid, 7, 5, &err));
	MUST(mz_grid_init(&map.water, 7, 4, &err));
	for (uint32_t y = 0; y < 5; y++)
		mz_row_fill(mz_grid_row(&map.grid, y), y % 2, y == 3 ? 0 : 6);
	mz_row_fill(mz_grid_row(&map.water, 3), 2, 3);
	mz_source_memory(&source, input, &err);
	MUST(mz_answer_scenario(&source, &map, &out, &counts, NULL) ==
	    (err.status == MZ_OK));
	MUST(out.len == 0 || memchr(out.data, '\033', out.len) == NULL);
	must_be(MZ_REFUSED);
	mz_source_free(&source);
	mz_maze_free(&map);
	mz_sink_free(&out);
}

/* Waiting takes nothing, and giving up always takes something. */
static void
fuzz_keys(struct mz_text input)
{
	while (input.len > 0) {
		struct mz_text patient = input;
		const size_t before = input.len;
		const enum mz_key early = mz_take_key(&patient, false),
				  late = mz_take_key(&input, true);

		MUST(late != MZ_KEY_NONE && input.len < before);
		MUST(early == MZ_KEY_NONE ?
			patient.len == before :
			early == late && patient.len == input.len);
	}
}

/* No text of an accepted pack may hold anything for a terminal to obey. */
static void
fuzz_pack(struct mz_text input)
{
	struct quiz_pack pack = { 0 };
	struct mz_source source;

	mz_source_memory(&source, input, &err);
	quiz_pack_read(&pack, &source);
	for (uint32_t i = 0; err.status == MZ_OK && i < pack.count; i++) {
		const struct quiz_monster *monster = &pack.monsters[i];
		const struct quiz_span all[] = { monster->name, monster->when,
			monster->origin, monster->portrait };

		MUST(monster->name.len > 0 && monster->name_id <= i);
		MUST(monster->width <= QUIZ_MAX_PORTRAIT_WIDTH &&
		    monster->height <= QUIZ_MAX_PORTRAIT_HEIGHT);
		for (size_t k = 0; k < MZ_COUNT(all); k++) {
			for (struct mz_text text =
				 quiz_pack_text(&pack, all[k]);
			     text.len > 0;) {
				const uint32_t code = mz_text_next(&text);

				MUST(mz_is_unicode(code) &&
				    (!mz_is_control(code) ||
					(k == 3 && code == '\n')));
			}
		}
	}
	must_be(MZ_REFUSED);
	quiz_pack_free(&pack);
	mz_source_free(&source);
}

/* No content is a failure, and a game that is read can be written and read
 * again. */
static void
fuzz_scores(struct mz_text input)
{
	struct mz_sink lines[2] = { { 0 } };

	for (size_t pass = 0; pass < 2; pass++) {
		struct mz_source source;
		struct mz_score_reader reader = { .source = &source };

		mz_source_memory(
		    &source, pass == 0 ? input : mz_text_in(&lines[0]), &err);
		while (mz_read_score(&reader))
			mz_put_score(&lines[pass], &reader.score);
		MUST(err.status == MZ_OK && (pass == 0 || reader.damaged == 0));
		mz_score_reader_free(&reader);
		mz_source_free(&source);
	}
	MUST(mz_text_equals(mz_text_in(&lines[0]), mz_text_in(&lines[1])));
	mz_sink_free(&lines[0]);
	mz_sink_free(&lines[1]);
}

/* No content is a failure, and progress that is read can be written and read
 * again. */
static void
fuzz_progress(struct mz_text input)
{
	struct progress read[2];
	struct mz_sink file = { 0 };

	for (size_t pass = 0; pass < 2; pass++) {
		struct mz_source source;
		struct mz_sink why = { 0 };

		mz_source_memory(
		    &source, pass == 0 ? input : mz_text_in(&file), &err);
		MUST(progress_read(&read[pass], &source, &why) ==
			PROGRESS_READ ||
		    pass == 0);
		MUST(err.status == MZ_OK);
		mz_source_free(&source);
		mz_sink_free(&why);
		progress_write(&file, &read[pass]);
	}
	MUST(memcmp(&read[0], &read[1], sizeof read[0]) == 0);
	mz_sink_free(&file);
}

/* Whatever a run holds, its ghost ends on the goal. */
static void
fuzz_run_of_ghost(struct mz_text input)
{
	struct mz_maze maze = { .has_start = true };
	struct mz_replay replay;
	struct mz_ghost ghost = { .replay = &replay };

	MUST(mz_grid_init(&maze.grid, 3, 2, &err));
	mz_row_fill(mz_grid_row(&maze.grid, 0), 0, 3);
	mz_row_fill(mz_grid_row(&maze.grid, 1), 0, 2);
	MUST(mz_list_push(&maze.goals, 2, &err));
	MUST(mz_replay_of_win(&replay, &maze, input, MZ_SECOND, &err));
	mz_ghost_advance(&ghost, &maze, mz_ghost_finish(&ghost));
	MUST(ghost.node == 2);
	mz_replay_free(&replay);
	mz_maze_free(&maze);
}

/* Each glyph of a font that opens is refused, or is painted and put in a
 * subset.
 */
static void
fuzz_font(struct mz_text input)
{
	static const uint32_t codes[] = { ' ', 'A', 'B', 'L', 0xE9, 0x141,
		0x8FF7, 0x1F600 };
	uint8_t pixels[24 * 24] = { 0 };
	struct mz_coverage coverage = { 24, 24, pixels };
	struct mz_contours contours = { 0 };
	struct mz_list glyphs = { 0 };
	struct mz_sink subset = { 0 };
	struct mz_face face;
	bool ok = mz_face_open(&face, input, &err);

	for (uint32_t i = 0; ok && i < 2 * MZ_COUNT(codes); i++) {
		const uint32_t glyph =
		    i % 2 ? i / 2 : mz_face_glyph(&face, codes[i / 2]);

		ok = mz_read_contours(&face, glyph, &contours, &err);
		MUST(!ok ||
		    mz_cover_contours(&coverage, &contours,
			(struct mz_point){ 2, 18 }, 16.0 / face.units, &err));
		MUST(!ok || mz_list_push(&glyphs, glyph, &err));
	}
	MUST(!ok || mz_put_subset(&subset, &face, &glyphs, &err));
	must_be(MZ_REFUSED);
	mz_free(contours.points);
	mz_free(glyphs.items);
	mz_sink_free(&subset);
}

/* The length of a line or a script picks the maze that it is tried on. */
static struct mz_maze
maze_for(struct mz_text input)
{
	static const char *const saves[] = {
		"# py_maze save 1\n* *****\n*     *\n* *** *\n*     *\n* * * "
		"*\n*     *\n***** *\n",
		"# py_maze save 1\n"
		"# seed: 1\n"
		"# maze.door: 6 5 1\n"
		"# maze.box: 7 1 1\n"
		"# maze.guide: 1 1\n"
		"* *******\n"
		"*     * *\n"
		"***** * *\n"
		"*   *   *\n"
		"* ***** *\n"
		"*       *\n"
		"* *******\n"
		"*       *\n"
		"******* *\n",
		"# py_maze save 2\n"
		"# seed: 1\n"
		"# maze.grid: hex width=2 height=2 floors=2 wrap=none "
		"sides=NE,E,SE,SW,W,NW,UP,DOWN\n"
		"# maze.start: 0 0 0\n"
		"# maze.goal: 1 1 1\n"
		"24 0c\n"
		"21 60\n"
		"\n"
		"02 18\n"
		"03 94\n",
		"# py_maze save 2\n"
		"# seed: 1\n"
		"# maze.grid: octagon width=3 height=3 floors=1 wrap=none "
		"sides=N,NE,E,SE,S,SW,W,NW\n"
		"# maze.start: 0 0\n"
		"# maze.goal: 2 2\n"
		"11 14 40\n"
		"11 11 10\n"
		"05 45 51\n"
	};
	struct mz_sink bytes = { 0 };
	struct mz_maze maze;

	mz_puts(&bytes, saves[input.len % MZ_COUNT(saves)]);
	maze = read_back(&bytes, false);
	mz_sink_free(&bytes);
	return maze;
}

static void
fuzz_attempt(struct mz_text input)
{
	struct mz_maze maze = maze_for(input);
	struct mz_grade grade;

	for (int by_cell = 0; by_cell < 2; by_cell++) {
		MUST(mz_grade(&maze, &input, by_cell, &grade, &err));
		MUST(grade.verdict != MZ_OPTIMAL ||
		    grade.steps == grade.shortest);
		MUST(
		    grade.verdict != MZ_LONGER || grade.steps > grade.shortest);
		MUST(grade.failed_at == MZ_NO_COUNT ||
		    (grade.failed_at >= 1 && grade.failed_at <= grade.steps));
	}
	mz_maze_free(&maze);
}

/* A reply is one line of printable ASCII, and JSON always gives one. */
static void
fuzz_actions(struct mz_text input)
{
	struct mz_maze maze = maze_for(input);

	for (size_t i = 0; mz_protocols[i] != NULL; i++) {
		const struct mz_protocol *protocol = mz_protocols[i];
		struct mz_episode episode = { .maze = &maze,
			.seed = &maze.seed,
			.view = 1,
			.rules = { .mode = maze.quest.present ? &mz_quest_mode :
								&mz_chase_mode,
			    .chase_speed = 2 },
			.id = {
			    MZ_NOTE_TEXT, mz_text_of("id"), mz_text_of("a") } };
		struct mz_sink out = { 0 };
		struct mz_text rest = input;
		const bool begun = protocol->begin(&episode, &out, &err);

		MUST(begun || (maze.graph != NULL && !protocol->plays_games));
		must_be(MZ_REFUSED);
		while (begun && rest.len > 0 && episode.outcome == NULL) {
			out.len = 0;
			MUST(protocol->answer(
			    &episode, mz_text_line(&rest), &out, &err));
			MUST(out.len > 0 ? out.data[out.len - 1] == '\n' :
					   !protocol->plays_games);
			for (size_t at = 0; at + 1 < out.len; at++)
				MUST(
				    out.data[at] >= ' ' && out.data[at] <= '~');
		}
		mz_sink_free(&out);
		mz_episode_free(&episode);
	}
	mz_maze_free(&maze);
}

/* Saves, JSON and streams of Netpbm images share a reader, and differ in what
 * they are grown from. */
static const struct {
	const char *name;
	void (*run)(struct mz_text input);
} parsers[] = { { "options", fuzz_options }, { "save", fuzz_mazes },
	{ "json", fuzz_mazes }, { "netpbm", fuzz_mazes },
	{ "inflate", fuzz_inflate }, { "mask", fuzz_mask },
	{ "scenario", fuzz_scenario }, { "keys", fuzz_keys },
	{ "pack", fuzz_pack }, { "scores", fuzz_scores },
	{ "progress", fuzz_progress }, { "run", fuzz_run_of_ghost },
	{ "font", fuzz_font }, { "attempt", fuzz_attempt },
	{ "actions", fuzz_actions } };

const char *
fuzz_name(size_t index)
{
	return index < MZ_COUNT(parsers) ?
	    parsers[index].name :
	    mz_importers[index - MZ_COUNT(parsers)].name;
}

bool
fuzz_run(const char *name, struct mz_text input)
{
	for (size_t i = 0; fuzz_name(i) != NULL; i++) {
		if (strcmp(name, fuzz_name(i)) != 0)
			continue;
		if (i < MZ_COUNT(parsers))
			parsers[i].run(input);
		else
			fuzz_importer(
			    &mz_importers[i - MZ_COUNT(parsers)], input);
		return true;
	}
	return false;
}
