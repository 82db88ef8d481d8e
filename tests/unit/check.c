/* Runs the tests whose file or name holds the argument, or all, and prints TAP.
 */
#include "check.h"

#include <setjmp.h>

#include "import/read.h"

static struct {
	const char *file, *name;
	void (*body)(void);
} tests[512];
static size_t test_count;
static jmp_buf failed;
static uint64_t dice;

struct mz_error err;

void
register_test(const char *file, const char *name, void (*body)(void))
{
	if (test_count == MZ_COUNT(tests))
		abort();
	tests[test_count].file = file;
	tests[test_count].name = name;
	tests[test_count++].body = body;
}

void
fail_test(const char *file, int line, const char *what)
{
	printf("# %s:%d: %s\n", file, line, what);
	if (err.status != MZ_OK)
		printf("# error: %s\n", mz_sink_string(&err.message));
	longjmp(failed, 1);
}

void
check_text(const char *file, int line, const char *got, const char *want)
{
	if (strcmp(got, want) != 0) {
		printf("# got:\n%s\n# expected:\n%s\n", got, want);
		fail_test(file, line, "the texts differ");
	}
}

void
check_number(
    const char *file, int line, const char *what, long long got, long long want)
{
	if (got != want) {
		printf("# got %lld, expected %lld\n", got, want);
		fail_test(file, line, what);
	}
}

uint32_t
roll(uint32_t limit)
{
	dice = dice * 6364136223846793005U + 1442695040888963407U;
	return (uint32_t)((dice >> 32) * limit >> 32);
}

struct mz_maze
maze_from_text(const char *text)
{
	const struct mz_read_options options = MZ_READ_DEFAULTS;
	struct mz_source source;
	struct mz_reader reader = { .source = &source, .options = &options };
	struct mz_maze maze = { 0 };

	mz_source_memory(&source, mz_text_of(text), &err);
	CHECK(mz_read(&reader, &maze));
	maze.has_stats = maze.wants_stats;
	mz_source_free(&source);
	return maze;
}

struct mz_maze
maze_from_recipe(struct mz_recipe recipe, uint64_t seed)
{
	struct mz_maze maze = { 0 };
	bool bypassed;

	if (recipe.carver == NULL)
		recipe.carver = mz_carvers;
	CHECK(mz_seed_number(&maze.seed, seed, &err));
	CHECK(mz_generate(&recipe, &maze, &bypassed, NULL, &err));
	return maze;
}

static struct mz_pos
open_somewhere(struct mz_grid *grid, bool lattice)
{
	struct mz_pos pos;

	do {
		pos.x = roll(grid->width);
		pos.y = roll(grid->height);
	} while (lattice && pos.x % 2 == 0 && pos.y % 2 == 0);
	mz_grid_set(grid, pos);
	return pos;
}

struct mz_maze
random_maze(uint32_t most_width, uint32_t most_height)
{
	struct mz_maze maze = { 0 };
	uint32_t width = 3 + roll(most_width - 2),
		 height = 1 + roll(most_height);
	uint32_t density = roll(4) == 0 ? 100 : 40 + roll(60);
	bool lattice = roll(2);
	struct mz_pos ends[4];
	size_t count = 2 + roll(2) * (size_t)roll(3);

	CHECK(mz_grid_init(&maze.grid, width, height, &err));
	for (struct mz_pos pos = { 0, 0 }; pos.y < height; pos.y++)
		for (pos.x = 0; pos.x < width; pos.x++)
			if (roll(100) < density &&
			    (!lattice || (pos.x | pos.y) % 2))
				mz_grid_set(&maze.grid, pos);
	for (size_t i = 0; i < count; i++)
		ends[i] = open_somewhere(&maze.grid, lattice);
	mz_maze_set_start(&maze, mz_node_at(ends[0]));
	for (size_t i = 1; i < count; i++)
		CHECK(mz_maze_add_goal(&maze, mz_node_at(ends[i]), &err));
	return maze;
}

bool
same_grid(const struct mz_grid *a, const struct mz_grid *b)
{
	return a->width == b->width && a->height == b->height &&
	    (a->height == 0 ||
		memcmp(mz_grid_row(a, 0), mz_grid_row(b, 0),
		    a->height * a->stride * sizeof *a->words) == 0);
}

static bool
passes(void (*body)(void))
{
	dice = 1;
	mz_error_clear(&err);
	if (setjmp(failed) != 0)
		return false;
	body();
	return true;
}

int
main(int argc, char *argv[])
{
	const char *wanted = argc > 1 ? argv[1] : "";
	size_t ran = 0, bad = 0;

	for (size_t i = 0; i < test_count; i++) {
		bool ok;

		if (!strstr(tests[i].file, wanted) &&
		    !strstr(tests[i].name, wanted))
			continue;
		ok = passes(tests[i].body);
		bad += !ok;
		printf("%sok %zu %s: %s\n", ok ? "" : "not ", ++ran,
		    strrchr(tests[i].file, '/') + 1, tests[i].name);
		fflush(stdout);
	}
	mz_error_clear(&err);
	printf("1..%zu\n", ran);
	return bad > 0 || ran == 0;
}
