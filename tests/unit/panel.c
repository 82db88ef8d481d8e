/* Panels: the marks that say there is more to scroll to. */
#include "check.h"
#include "tui/scene.h"

#define COLUMNS 30U
#define ROWS 9U

/* Returns the characters of the box's right edge that are not its line. */
static const char *
marks_on_right_edge(struct mz_panel *panel)
{
	static char marks[ROWS + 1];
	const struct mz_view view = { .columns = COLUMNS, .rows = ROWS };
	struct mz_screen screen = { 0 };
	size_t count = 0;

	CHECK(mz_screen_reset(&screen, &view, &err));
	CHECK(mz_panel_draw(panel, &screen, &err));
	for (struct mz_pos pos = { 0, 0 }; pos.y < ROWS; pos.y++) {
		uint32_t last = ' ';

		for (pos.x = 0; pos.x < COLUMNS; pos.x++)
			if (mz_glyph_at(&screen, pos.x, pos.y)->code != ' ')
				last = mz_glyph_at(&screen, pos.x, pos.y)->code;
		if (strchr(" |+", (int)last) == NULL)
			marks[count++] = (char)last;
	}
	marks[count] = '\0';
	mz_screen_free(&screen);
	return marks;
}

TEST(a_wide_table_is_marked_until_it_is_scrolled_to_its_end)
{
	struct mz_panel panel = { .is_table = true,
		.text = mz_text_of("a row that is much wider than the window "
				   "is\nand another") };

	CHECK_TEXT(marks_on_right_edge(&panel), ">");
	for (unsigned i = 0; i < 50; i++)
		CHECK(mz_panel_press(&panel, MZ_KEY_RIGHT));
	CHECK_TEXT(marks_on_right_edge(&panel), "");
}

TEST(a_long_text_is_marked_where_there_is_more)
{
	struct mz_panel panel = {
		.text = mz_text_of("1\n2\n3\n4\n5\n6\n7\n8\n9\n10\n11\n12")
	};

	CHECK_TEXT(marks_on_right_edge(&panel), "v");
	CHECK(mz_panel_press(&panel, MZ_KEY_DOWN));
	CHECK_TEXT(marks_on_right_edge(&panel), "^v");
	for (unsigned i = 0; i < 12; i++)
		CHECK(mz_panel_press(&panel, MZ_KEY_DOWN));
	CHECK_TEXT(marks_on_right_edge(&panel), "^");
}
