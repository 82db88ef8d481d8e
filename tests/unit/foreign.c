/* Random mazes as other people write them. None may be misread. */
#include "check.h"
#include "codec/npy.h"
#include "import/read.h"
#include "maze/ends.h"
#include "solve/routes.h"

/* MAZE_FOREIGN_CASES asks for more. */
#define USUAL_CASES 6000U

enum { WALL, FLOOR, START, GOAL, PARTS };

struct layout {
	const char *opening, *before, *between, *after, *joint, *closing;
};

static const struct layout bare = { "", "", "", "", "\n", "\n" };
static const struct layout spaced = { "", "", " ", "", "\n", "\n" };
static const struct layout commas = { "", "", ",", "", "\n", "\n" };
static const struct layout list = { "maze = [", "[", ", ", "]", ",\n", "]\n" };
static const struct layout keyed = { "{\"id\": 7, \"maze\": [", "[", ",", "]",
	",", "]}" };
static const struct layout strings = { "{\"rows\": [", "\"", "", "\"", ",\n",
	"]}" };
static const struct layout array = { NULL, "", "", "", "", "" };

static const struct family {
	const struct layout *layout;
	const char *parts[PARTS];
} families[] = {
	{ &commas, { "1", "0", "2", "3" } },
	{ &spaced, { "1", "0", "2", "3" } },
	{ &bare, { "1", "0", "S", "E" } },
	{ &bare, { "1", "0", "P", "E" } },
	{ &list, { "1", "0", "2", "3" } },
	{ &list, { "True", "False", "'S'", "'G'" } },
	{ &keyed, { "1", "0", "2", "3" } },
	{ &keyed, { "\"#\"", "\" \"", "\"S\"", "\"E\"" } },
	{ &strings, { "#", ".", "S", "E" } },
	{ &array, { "\1", "", "\2", "\3" } },
	{ &commas, { "255", "0", "A", "B" } },
	{ &bare, { "#", " ", "S", "G" } },
	{ &bare, { "#", ".", "S", "G" } },
	{ &bare, { "*", " ", "S", "E" } },
	{ &bare, { "x", "o", "s", "e" } },
	{ &bare, { "q", "k", "S", "G" } },
	{ &bare, { "##", "  ", "S ", "G " } },
	{ &spaced, { "#", ".", "S", "G" } },
	{ &spaced, { "#", " ", "S", "G" } },
};

static struct mz_pos
open_pos(const struct mz_grid *grid)
{
	struct mz_pos pos;

	do {
		pos.x = roll(grid->width);
		pos.y = roll(grid->height);
	} while (!mz_grid_get(grid, pos));
	return pos;
}

/* A carved maze, with or without its outer wall, or a field of obstacles. */
static void
make_walls(struct mz_grid *grid)
{
	const bool is_field = roll(3) == 0;
	const uint32_t cut = is_field || roll(2);
	struct mz_recipe recipe = { .width = 4 + roll(8),
		.height = 4 + roll(8),
		.carver = &mz_carvers[roll(4)] };
	struct mz_maze carved;

	recipe.braid = roll(4) == 0 ? 0.5 : 0;
	carved = maze_from_recipe(recipe, roll(1000000));
	CHECK(mz_grid_init(grid, carved.grid.width - 2 * cut,
	    carved.grid.height - 2 * cut, &err));
	for (struct mz_pos pos = { 0, 0 }; pos.y < grid->height; pos.y++)
		for (pos.x = 0; pos.x < grid->width; pos.x++)
			if (is_field ? roll(10) >= 3 :
				       mz_grid_get(&carved.grid,
					   (struct mz_pos){
					       pos.x + cut, pos.y + cut }))
				mz_grid_set(grid, pos);
	mz_maze_free(&carved);
}

/* With floor all along two edges, the next lines may pass for an outer wall. */
static bool
may_have_margin(const struct mz_grid *grid)
{
	unsigned walled = 0;

	for (struct mz_pos pos = { 0, 0 }; pos.y < grid->height; pos.y++)
		for (pos.x = 0; pos.x < grid->width; pos.x++)
			for (unsigned dir = 0; dir < MZ_DIRS; dir++)
				walled |=
				    (unsigned)(!mz_grid_get(grid, pos) &&
					!mz_grid_has(grid, mz_step(pos, dir)))
				    << dir;
	return mz_popcount(walled) <= 2;
}

static struct mz_maze
solvable_maze(void)
{
	for (;;) {
		struct mz_maze maze = { 0 };

		make_walls(&maze.grid);
		mz_maze_set_start(&maze, mz_node_at(open_pos(&maze.grid)));
		CHECK(mz_maze_add_goal(
		    &maze, mz_node_at(open_pos(&maze.grid)), &err));
		CHECK(mz_solve(&maze, &maze.route, NULL, &err));
		if (maze.route.known && maze.route.steps > 0 &&
		    !may_have_margin(&maze.grid))
			return maze;
		mz_maze_free(&maze);
	}
}

