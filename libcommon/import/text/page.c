#include "import/text/page.h"

#include "base/bounds.h"

#define MOST_TITLE_LINES 3U
#define STRAY '\0'

/* How far to look for the wall character. */
#define SAMPLE 65536U

/* What a line holds. */
struct tally {
	size_t length, inked; /* with and without the spaces at its end */
	size_t walls, strays, others; /* the others include walls, not spaces */
	size_t dots, spaces;	      /* spaces count only between ink */
	uint32_t stray;
};

struct survey {
	struct tally all; /* of the rows */
	unsigned long stray_line;

	/* The lengths of the blank lines since the last row, and of those
	 * above the first. Which are corridors depends on the final width. */
	struct mz_list gap, leading;
	size_t shortest_corridor;
	unsigned long corridor_line;
	size_t titles;
	bool has_note;
};

/* The commonest of the usual ones. */
static uint32_t
choose_wall(struct mz_import *job)
{
	static const uint32_t usual[] = { '#', '%', 'X', 0x2588, 0x2593, 0x2592,
		0x25A0, 0x2B1B };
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

/* In a Pac-Man layout the dots are goals, and capsules and ghosts are floor. */
static char
classify(const struct mz_page *page, uint32_t code)
{
	if (code == page->wall)
		return MZ_PAGE_WALL;
	if (page->job->options->open_given && code == page->job->options->open)
		return ' ';
	if (mz_is_marker(&page->markers, code) ||
	    (page->wall == '%' && code == 'P'))
		return (char)code;
	if (code == ' ' || code == '.' || code == ':' || code == 0xA0 ||
	    code == 0xB7 || code == 0x2591 || code == 0x2B1C ||
	    (page->wall == '%' &&
		(code == 'o' || (code >= '1' && code <= '4'))))
		return code == '.' ? '.' : ' ';
	return STRAY;
}

/* Adds the line's characters to the text, for the caller to keep or drop. */
static struct tally
scan(struct mz_page *page, struct mz_text line)
{
	struct mz_text rest = mz_text_trim_right(line);
	struct tally tally = { .length = line.len - rest.len };

	for (; mz_text_take(&rest, "\t"); tally.inked += 8)
		mz_put_repeat(&page->text, ' ', 8);
	for (; rest.len > 0; tally.inked++) {
		uint32_t code = mz_text_next(&rest);
		char kind = classify(page, code);

		if (kind == STRAY && tally.strays++ == 0)
			tally.stray = code;
		tally.walls += kind == MZ_PAGE_WALL;
		tally.dots += kind == '.';
		tally.others += kind != STRAY && code != ' ';
		tally.spaces += code == ' ' && tally.others > 0;
		mz_putc(&page->text, kind);
	}
	tally.length += tally.inked;
	return tally;
}

/* Blank lines between two rows are rows too. */
static bool
close_gap(struct mz_page *page, struct survey *survey, size_t begin)
{
	struct mz_list *gap = &survey->gap;

	if (page->ends.count == 0) {
		survey->leading = *gap;
		*gap = (struct mz_list){ 0 };
	}
	for (size_t i = 0; i < gap->count; i++) {
		if (gap->items[i] < survey->shortest_corridor) {
			survey->shortest_corridor = (size_t)gap->items[i];
			survey->corridor_line =
			    page->job->line - (unsigned long)(gap->count - i);
		}
		if (!mz_list_push(&page->ends, begin, page->job->err))
			return false;
	}
	gap->count = 0;
	return true;
}

static bool
add_row(struct mz_page *page, struct survey *survey, const struct tally *tally)
{
	struct mz_import *job = page->job;
	struct tally *all = &survey->all;

	if (tally->strays > 0 && all->strays == 0) {
		all->stray = tally->stray;
		survey->stray_line = job->line;
	}
	all->strays += tally->strays;
	all->walls += tally->walls;
	all->others += tally->others;
	all->dots += tally->dots;
	all->spaces += tally->spaces;
	page->width = MZ_MAX(page->width, tally->inked);
	if (all->strays > 2 + page->text.len / 50)
		return mz_refuse_unknown(
		    job, all->stray, survey->stray_line, "");
	job->claimed |= tally->walls > 2 * MZ_MAX_SIDE / 3;
	return mz_list_push(&page->ends, page->text.len, job->err) &&
	    mz_grid_fits(page->width / 2, page->ends.count, job->err);
}

/* How many lines of a gap are as wide as the picture, before one that is not.
 */
static size_t
count_corridors(const struct mz_list *gap, size_t width, bool upwards)
{
	size_t count = 0;

	while (count < gap->count &&
	    gap->items[upwards ? gap->count - 1 - count : count] >= width)
		count++;
	return count;
}

/* After an empty line, text is a note unless it could be more of the picture.
 * So it is after a line of spaces, if it has more letters than picture. */
static bool
is_note(const struct mz_page *page, const struct survey *survey,
    const struct tally *tally)
{
	const struct mz_list *gap = &survey->gap;

	if (count_corridors(gap, page->width, false) == gap->count)
		return gap->count > 0 && tally->strays > tally->others;
	return tally->strays > tally->walls / 8 || tally->walls == 0;
}

static bool
take_lines(struct mz_page *page, struct survey *survey)
{
	struct mz_error *err = page->job->err;
	struct mz_text line;

	while (!survey->has_note && mz_take_line(page->job, &line)) {
		const size_t begin = page->text.len;
		const struct tally tally = scan(page, line);
		const bool begun = page->ends.count > 0;

		if (!mz_sink_check(&page->text, err))
			return false;
		if (tally.inked == 0) {
			if (!mz_list_push(&survey->gap, tally.length, err))
				return false;
		} else if (!begun && tally.strays > tally.others &&
		    survey->titles++ < MOST_TITLE_LINES) {
			page->text.len = begin;
			survey->gap.count = 0;
		} else if (begun &&
		    (mz_is_fence(line) || is_note(page, survey, &tally))) {
			page->text.len = begin;
			survey->has_note = true;
		} else if (!close_gap(page, survey, begin) ||
		    !add_row(page, survey, &tally)) {
			return false;
		}
	}
	return err->status == MZ_OK;
}

char
mz_page_at(const struct mz_page *page, size_t x, size_t y)
{
	const uint64_t *ends = page->ends.items;
	uint64_t at;

	y -= page->above;
	if (y >= page->ends.count)
		return ' ';
	at = (y > 0 ? ends[y - 1] : 0) + page->indent + x;
	return at < ends[y] ? page->text.data[at] : ' ';
}

static bool
wall_along(const struct mz_page *page, size_t y, bool across, size_t at)
{
	return mz_page_at(page, across ? at : 0, across ? y : at) ==
	    MZ_PAGE_WALL;
}

/* Whether row y, or else the left column, is an outer wall: mostly wall, or
 * whole from corner to corner but for two gaps. */
static bool
is_walled(const struct mz_page *page, size_t y, bool across)
{
	const size_t count = across ? page->width : page->ends.count;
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
settle_edges(struct mz_page *page, const struct survey *survey)
{
	const bool dotted = survey->all.dots > 0 && survey->all.spaces == 0;
	const size_t full = page->width;
	size_t indent = full;
	bool top, bottom;

	for (size_t y = 0; y < page->ends.count; y++)
		for (size_t x = 0; x < indent; x++)
			if (mz_page_at(page, x, y) != ' ')
				indent = x;
	page->indent = indent;
	if (!dotted && !is_walled(page, 0, false))
		page->indent = 0;
	page->width -= page->indent;
	top = dotted || is_walled(page, 0, true);
	bottom = dotted || is_walled(page, page->ends.count - 1, true);
	page->above = top ? 0 : count_corridors(&survey->leading, full, true);
	page->below = bottom ? 0 : count_corridors(&survey->gap, full, false);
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

/* Bars of # with nothing between them, among text, are a script's comment. */
static bool
is_picture(const struct mz_page *page, const struct survey *survey)
{
	const struct tally *all = &survey->all;
	const bool banner = (survey->titles > 0 || survey->has_note) &&
	    all->others == all->walls && all->spaces == 0 &&
	    survey->corridor_line == 0;
	const bool vouched = page->job->options->wall_given ||
	    page->job->options->from != NULL || has_marker_pair(page);

	return all->walls >= (vouched ? 1U : 3U) && !banner &&
	    all->walls < page->width * page->ends.count;
}

static bool
is_solid(const struct mz_page *page, size_t y)
{
	for (size_t x = 0; x < page->width; x++)
		if (mz_page_at(page, x, y) != MZ_PAGE_WALL)
			return false;
	return true;
}

/* An editor that strips spaces leaves an empty line of a corridor from side to
 * side. It is known by being the only way in or out, and by not having what
 * could be a whole maze on each side. */
static bool
is_stripped_corridor(const struct mz_page *page, const struct survey *survey)
{
	const size_t rows = page->ends.count, last = page->width - 1;
	size_t open = 0, at = 0;

	for (size_t y = 0; y < rows; y++) {
		if (mz_page_at(page, 0, y) != MZ_PAGE_WALL ||
		    mz_page_at(page, last, y) != MZ_PAGE_WALL) {
			open++;
			at = y;
		}
	}
	return open == 1 && rows >= 5 && is_solid(page, 0) &&
	    is_solid(page, rows - 1) &&
	    survey->all.others == survey->all.walls &&
	    (at < 3 || rows - at <= 3 || !is_solid(page, at - 1) ||
		!is_solid(page, at + 1));
}

static bool
judge(struct mz_page *page, const struct survey *survey)
{
	struct mz_import *job = page->job;
	const bool broken = survey->shortest_corridor < page->width &&
	    !is_stripped_corridor(page, survey);

	if (!is_picture(page, survey))
		return mz_refuse(job->err,
		    "it is no picture of walls and floor; --wall-char says "
		    "what a wall is");
	job->claimed |= page->ends.count >= 5 && page->width >= 5 &&
	    survey->all.walls >= 2 * page->ends.count &&
	    survey->all.dots + survey->all.spaces >= page->ends.count &&
	    (survey->all.strays > 0 || broken);
	if (survey->all.strays > 0)
		return mz_refuse_unknown(job, survey->all.stray,
		    survey->stray_line,
		    "; if it is floor, --open-char says so");
	return !broken ||
	    mz_refuse(job->err,
		"line %lu is blank, with more picture below: fill it with "
		"spaces if it is a corridor, or keep one maze to a file",
		survey->corridor_line);
}

bool
mz_page_read(struct mz_page *page, struct mz_import *job)
{
	struct survey survey = { .shortest_corridor = SIZE_MAX };
	bool ok;

	*page = (struct mz_page){ .job = job, .wall = choose_wall(job) };
	page->markers.pairs = MZ_LETTER_PAIRS;
	ok = take_lines(page, &survey) && judge(page, &survey);
	if (ok)
		settle_edges(page, &survey);
	mz_free(survey.gap.items);
	mz_free(survey.leading.items);
	return ok;
}

bool
mz_page_to_maze(struct mz_page *page, size_t scale)
{
	struct mz_error *err = page->job->err;
	struct mz_grid *grid = &page->job->maze->grid;

	if (!mz_grid_init(grid, (page->width + scale - 1) / scale,
		mz_page_height(page), err)) {
		page->job->claimed = true;
		return false;
	}
	if (page->wall == '%' &&
	    memchr(page->text.data, 'P', page->text.len) != NULL)
		page->markers.pairs = "P.";
	for (struct mz_pos pos = { 0, 0 }; pos.y < grid->height; pos.y++) {
		for (pos.x = 0; pos.x < grid->width; pos.x++) {
			char first = mz_page_at(page, pos.x * scale, pos.y);
			char last =
			    mz_page_at(page, pos.x * scale + scale - 1, pos.y);

			if (first == MZ_PAGE_WALL)
				continue;
			mz_grid_set(grid, pos);
			if (!mz_markers_add(
				&page->markers, (uint8_t)first, pos, err) ||
			    (last != first &&
				!mz_markers_add(
				    &page->markers, (uint8_t)last, pos, err)))
				return false;
		}
	}
	return mz_markers_apply(&page->markers, page->job->maze, err);
}

void
mz_page_free(struct mz_page *page)
{
	mz_sink_free(&page->text);
	mz_free(page->ends.items);
	mz_free(page->markers.items);
}
