/* The faces between edges: their winding numbers, and their contours. */
#include "render/solid/polygons.h"

#include <stdlib.h>
#include <string.h>

#include "base/bits.h"

/* Whether a dart comes before another of its vertex, clockwise from east. */
static inline bool
precedes(const struct mz_dart *darts, uint32_t a, uint32_t b)
{
	if (mz_leads_down(darts, a) != mz_leads_down(darts, b))
		return mz_leads_down(darts, a);
	return mz_turn(darts[a].from, darts[a ^ 1].from, darts[b ^ 1].from) > 0;
}

/* Adds a dart to the ring of its vertex, which is known by its last dart. */
static inline void
join_ring(struct mz_dart *darts, uint32_t *last, uint32_t dart)
{
	uint32_t before = *last;

	darts[dart].next = dart;
	if (before == MZ_NO_DART)
		before = *last = dart;
	else if (!precedes(darts, dart, before))
		*last = dart;
	else
		while (!precedes(darts, dart, darts[before].next))
			before = darts[before].next;
	darts[dart].next = darts[before].next;
	darts[before].next = dart;
}

/* Links the darts about each vertex, and returns a hash table of `*size` slots
 * with the last dart of each. It returns NULL after any failure. */
static uint32_t *
link_darts(const struct mz_edge_set *edges, size_t *size)
{
	struct mz_dart *darts = edges->darts;
	uint32_t *lasts;
	size_t slot = 0;

	*size = (size_t)1 << mz_bit_length(edges->count | 1);
	if (edges->err->status != MZ_OK ||
	    (lasts = mz_alloc(*size, sizeof *lasts, edges->err)) == NULL)
		return NULL;
	memset(lasts, UINT8_MAX, *size * sizeof *lasts);
	for (uint32_t dart = 0; dart < edges->count; dart++) {
		const int64_t key = mz_vertex_key(darts[dart].from);

		/* An edge mostly begins where the last one ended. */
		if (dart == 0 || key != mz_vertex_key(darts[dart - 1].from))
			slot = (size_t)mz_mix_bits((uint64_t)key) & (*size - 1);
		while (lasts[slot] != MZ_NO_DART &&
		    mz_vertex_key(darts[lasts[slot]].from) != key)
			slot = (slot + 1) & (*size - 1);
		join_ring(darts, &lasts[slot], dart);
	}
	return lasts;
}

static int
compare_events(const void *left, const void *right)
{
	const struct mz_sweep_event *a = left, *b = right;

	return (a->key > b->key) - (a->key < b->key);
}

static void
list_events(struct mz_edge_set *edges, bool lists_all)
{
	const struct mz_dart *darts = edges->darts;
	size_t size;
	uint32_t *lasts = link_darts(edges, &size);

	edges->event_count = 0;
	for (size_t i = 0; lasts != NULL && i < size; i++) {
		const uint32_t last = lasts[i];
		const uint32_t first =
		    last != MZ_NO_DART ? darts[last].next : last;

		if (last != MZ_NO_DART &&
		    (lists_all || darts[first].next != last ||
			mz_leads_down(darts, first) ==
			    mz_leads_down(darts, last)))
			MZ_APPEND(edges->events, edges->event_count,
			    edges->event_cap, edges->err,
			    (struct mz_sweep_event){
				mz_vertex_key(darts[first].from), first, 0 });
	}
	mz_free(lasts);
	if (edges->event_count > 0)
		qsort(edges->events, edges->event_count, sizeof *edges->events,
		    compare_events);
}

/* Gives an edge the winding number on its left, and returns that on its right.
 */
static inline int32_t
wind(struct mz_dart *darts, uint32_t dart, int32_t left)
{
	darts[dart].winding += left - darts[dart ^ 1].winding;
	darts[dart ^ 1].winding = left;
	return darts[dart].winding;
}

/* Moves a downward dart on to the sweep line, past vertices that are not
 * events, and returns it. */
static inline uint32_t
catch_up(struct mz_dart *darts, uint32_t *active, int64_t key)
{
	while (mz_vertex_key(darts[*active ^ 1].from) < key) {
		const struct mz_dart *twin = &darts[*active ^ 1];

		*active = twin->next;
		wind(darts, *active, twin->winding);
	}
	return *active;
}

/* `active` has the downward darts that the sweep line cuts, from east to west.
 * This replaces those that end at a vertex with those that begin there, and
 * returns how many there are then. */
