#include "format/import/page.h"

#include "base/bounds.h"

#define MOST_TITLE_LINES 3U
#define STRAY '\0'

/* How far to look for the wall character. */
#define SAMPLE 65536U

/* What a line holds, besides floor. */
struct tally {
	size_t length, inked; /* with and without the spaces at its end */
	size_t walls, strays, others;
	uint32_t stray;
};

/* Lines of white space that wait to see what follows. */
struct gap {
	size_t lines, shortest;
};

struct survey {
	struct gap gap, leading;
	size_t titles, walls, strays, shortest_corridor;
	uint32_t stray;
	unsigned long stray_line, corridor_line;
};

/* The commonest of the usual ones. */
static uint32_t
choose_wall(struct mz_import *job)
{
	static const uint32_t usual[] = { '#', '%', 'X', 0x2588, 0x2593, 0x2592,
		0x25A0 };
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
	    code == 0xB7 ||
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
		tally.others += kind != STRAY && code != ' ';
		mz_putc(&page->text, kind);
	}
	tally.length += tally.inked;
	return tally;
}

static bool
add_row(struct mz_page *page, struct survey *survey, const struct tally *tally,
    size_t begin)
{
	struct mz_import *job = page->job;

	if (page->ends.count == 0) {
		survey->leading = survey->gap;
	} else if (survey->gap.lines > 0) {
		if (survey->gap.shortest < survey->shortest_corridor) {
			survey->shortest_corridor = survey->gap.shortest;
			survey->corridor_line = job->line - 1;
		}
		for (size_t i = 0; i < survey->gap.lines; i++)
			if (!mz_list_push(&page->ends, begin, job->err))
				return false;
	}
	survey->gap = (struct gap){ 0, SIZE_MAX };
	if (tally->strays > 0 && survey->strays == 0) {
		survey->stray = tally->stray;
		survey->stray_line = job->line;
	}
	survey->strays += tally->strays;
	survey->walls += tally->walls;
	page->width = MZ_MAX(page->width, tally->inked);
	if (survey->strays > 2 + page->text.len / 50)
		return mz_import_stray(
		    job, survey->stray, survey->stray_line, "");
	job->claimed |= tally->walls > 2 * MZ_MAX_SIDE / 3;
	return mz_list_push(&page->ends, page->text.len, job->err) &&
	    mz_grid_fits(page->width / 2, page->ends.count, job->err);
}

/* After a gap, text is a note unless it could be more of the picture. */
static bool
take_lines(struct mz_page *page, struct survey *survey)
{
	struct mz_text line;

	while (mz_import_line(page->job, &line)) {
		const size_t begin = page->text.len;
		const struct tally tally = scan(page, line);
		const bool prose =
		    tally.walls == 0 && tally.strays > tally.others;

		if (!mz_sink_check(&page->text, page->job->err))
			return false;
		if (tally.inked == 0) {
			survey->gap.lines++;
			survey->gap.shortest =
			    MZ_MIN(survey->gap.shortest, tally.length);
		} else if (page->ends.count == 0 && prose &&
		    survey->titles++ < MOST_TITLE_LINES) {
			page->text.len = begin;
			survey->gap = (struct gap){ 0, SIZE_MAX };
		} else if (page->ends.count > 0 && survey->gap.lines > 0 &&
		    survey->gap.shortest < page->width &&
		    (tally.strays > tally.walls / 8 || tally.walls < 2)) {
			page->text.len = begin;
			break;
		} else if (!add_row(page, survey, &tally, begin)) {
			return false;
		}
	}
	return page->job->err->status == MZ_OK;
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

/* Whether a line of the page is an outer wall: mostly wall, that is. */
static bool
is_walled(const struct mz_page *page, size_t y, bool across)
{
	const size_t count = across ? page->width : page->ends.count;
	size_t walls = 0;

	for (size_t i = 0; i < count; i++)
		walls += mz_page_at(page, across ? i : 0, across ? y : i) ==
		    MZ_PAGE_WALL;
	return 3 * walls >= 2 * count;
}

/* Spaces outside an outer wall are layout. With no wall there they are floor.
 */
static void
settle_edges(struct mz_page *page, const struct survey *survey)
{
	const size_t full = page->width;
	size_t indent = full;
	bool top, bottom;

	for (size_t y = 0; y < page->ends.count; y++)
		for (size_t x = 0; x < indent; x++)
			if (mz_page_at(page, x, y) != ' ')
				indent = x;
	page->indent = indent;
	if (!is_walled(page, 0, false))
		page->indent = 0;
	page->width -= page->indent;
	top = is_walled(page, 0, true);
	bottom = is_walled(page, page->ends.count - 1, true);
	page->above = !top && survey->leading.shortest >= full ?
	    survey->leading.lines :
	    0;
	page->below =
	    !bottom && survey->gap.shortest >= full ? survey->gap.lines : 0;
}

bool
mz_page_read(struct mz_page *page, struct mz_import *job)
{
	struct survey survey = { .gap.shortest = SIZE_MAX,
		.shortest_corridor = SIZE_MAX };
	size_t rows;

	*page = (struct mz_page){ .job = job, .wall = choose_wall(job) };
	page->markers.pairs = MZ_LETTER_PAIRS;
	if (!take_lines(page, &survey))
		return false;
	rows = page->ends.count;
	if (rows == 0 || survey.walls < 3 || survey.walls == page->width * rows)
		return mz_refuse(job->err,
		    "it is no picture of walls and floor; --wall-char says "
		    "what a wall is");
	job->claimed |= rows >= 5 && page->width >= 5 &&
	    (survey.strays > 0 || survey.shortest_corridor < page->width);
	if (survey.strays > 0)
		return mz_import_stray(job, survey.stray, survey.stray_line,
		    "; if it is floor, --open-char says so");
	if (survey.shortest_corridor < page->width)
		return mz_refuse(job->err,
		    "line %lu is blank, with more picture below: fill it with "
		    "spaces "
		    "if it is a corridor, or keep one maze to a file",
		    survey.corridor_line);
	settle_edges(page, &survey);
	return true;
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
	mz_free(page->markers.found.items);
}
