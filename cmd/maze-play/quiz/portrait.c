#include "portrait.h"

#include "tui/prose.h"

/* These are arrays, since set_color() compares their addresses. */
static const char fog_color[] = "38;5;244";
static const char monster_color[] = "1";

struct pen {
	struct mz_sink *out;
	const struct mz_look *look;
	const struct mz_fog *fog;
	uint32_t left, right; /* the columns to draw; `right` is past them */
	const char *color;
};

static void
set_color(struct pen *pen, const char *color)
{
	if (color != pen->color)
		mz_put_color(pen->out, pen->look, color);
	pen->color = color;
}

static void
put_fog(struct pen *pen, struct mz_pos pos)
{
	static const uint32_t shades[2][3] = { { ' ', '.', ':' },
		{ ' ', 0x2591, 0x2592 } };

	set_color(pen, fog_color);
	mz_put_char(pen->out,
	    shades[pen->look->unicode][mz_fog_texture(pen->fog, pos)]);
}

/* Takes off a character and its combining marks. An empty row gives a space. */
static struct mz_text
take_cell(struct mz_text *row)
{
	struct mz_text rest = *row;

	if (row->len == 0)
		return mz_text_of(" ");
	return mz_take_columns(row, mz_char_width(mz_text_next(&rest)));
}

/* A wide character is shown once the fog leaves its left half. It is blank if
 * the edge of the portrait cuts through it. */
static void
put_cell(struct pen *pen, struct mz_text cell, struct mz_pos pos, uint32_t end)
{
	const bool shown = mz_fog_shows(pen->fog, pos);

	if (shown && pos.x >= pen->left && end <= pen->right) {
		set_color(pen, monster_color);
		mz_put_prose(pen->out, pen->look, cell);
		return;
	}
	for (pos.x = MZ_MAX(pos.x, pen->left); pos.x < MZ_MIN(end, pen->right);
	     pos.x++)
		if (shown)
			mz_putc(pen->out, ' ');
		else
			put_fog(pen, pos);
}

static void
put_row(struct pen *pen, struct mz_text row, uint32_t y)
{
	for (uint32_t x = 0, end; x < pen->right; x = end) {
		const struct mz_text cell = take_cell(&row);

		end = x + (uint32_t)mz_text_width(cell);
		put_cell(pen, cell, (struct mz_pos){ x, y }, end);
	}
	set_color(pen, NULL);
}

void
quiz_add_portrait(struct mz_frame *frame, const struct quiz_game *game,
    const struct mz_look *look, uint32_t width, uint32_t height)
{
	const struct quiz_monster *monster = quiz_current_monster(game);
	struct mz_text rows = quiz_pack_text(game->pack, monster->portrait);

	/* Faces are near the top, so most of a cut comes off the bottom. */
	const uint32_t top = (monster->height - height) / 3;
	const uint32_t left = (monster->width - width) / 2;
	struct pen pen = { &frame->text, look, &game->fog, left, left + width,
		NULL };

	for (uint32_t y = 0; y < top + height; y++) {
		struct mz_text row = mz_text_line(&rows);

		if (y < top)
			continue;
		mz_text_skip(&row, MZ_MIN(row.len, monster->margin));
		put_row(&pen, row, y);
		mz_frame_end_line(frame);
	}
}
