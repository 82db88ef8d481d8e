/* Runs that touch are joined in a union-find forest, in which a run's `blob` is
 * for a time the index of its parent. A parent always comes before its child.
 */
#include "import/image/blobs.h"

#include <string.h>

struct search {
	struct mz_blobs *blobs;
	const struct mz_plane *plane;
	uint8_t kinds[256]; /* for each value; 0 is no blob */
	uint32_t reach;	    /* 1 if runs that touch at a corner are joined */
	struct mz_error *err;
};

static uint8_t
kind_of(const struct search *search, const struct mz_run *run)
{
	return search->kinds[mz_plane_row(search->plane, run->y)[run->from]];
}

static uint32_t
find_root(struct mz_run *runs, uint32_t at)
{
	while (runs[at].blob != at) {
		runs[at].blob = runs[runs[at].blob].blob;
		at = runs[at].blob;
	}
	return at;
}

static bool
add_runs(const struct search *search, uint32_t y)
{
	struct mz_blobs *blobs = search->blobs;
	const uint8_t *row = mz_plane_row(search->plane, y);

	for (uint32_t from = 0, to = 0; from < search->plane->width;
	     from = to) {
		const uint8_t kind = search->kinds[row[from]];
		struct mz_run *runs;

		while (
		    to < search->plane->width && search->kinds[row[to]] == kind)
			to++;
		if (kind == 0)
			continue;
		runs = mz_grow(blobs->runs, &blobs->run_cap,
		    (uint64_t)blobs->run_count + 1, sizeof *runs, search->err);
		if (runs == NULL)
			return false;
		blobs->runs = runs;
		runs[blobs->run_count] =
		    (struct mz_run){ y, from, to, (uint32_t)blobs->run_count };
		blobs->run_count++;
	}
	return true;
}

/* Joins the runs from `first` on to those of the row above, which begin at
 * `above`. */
static void
join_rows(const struct search *search, uint32_t above, uint32_t first)
{
	struct mz_run *runs = search->blobs->runs;

	for (uint32_t own = first; own < search->blobs->run_count; own++) {
		while (above < first &&
		    runs[above].to + search->reach <= runs[own].from)
			above++;
		for (uint32_t i = above;
		     i < first && runs[i].from < runs[own].to + search->reach;
		     i++) {
			const uint32_t a = find_root(runs, i),
				       b = find_root(runs, own);

			if (kind_of(search, &runs[i]) ==
			    kind_of(search, &runs[own]))
				runs[MZ_MAX(a, b)].blob = MZ_MIN(a, b);
		}
	}
}

static bool
gather(const struct search *search)
{
	struct mz_blobs *blobs = search->blobs;
	size_t roots = 0;

	for (size_t i = 0; i < blobs->run_count; i++)
		roots += blobs->runs[i].blob == i;
	blobs->items = mz_alloc(roots, sizeof *blobs->items, search->err);
	if (blobs->items == NULL)
		return false;
	for (size_t i = 0; i < blobs->run_count; i++) {
		struct mz_run *run = &blobs->runs[i];
		const struct mz_box box = { run->from, run->y, run->to,
			run->y + 1 };
		struct mz_blob *blob;

		run->blob = run->blob == i ? (uint32_t)blobs->count++ :
					     blobs->runs[run->blob].blob;
		blob = &blobs->items[run->blob];
		blob->box =
		    blob->runs++ == 0 ? box : mz_box_union(blob->box, box);
		blob->area += run->to - run->from;
		blob->kind = kind_of(search, run);
	}
	return true;
}

static bool
find(const struct search *search)
{
	uint32_t above = 0;

	mz_blobs_free(search->blobs);
	for (uint32_t y = 0; y < search->plane->height; y++) {
		const uint32_t first = (uint32_t)search->blobs->run_count;

		if (!add_runs(search, y))
			return false;
		join_rows(search, above, first);
		above = first;
	}
	return gather(search);
}

bool
mz_find_blobs_above(struct mz_blobs *blobs, const struct mz_plane *plane,
    uint8_t threshold, enum mz_connectivity connectivity, struct mz_error *err)
{
	struct search search = { blobs, plane, { 0 },
		connectivity == MZ_8_CONNECTED, err };

	for (unsigned value = 0; value < 256; value++)
		search.kinds[value] = value > threshold;
	return find(&search);
}

bool
mz_find_blobs_by_kind(struct mz_blobs *blobs, const struct mz_plane *plane,
    enum mz_connectivity connectivity, struct mz_error *err)
{
	struct search search = { blobs, plane, { 0 },
		connectivity == MZ_8_CONNECTED, err };

	for (unsigned value = 0; value < 256; value++)
		search.kinds[value] = (uint8_t)value;
	return find(&search);
}

size_t
mz_largest_blob(const struct mz_blobs *blobs)
{
	size_t largest = 0;

	for (size_t i = 1; i < blobs->count; i++)
		if (blobs->items[i].area > blobs->items[largest].area)
			largest = i;
	return largest;
}

void
mz_paint_chosen(
    const struct mz_blobs *blobs, struct mz_plane *plane, uint8_t value)
{
	for (size_t i = 0; i < blobs->run_count; i++) {
		const struct mz_run *run = &blobs->runs[i];

		if (blobs->items[run->blob].chosen)
			memset(mz_plane_row(plane, run->y) + run->from, value,
			    run->to - run->from);
	}
}

void
mz_blobs_free(struct mz_blobs *blobs)
{
	mz_free(blobs->runs);
	mz_free(blobs->items);
	*blobs = (struct mz_blobs){ 0 };
}
