/* tui/frame.h: a frame is the lines of text that a terminal should show. These
 * functions build one, wrap text into it, and fit it to a view. */
#ifndef MZ_TUI_FRAME_H
#define MZ_TUI_FRAME_H

#include "base/alloc.h"
#include "render/text/sketch.h"
#include "render/text/style.h"

/* The screen that a frame is made for. Without a terminal the size is 0 by 0,
 * and nothing is padded or cut. */
struct mz_view {
	uint32_t columns, rows;
	uint32_t reserved; /* rows to leave free below the frame */
	struct mz_look look;
};

struct mz_line_extent {
	size_t start, end; /* in the frame's text */
	uint64_t width;	   /* in columns */
};

/* A frame starts out zeroed. Write a line to `text`, and then end it. */
struct mz_frame {
	struct mz_sink text; /* its error stands for the whole frame */
	struct mz_line_extent *lines;
	size_t count, cap;
};

/* Ends a line and measures its width, in which colour escapes do not count. */
void mz_frame_end_line(struct mz_frame *frame);
void mz_frame_add(struct mz_frame *frame, const char *format, ...)
    MZ_PRINTF(2, 3);

/* Adds an ASCII line, padded so that the terminal wraps it at a double space,
 * or else at a single one, if that costs no extra row. */
void mz_frame_add_padded(
    struct mz_frame *frame, struct mz_text line, uint32_t columns);

struct mz_text mz_frame_line(const struct mz_frame *frame, size_t index);

/* These count the screen rows that a line takes, and that a frame takes. */
static inline uint64_t
mz_rows_for(uint64_t width, uint32_t columns)
{
	return columns == 0 || width == 0 ? 1 : (width + columns - 1) / columns;
}

uint64_t mz_frame_rows(const struct mz_frame *frame, uint32_t columns);

/* Returns the number of rows that a frame may use. */
static inline uint64_t
mz_view_room(const struct mz_view *view)
{
	if (view->columns == 0)
		return UINT32_MAX;
	return view->rows - MZ_MIN(view->rows, view->reserved);
}

/* Returns the offset of a window of length `shown`, on an axis of length
 * `whole`, that has `place` as near its middle as the ends allow. */
static inline uint32_t
mz_window_around(uint32_t place, uint32_t shown, uint32_t whole)
{
	const uint32_t centred = place - MZ_MIN(place, shown / 2);
	const uint32_t last = whole - MZ_MIN(whole, shown);

	return MZ_MIN(centred, last);
}

/* Adds the lines of the part of a maze that has this size and top left corner.
 * The view's sketch is used only if the maze has a graph. */
void mz_frame_add_maze(struct mz_frame *frame, const struct mz_maze *maze,
    const struct mz_sketch_view *view, const struct mz_look *look,
    struct mz_pos corner, struct mz_pos size);

/* Drops lines from the top until the rest fit. Add none afterwards. */
void mz_frame_fit(struct mz_frame *frame, const struct mz_view *view);

/* Writes each line and a newline. */
void mz_put_frame(struct mz_sink *out, const struct mz_frame *frame);
void mz_frame_clear(struct mz_frame *frame);
void mz_frame_free(struct mz_frame *frame);

/* Returns the nearest ASCII to a character outside it, so that names and
 * drawings stay legible. */
char mz_ascii_for(uint32_t code);

/* Writes UTF-8 text that has no control character. If the look has no Unicode,
 * each character outside ASCII becomes ASCII of the same width. */
void mz_put_displayable(
    struct mz_sink *out, const struct mz_look *look, struct mz_text text);

/* Adds such text as lines of at most `columns`, indenting all but the first. */
void mz_frame_add_wrapped(struct mz_frame *frame, const struct mz_look *look,
    struct mz_text text, size_t columns, size_t indent);

/* screen.c: a grid of character cells with colours, for drawing on the
 * whole terminal. painter.c sends it to the terminal. */

/* Of a larger window, only this much is used. */
#define MZ_MAX_COLUMNS 1000U
#define MZ_MAX_ROWS 500U

enum mz_effect { MZ_BOLD = 1, MZ_UNDERLINE = 2, MZ_REVERSE = 4 };

/* A colour is an index from 16 to 255, or 0 for the terminal's default.
 * `effects` is a mask of enum mz_effect. */
struct mz_attr {
	uint8_t fg, bg, effects;
};

/* Titles are blue. Borders, footers and reminders are grey. */
#define MZ_TITLE_COLOR 32
#define MZ_DIM_COLOR 244

/* The right half of a wide character has the code 0. */
struct mz_glyph {
	uint32_t code;
	struct mz_attr attr;
};

/* A rectangle of characters. */
struct mz_area {
	uint32_t left, top, width, height;
};

/* A screen starts out zeroed. */
struct mz_screen {
	uint32_t columns, rows;
	struct mz_look look;
	struct mz_glyph *glyphs;
	size_t cap;
};

/* Makes the screen blank, at the view's size and with its look. */
bool mz_screen_reset(
    struct mz_screen *screen, const struct mz_view *view, struct mz_error *err);

/* All drawing is clipped to the screen. */
void mz_screen_put(
    struct mz_screen *screen, uint32_t x, uint32_t y, struct mz_glyph glyph);
void mz_screen_fill(
    struct mz_screen *screen, struct mz_area area, struct mz_glyph glyph);

/* Writes as much of a line as fits in `width` columns. Combining marks and
 * control characters are dropped. */
void mz_screen_write(struct mz_screen *screen, uint32_t x, uint32_t y,
    uint32_t width, struct mz_text text, struct mz_attr attr);

/* Does the same, centred in a row. */
void mz_screen_write_centred(struct mz_screen *screen, uint32_t row,
    struct mz_text text, struct mz_attr attr);

/* Clears an area, and draws a line round its edge. */
void mz_screen_box(struct mz_screen *screen, struct mz_area area);

/* Returns an area of the given size in the middle of another, cut to fit. */
struct mz_area mz_centred_in(
    struct mz_area room, uint32_t width, uint32_t height);

static inline struct mz_area
mz_whole_screen(const struct mz_screen *screen)
{
	return (struct mz_area){ 0, 0, screen->columns, screen->rows };
}

static inline struct mz_glyph *
mz_glyph_at(const struct mz_screen *screen, uint32_t x, uint32_t y)
{
	return &screen->glyphs[(size_t)y * screen->columns + x];
}

void mz_screen_free(struct mz_screen *screen);

#endif
