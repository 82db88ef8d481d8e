/* Labels runs and not pixels: runs that touch in adjacent rows are merged with
 * union-find, and each set becomes a blob. */
#include "import/image/blobs.h"

#include <string.h>

#include "base/union_find.h"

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
		runs[blobs->run_count++] = (struct mz_run){ y, from, to, 0 };
	}
	return true;
}

/* Merges each run with those of its kind that it touches in the row above, and
 * returns how many sets are left. `above` is the first run that may touch
 * it. */
static size_t
merge_runs(const struct search *search, const struct mz_disjoint_sets *sets)
{
	const struct mz_run *runs = search->blobs->runs;
	size_t set_count = search->blobs->run_count;
	uint32_t above = 0;

	for (uint32_t own = 0; own < search->blobs->run_count; own++) {
		const struct mz_run *run = &runs[own];

		while (runs[above].y + 1 < run->y ||
		    (runs[above].y < run->y &&
			runs[above].to + search->reach <= run->from))
			above++;
		for (uint32_t i = above; runs[i].y < run->y &&
		     runs[i].from < run->to + search->reach;
		     i++)
			if (kind_of(search, &runs[i]) == kind_of(search, run))
				set_count -= mz_merge_sets(sets, i, own);
	}
	return set_count;
}

/* A set is known by its first run, so blobs are numbered in reading order. */
static void
label_runs(const struct search *search, const struct mz_disjoint_sets *sets)
{
	struct mz_blobs *blobs = search->blobs;

	for (uint32_t i = 0; i < blobs->run_count; i++) {
		struct mz_run *run = &blobs->runs[i];
		const uint32_t first = mz_set_of(sets, i);
		const struct mz_box box = { run->from, run->y, run->to,
			run->y + 1 };
		struct mz_blob *blob;

		run->blob = first == i ? (uint32_t)blobs->count++ :
					 blobs->runs[first].blob;
		blob = &blobs->items[run->blob];
		blob->box =
		    blob->runs++ == 0 ? box : mz_box_union(blob->box, box);
		blob->area += run->to - run->from;
		blob->kind = kind_of(search, run);
	}
}

static bool
find(const struct search *search)
{
	struct mz_blobs *blobs = search->blobs;
	struct mz_disjoint_sets sets;

	mz_blobs_free(blobs);
	for (uint32_t y = 0; y < search->plane->height; y++)
		if (!add_runs(search, y))
			return false;
	if (!mz_disjoint_sets_init(
		&sets, (uint32_t)blobs->run_count, search->err))
		return false;
	blobs->items = mz_alloc(
	    merge_runs(search, &sets), sizeof *blobs->items, search->err);
	if (blobs->items != NULL)
		label_runs(search, &sets);
	mz_free(sets.parents);
	return blobs->items != NULL;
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
