#include "check.h"
#include "cli/run.h"

static struct cli_progress_line meter;

static const char *
shown(double seconds, const char *doing, uint64_t done, uint64_t total)
{
	static char text[80];

	if (!cli_progress_line_text(&meter, 1 + (int64_t)(seconds * 1e6), doing,
		done, total, text, sizeof text))
		return "";
	return text;
}

TEST(short_work_shows_nothing)
{
	meter = cli_progress_line_for("maze-gen");
	for (unsigned done = 0; done <= 100; done++)
		CHECK_TEXT(shown(done * 0.019, "carving", done, 100), "");
}

TEST(long_work_shows_as_soon_as_its_pace_is_known)
{
	const char *const carving = "carving";

	meter = cli_progress_line_for("maze-gen");
	CHECK_TEXT(shown(0, carving, 0, 100), "");
	CHECK_TEXT(shown(0.1, carving, 1, 100), "");
	CHECK_TEXT(shown(0.6, carving, 6, 100), "maze-gen: carving 6%");
	CHECK_TEXT(shown(0.7, carving, 7, 100), "");
	CHECK_TEXT(shown(5, carving, 50, 100), "maze-gen: carving 50%");
}

TEST(work_of_unknown_length_shows_its_time)
{
	const char *const reading = "reading";

	meter = cli_progress_line_for("maze-solve");
	CHECK_TEXT(shown(0, reading, 0, 0), "");
	CHECK_TEXT(shown(1.9, reading, 5, 0), "");
	CHECK_TEXT(shown(3.2, reading, 9, 0), "maze-solve: reading, 3 s");
}
