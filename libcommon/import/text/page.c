#include "import/text/page.h"

#include "base/bounds.h"

#define MOST_TITLE_LINES 3U
#define TAB_WIDTH 8U
#define UNKNOWN '\0'

/* The wall character is guessed from this many bytes. */
#define SAMPLE 65536U

/* A maze of two cells each way has this many positions a side. */
#define SMALL_SIDE 5U

/* The counts of a line's characters. */
struct tally {
	size_t length, trimmed; /* with and without its trailing spaces */
	size_t known;		/* walls, floor and markers, but not spaces */
	size_t walls, dots, unknowns;
	size_t spaces; /* only those after a known character */
	uint32_t first_unknown;
};

struct survey {
	struct tally all; /* of the rows */
	unsigned long unknown_line;

	/* The lengths of the blank lines since the last row, and of those
	 * above the first. Which are corridors depends on the final width. */
	struct mz_list blanks, leading;
	size_t shortest_corridor;
	unsigned long corridor_line;
	size_t titles;
	bool has_note; /* text below the picture has ended it */
};

/* Returns --wall-char, or else the commonest of the usual wall characters. */
static uint32_t
choose_wall(struct mz_import *job)
{
	static const uint32_t usual[] = { '#', '%', 'X', 0x2588, 0x2593, 0x2592,
		0x25A0, 0x2B1B }; /* three blocks and two black squares */
	struct mz_text sample = mz_source_ahead(job->source, SAMPLE);
	size_t counts[MZ_COUNT(usual)] = { 0 }, best = 0;

	if (job->options->wall_given)
		return job->options->wall;
	sample.len = MZ_MIN(sample.len, SAMPLE);
	while (sample.len > 0) {
		uint32_t code = mz_text_next(&sample);

		for (size_t i = 0; i < MZ_COUNT(usual); i++)
			if (code == usual[i] && ++counts[i] > counts[best])
				best = i;
	}
	return usual[best];
}

/* Besides ASCII, floor may be a no-break space, a middle dot, a light shade or
 * a white square. In a Pac-Man layout, whose walls are %, the capsules and
 * ghosts are floor too. */
static bool
is_floor(const struct mz_page *page, uint32_t code)
{
	if (page->wall == '%' && (code == 'o' || (code >= '1' && code <= '4')))
		return true;
	return code == ' ' || code == ':' || code == 0xA0 || code == 0xB7 ||
	    code == 0x2591 || code == 0x2B1C;
}

/* Returns what the page keeps for a character. Dots are kept, since they are
 * the goals of a Pac-Man layout. */
static char
classify(const struct mz_page *page, uint32_t code)
{
	if (code == page->wall)
		return MZ_PAGE_WALL;
	if (page->job->options->open_given && code == page->job->options->open)
		return ' ';
	if (mz_is_marker(&page->markers, code) || code == '.' ||
	    (page->wall == '%' && code == 'P'))
		return (char)code;
	return is_floor(page, code) ? ' ' : UNKNOWN;
}

/* Adds the line's characters to the text, for the caller to keep or drop. */
static struct tally
scan(struct mz_page *page, struct mz_text line)
{
	struct mz_text rest = mz_text_trim_right(line);
	struct tally tally = { .length = line.len - rest.len };

	for (; mz_text_take(&rest, "\t"); tally.trimmed += TAB_WIDTH)
		mz_put_repeat(&page->text, ' ', TAB_WIDTH);
	for (; rest.len > 0; tally.trimmed++) {
		uint32_t code = mz_text_next(&rest);
		char kind = classify(page, code);

		if (kind == UNKNOWN && tally.unknowns++ == 0)
			tally.first_unknown = code;
		tally.walls += kind == MZ_PAGE_WALL;
		tally.dots += kind == '.';
		tally.known += kind != UNKNOWN && code != ' ';
		tally.spaces += code == ' ' && tally.known > 0;
		mz_putc(&page->text, kind);
	}
	tally.length += tally.trimmed;
	return tally;
}

