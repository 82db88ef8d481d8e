/* Noding. Edges are placed one by one in a grid of bins, and those that are
 * placed meet only at their ends. One that would spoil that is split, and its
 * pieces are placed next. A crossing is rounded, which bends the pieces, but
 * each is smaller than its edge and within its box, so the splitting ends. */
#include "render/solid/polygons.h"

#include <stdlib.h>

#include "base/bit_grid.h"

/* These take 512 MiB, and are enough for a million cells or more. */
#define MAX_DARTS (UINT32_C(1) << 25)

/* A longer edge is halved, since each split costs a visit to all its bins. */
#define MAX_BINS_ALONG 8

struct bin_entry {
	uint32_t dart, next;
};

struct bins {
	struct mz_edge_set *edges;
	struct mz_vertex origin;
	unsigned shift; /* a bin's side is two to this power */
	size_t columns;
	uint32_t *firsts; /* entries count from 1, so that 0 ends a list */
	struct bin_entry *entries;
	size_t count, cap;
};

void
mz_add_weighted_edge(struct mz_edge_set *edges, struct mz_vertex from,
    struct mz_vertex to, int32_t weight)
{
	if (mz_vertex_key(from) == mz_vertex_key(to) ||
	    edges->err->status != MZ_OK)
		return;
	if (edges->count >= MAX_DARTS) {
		mz_refuse(
		    edges->err, "this maze has too many walls to cut or print");
	} else if (edges->count + 2 <= edges->cap ||
	    MZ_RESERVE(
		edges->darts, edges->cap, edges->count + 2, edges->err)) {
		edges->darts[edges->count++] =
		    (struct mz_dart){ from, 0, weight };
		edges->darts[edges->count++] = (struct mz_dart){ to, 0, 0 };
	}
}

static inline int32_t
weight_of(const struct mz_dart *edge)
{
	return edge[0].winding - edge[1].winding;
}

static inline struct mz_vertex_box
box_of(const struct mz_dart *edge)
{
	return mz_box_with(
	    (struct mz_vertex_box){ edge->from, edge->from }, edge[1].from);
}

static inline bool
boxes_meet(struct mz_vertex_box a, struct mz_vertex_box b)
{
	/* No difference is negative, in one test that is easy to predict. */
	return ((a.max.x - b.min.x) | (b.max.x - a.min.x) |
		   (a.max.y - b.min.y) | (b.max.y - a.min.y)) >= 0;
}

/* An edge of no weight bounds nothing, and so counts as removed. */
static void
split(struct mz_edge_set *edges, uint32_t dart, struct mz_vertex at)
{
	struct mz_dart *edge = &edges->darts[dart];
	const struct mz_vertex from = edge[0].from, to = edge[1].from;
	const int32_t weight = weight_of(edge);

	edge[0].winding = edge[1].winding;
	mz_add_weighted_edge(edges, from, at, weight);
	mz_add_weighted_edge(edges, at, to, weight);
}

/* Whether a vertex is within half a unit, in x and in y, of an edge that it is
 * not an end of. Bending the edge to it leaves no sliver between them. */
static inline bool
touches(const struct mz_dart *edge, struct mz_vertex at)
{
	const struct mz_vertex from = edge[0].from, to = edge[1].from;

	return mz_vertex_key(at) != mz_vertex_key(from) &&
	    mz_vertex_key(at) != mz_vertex_key(to) &&
	    boxes_meet(box_of(edge), (struct mz_vertex_box){ at, at }) &&
	    llabs(mz_turn(from, to, at)) <=
	    (abs(to.x - from.x) + abs(to.y - from.y)) / 2;
}

bool
mz_find_crossing(
    const struct mz_dart *a, const struct mz_dart *b, struct mz_vertex *at)
{
	const double near = (double)mz_turn(b[0].from, b[1].from, a[0].from),
		     far = (double)mz_turn(b[0].from, b[1].from, a[1].from);

	if (near * far >= 0 ||
	    (double)mz_turn(a[0].from, a[1].from, b[0].from) *
		    (double)mz_turn(a[0].from, a[1].from, b[1].from) >=
		0)
		return false;
	*at = mz_vertex_near(mz_towards(mz_point_at(a[0].from),
	    mz_point_at(a[1].from), near / (near - far)));
	return true;
}

