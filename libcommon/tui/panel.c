/* Lays out and draws a panel, and handles its keys. */
#include "tui/scene.h"

#include "base/wrap.h"

/* These are in columns. */
#define BORDER_WIDTH 4U	  /* a border and a space, at the left and the right */
#define MARK_WIDTH 2U	  /* of the cursor's mark */
#define DETAIL_GAP 2U	  /* the least between a label and its detail */
#define SIDEWAYS_STEP 12U /* for scrolling a table */

/* Wrapped text is no wider than this, which is as much as reads well. */
#define MAX_TEXT_WIDTH 56U

static const struct mz_attr bold = { .effects = MZ_BOLD };

static uint32_t
width_of(const char *text)
{
	return text != NULL ? (uint32_t)mz_text_width(mz_text_of(text)) : 0;
}

/* Returns the column after the first run of two or more spaces, or else 0. */
static size_t
hanging_indent(struct mz_text line)
{
	struct mz_text rest = line;

	if (!mz_text_skip_past(&rest, "  "))
		return 0;
	while (mz_text_take(&rest, " "))
		continue;
	return mz_text_width(line) - mz_text_width(rest);
}

static uint32_t
widest_line(const struct mz_frame *lines)
{
	uint64_t widest = 0;

	for (size_t i = 0; i < lines->count; i++)
		widest = MZ_MAX(widest, lines->lines[i].width);
	return (uint32_t)MZ_MIN(widest, MZ_MAX_COLUMNS);
}

static uint32_t
inner_width(const struct mz_panel *panel, const struct mz_frame *lines)
{
	const uint32_t title = width_of(panel->title) + 2;
	const uint32_t footer = width_of(panel->footer) + 2;
	const uint32_t text = widest_line(lines);
	uint32_t width = MZ_MAX(text, MZ_MAX(title, footer));

	for (size_t i = 0; i < panel->choice_count; i++) {
		const uint32_t row = MARK_WIDTH + DETAIL_GAP +
		    width_of(panel->choices[i].label) +
		    width_of(panel->choices[i].detail);

		width = MZ_MAX(width, row);
	}
	return width;
}

/* Writes a label, if not NULL, into the top or the bottom edge of the box. */
static void
label_edge(struct mz_screen *screen, struct mz_area box, uint32_t row,
    const char *label, struct mz_attr attr)
{
	const struct mz_area edge = { box.left + 1, row, box.width - 2, 1 };
	const struct mz_area gap = mz_centred_in(edge, width_of(label) + 2, 1);

	if (label == NULL)
		return;
	mz_screen_fill(screen, gap, (struct mz_glyph){ .code = ' ' });
	mz_screen_write(
	    screen, gap.left + 1, row, gap.width - 2, mz_text_of(label), attr);
}

/* Arrows in the right edge say that there is more above or below. */
static void
mark_hidden_rows(
    struct mz_screen *screen, struct mz_area area, size_t top, size_t count)
{
	const bool unicode = screen->look.unicode;
	const uint32_t edge = area.left + area.width + 1;

	if (area.height > 0 && top > 0)
		mz_screen_put(screen, edge, area.top,
		    (struct mz_glyph){ unicode ? 0x2191 : '^', bold });
	if (area.height > 0 && top + area.height < count)
		mz_screen_put(screen, edge, area.top + area.height - 1,
		    (struct mz_glyph){ unicode ? 0x2193 : 'v', bold });
}