/* Blank lines between two rows are rows too. */
static bool
add_blank_rows(struct mz_page *page, struct survey *survey, size_t begin)
{
	struct mz_list *blanks = &survey->blanks;

	if (page->row_ends.count == 0) {
		survey->leading = *blanks;
		*blanks = (struct mz_list){ 0 };
	}
	for (size_t i = 0; i < blanks->count; i++) {
		if (blanks->items[i] < survey->shortest_corridor) {
			survey->shortest_corridor = (size_t)blanks->items[i];
			survey->corridor_line = page->job->line -
			    (unsigned long)(blanks->count - i);
		}
		if (!mz_list_push(&page->row_ends, begin, page->job->err))
			return false;
	}
	blanks->count = 0;
	return true;
}

static bool
add_row(struct mz_page *page, struct survey *survey, const struct tally *tally)
{
	struct mz_import *job = page->job;
	struct tally *all = &survey->all;

	if (tally->unknowns > 0 && all->unknowns == 0) {
		all->first_unknown = tally->first_unknown;
		survey->unknown_line = job->line;
	}
	all->unknowns += tally->unknowns;
	all->walls += tally->walls;
	all->known += tally->known;
	all->dots += tally->dots;
	all->spaces += tally->spaces;
	page->width = MZ_MAX(page->width, tally->trimmed);

	/* Give up early on text in which over 2% of characters are unknown. */
	if (all->unknowns > 2 + page->text.len / 50)
		return mz_refuse_unknown(
		    job, all->first_unknown, survey->unknown_line, "");
	job->claimed |= tally->walls > 2 * MZ_MAX_SIDE / 3;
	return mz_list_push(&page->row_ends, page->text.len, job->err) &&
	    mz_grid_fits(page->width / 2, page->row_ends.count, job->err);
}

/* Counts the blank lines up to the first that is narrower than the picture. */
static size_t
count_corridors(const struct mz_list *blanks, size_t width, bool upwards)
{
	size_t count = 0;

	while (count < blanks->count &&
	    blanks->items[upwards ? blanks->count - 1 - count : count] >= width)
		count++;
	return count;
}

/* Text after an empty line is a note unless it could be more of the picture.
 * Text after full-width lines of spaces is one if most of it is unknown. */
static bool
is_note(const struct mz_page *page, const struct survey *survey,
    const struct tally *tally)
{
	const struct mz_list *blanks = &survey->blanks;

	if (count_corridors(blanks, page->width, false) == blanks->count)
		return blanks->count > 0 && tally->unknowns > tally->known;
	return tally->unknowns > tally->walls / 8 || tally->walls == 0;
}

static bool
take_lines(struct mz_page *page, struct survey *survey)
{
	struct mz_error *err = page->job->err;
	struct mz_text line;

	while (!survey->has_note && mz_take_line(page->job, &line)) {
		const size_t begin = page->text.len;
		const struct tally tally = scan(page, line);
		const bool begun = page->row_ends.count > 0;

		if (!mz_sink_check(&page->text, err))
			return false;
		if (tally.trimmed == 0) {
			if (!mz_list_push(&survey->blanks, tally.length, err))
				return false;
		} else if (!begun && tally.unknowns > tally.known &&
		    survey->titles++ < MOST_TITLE_LINES) {
			page->text.len = begin;
			survey->blanks.count = 0;
		} else if (begun &&
		    (mz_is_fence(line) || is_note(page, survey, &tally))) {
			page->text.len = begin;
			survey->has_note = true;
		} else if (!add_blank_rows(page, survey, begin) ||
		    !add_row(page, survey, &tally)) {
			return false;
		}
	}
	return err->status == MZ_OK;
}

