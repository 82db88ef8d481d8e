#include "import/image/exact.h"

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
is_width(uint32_t pixels)
{
	return pixels > 0 && pixels <= UINT32_MAX / 2;
}

struct mz_image_note
mz_image_note_parse(struct mz_text text)
{
	struct mz_image_note note = { 0 };
	struct mz_text word;

	if (mz_text_is(mz_text_trim(text), MZ_LAYERED_NOTE))
		return (struct mz_image_note){ .layered = true };
	if (!take_number(&text, &note.wall) || !is_width(note.wall) ||
	    !take_number(&text, &note.corridor) || !is_width(note.corridor))
		return (struct mz_image_note){ 0 };
	note.ends = text;
	while ((word = mz_text_word(&text)).len > 0) {
		if (mz_text_is(word, "origin"))
			take_pair(&text, &note.origin);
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
mz_image_note_next_end(struct mz_text *ends, struct mz_end *end)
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

	while (mz_image_note_next_end(&ends, &end)) {
		if (!mz_is_open(maze, end.node))
			continue;
		if (end.is_start)
			mz_maze_set_start(maze, end.node);
		else if (!mz_maze_add_goal(maze, end.node, err))
			return false;
	}
	return true;
}
