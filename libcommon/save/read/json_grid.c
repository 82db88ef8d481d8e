/* Reads the rows of true and false in a JSON document. They are nearly all of a
 * large file, so a fast path matches two items at a time against the four
 * possible texts, and the general parser takes whatever that leaves. */
#include "save/read/parts.h"

/* The length of the longest pair of items, "false, false, ". */
#define PAIR_SIZE 14U

struct pair {
	uint64_t head, tail; /* the first and last eight bytes of its text */
	uint64_t open;	     /* a bit for each item that is false */
};

/* The four pairs, for one spacing. In "true, true, ", "true, false, ", "false,
 * true, " and "false, false, " the eighth byte is r, a, t and f, so that one
 * letter identifies the pair. Without the spaces it is the seventh byte. The
 * letter's low three bits index `pairs`. */
struct pair_table {
	size_t gap; /* spaces after a comma */
	struct pair pairs[8];
};

/* A lookup table in one word: FALSES >> letter % 64 & 3 is how many items of
 * the pair are false. Each of those makes the pair one byte longer. */
#define FALSES \
	(UINT64_C(1) << 'a' % 64 | UINT64_C(1) << 't' % 64 | \
	    UINT64_C(2) << 'f' % 64)

struct row {
	struct mz_list words;
	uint64_t count;
	bool all_booleans;
};

static void
fill_table(struct pair_table *table, size_t gap)
{
	static const char *const texts[2][4] = {
		{ "true,true,", "false,true,", "true,false,", "false,false," },
		{ "true, true, ", "false, true, ", "true, false, ",
		    "false, false, " },
	};

	/* Unused slots stay zero, which no text with their letter can equal.
	 * Slot 0 is the exception, since NUL bytes would lead there. */
	*table = (struct pair_table){ .gap = gap, .pairs[0].head = UINT64_MAX };
	for (unsigned open = 0; open < 4; open++) {
		const char *text = texts[gap][open];

		table->pairs[text[6 + gap] & 7] =
		    (struct pair){ mz_load64(text),
			    mz_load64(text + strlen(text) - 8), open };
	}
}

static bool
append(struct row *row, uint64_t bits, unsigned count, struct mz_error *err)
{
	size_t word = (size_t)(row->count / 64);
	unsigned used = row->count % 64;

	if (row->words.cap < word + 2 &&
	    !mz_list_reserve(&row->words, word + 2, err))
		return false;
	row->words.items[word] =
	    (used > 0 ? row->words.items[word] : 0) | bits << used;
	row->words.items[word + 1] = bits >> 1 >> (63 - used);
	row->count += count;
	return row->count <= MZ_MAX_SIDE || mz_grid_fits(row->count, 1, err);
}

/* Takes up to 32 pairs that are spelled as expected, and counts their items.
 * Every byte is compared, so anything else is left for the general parser. */
static unsigned
take_pairs(
    struct mz_source *source, const struct pair_table *table, uint64_t *open)
{
	const struct mz_text ahead = mz_source_ahead(source, 0);
	const unsigned most = (unsigned)MZ_MIN(ahead.len / PAIR_SIZE, 32) * 2;
	const size_t letter_at = 6 + table->gap;
	const size_t shortest = strlen("true,true,") + 2 * table->gap;
	const char *at = ahead.at;
	uint64_t bits = 0;
	unsigned count = 0;

	for (; count < most; count += 2) {
		unsigned letter = (uint8_t)at[letter_at];
		const struct pair *pair = &table->pairs[letter & 7];
		const char *next =
		    at + shortest + (size_t)(FALSES >> letter % 64 & 3);

		if (mz_load64(at) != pair->head ||
		    mz_load64(next - 8) != pair->tail)
			break;
		bits |= pair->open << count;
		at = next;
	}
	source->pos += (size_t)(at - ahead.at);
	*open = bits;
	return count;
}

static bool
read_row(struct mz_json *json, struct row *row, struct pair_table *table)
{
	struct mz_source *source = json->source;

	row->count = 0;
	row->all_booleans = mz_json_enter(json, '[');
	if (!row->all_booleans)
		return mz_json_ok(json) && mz_json_value(json, NULL);
	while (mz_json_item(json)) {
		size_t gap = mz_source_peek(source) == ' ';
		unsigned count;
		uint64_t open;

		if (row->count == 1 && gap != table->gap)
			fill_table(table, gap);
		mz_json_peek(json);
		while ((count = take_pairs(source, table, &open)) > 0)
			if (!append(row, open, count, source->err))
				return false;
		open = mz_json_peek(json) == 'f';
		if (!mz_source_take(source, open ? "false" : "true")) {
			row->all_booleans = false;
			mz_json_value(json, NULL);
		}
		append(row, open, 1, source->err);
	}
	return mz_json_ok(json);
}

static bool
keep_row(const struct row *row, struct mz_grid *grid, struct mz_error *fault,
    struct mz_error *err)
{
	unsigned long number = grid->height + 1UL;
	uint64_t *words;

	if (!row->all_booleans || row->count == 0)
		mz_refuse(
		    fault, "row %lu is not a row of true and false", number);
	else if (number > 1 && row->count != grid->width)
		mz_refuse(fault, "row %lu is %llu cells, expected %lu", number,
		    (unsigned long long)row->count, (unsigned long)grid->width);
	if (fault->status != MZ_OK)
		return true;
	if (number == 1 && !mz_grid_init(grid, row->count, 0, err))
		return false;
	words = mz_grid_add_row(grid, err);
	if (words == NULL)
		return false;
	memcpy(words, row->words.items, grid->stride * sizeof *words);
	return true;
}

bool
mz_json_grid(struct mz_json *json, struct mz_grid *grid, struct mz_error *fault)
{
	struct pair_table table;
	struct row row = { 0 };

	mz_grid_free(grid);
	mz_error_clear(fault);
	if (!mz_json_enter(json, '['))
		return mz_json_ok(json) && mz_json_value(json, NULL);
	fill_table(&table, 1);
	while (mz_json_item(json) && read_row(json, &row, &table) &&
	    keep_row(&row, grid, fault, json->source->err))
		if (fault->status == MZ_OK)
			mz_source_renew(json->source);
	mz_free(row.words.items);
	return mz_json_ok(json);
}