char
mz_page_at(const struct mz_page *page, size_t x, size_t y)
{
	const uint64_t *ends = page->row_ends.items;
	uint64_t at;

	y -= page->above;
	if (y >= page->row_ends.count)
		return ' ';
	at = (y > 0 ? ends[y - 1] : 0) + page->indent + x;
	return at < ends[y] ? page->text.data[at] : ' ';
}

static bool
wall_along(const struct mz_page *page, size_t y, bool across, size_t at)
{
	if (across)
		return mz_page_at(page, at, y) == MZ_PAGE_WALL;
	return mz_page_at(page, 0, at) == MZ_PAGE_WALL;
}

/* Whether row y (if `across`) or the left column is an outer wall: two thirds
 * wall, or whole from corner to corner but for two gaps. */
static bool
is_walled(const struct mz_page *page, size_t y, bool across)
{
	const size_t count = across ? page->width : page->row_ends.count;
	size_t walls = 0;

	for (size_t i = 0; i < count; i++)
		walls += wall_along(page, y, across, i);
	return 3 * walls >= 2 * count ||
	    (walls + 2 >= count && wall_along(page, y, across, 0) &&
		wall_along(page, y, across, count - 1));
}

/* Spaces around the picture are layout if they lie outside an outer wall, or if
 * its floor is drawn in dots. Otherwise they are floor. */
static void
find_margins(struct mz_page *page, const struct survey *survey)
{
	const bool dotted = survey->all.dots > 0 && survey->all.spaces == 0;
	const size_t full = page->width;
	size_t indent = full;
	bool top, bottom;

	for (size_t y = 0; y < page->row_ends.count; y++)
		for (size_t x = 0; x < indent; x++)
			if (mz_page_at(page, x, y) != ' ')
				indent = x;
	page->indent = indent;
	if (!dotted && !is_walled(page, 0, false))
		page->indent = 0;
	page->width -= page->indent;
	top = dotted || is_walled(page, 0, true);
	bottom = dotted || is_walled(page, page->row_ends.count - 1, true);
	page->above = top ? 0 : count_corridors(&survey->leading, full, true);
	page->below =
	    bottom ? 0 : count_corridors(&survey->blanks, full, false);
}

static bool
has_marker_pair(const struct mz_page *page)
{
	const struct mz_text text = mz_text_in(&page->text);

	for (const char *pair = page->markers.pairs; *pair != '\0'; pair += 2)
		if (memchr(text.at, pair[0], text.len) != NULL &&
		    memchr(text.at, pair[1], text.len) != NULL)
			return true;
	return false;
}

/* Solid bars of # among text are a script's comment, and not a picture. */
static bool
is_picture(const struct mz_page *page, const struct survey *survey)
{
	const struct tally *all = &survey->all;
	const bool banner = (survey->titles > 0 || survey->has_note) &&
	    all->known == all->walls && all->spaces == 0 &&
	    survey->corridor_line == 0;
	const bool expected = page->job->options->wall_given ||
	    page->job->options->from != NULL || has_marker_pair(page);

	return all->walls >= (expected ? 1U : 3U) && !banner &&
	    all->walls < page->width * page->row_ends.count;
}

static bool
is_solid(const struct mz_page *page, size_t y)
{
	for (size_t x = 0; x < page->width; x++)
		if (mz_page_at(page, x, y) != MZ_PAGE_WALL)
			return false;
	return true;
}

/* An editor that strips spaces turns a corridor from side to side into an empty
 * line. Such a line is taken for a corridor if it is the only way in or out,
 * and does not have what could be a whole maze on each side. */
static bool
is_stripped_corridor(const struct mz_page *page, const struct survey *survey)
{
	const size_t rows = page->row_ends.count, last = page->width - 1;
	size_t open = 0, at = 0;

	for (size_t y = 0; y < rows; y++) {
		if (mz_page_at(page, 0, y) != MZ_PAGE_WALL ||
		    mz_page_at(page, last, y) != MZ_PAGE_WALL) {
			open++;
			at = y;
		}
	}
	return open == 1 && rows >= SMALL_SIDE && is_solid(page, 0) &&
	    is_solid(page, rows - 1) &&
	    survey->all.known == survey->all.walls &&
	    (at < 3 || rows - at <= 3 || !is_solid(page, at - 1) ||
		!is_solid(page, at + 1));
}

