/* Each edge is cut into its crossings with the scanlines. A counting sort
 * groups those by scanline, and since edges are taken from left to right, each
 * group is nearly in order already. A sweep along it then finds the spans
 * inside. */
#include "codec/rasterizer.h"

#define FULL_COVERAGE 256U

/* Insertion sort gives way to qsort() once an item has to move this far. */
#define LONGEST_INSERTION 64U

struct mz_polygon_edge {
	struct mz_point from, to;
	uint32_t first_line, end_line;
	uint32_t next; /* in the same column, or 0 */
};

static void
forget_shape(struct mz_rasterizer *self)
{
	self->edge_count = 1;
	self->left = self->first_line = UINT32_MAX;
	self->right = self->end_line = 0;
}

bool
mz_rasterizer_init(struct mz_rasterizer *self, uint32_t width, uint32_t height,
    uint32_t scanlines, struct mz_error *err)
{
	*self = (struct mz_rasterizer){ width, height, scanlines, .err = err };
	forget_shape(self);
	self->column_heads =
	    mz_alloc((uint64_t)width + 1, sizeof *self->column_heads, err);
	self->line_offsets = mz_alloc(
	    (uint64_t)height * scanlines + 1, sizeof *self->line_offsets, err);
	self->deltas = mz_alloc((uint64_t)width + 2, sizeof *self->deltas, err);
	return err->status == MZ_OK;
}

static inline double
clamp(double value, double most)
{
	value = value > 0 ? value : 0;
	return value < most ? value : most;
}

/* Returns the first scanline that lies below a height. */
static uint32_t
line_below(const struct mz_rasterizer *self, double y)
{
	return (uint32_t)clamp(
	    y * self->scanlines + 0.5, (double)self->height * self->scanlines);
}

/* Until the shape is painted, `line_offsets` holds the change in the number of
 * crossings from each scanline to the next. */
void
mz_add_edge(
    struct mz_rasterizer *self, struct mz_point from, struct mz_point to)
{
	const uint32_t first = line_below(self, MZ_MIN(from.y, to.y));
	const uint32_t end = line_below(self, MZ_MAX(from.y, to.y));
	const uint32_t left =
	    (uint32_t)clamp(MZ_MIN(from.x, to.x), self->width);
	const uint32_t right =
	    (uint32_t)clamp(MZ_MAX(from.x, to.x), self->width);

	if (first == end ||
	    !MZ_APPEND(self->edges, self->edge_count, self->edge_cap, self->err,
		(struct mz_polygon_edge){
		    from, to, first, end, self->column_heads[left] }))
		return;
	self->column_heads[left] = (uint32_t)self->edge_count - 1;
	self->line_offsets[first]++;
	self->line_offsets[end]--;
	self->left = MZ_MIN(self->left, left);
	self->right = MZ_MAX(self->right, right);
	self->first_line = MZ_MIN(self->first_line, first);
	self->end_line = MZ_MAX(self->end_line, end);
}

/* A crossing is the bits of its x, which sort as x does because it is never
 * negative, above a bit that is set if the edge runs down. */
static inline uint64_t
crossing_at(double x, bool runs_down)
{
	uint64_t bits;

	memcpy(&bits, &x, sizeof bits);
	return bits << 1 | runs_down;
}

static inline double
x_of(uint64_t crossing)
{
	double x;

	crossing >>= 1;
	memcpy(&x, &crossing, sizeof x);
	return x;
}

/* Sets each scanline's offset to where its crossings will begin. */
static bool
reserve_crossings(struct mz_rasterizer *self)
{
	uint64_t total = 0;
	size_t on_line = 0;

	for (uint32_t line = self->first_line; line <= self->end_line; line++) {
		on_line += self->line_offsets[line];
		self->line_offsets[line] = (size_t)total;
		total += on_line;
	}
	return mz_list_reserve(&self->crossings, total, self->err);
}

/* This moves each scanline's offset on to the end of its crossings. */
static void
list_crossings(struct mz_rasterizer *self, struct mz_polygon_edge edge)
{
	const struct mz_point span = mz_along(edge.to, edge.from, -1);
	const double pitch = 1.0 / self->scanlines, width = self->width;
	uint64_t *const crossings = self->crossings.items;
	size_t *const offsets = self->line_offsets;
	double y = (edge.first_line + 0.5) * pitch;

	for (uint32_t line = edge.first_line; line < edge.end_line;
	     line++, y += pitch) {
		const double x =
		    edge.from.x + span.x * ((y - edge.from.y) / span.y);

		crossings[offsets[line]++] =
		    crossing_at(clamp(x, width), span.y > 0);
	}
}

