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
void mz_frame_add(struct mz_frame *frame, const char *line);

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

#endif