static void
draw_text(struct mz_panel *panel, struct mz_screen *screen,
    const struct mz_frame *lines, struct mz_area area)
{
	const uint32_t widest = widest_line(lines);

	panel->max_top = lines->count - area.height;
	panel->max_left = widest - MZ_MIN(widest, area.width);
	panel->top = MZ_MIN(panel->top, panel->max_top);
	panel->left = MZ_MIN(panel->left, panel->max_left);
	for (uint32_t y = 0; y < area.height; y++) {
		struct mz_text line = mz_frame_line(lines, panel->top + y);

		mz_take_fitting(&line, mz_columns(panel->left));
		mz_screen_write(screen, area.left, area.top + y, area.width,
		    line, (struct mz_attr){ 0 });
	}
	mark_hidden_rows(screen, area, panel->top, lines->count);
	if (area.height > 0 && panel->left < panel->max_left)
		mz_screen_put(screen, area.left + area.width + 1,
		    area.top + area.height / 2, (struct mz_glyph){ '>', bold });
}

/* A detail is left out if it does not fit beside its label. */
static void
draw_choice(struct mz_screen *screen, const struct mz_choice *choice,
    struct mz_area row, bool is_current)
{
	const struct mz_attr attr = { .effects = is_current ? MZ_REVERSE : 0 };
	const uint32_t detail = width_of(choice->detail);

	mz_screen_fill(screen, row, (struct mz_glyph){ ' ', attr });
	mz_screen_put(screen, row.left, row.top,
	    (struct mz_glyph){ is_current ? '>' : ' ', attr });
	mz_screen_write(screen, row.left + MARK_WIDTH, row.top,
	    row.width - MARK_WIDTH, mz_text_of(choice->label), attr);
	if (detail > 0 &&
	    MARK_WIDTH + width_of(choice->label) + detail < row.width)
		mz_screen_write(screen, row.left + row.width - detail, row.top,
		    detail, mz_text_of(choice->detail), attr);
}

static void
draw_choices(
    const struct mz_panel *panel, struct mz_screen *screen, struct mz_area area)
{
	const size_t top = mz_window_around((uint32_t)panel->cursor,
	    area.height, (uint32_t)panel->choice_count);

	for (uint32_t y = 0; y < area.height; y++)
		draw_choice(screen, &panel->choices[top + y],
		    (struct mz_area){ area.left, area.top + y, area.width, 1 },
		    top + y == panel->cursor);
	mark_hidden_rows(screen, area, top, panel->choice_count);
}

/* If the screen is too short, the blank row between the text and the choices is
 * dropped first. The choices then keep three rows, and the text gets the
 * rest. */
static void
draw_box(struct mz_panel *panel, struct mz_screen *screen,
    const struct mz_frame *lines)
{
	const size_t room = screen->rows - 2, count = lines->count;
	const size_t kept = MZ_MIN(MZ_MIN(panel->choice_count, 3), room);
	const uint32_t text_rows = (uint32_t)MZ_MIN(count, room - kept);
	const uint32_t choice_rows =
	    (uint32_t)MZ_MIN(panel->choice_count, room - text_rows);
	const uint32_t gap =
	    text_rows > 0 && choice_rows > 0 && text_rows + choice_rows < room;
	const struct mz_area box = mz_centred_in(mz_whole_screen(screen),
	    inner_width(panel, lines) + BORDER_WIDTH,
	    text_rows + gap + choice_rows + 2);
	struct mz_area area = { box.left + BORDER_WIDTH / 2, box.top + 1,
		box.width - BORDER_WIDTH, text_rows };

	mz_screen_box(screen, box);
	label_edge(screen, box, box.top, panel->title,
	    (struct mz_attr){ MZ_TITLE_COLOR, 0, MZ_BOLD });
	label_edge(screen, box, box.top + box.height - 1, panel->footer,
	    (struct mz_attr){ .fg = MZ_DIM_COLOR });
	draw_text(panel, screen, lines, area);
	area.top += text_rows + gap;
	area.height = choice_rows;
	draw_choices(panel, screen, area);
}

