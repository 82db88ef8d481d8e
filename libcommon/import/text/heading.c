/* Finds a size and ends among the numbers of titles and notes. */
#include <strings.h>

#include "import/text/symbol_grid.h"

/* A longer line is prose. */
#define MAX_HEADING_BYTES 200U

static bool
begins_with(struct mz_text text, const char *prefix)
{
	const size_t len = strlen(prefix);

	return text.len >= len && strncasecmp(text.at, prefix, len) == 0;
}

char
mz_end_named(struct mz_text label)
{
	static const struct {
		const char *prefix;
		char end;
	} words[] = { { "start", 'S' }, { "entr", 'S' }, { "begin", 'S' },
		{ "source", 'S' }, { "origin", 'S' }, { "spawn", 'S' },
		{ "player", 'S' }, { "initial", 'S' }, { "goal", 'G' },
		{ "end", 'G' }, { "exit", 'G' }, { "finish", 'G' },
		{ "target", 'G' }, { "dest", 'G' } };

	for (size_t i = 0; i < MZ_COUNT(words); i++)
		if (begins_with(label, words[i].prefix))
			return words[i].end;
	return 0;
}

enum mz_order
mz_order_named(struct mz_text label)
{
	if (mz_text_is_any_case(label, "x") ||
	    mz_text_is_any_case(label, "c") || begins_with(label, "col"))
		return MZ_X_FIRST;
	if (mz_text_is_any_case(label, "y") ||
	    mz_text_is_any_case(label, "r") || begins_with(label, "row"))
		return MZ_ROW_FIRST;
	return MZ_EITHER_ORDER;
}

static struct mz_text
take_letters(struct mz_text *line)
{
	struct mz_text word = { line->at, 0 };

	while (word.len < line->len && (uint8_t)word.at[word.len] < 128 &&
	    mz_is_letter((uint8_t)word.at[word.len]))
		word.len++;
	mz_text_skip(line, MZ_MAX(word.len, 1));
	return word;
}

/* The numbers on a line that follow one label, or none. */
struct phrase {
	char end;
	enum mz_order order;
	bool has_other_words;
	uint32_t numbers[MZ_HEADING_NUMBERS];
	size_t count;
};

static void
end_phrase(struct mz_heading *heading, const struct phrase *phrase)
{
	if (phrase->end != 0 && phrase->count == 2) {
		*(phrase->end == 'S' ? &heading->start : &heading->goal) =
		    (struct mz_stated_pair){ true, phrase->numbers[0],
			    phrase->numbers[1] };
		heading->order = phrase->order;
	}
	if (phrase->end != 0 || phrase->has_other_words)
		return;
	for (size_t i = 0;
	     i < phrase->count && heading->count < MZ_HEADING_NUMBERS; i++)
		heading->numbers[heading->count++] = phrase->numbers[i];
}

void
mz_take_heading_line(struct mz_heading *heading, struct mz_text line)
{
	struct phrase phrase = { 0 };
	uint64_t number;

	while (line.len > 0 && line.len <= MAX_HEADING_BYTES) {
		struct mz_text word;

		if (mz_take_digits(&line, &number)) {
			if (phrase.count < MZ_HEADING_NUMBERS)
				phrase.numbers[phrase.count++] =
				    (uint32_t)MZ_MIN(number, MZ_MAX_SIDE);
			continue;
		}
		word = take_letters(&line);
		if (mz_end_named(word) != 0) {
			end_phrase(heading, &phrase);
			phrase = (struct phrase){ .end = mz_end_named(word) };
		} else if (phrase.count == 0 &&
		    phrase.order == MZ_EITHER_ORDER) {
			phrase.order = mz_order_named(word);
		}
		phrase.has_other_words |=
		    word.len > 0 && !mz_text_is_any_case(word, "x");
	}
	end_phrase(heading, &phrase);
}

bool
mz_begins_with_size(
    const struct mz_heading *heading, size_t width, size_t height)
{
	const size_t least = MZ_MIN(heading->numbers[0], heading->numbers[1]);
	const size_t most = MZ_MAX(heading->numbers[0], heading->numbers[1]);
	const size_t narrow = MZ_MIN(width, height),
		     wide = MZ_MAX(width, height);

	return (least == narrow && most == wide) ||
	    (width * height % 2 == 1 && least == narrow / 2 &&
		most == wide / 2);
}

/* An end that is stated alone stands for both. Numbers with no label are two
 * ends, perhaps after a size of one number or two. That says whether the ends
 * count cells and, unless it is square, which number comes first. */
