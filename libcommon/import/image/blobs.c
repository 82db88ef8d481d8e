/* Labels runs and not pixels: runs that touch in adjacent rows are merged with
 * union-find, and each set becomes a blob. */
#include "import/image/blobs.h"

#include "base/union_find.h"

bool
mz_plane_init(struct mz_plane *plane, uint32_t width, uint32_t height,
    struct mz_error *err)
{
	mz_plane_free(plane);
	plane->bytes = mz_alloc((uint64_t)width * height, 1, err);
	plane->width = width;
	plane->height = height;
	return plane->bytes != NULL;
}

void
mz_plane_free(struct mz_plane *plane)
{
	mz_free(plane->bytes);
	*plane = (struct mz_plane){ 0 };
}

static inline uint8_t
combine(enum mz_filter filter, int a, int b, int rounding)
{
	if (filter == MZ_BLUR)
		return (uint8_t)((a + b + rounding) / 2);
	return (uint8_t)(filter == MZ_DILATE ? MZ_MAX(a, b) : MZ_MIN(a, b));
}

/* Combines neighbours forwards and then backwards. They are `apart` bytes
 * apart. */
static void
filter_line(enum mz_filter filter, uint8_t *bytes, size_t count, size_t apart)
{
	for (size_t i = apart; i < count; i++)
		bytes[i - apart] =
		    combine(filter, bytes[i - apart], bytes[i], 0);
	for (size_t i = count; i-- > apart;)
		bytes[i] = combine(filter, bytes[i - apart], bytes[i], 1);
}

void
mz_filter_pixels(
    const struct mz_pixels *pixels, enum mz_filter filter, unsigned passes)
{
	const size_t row = (size_t)3 * pixels->width;

	for (; passes > 0; passes--) {
		for (uint32_t y = 0; y < pixels->height; y++)
			filter_line(filter, mz_pixel_at(pixels, 0, y), row, 3);
		filter_line(filter, pixels->rgb, row * pixels->height, row);
	}
}

uint32_t
mz_histogram_quantile(const struct mz_histogram *histogram, double share)
{
	uint64_t sum = 0;

	for (uint32_t value = 0; value < MZ_HISTOGRAM_BINS; value++) {
		sum += histogram->bins[value];
		if (sum > 0 && (double)sum >= share * (double)histogram->total)
			return value;
	}
	return 0;
}

double
mz_box_overlap(struct mz_box a, struct mz_box b)
{
	const struct mz_box both = { MZ_MAX(a.left, b.left),
		MZ_MAX(a.top, b.top), MZ_MIN(a.right, b.right),
		MZ_MIN(a.bottom, b.bottom) };

	if (both.right <= both.left || both.bottom <= both.top)
		return 0;
	return (double)mz_box_area(both) /
	    (double)MZ_MIN(mz_box_area(a), mz_box_area(b));
}

double
mz_box_distance(struct mz_box box, struct mz_point point)
{
	return mz_span(point,
	    (struct mz_point){ MZ_MAX(box.left, MZ_MIN(point.x, box.right)),
		MZ_MAX(box.top, MZ_MIN(point.y, box.bottom)) });
}

/* The pixels are those of `plane` or, if that is NULL, of `grid`. */
struct search {
	struct mz_blobs *blobs;
	const struct mz_plane *plane;
	const struct mz_grid *grid;
	uint8_t kinds[256]; /* for each value; 0 is no blob */
	uint32_t reach;	    /* 1 if runs that touch at a corner are joined */
	struct mz_error *err;
};

/* A row is of bytes in a plane, and of bits in a grid. */
static inline uint8_t
kind_at(const struct search *search, const void *row, uint32_t x)
{
	const uint8_t *bytes = row;

	return search->kinds[search->plane != NULL ? bytes[x] : mz_bit(row, x)];
}

