/* photograph [-n | -r] SEED [NAME=VALUE ...] <save >out.ppm
 *
 * Draws a maze as a picture that someone might really have. The seed makes each
 * choice in choices.c that no argument fixes, and fixing one changes no other.
 * Those that are not zero are printed on standard error, as arguments.
 * With -n it stops there, so that a maze can be made to suit them. With -r it
 * reads a second save, the picture solved as a drawing, and its status says
 * whether that route holds. */
#include "base/number.h"
#include "import/read.h"
#include "photograph.h"

static void
read_maze(struct mz_reader *reader, struct mz_maze *maze)
{
	if (!mz_read(reader, maze))
		die("standard input lacks a maze");
}

int
main(int argc, char *argv[])
{
	const bool only_chooses = argc > 1 && strcmp(argv[1], "-n") == 0;
	const bool checks_route = argc > 1 && strcmp(argv[1], "-r") == 0;
	const int first = only_chooses || checks_route ? 2 : 1;
	const struct mz_read_options options = MZ_READ_DEFAULTS;
	struct mz_error err = { 0 };
	struct mz_source source;
	struct mz_reader reader = { .source = &source, .options = &options };
	struct mz_maze maze = { 0 }, answer = { 0 };
	struct page page;
	uint64_t seed;
	bool ok = true;

	if (argc <= first || !mz_parse_digits(mz_text_of(argv[first]), &seed))
		die("usage: photograph [-n | -r] SEED [NAME=VALUE ...] <save "
		    ">out.ppm");
	make_choices(seed, argc - first - 1, argv + first + 1);
	if (only_chooses)
		return 0;
	mz_source_file(&source, 0, "standard input", &err);
	read_maze(&reader, &maze);
	page = blank_page(&maze);
	draw_page(&page);
	if (checks_route) {
		read_maze(&reader, &answer);
		ok = route_holds(&page, &answer);
	} else {
		photograph(&page);
	}
	free(page.sheet);
	mz_source_free(&source);
	mz_maze_free(&maze);
	mz_maze_free(&answer);
	return !ok;
}