static struct mz_heading
with_labels(struct mz_heading heading, const struct mz_grid *grid)
{
	const uint32_t *size = heading.numbers, *ends;
	const uint32_t width = grid->width, height = grid->height;
	bool has_ends = heading.count ==
	    (mz_begins_with_size(&heading, width, height) ? 6U : 4U);

	if (heading.count == 5)
		has_ends =
		    width == height && *size == width >> heading.counts_cells;
	if (!heading.start.is_given)
		heading.start = heading.goal;
	if (!heading.goal.is_given)
		heading.goal = heading.start;
	if (heading.start.is_given || !has_ends)
		return heading;
	ends = heading.numbers + heading.count - 4;
	heading.start = (struct mz_stated_pair){ true, ends[0], ends[1] };
	heading.goal = (struct mz_stated_pair){ true, ends[2], ends[3] };
	if (heading.count < 6)
		return heading;
	if (size[0] != size[1])
		heading.order = (size[0] > size[1]) == (width > height) ?
		    MZ_X_FIRST :
		    MZ_ROW_FIRST;
	heading.counts_cells |= size[0] + size[1] < width + height;
	return heading;
}

struct mz_pos
mz_stated_pos(struct mz_stated_pair pair, enum mz_order order, uint32_t base)
{
	if (order == MZ_X_FIRST)
		return (struct mz_pos){ pair.first - base, pair.second - base };
	return (struct mz_pos){ pair.second - base, pair.first - base };
}

/* Returns 0 unless both ends are on the floor, and otherwise more the more of
 * them are gaps in an outer wall. */
static unsigned
try_order(const struct mz_heading *heading, const struct mz_grid *grid,
    enum mz_order order, uint32_t base, struct mz_pos ends[2])
{
	const struct mz_pos origin = { 0, 0 };
	const struct mz_pos corner = { grid->width - 1, grid->height - 1 };
	unsigned fit = 1;

	for (size_t i = 0; i < 2; i++) {
		ends[i] = mz_stated_pos(
		    i == 0 ? heading->start : heading->goal, order, base);
		if (heading->counts_cells)
			ends[i] = mz_cell_pos(ends[i].x, ends[i].y);
		if (!mz_grid_get(grid, ends[i]))
			return 0;
		fit += mz_grid_on_border(grid, ends[i]);
	}
	return mz_grid_get(grid, origin) || mz_grid_get(grid, corner) ? 1 : fit;
}

/* Counting from 1 is tried only if counting from 0 fails. */
enum mz_stated_ends
mz_find_stated_ends(const struct mz_heading *heading,
    const struct mz_grid *grid, struct mz_pos ends[2])
{
	const struct mz_heading own = with_labels(*heading, grid);

	if (!own.start.is_given)
		return MZ_NONE_STATED;
	for (uint32_t base = own.base; base < 2; base++) {
		const enum mz_order usual =
		    own.order == MZ_ROW_FIRST ? MZ_ROW_FIRST : MZ_X_FIRST;
		struct mz_pos others[2];
		const unsigned fit = try_order(&own, grid, usual, base, ends);
		const unsigned other = try_order(&own, grid,
		    usual == MZ_X_FIRST ? MZ_ROW_FIRST : MZ_X_FIRST, base,
		    others);

		if (fit == 0 && other == 0)
			continue;
		if (fit == 0 || (other > fit && own.order == MZ_EITHER_ORDER))
			memcpy(ends, others, sizeof others);
		else if (other == fit && own.order == MZ_EITHER_ORDER &&
		    memcmp(ends, others, sizeof others) != 0)
			return MZ_STATED_ENDS_AMBIGUOUS;
		return MZ_STATED_ENDS_FIT;
	}
	return MZ_STATED_ENDS_MISFIT;
}

/* If only one end is stated, the other is the one that a marker gives, or else
 * the one other gap. */
bool
mz_set_stated_ends(const struct mz_heading *heading, struct mz_maze *maze,
    const char **warning, struct mz_error *err)
{
	const bool is_lone = heading->start.is_given != heading->goal.is_given;
	struct mz_pos ends[2], gap;
	const enum mz_stated_ends stated =
	    mz_find_stated_ends(heading, &maze->grid, ends);

	if (stated == MZ_NONE_STATED)
		return true;
	if (stated != MZ_STATED_ENDS_FIT || !is_lone ||
	    maze->symbols.count == 0)
		mz_forget_ends(maze);
	if (stated != MZ_STATED_ENDS_FIT) {
		*warning = stated == MZ_STATED_ENDS_MISFIT ?
		    "the start and goal that it states are not both on its "
		    "floor" :
		    "the start and goal that it states fit both as X,Y and as "
		    "row and column";
		return true;
	}
	if (!is_lone || heading->start.is_given)
		mz_maze_set_start(maze, mz_node_at(ends[0]));
	if ((!is_lone || heading->goal.is_given) && maze->goals.count == 0 &&
	    !mz_maze_add_goal(maze, mz_node_at(ends[1]), err))
		return false;
	if (!is_lone || !mz_find_other_gap(maze, &gap))
		return true;
	if (heading->start.is_given)
		return mz_maze_add_goal(maze, mz_node_at(gap), err);
	mz_maze_set_start(maze, mz_node_at(gap));
	return true;
}