static void
write_maze(struct mz_sink *out, const struct mz_maze *maze,
    const struct family *family)
{
	const struct layout *layout = family->layout;
	const struct mz_grid *grid = &maze->grid;

	if (layout == &array) {
		mz_put(out, MZ_NPY_MAGIC "\1\0\100\0", 10);
		mz_putf(out,
		    "{'descr': '|u1', 'fortran_order': False, 'shape': (%u, "
		    "%u), }",
		    (unsigned)grid->height, (unsigned)grid->width);
		mz_put_repeat(out, ' ', 74 - out->len);
	} else {
		mz_puts(out, layout->opening);
	}
	for (struct mz_pos pos = { 0, 0 }; pos.y < grid->height; pos.y++) {
		mz_puts(out, layout->before);
		for (pos.x = 0; pos.x < grid->width; pos.x++) {
			const uint64_t node = mz_node_at(pos);
			const char *part =
			    family->parts[node == maze->start ? START :
				    mz_is_goal(maze, node)    ? GOAL :
								mz_grid_get(
								    grid, pos)];

			mz_puts(out, pos.x > 0 ? layout->between : "");
			mz_put(out, part, MZ_MAX(strlen(part), 1));
		}
		mz_puts(out, layout->after);
		mz_puts(out,
		    pos.y + 1 < grid->height ? layout->joint : layout->closing);
	}
}

/* A few negatives have a way through too, and then custom decides. */
enum verdict { RIGHT, REFUSED, WRONG, AS_NEGATIVE, VERDICTS };

static bool
is_solvable_negative(struct mz_maze *got, const struct mz_maze *want)
{
	if (!mz_same_two_ends(got, want) ||
	    mz_grid_count(&got->grid) + mz_grid_count(&want->grid) !=
		want->grid.width * want->grid.height + 2)
		return false;
	CHECK(mz_solve(got, &got->route, NULL, &err));
	return got->route.known;
}

static enum verdict
read_back(const struct mz_sink *file, const struct mz_maze *want,
    const struct mz_read_options *options, struct mz_error *refusal)
{
	struct mz_source source;
	struct mz_reader reader = { .source = &source, .options = options };
	struct mz_maze got = { 0 };
	enum verdict verdict = REFUSED;

	mz_source_memory(&source, mz_text_in(file), refusal);
	if (mz_read(&reader, &got))
		verdict = same_grid(&got.grid, &want->grid) &&
			mz_same_two_ends(&got, want) ?
		    RIGHT :
		    is_solvable_negative(&got, want) ? AS_NEGATIVE :
						       WRONG;
	mz_source_free(&source);
	mz_maze_free(&got);
	return verdict;
}

/* Any file is read rightly or refused, and then --wall-char reads it. */
static enum verdict
try_family(const struct family *family, const struct mz_maze *maze)
{
	struct mz_read_options options = MZ_READ_DEFAULTS;
	struct mz_sink file = { 0 };
	struct mz_error refusal = { 0 };
	const char *wall = family->parts[WALL];
	enum verdict verdict;

	write_maze(&file, maze, family);
	verdict = read_back(&file, maze, &options, &refusal);
	mz_error_clear(&refusal);
	options.wall_given = true;
	options.wall = family->layout == &array ? '0' + (uint32_t)*wall :
	    *wall == 'T'			? '1' :
	    *wall == 'F'			? '0' :
	    *wall == '2'			? mz_number_symbol(255) :
						  (uint32_t)wall[*wall == '"'];
	if (verdict == WRONG ||
	    read_back(&file, maze, &options, &refusal) != RIGHT) {
		printf("%s %s:\n%.*s\n",
		    verdict == WRONG ? "misread" : "not read with --wall-char",
		    refusal.status ? mz_sink_string(&refusal.message) : "",
		    (int)file.len, file.data);
		CHECK(getenv("MAZE_FOREIGN_CASES") != NULL);
	}
	mz_error_clear(&refusal);
	mz_sink_free(&file);
	return verdict;
}

TEST(no_family_is_misread_in_either_polarity)
{
	const char *asked = getenv("MAZE_FOREIGN_CASES");
	const unsigned cases =
	    asked != NULL ? (unsigned)strtoul(asked, NULL, 10) : USUAL_CASES;
	unsigned counts[2][VERDICTS] = { { 0 } };

	for (unsigned i = 0; i < cases; i++) {
		struct family family = families[i % MZ_COUNT(families)];
		struct mz_maze maze = solvable_maze();
		const char *wall = family.parts[WALL];
		const bool is_inverse =
		    strchr(family.parts[FLOOR], ' ') == NULL &&
		    family.parts[START][0] != 'P' &&
		    strchr(wall, '#') == NULL && roll(2);

		if (is_inverse) {
			family.parts[WALL] = family.parts[FLOOR];
			family.parts[FLOOR] = wall;
		}
		counts[is_inverse][try_family(&family, &maze)]++;
		mz_maze_free(&maze);
	}
	for (unsigned i = 0; i < 2; i++) {
		if (asked != NULL)
			printf("%s: %u right, %u refused, %u wrong, %u as "
			       "negatives\n",
			    i ? "inverse" : "usual", counts[i][RIGHT],
			    counts[i][REFUSED], counts[i][WRONG],
			    counts[i][AS_NEGATIVE]);
		CHECK(counts[i][RIGHT] > (i ? 4U : 99U) * counts[i][REFUSED]);
	}
	CHECK_EQUAL(
	    counts[0][WRONG] + counts[1][WRONG] + counts[0][AS_NEGATIVE], 0);
	CHECK(200 * counts[1][AS_NEGATIVE] < counts[1][RIGHT]);
}