static size_t
pass_vertex(struct mz_dart *darts, struct mz_sweep_event *event,
    uint32_t *active, size_t count)
{
	size_t at = 0, ups = 0, downs = 0;
	uint32_t dart = event->first;
	int32_t winding;

	for (size_t end = count; at < end;) {
		const size_t middle = (at + end) / 2;
		const uint32_t edge =
		    catch_up(darts, &active[middle], event->key);

		if (mz_turn(darts[edge].from, darts[edge ^ 1].from,
			darts[dart].from) > 0)
			at = middle + 1;
		else
			end = middle;
	}
	event->east = at > 0 ? active[at - 1] : MZ_NO_DART;
	winding = at > 0 ? darts[event->east].winding : 0;
	do {
		if (mz_leads_down(darts, dart))
			downs++;
		else
			catch_up(darts, &active[at + ups++], event->key);
		dart = darts[dart].next;
	} while (dart != event->first);
	memmove(active + at + downs, active + at + ups,
	    (count - at - ups) * sizeof *active);
	for (size_t i = 0; i < downs; i++, dart = darts[dart].next) {
		active[at + i] = dart;
		winding = wind(darts, dart, winding);
	}
	return count + downs - ups;
}

void
mz_sweep_edges(struct mz_edge_set *edges, bool lists_all)
{
	uint32_t *active;
	size_t count = 0;

	mz_node_edges(edges);
	list_events(edges, lists_all);
	active = mz_alloc(edges->count / 2, sizeof *active, edges->err);
	for (size_t i = 0;
	     edges->err->status == MZ_OK && i < edges->event_count; i++)
		count =
		    pass_vertex(edges->darts, &edges->events[i], active, count);
	mz_free(active);
}

/* Returns a contour's signed area over its length, which is about its width. */
static double
width_of(const struct mz_vertex *points, size_t count)
{
	double area = 0, length = 1;

	for (size_t i = 1; i < count; i++) {
		area += (double)mz_turn(points[0], points[i - 1], points[i]);
		length += abs(points[i].x - points[i - 1].x) +
		    abs(points[i].y - points[i - 1].y);
	}
	return area / length;
}

bool
mz_is_outer(const struct mz_vertex *points, size_t count)
{
	return width_of(points, count) > 0;
}

/* Whether b is on the way from a to c, or at most `slack` units off it. */
static inline bool
is_straight(
    struct mz_vertex a, struct mz_vertex b, struct mz_vertex c, int slack)
{
	return llabs(mz_turn(a, b, c)) <=
	    slack * MZ_MAX(abs(c.x - a.x), abs(c.y - a.y)) &&
	    (int64_t)(b.x - a.x) * (c.x - b.x) +
		(int64_t)(b.y - a.y) * (c.y - b.y) >
	    0;
}

/* Follows the darts that have a positive `winding`, with one face on the left,
 * and notes the corners. The windings are cleared on the way. */
static bool
follow(const struct mz_edge_set *edges, uint32_t first, int slack,
    struct mz_region *out)
{
	struct mz_dart *darts = edges->darts;
	const size_t begin = out->count;
	uint32_t dart = first;
	struct mz_vertex *points;

	do {
		if ((out->count == begin ||
			!is_straight(out->points[out->count - 1],
			    darts[dart].from, darts[dart ^ 1].from, slack)) &&
		    !MZ_APPEND(out->points, out->count, out->cap, edges->err,
			darts[dart].from))
			return false;
		darts[dart].winding = 0;
		for (dart = darts[dart ^ 1].next;
		     dart != first && darts[dart].winding <= 0;)
			dart = darts[dart].next;
	} while (dart != first);
	points = out->points;
	if (out->count - begin > 2 &&
	    is_straight(points[out->count - 1], points[begin],
		points[begin + 1], slack))
		points[begin] = points[--out->count];
	return true;
}

/* A line that was rounded to whole units is straight to within one. A union's
 * contours are not moved by even that, lest they cross, but the slivers that
 * rounding made are left out. */
static void
trace(struct mz_edge_set *edges, bool is_union, struct mz_region *out)
{
	for (uint32_t dart = 0;
	     edges->err->status == MZ_OK && dart < edges->count; dart++) {
		const size_t begin = out->count;

		if (edges->darts[dart].winding <= 0 ||
		    !follow(edges, dart, !is_union, out))
			continue;
		if (is_union &&
		    fabs(width_of(out->points + begin, out->count - begin)) <=
			2)
			out->count = begin;
		else
			mz_list_push(&out->ends, out->count, edges->err);
	}
	mz_edge_set_free(edges);
}

void
mz_trace_union(struct mz_edge_set *edges, struct mz_region *contours)
{
	mz_sweep_edges(edges, false);
	for (size_t i = 0; i < edges->count; i += 2)
		if (edges->darts[i].winding > 0 &&
		    edges->darts[i + 1].winding > 0)
			edges->darts[i].winding = edges->darts[i + 1].winding =
			    0;
	trace(edges, true, contours);
}

void
mz_trace_faces(struct mz_edge_set *edges, struct mz_region *contours)
{
	size_t size;

	mz_free(link_darts(edges, &size));
	for (size_t i = 0; i < edges->count; i++)
		edges->darts[i].winding = 1;
	trace(edges, false, contours);
}

void
mz_region_free(struct mz_region *contours)
{
	mz_free(contours->points);
	mz_free(contours->ends.items);
	*contours = (struct mz_region){ 0 };
}