static bool
check_picture(struct mz_page *page, const struct survey *survey)
{
	struct mz_import *job = page->job;
	const struct tally *all = &survey->all;
	const size_t rows = page->row_ends.count;
	const bool is_split = survey->shortest_corridor < page->width &&
	    !is_stripped_corridor(page, survey);

	if (!is_picture(page, survey))
		return mz_refuse(job->err,
		    "it is no picture of walls and floor; --wall-char says "
		    "what a wall is");

	/* A fault is reported only in what is plainly meant as a maze. */
	if (all->unknowns > 0 || is_split)
		job->claimed |= rows >= SMALL_SIDE &&
		    page->width >= SMALL_SIDE && all->walls >= 2 * rows &&
		    all->dots + all->spaces >= rows;
	if (all->unknowns > 0)
		return mz_refuse_unknown(job, all->first_unknown,
		    survey->unknown_line,
		    "; if it is floor, --open-char says so");
	if (is_split)
		return mz_refuse(job->err,
		    "line %lu is blank, with more picture below: fill it with "
		    "spaces if it is a corridor, or keep one maze to a file",
		    survey->corridor_line);
	return true;
}

static void
explain_wall(const struct mz_page *page)
{
	struct mz_sink wall = { 0 };

	if (page->job->account == NULL)
		return;
	mz_put_char(&wall, page->wall);
	mz_explain(page->job, "wall: '%s', %s", mz_sink_string(&wall),
	    page->job->options->wall_given ?
		"as --wall-char says" :
		"by the characters that the picture uses");
	mz_sink_free(&wall);
}

bool
mz_page_read(struct mz_page *page, struct mz_import *job)
{
	struct survey survey = { .shortest_corridor = SIZE_MAX };
	bool ok;

	*page = (struct mz_page){ .job = job, .wall = choose_wall(job) };
	page->markers.pairs = MZ_LETTER_PAIRS;
	ok = take_lines(page, &survey) && check_picture(page, &survey);
	if (ok) {
		find_margins(page, &survey);
		explain_wall(page);
	}
	mz_free(survey.blanks.items);
	mz_free(survey.leading.items);
	return ok;
}

bool
mz_page_to_maze(struct mz_page *page, size_t scale)
{
	struct mz_error *err = page->job->err;
	struct mz_grid *grid = &page->job->maze->grid;
	struct mz_markers *markers = &page->markers;

	if (!mz_grid_init(grid, (page->width + scale - 1) / scale,
		mz_page_height(page), err)) {
		page->job->claimed = true;
		return false;
	}
	if (page->wall == '%' &&
	    memchr(page->text.data, 'P', page->text.len) != NULL)
		markers->pairs = "P.";
	for (struct mz_pos pos = { 0, 0 }; pos.y < grid->height; pos.y++) {
		for (pos.x = 0; pos.x < grid->width; pos.x++) {
			char first = mz_page_at(page, pos.x * scale, pos.y);
			char last =
			    mz_page_at(page, pos.x * scale + scale - 1, pos.y);

			if (first == MZ_PAGE_WALL)
				continue;
			mz_grid_set(grid, pos);
			if (!mz_markers_add(markers, (uint8_t)first, pos, err))
				return false;
			if (last != first &&
			    !mz_markers_add(markers, (uint8_t)last, pos, err))
				return false;
		}
	}
	return mz_markers_apply(markers, page->job->maze, err);
}

void
mz_page_free(struct mz_page *page)
{
	mz_sink_free(&page->text);
	mz_free(page->row_ends.items);
	mz_free(page->markers.items);
}
