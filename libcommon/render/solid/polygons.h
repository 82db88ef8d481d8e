/* render/solid/polygons.h: unions and offsets of polygons. Coordinates are
 * integers, with y running down, so every test of a side is exact. Each struct
 * starts out zeroed but for `err`. After a failure there, calls do no harm, so
 * callers check once. */
#ifndef MZ_RENDER_SOLID_POLYGONS_H
#define MZ_RENDER_SOLID_POLYGONS_H

#include "base/alloc.h"
#include "render/canvas.h"

struct mz_vertex {
	int32_t x, y;
};

struct mz_vertex_box {
	struct mz_vertex min, max;
};

/* Positive if c is on the right of the line from a to b, and 0 if on it. */
static inline int64_t
mz_turn(struct mz_vertex a, struct mz_vertex b, struct mz_vertex c)
{
	return (int64_t)(b.x - a.x) * (c.y - a.y) -
	    (int64_t)(b.y - a.y) * (c.x - a.x);
}

/* Keys are in reading order, which is the order of a sweep. */
static inline int64_t
mz_vertex_key(struct mz_vertex vertex)
{
	return vertex.y * (INT64_C(1) << 32) + vertex.x;
}

static inline struct mz_vertex
mz_vertex_near(struct mz_point point)
{
	return (
	    struct mz_vertex){ (int32_t)rint(point.x), (int32_t)rint(point.y) };
}

static inline struct mz_point
mz_point_at(struct mz_vertex vertex)
{
	return (struct mz_point){ vertex.x, vertex.y };
}

static inline struct mz_vertex_box
mz_box_with(struct mz_vertex_box box, struct mz_vertex at)
{
	return (struct mz_vertex_box){ { MZ_MIN(box.min.x, at.x),
					   MZ_MIN(box.min.y, at.y) },
		{ MZ_MAX(box.max.x, at.x), MZ_MAX(box.max.y, at.y) } };
}

/* Closed contours, with their material on the right: an outer one runs
 * clockwise, and a hole the other way. */
struct mz_region {
	struct mz_vertex *points;
	size_t count, cap;
	struct mz_list ends; /* the index after each contour's last point */
};

void mz_region_free(struct mz_region *contours);

/* An edge is two darts, 2i and 2i + 1, which run along it in opposite ways. Its
 * weight is how far the winding number rises from its left to its right. */
struct mz_dart {
	struct mz_vertex from;
	uint32_t next;	 /* clockwise about `from`, once the darts are linked */
	int32_t winding; /* on its right; only relative until the sweep */
};

/* A vertex as the sweep met it. Clockwise from `first` come the darts that lead
 * down, from east to west, and then those that lead up. `east` is the downward
 * dart of the nearest edge to the east, or MZ_NO_DART. */
struct mz_sweep_event {
	int64_t key;
	uint32_t first, east;
};

#define MZ_NO_DART UINT32_MAX

struct mz_edge_set {
	struct mz_error *err;
	struct mz_dart *darts;
	size_t count, cap;
	struct mz_sweep_event *events;
	size_t event_count, event_cap;
};

static inline bool
mz_leads_down(const struct mz_dart *darts, uint32_t dart)
{
	return mz_vertex_key(darts[dart].from) <
	    mz_vertex_key(darts[dart ^ 1].from);
}

/* edges.c */
void mz_add_weighted_edge(struct mz_edge_set *edges, struct mz_vertex from,
    struct mz_vertex to, int32_t weight);

/* Finds where two edges cross, if that is at no end of either. */
bool mz_find_crossing(
    const struct mz_dart *a, const struct mz_dart *b, struct mz_vertex *at);

/* Splits edges where they cross or touch, and merges those that coincide. */
void mz_node_edges(struct mz_edge_set *edges);

/* faces.c: this nodes the edges, and finds every winding number. Unless
 * `lists_all`, a vertex where one edge just follows another is no event. */
void mz_sweep_edges(struct mz_edge_set *edges, bool lists_all);

/* These empty the edges into zeroed contours. The first gives the boundary of
 * all that has a positive winding number, and the second goes along both sides
 * of every edge. */
void mz_trace_union(struct mz_edge_set *edges, struct mz_region *contours);
void mz_trace_faces(struct mz_edge_set *edges, struct mz_region *contours);

/* Whether a contour is an outer one, and not a hole. */
bool mz_is_outer(const struct mz_vertex *points, size_t count);

void mz_edge_set_free(struct mz_edge_set *edges);

/* offset.c: the edges that these add have the offset shape as their union. */
struct mz_offset {
	double radius;
	double
	    tolerance; /* how far a round corner may stand out; 0 for square */
	int32_t weight;
	bool skips_holes;
};

void mz_add_offset(struct mz_edge_set *edges, const struct mz_vertex *points,
    size_t count, struct mz_offset offset);
void mz_add_region(struct mz_edge_set *edges, const struct mz_region *contours,
    struct mz_offset offset);

static inline void
mz_add_dot(
    struct mz_edge_set *edges, struct mz_vertex at, struct mz_offset offset)
{
	mz_add_offset(
	    edges, (struct mz_vertex[]){ at, { at.x + 1, at.y } }, 2, offset);
}

/* A white stroke has this weight, which is more than black ones pile up to. */
#define MZ_ERASING (-1024)

/* A canvas for strokes alone, which are black or else erase. Set the first four
 * fields after `canvas` and the `err` of `strokes`, and finish it to free it.
 */
struct mz_offsetter {
	struct mz_canvas canvas;
	struct mz_edge_set *edges;
	double scale, tolerance;
	double growth; /* of what is black, on each side */

	struct mz_edge_set
	    strokes; /* the centre lines drawn with `pen` so far */
	struct mz_pen pen;
	struct mz_point at;
};

extern const struct mz_canvas mz_offsetter_canvas;
void mz_finish_strokes(struct mz_offsetter *offsetter);

#endif
