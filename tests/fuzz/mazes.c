/* Targets for the readers of mazes, masks and scenarios. */
#include "codec/checksum.h"
#include "gen/generate.h"
#include "gen/mask/shape.h"
#include "import/importer.h"
#include "import/mask.h"
#include "import/read.h"
#include "promises.h"
#include "solve/scenario.h"
#include "targets.h"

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
void
fuzz_mazes(struct mz_text input)
{
	struct mz_read_options options = MZ_READ_DEFAULTS;

	options.as_original = input.len % 4 == 1;
	if (input.len % 16 == 2)
		options = (struct mz_read_options){
			.wall = '#', .open = ' ', .wall_given = true
		};
	read_all(input, &options);
}

/* Mends a PNG's chunk checksums, or nearly every mutation would stop at one. */
void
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

void
fuzz_mask(struct mz_text input)
{
	struct mz_grid silhouette = { 0 };
	struct mz_grid mask = { 0 }, shape = { 0 };
	struct mz_maze maze = { 0 };
	struct mz_source source;
	bool bypassed;

	mz_source_memory(&source, input, &err);
	if (mz_read_mask(&source, &(struct mz_conversion){ 0 }, &mask,
		&silhouette, &(bool){ false }) &&
	    (uint64_t)mask.width * mask.height <= 400 &&
	    mz_shape_from_mask(&shape, &mask,
		(struct mz_pos){ mask.width, mask.height },
		&(struct mz_mask_repair){ 0 }, &err)) {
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

void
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