bool
mz_panel_draw(void *self, struct mz_screen *screen, struct mz_error *err)
{
	struct mz_panel *panel = self;
	const struct mz_scene *backdrop = panel->backdrop;
	const size_t wrapped =
	    MZ_MIN(screen->columns - BORDER_WIDTH, MAX_TEXT_WIDTH);
	struct mz_frame lines = { 0 };
	bool ok;

	if (backdrop != NULL && backdrop->draw != NULL &&
	    !backdrop->draw(backdrop->self, screen, err))
		return false;
	if (screen->columns <= BORDER_WIDTH + MARK_WIDTH || screen->rows < 3)
		return true;
	for (struct mz_text rest = panel->text; rest.len > 0;) {
		const struct mz_text line = mz_text_line(&rest);

		mz_frame_add_wrapped(&lines, &screen->look, line,
		    panel->is_table ? SIZE_MAX : wrapped, hanging_indent(line));
	}
	ok = mz_sink_check(&lines.text, err);
	if (ok)
		draw_box(panel, screen, &lines);
	mz_frame_free(&lines);
	return ok;
}

/* Returns whether the key is one that scrolls this text. */
static bool
scroll(struct mz_panel *panel, enum mz_key key)
{
	if (panel->max_top == 0 && panel->max_left == 0)
		return false;
	if (key == MZ_KEY_UP)
		panel->top -= panel->top > 0;
	else if (key == MZ_KEY_DOWN)
		panel->top += panel->top < panel->max_top;
	else if (key == MZ_KEY_LEFT)
		panel->left -= MZ_MIN(panel->left, SIDEWAYS_STEP);
	else if (key == MZ_KEY_RIGHT)
		panel->left += SIDEWAYS_STEP;
	return mz_key_is_arrow(key);
}

/* Returns the key that closes the panel, or MZ_KEY_NONE. */
static enum mz_key
choose(struct mz_panel *panel, enum mz_key key)
{
	const size_t count = panel->choice_count;

	for (size_t i = 0; i < count; i++) {
		if (key == (enum mz_key)panel->choices[i].key) {
			panel->cursor = i;
			return MZ_KEY_ENTER;
		}
	}
	if (key == MZ_KEY_UP)
		panel->cursor = (panel->cursor + count - 1) % count;
	if (key == MZ_KEY_DOWN)
		panel->cursor = (panel->cursor + 1) % count;
	if (key == MZ_KEY_ENTER || key == ' ')
		return MZ_KEY_ENTER;
	if (key == MZ_KEY_LEFT || key == MZ_KEY_RIGHT)
		return panel->has_settings ? key : MZ_KEY_NONE;
	return key == MZ_KEY_ESCAPE ? key : MZ_KEY_NONE;
}

bool
mz_panel_press(struct mz_panel *panel, enum mz_key key)
{
	key = mz_wasd_as_arrow(key);
	if (key == MZ_KEY_NONE || key == MZ_KEY_INTERRUPT)
		panel->closed_by = key;
	else if (mz_key_quits(key))
		panel->closed_by = MZ_KEY_ESCAPE;
	else if (panel->choice_count > 0)
		panel->closed_by = choose(panel, key);
	else
		panel->closed_by = scroll(panel, key) ? MZ_KEY_NONE : key;
	return panel->closed_by == MZ_KEY_NONE;
}

static struct mz_turn
step(void *self, enum mz_key key, int64_t now)
{
	struct mz_panel *panel = self;
	struct mz_turn turn = { MZ_SCENE_RUNNING, INT64_MAX, false };

	if (panel->follows_play && mz_key_is_arrow(mz_wasd_as_arrow(key)) &&
	    now - panel->last_arrow < MZ_REPEAT_GAP)
		panel->last_arrow = now;
	else if (!mz_panel_press(panel, key))
		turn.state = key == MZ_KEY_INTERRUPT ? MZ_SCENE_INTERRUPTED :
						       MZ_SCENE_QUIT;
	return turn;
}

struct mz_scene
mz_panel_scene(struct mz_panel *panel)
{
	return (struct mz_scene){
		.self = panel, .step = step, .draw = mz_panel_draw
	};
}
