#include "import/image/reading.h"

#include "maze/moves.h"

static bool
take_number(struct mz_text *text, uint32_t *value)
{
	uint64_t number;

	if (!mz_parse_digits(mz_text_word(text), &number) ||
	    number > UINT32_MAX)
		return false;
	*value = (uint32_t)number;
	return true;
}

static bool
take_pair(struct mz_text *text, struct mz_pos *pair)
{
	return take_number(text, &pair->x) && take_number(text, &pair->y);
}

static bool
take_origin(struct mz_text *text, struct mz_point *origin)
{
	struct mz_point at;

	if (!mz_parse_real(mz_text_word(text), &at.x) ||
	    !mz_parse_real(mz_text_word(text), &at.y) ||
	    !(fabs(at.x) + fabs(at.y) < UINT32_MAX))
		return false;
	*origin = at;
	return true;
}

/* Takes what follows MZ_DRAWN_WORD. Fails if the pixels have changed. */
static bool
take_drawn(struct mz_text *text, const struct mz_pixels *pixels,
    struct mz_image_note *note)
{
	if (!take_number(text, &note->checksum) ||
	    !take_origin(text, &note->origin) || !take_pair(text, &note->size))
		return false;
	note->digits = mz_text_word(text);
	return note->digits.len ==
	    ((uint64_t)note->size.x + 3) / 4 * note->size.y &&
	    note->checksum == mz_pixels_checksum(pixels);
}

struct mz_image_note
mz_image_note_parse(const struct mz_image *image)
{
	struct mz_image_note note = { 0 };
	struct mz_text text = mz_text_in(&image->note), word;

	if (mz_text_is(mz_text_trim(text), MZ_LAYERED_NOTE))
		return (struct mz_image_note){ .layered = true };
	if ((mz_text_take(&text, MZ_DRAWN_WORD) &&
		!take_drawn(&text, &image->pixels, &note)) ||
	    !take_number(&text, &note.wall) || note.wall == 0 ||
	    !take_number(&text, &note.corridor) || note.corridor == 0 ||
	    MZ_MAX(note.wall, note.corridor) > INT32_MAX)
		return (struct mz_image_note){ 0 };
	note.ends = text;
	while ((word = mz_text_word(&text)).len > 0) {
		if (mz_text_is(word, "origin"))
			take_origin(&text, &note.origin);
		else if (mz_text_is(word, "size"))
			take_pair(&text, &note.size);
		else if (mz_text_is(word, "walls"))
			note.has_checksum = take_number(&text, &note.checksum);
		else if (mz_text_is(word, "decorated"))
			note.decorated = true;
	}
	return note;
}

bool
mz_image_note_matches(
    const struct mz_image_note *note, const struct mz_grid *grid)
{
	return note->has_checksum && grid->width == note->size.x &&
	    grid->height == note->size.y &&
	    mz_walls_checksum(grid) == note->checksum;
}

bool
mz_take_noted_end(struct mz_text *ends, struct mz_end *end)
{
	struct mz_text word;
	struct mz_pos pos;

	while ((word = mz_text_word(ends)).len > 0 && take_pair(ends, &pos)) {
		*end = (struct mz_end){ mz_node_at(pos),
			mz_text_is(word, "start") };
		if (end->is_start || mz_text_is(word, "goal"))
			return true;
	}
	return false;
}

bool
mz_image_note_ends(const struct mz_image_note *note, struct mz_maze *maze,
    struct mz_error *err)
{
	struct mz_text ends = note->ends;
	struct mz_end end;

	while (mz_take_noted_end(&ends, &end)) {
		if (!mz_is_open(maze, end.node))
			continue;
		if (end.is_start)
			mz_maze_set_start(maze, end.node);
		else if (!mz_maze_add_goal(maze, end.node, err))
			return false;
	}
	return true;
}