static void
sort_crossings(uint64_t *crossings, size_t count)
{
	for (size_t i = 1; i < count; i++) {
		const uint64_t item = crossings[i];
		size_t at = i;

		for (; at > 0 && crossings[at - 1] > item; at--)
			crossings[at] = crossings[at - 1];
		crossings[at] = item;
		if (i - at > LONGEST_INSERTION) {
			mz_list_sort(
			    &(struct mz_list){ crossings, count, count });
			return;
		}
	}
}

static inline void
add_to_pixel(int16_t *delta, int coverage)
{
	delta[0] = (int16_t)(delta[0] + coverage);
	delta[1] = (int16_t)(delta[1] - coverage);
}

/* A pixel that the span crosses wholly gains `weight`. */
static inline void
add_span(int16_t *deltas, double from, double to, int weight)
{
	const uint32_t first = (uint32_t)from, last = (uint32_t)to;

	if (first == last) {
		add_to_pixel(deltas + first, (int)((to - from) * weight));
		return;
	}
	add_to_pixel(deltas + first, (int)((first + 1.0 - from) * weight));
	add_to_pixel(deltas + last, (int)((to - last) * weight));
	deltas[first + 1] = (int16_t)(deltas[first + 1] + weight);
	deltas[last] = (int16_t)(deltas[last] - weight);
}

static void
sweep_scanline(
    int16_t *deltas, const uint64_t *crossings, size_t count, int weight)
{
	for (size_t i = 0; i < count;) {
		const double from = x_of(crossings[i]);
		int winding = 0;

		do
			winding += 2 * (int)(crossings[i++] & 1) - 1;
		while (winding != 0 && i < count);
		add_span(deltas, from, x_of(crossings[i - 1]), weight);
	}
}

/* Sums the deltas into runs, and leaves them zeroed. The last span may end in
 * column `right`, or one further if its x was rounded up. */
static void
paint_row(
    struct mz_rasterizer *self, uint32_t y, mz_run_painter *paint, void *target)
{
	const uint32_t end = MZ_MIN(self->right + 2, self->width + 1);
	int16_t *const deltas = self->deltas;
	uint32_t start = self->left - (self->left > 0);
	int coverage = 0;

	for (uint32_t x = start; x <= end; x++) {
		if (deltas[x] == 0)
			continue;
		if (coverage > 0)
			paint(target,
			    (struct mz_pixel_run){ start, y, x - start,
				(uint8_t)MZ_MIN(coverage, UINT8_MAX) });
		coverage += deltas[x];
		deltas[x] = 0;
		start = x;
	}
}

static void
paint_shape(struct mz_rasterizer *self, mz_run_painter *paint, void *target)
{
	const int weight = (int)(FULL_COVERAGE / self->scanlines);
	size_t offset = 0;

	for (uint32_t x = self->left; x <= self->right; x++)
		for (uint32_t i = self->column_heads[x]; i != 0;
		     i = self->edges[i].next)
			list_crossings(self, self->edges[i]);
	for (uint32_t line = self->first_line; line < self->end_line; line++) {
		uint64_t *const crossings = self->crossings.items + offset;
		const size_t count = self->line_offsets[line] - offset;

		sort_crossings(crossings, count);
		sweep_scanline(self->deltas, crossings, count, weight);
		offset += count;
		if ((line + 1) % self->scanlines == 0 ||
		    line + 1 == self->end_line)
			paint_row(self, line / self->scanlines, paint, target);
	}
}

void
mz_rasterize(struct mz_rasterizer *self, mz_run_painter *paint, void *target)
{
	if (self->edge_count == 1)
		return;
	if (self->err->status == MZ_OK && reserve_crossings(self))
		paint_shape(self, paint, target);
	memset(self->column_heads + self->left, 0,
	    (self->right - self->left + 1) * sizeof *self->column_heads);
	memset(self->line_offsets + self->first_line, 0,
	    (self->end_line - self->first_line + 1) *
		sizeof *self->line_offsets);
	forget_shape(self);
}

void
mz_rasterizer_free(struct mz_rasterizer *self)
{
	mz_free(self->edges);
	mz_free(self->column_heads);
	mz_free(self->crossings.items);
	mz_free(self->line_offsets);
	mz_free(self->deltas);
}

void
mz_add_coverage(void *target, struct mz_pixel_run run)
{
	const struct mz_coverage *mask = target;
	uint8_t *pixels = mask->pixels + (size_t)run.y * mask->width + run.x;

	for (uint32_t i = 0; i < run.length; i++)
		pixels[i] =
		    (uint8_t)MZ_MIN(pixels[i] + run.coverage, UINT8_MAX);
}
