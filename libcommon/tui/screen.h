/* tui/screen.h: a grid of character cells with colours, for drawing on the
 * whole terminal. tui/painter.h sends it to the terminal. */
#ifndef MZ_TUI_SCREEN_H
#define MZ_TUI_SCREEN_H

#include "tui/frame.h"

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

#define MZ_UPPER_HALF 0x2580U
#define MZ_LOWER_HALF 0x2584U
#define MZ_FULL_BLOCK 0x2588U
#define MZ_LIGHT_SHADE 0x2591U
#define MZ_MEDIUM_SHADE 0x2592U
#define MZ_DARK_SHADE 0x2593U

/* Makes the screen blank, at the view's size and with its look. */
bool mz_screen_reset(
    struct mz_screen *screen, const struct mz_view *view, struct mz_error *err);

/* All drawing is clipped to the screen. */
void mz_screen_put(
    struct mz_screen *screen, struct mz_pos pos, struct mz_glyph glyph);
void mz_screen_fill(
    struct mz_screen *screen, struct mz_area area, struct mz_glyph glyph);

/* Writes as much of a line as fits in `width` columns. Combining marks and
 * control characters are dropped. */
void mz_screen_write(struct mz_screen *screen, struct mz_pos pos,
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
mz_glyph_at(const struct mz_screen *screen, struct mz_pos pos)
{
	return &screen->glyphs[(size_t)pos.y * screen->columns + pos.x];
}

void mz_screen_free(struct mz_screen *screen);

#endif