/* Splits or merges a new edge and a placed one, if they must be. */
static void
reconcile(struct mz_edge_set *edges, uint32_t new, uint32_t placed)
{
	struct mz_dart *a = &edges->darts[new], *b = &edges->darts[placed];
	struct mz_vertex at;

	for (unsigned end = 0; end < 2; end++) {
		if (touches(a, b[end].from)) {
			split(edges, new, b[end].from);
			return;
		}
		if (mz_vertex_key(a[0].from) == mz_vertex_key(b[end].from) &&
		    mz_vertex_key(a[1].from) == mz_vertex_key(b[!end].from)) {
			b[end].winding += weight_of(a);
			a[0].winding = a[1].winding;
			return;
		}
	}
	if (touches(b, a[0].from) || touches(b, a[1].from)) {
		split(edges, placed, a[!touches(b, a[0].from)].from);
	} else if (mz_find_crossing(a, b, &at)) {
		split(edges, new, at);
		split(edges, placed, at);
	}
}

/* Lists an edge in a bin. It returns false if the edge was removed instead. */
static bool
enter_bin(
    struct bins *bins, uint32_t *first, uint32_t dart, struct mz_vertex_box box)
{
	struct mz_edge_set *edges = bins->edges;

	for (uint32_t at = *first; at != 0; at = bins->entries[at - 1].next) {
		const uint32_t placed = bins->entries[at - 1].dart;

		if (!boxes_meet(box, box_of(&edges->darts[placed])) ||
		    weight_of(&edges->darts[placed]) == 0)
			continue;
		reconcile(edges, dart, placed);
		if (weight_of(&edges->darts[dart]) == 0)
			return false;
	}
	if (!MZ_APPEND(bins->entries, bins->count, bins->cap, edges->err,
		(struct bin_entry){ dart, *first }))
		return false;
	*first = (uint32_t)bins->count;
	return true;
}

static inline struct mz_pos
bin_of(const struct bins *bins, struct mz_vertex at)
{
	return (
	    struct mz_pos){ (uint32_t)(at.x - bins->origin.x) >> bins->shift,
		(uint32_t)(at.y - bins->origin.y) >> bins->shift };
}

static void
place(struct bins *bins, uint32_t dart)
{
	const struct mz_vertex_box box = box_of(&bins->edges->darts[dart]);
	const struct mz_pos min = bin_of(bins, box.min),
			    max = bin_of(bins, box.max);

	if (MZ_MAX(max.x - min.x, max.y - min.y) > MAX_BINS_ALONG) {
		const struct mz_dart *edge = &bins->edges->darts[dart];

		split(bins->edges, dart,
		    mz_vertex_near(mz_towards(mz_point_at(edge[0].from),
			mz_point_at(edge[1].from), 0.5)));
		return;
	}
	for (size_t y = min.y; y <= max.y; y++)
		for (size_t x = min.x; x <= max.x; x++)
			if (!enter_bin(bins,
				&bins->firsts[y * bins->columns + x], dart,
				box))
				return;
}

/* Makes the smallest bins that have two edges each, on average. */
static void
make_bins(struct bins *bins)
{
	const struct mz_edge_set *edges = bins->edges;
	struct mz_vertex_box box = box_of(edges->darts);
	uint64_t count;

	for (size_t i = 0; i < edges->count; i++)
		box = mz_box_with(box, edges->darts[i].from);
	bins->origin = box.min;
	do {
		bins->shift++;
		bins->columns = bin_of(bins, box.max).x + 1;
		count = bins->columns * (bin_of(bins, box.max).y + UINT64_C(1));
	} while (count > edges->count / 4 + 1);
	bins->firsts = mz_alloc(count, sizeof *bins->firsts, edges->err);
}

void
mz_node_edges(struct mz_edge_set *edges)
{
	struct bins bins = { .edges = edges };
	const size_t count = edges->count;
	size_t kept = 0;

	if (edges->count > 0)
		make_bins(&bins);
	for (uint32_t next = 0, piece = (uint32_t)count;
	     next < count && edges->err->status == MZ_OK; next += 2)
		for (place(&bins, next); piece < edges->count; piece += 2)
			place(&bins, piece);
	for (size_t i = 0; i < edges->count; i += 2) {
		if (weight_of(&edges->darts[i]) == 0)
			continue;
		edges->darts[kept++] = edges->darts[i];
		edges->darts[kept++] = edges->darts[i + 1];
	}
	edges->count = kept;
	mz_free(bins.firsts);
	mz_free(bins.entries);
}

void
mz_edge_set_free(struct mz_edge_set *edges)
{
	mz_free(edges->darts);
	mz_free(edges->events);
	*edges = (struct mz_edge_set){ .err = edges->err };
}
