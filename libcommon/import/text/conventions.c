/* The tables of usual walls, floors and markers, and the tests for words and
 * numbers. */
#include "import/text/symbol_grid.h"

#define MIDDLE_DOTS u8"\u00B7\u2219\u22C5\u30FB"
#define WHITE_SQUARES u8"\u2591\u2B1C\u25A1\u25FB\u25FD\u25AB"
#define BLOCKS u8"\u2588\u2593\u2592\u25A0\u2B1B"
#define BRICKS_AND_TREES u8"\U0001F9F1\U0001F332\U0001F333\u25FC\u25FE"

/* Mice, walkers, a robot, a smile, a green disc and square. */
#define START_PICTURES \
	u8"\U0001F42D\U0001F401\U0001F400\U0001F6B6\U0001F3C3\U0001F916" \
	u8"\u263A\U0001F642\U0001F600\U0001F7E2\U0001F7E9"

/* Cheese, flags, a door, a target, a cup, a house, stars, a red disc and
 * square. */
#define GOAL_PICTURES \
	u8"\U0001F9C0\U0001F3C1\U0001F6A9\U0001F6AA\U0001F3AF\U0001F3C6" \
	u8"\U0001F3E0\u2B50\u2605\U0001F534\U0001F7E5"

#define LIKELY_GOALS "EeGgFf" GOAL_PICTURES

bool
mz_is_one_of(uint32_t symbol, const char *characters)
{
	if (symbol < 128)
		return symbol != 0 && strchr(characters, (int)symbol) != NULL;
	for (struct mz_text rest = mz_text_of(characters); rest.len > 0;)
		if (mz_text_next(&rest) == symbol)
			return true;
	return false;
}

enum mz_weight
mz_weight_of(uint32_t symbol)
{
	static const char *const symbols[] = {
		[MZ_EMPTY] = " ",
		[MZ_DOT] = ".:" MIDDLE_DOTS,
		[MZ_LIGHT] = "-_," WHITE_SQUARES,
		[MZ_HOLLOW] = "oO0",
		[MZ_NEUTRAL] = "",
		[MZ_HEAVY] = "xWw@+=|H" BRICKS_AND_TREES,
		[MZ_USUAL_WALL] = "#%X" BLOCKS,
	};

	for (enum mz_weight weight = 0; weight < MZ_COUNT(symbols); weight++)
		if (mz_is_one_of(symbol, symbols[weight]))
			return weight;
	return MZ_NEUTRAL;
}

bool
mz_is_usual_floor(uint32_t symbol)
{
	return mz_weight_of(symbol) <= MZ_DOT ||
	    mz_is_one_of(symbol, WHITE_SQUARES);
}

enum mz_marker
mz_marker_of(uint32_t symbol)
{
	if (mz_is_one_of(symbol, "SsAaPpMmRrIi@2" START_PICTURES))
		return MZ_START_MARKER;
	return mz_is_one_of(symbol, "BTtXx$3" LIKELY_GOALS) ? MZ_GOAL_MARKER :
							      MZ_NO_MARKER;
}

enum mz_pairing
mz_pairing_of(uint32_t start, uint32_t goal)
{
	static const struct {
		const char *starts, *goals;
		enum mz_pairing pairing;
	} pairs[] = {
		{ "Ss" START_PICTURES, LIKELY_GOALS, MZ_LIKELY_PAIR },
		{ "Pp", "Ee", MZ_LIKELY_PAIR },
		{ "Ss", "TtDdXxZzQqOoCcB$*", MZ_POSSIBLE_PAIR },
		{ "Aa", "BbZzGgEe", MZ_POSSIBLE_PAIR },
		{ "PpMmRr@" START_PICTURES, "TtXxCc$*" LIKELY_GOALS,
		    MZ_POSSIBLE_PAIR },
		{ "Ii", "FfOo", MZ_POSSIBLE_PAIR },
		{ "Bb", "EeFf", MZ_POSSIBLE_PAIR },
		{ "Oo", "XxGg", MZ_POSSIBLE_PAIR },
		{ "Ee", "Xx", MZ_POSSIBLE_PAIR },
		{ "2", "39", MZ_POSSIBLE_PAIR },
		{ "1", "23", MZ_POSSIBLE_PAIR },
		{ "@<", ">", MZ_POSSIBLE_PAIR },
	};

	for (size_t i = 0; i < MZ_COUNT(pairs); i++)
		if (mz_is_one_of(start, pairs[i].starts) &&
		    mz_is_one_of(goal, pairs[i].goals))
			return pairs[i].pairing;
	return MZ_NO_PAIR;
}

bool
mz_is_arrow(uint32_t symbol)
{
	return mz_is_one_of(symbol, "<>^vV") || mz_is_box_line(symbol) ||
	    (symbol >= 0x2190 && symbol <= 0x21FF) || /* arrows */
	    (symbol >= 0x25B2 && symbol <= 0x25C5) || /* triangles */
	    (symbol >= 0x2B05 && symbol <= 0x2B07) || symbol == 0x27A1;
}

bool
mz_is_letter(uint32_t symbol)
{
	return (symbol | 0x20) - 'a' < 26 ||
	    (symbol >= 0xC0 && symbol < 0x2000) ||
	    (symbol >= 0x3041 && symbol < 0xD800);
}

uint32_t
mz_symbol_of_word(struct mz_text word)
{
	static const struct {
		const char *word;
		char symbol;
	} words[] = { { "true", '1' }, { "false", '0' }, { "wall", '#' },
		{ "blocked", '#' }, { "open", '.' }, { "path", '.' },
		{ "floor", '.' }, { "empty", '.' }, { "free", '.' },
		{ "start", 'S' }, { "entrance", 'S' }, { "in", 'S' },
		{ "out", 'G' }, { "goal", 'G' }, { "end", 'G' },
		{ "exit", 'G' }, { "finish", 'G' } };

	for (size_t i = 0; i < MZ_COUNT(words); i++)
		if (mz_text_is_any_case(word, words[i].word))
			return (uint32_t)words[i].symbol;
	return MZ_NO_SYMBOL;
}

/* A run with this many different letters is a word, however long it is. */
#define DISTINCT_LETTERS 5U

/* A row of a picture may be all letters too, but it repeats a few of them. */
static bool
is_word(struct mz_symbol_row run)
{
	uint64_t seen[DISTINCT_LETTERS];
	size_t count = 0;

	for (size_t x = 0; x < run.len && count < DISTINCT_LETTERS; x++) {
		const uint32_t letter = mz_symbol_in(run, x) | 0x20;

		if (!mz_is_among(seen, count, letter))
			seen[count++] = letter;
	}
	return count == DISTINCT_LETTERS ||
	    (count >= 3 && 2 * count >= run.len);
}

size_t
mz_find_word(struct mz_symbol_row row)
{
	for (size_t begin = 0, x = 0; x <= row.len; x++) {
		if (x < row.len && mz_is_letter(mz_symbol_in(row, x)))
			continue;
		if (x - begin >= 3 && is_word(mz_row_part(row, begin, x)))
			return begin;
		begin = x + 1;
	}
	return row.len;
}

bool
mz_is_numbers(struct mz_symbol_row row)
{
	size_t digits = 0, punctuation = 0;

	for (size_t x = 0; x < row.len; x++) {
		const uint32_t symbol = mz_symbol_in(row, x);

		if (mz_is_digit((int)symbol))
			digits++;
		else if (mz_is_one_of(symbol, ",;:-x()|"))
			punctuation++;
		else if (symbol != ' ' && symbol != '\t')
			return false;
	}
	return digits > 0 && punctuation <= 2 * digits;
}