/* Until a run is labelled, its `blob` holds its kind. */
static bool
add_runs(const struct search *search, uint32_t width, uint32_t y)
{
	struct mz_blobs *blobs = search->blobs;
	const void *row = search->plane != NULL ?
	    (const void *)mz_plane_row(search->plane, y) :
	    mz_grid_row(search->grid, y);

	for (uint32_t from = 0, to = 0; from < width; from = to) {
		const uint8_t kind = kind_at(search, row, from);

		while (to < width && kind_at(search, row, to) == kind)
			to++;
		if (kind != 0 &&
		    !MZ_APPEND(blobs->runs, blobs->run_count, blobs->run_cap,
			search->err, (struct mz_run){ y, from, to, kind }))
			return false;
	}
	return true;
}

/* Merges each run with those of its kind that it touches in the row above, and
 * returns how many sets are left. `above` is the first that may touch it. */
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
			if (runs[i].blob == run->blob)
				set_count -= mz_merge_sets(sets, i, own);
	}
	return set_count;
}

/* A set is known by its first run, so blobs are numbered in reading order. */
static void
label_runs(struct mz_blobs *blobs, const struct mz_disjoint_sets *sets)
{
	for (uint32_t i = 0; i < blobs->run_count; i++) {
		struct mz_run *run = &blobs->runs[i];
		const uint32_t first = mz_set_of(sets, i);
		const struct mz_box box = mz_run_box(run);
		const uint8_t kind = (uint8_t)run->blob;
		struct mz_blob *blob;

		run->blob = first == i ? (uint32_t)blobs->count++ :
					 blobs->runs[first].blob;
		blob = &blobs->items[run->blob];
		blob->box =
		    blob->runs++ == 0 ? box : mz_box_union(blob->box, box);
		blob->area += run->to - run->from;
		blob->kind = kind;
	}
}

static bool
find(const struct search *search, uint32_t width, uint32_t height)
{
	struct mz_blobs *blobs = search->blobs;
	struct mz_disjoint_sets sets;

	mz_blobs_free(blobs);
	for (uint32_t y = 0; y < height; y++)
		if (!add_runs(search, width, y))
			return false;
	if (!mz_disjoint_sets_init(
		&sets, (uint32_t)blobs->run_count, search->err))
		return false;
	blobs->items = mz_alloc(
	    merge_runs(search, &sets), sizeof *blobs->items, search->err);
	if (blobs->items != NULL)
		label_runs(blobs, &sets);
	mz_free(sets.parents);
	return blobs->items != NULL;
}

bool
mz_find_blobs(struct mz_blobs *blobs, const struct mz_plane *plane,
    const uint8_t *kinds, enum mz_connectivity connectivity,
    struct mz_error *err)
{
	struct search search = { blobs, plane, NULL, { 0 },
		connectivity == MZ_8_CONNECTED, err };

	for (unsigned value = 0; value < 256; value++)
		search.kinds[value] =
		    kinds != NULL ? kinds[value] : (uint8_t)value;
	return find(&search, plane->width, plane->height);
}

bool
mz_find_floors(
    struct mz_blobs *blobs, const struct mz_grid *grid, struct mz_error *err)
{
	return find(&(struct search){ blobs, NULL, grid, { 0, 1 }, 0, err },
	    grid->width, grid->height);
}

bool
mz_find_walls(
    struct mz_blobs *blobs, const struct mz_grid *grid, struct mz_error *err)
{
	return find(&(struct search){ blobs, NULL, grid, { 1, 0 }, 1, err },
	    grid->width, grid->height);
}

const struct mz_blob *
mz_longest_blob(const struct mz_blobs *blobs)
{
	size_t longest = 0;

	for (size_t i = 1; i < blobs->count; i++)
		if (blobs->items[i].runs > blobs->items[longest].runs)
			longest = i;
	return &blobs->items[longest];
}

void
mz_paint_chosen(const struct mz_blobs *blobs, const struct mz_plane *plane,
    uint32_t side, uint8_t value)
{
	foreach_run (run, blobs)
		if (blobs->items[run->blob].chosen)
			memset(mz_plane_row(plane, run->y / side) +
				run->from / side,
			    value, (run->to - 1) / side - run->from / side + 1);
}

void
mz_blobs_free(struct mz_blobs *blobs)
{
	mz_free(blobs->runs);
	mz_free(blobs->items);
	*blobs = (struct mz_blobs){ 0 };
}
