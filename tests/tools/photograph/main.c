/* photograph [-n] SEED [NAME=VALUE ...] <save >out.ppm
 *
 * Draws a maze as a picture that someone might really have. The seed makes each
 * choice in choices.c that no argument fixes, and fixing one changes no other.
 * Those that are not zero are printed on standard error, as arguments.
 * With -n it stops there, so that a maze can be made to suit them. */
#include "base/number.h"
#include "import/read.h"
#include "photograph.h"

static void
read_maze(struct mz_maze *maze)
{
	struct mz_error err = { 0 };
	struct mz_source source;
	const struct mz_read_options options = MZ_READ_DEFAULTS;
	struct mz_reader reader = { .source = &source, .options = &options };

	mz_source_file(&source, 0, "standard input", &err);
	if (!mz_read(&reader, maze))
		die(mz_sink_string(&err.message));
	mz_source_free(&source);
}

int
main(int argc, char *argv[])
{
	const bool only_chooses = argc > 1 && strcmp(argv[1], "-n") == 0;
	const int first = only_chooses ? 2 : 1;
	struct mz_maze maze = { 0 };
	struct page page;
	uint64_t seed;

	if (argc <= first || !mz_parse_digits(mz_text_of(argv[first]), &seed))
		die("usage: photograph [-n] SEED [NAME=VALUE ...] <save "
		    ">out.ppm");
	make_choices(seed, argc - first - 1, argv + first + 1);
	if (only_chooses)
		return 0;
	read_maze(&maze);
	page = blank_page(&maze);
	draw_page(&page);
	photograph(&page);
	free(page.sheet);
	mz_maze_free(&maze);
	return 0;
}
