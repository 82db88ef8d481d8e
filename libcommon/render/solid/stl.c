/* A binary STL. The layers are laid over one another, and each face between
 * their edges becomes a prism as high as its level. Neighbours share all their
 * vertices, so the solid is watertight. */
#include <string.h>

#include "base/bits.h"
#include "render/solid/layers.h"

/* A float holds every multiple of 1/1024 mm up to 16 m, so none is rounded. */
#define UNITS 1024
#define LONGEST_SIDE (16000 * UNITS)

/* In millimetres. Two or three layers of a print are enough to see a dimple. */
#define USUAL_BASE 2.0
#define USUAL_WALL_HEIGHT 5.0
#define DIMPLE_DEPTH 0.6

/* Walls this share of the ball high are well above its middle. */
#define WALL_TO_BALL 0.75

#define HEADER_SIZE 80U

/* A weld reaches this many units from its vertex. Its own edges could make a
 * new pinch, so the sweep is made again. */
#define WELD_RADIUS 2
#define MAX_WELDING_ROUNDS 16U

/* A face's winding number is its level. Walls weigh enough to top the rest. */
enum level { AIR, DIMPLE, FLOOR, WALL, LEVELS };

enum side { WEST, EAST };

/* Between two edges on the sweep line, a face is triangulated down to a chain
 * of vertices. That is held as two stacks, which both start at its lowest
 * vertex and lead up to one edge each. Link 0 is the end of a stack. */
struct link {
	struct mz_vertex at;
	uint32_t next;
};

struct chain {
	uint32_t stacks[2];
};

struct mesher {
	struct mz_edge_set edges;
	struct mz_vertex_box box;
	float heights[LEVELS];
	struct mz_sink *out; /* NULL while the triangles are only counted */
	uint32_t triangles;
	struct chain *chains;
	struct link *links;
	uint32_t link_count;
};

static enum level
level_of(const struct mesher *mesher, uint32_t dart)
{
	const int32_t winding =
	    dart != MZ_NO_DART ? mesher->edges.darts[dart].winding : 0;

	return (enum level)MZ_MAX(MZ_MIN(winding, WALL), AIR);
}

static void
put_word(struct mz_sink *out, uint32_t word)
{
	uint8_t bytes[sizeof(uint64_t)];

	mz_store64(bytes, word);
	mz_put(out, bytes, sizeof word);
}

static void
put_vector(struct mz_sink *out, double x, double y, double z)
{
	const float parts[] = { (float)x, (float)y, (float)z };
	uint32_t words[MZ_COUNT(parts)];

	memcpy(words, parts, sizeof words);
	for (size_t i = 0; i < MZ_COUNT(words); i++)
		put_word(out, words[i]);
}

struct corner {
	struct mz_vertex at;
	enum level level;
};

/* The corners run anticlockwise, seen from outside. The maze's y runs down and
 * the solid's up, so it looks from above as it does on paper. */
static void
put_triangle(struct mesher *mesher, struct mz_point outward, double upward,
    struct corner a, struct corner b, struct corner c)
{
	const struct corner corners[] = { a, b, c };

	mesher->triangles++;
	if (mesher->out == NULL)
		return;
	put_vector(mesher->out, outward.x, -outward.y, upward);
	for (size_t i = 0; i < MZ_COUNT(corners); i++)
		put_vector(mesher->out,
		    (double)(corners[i].at.x - mesher->box.min.x) / UNITS,
		    (double)(mesher->box.max.y - corners[i].at.y) / UNITS,
		    mesher->heights[corners[i].level]);
	mz_put_repeat(mesher->out, '\0', 2);
}

/* Rises from the face on a dart's left to that on its right, a level at a time
 * so that no vertex lies in the middle of another triangle's edge. */
static void
put_side(struct mesher *mesher, uint32_t dart)
{
	const struct mz_vertex a = mesher->edges.darts[dart].from,
			       b = mesher->edges.darts[dart ^ 1].from;
	const struct mz_point outward =
	    mz_left_of(mz_point_at(a), mz_point_at(b));

	for (enum level level = level_of(mesher, dart ^ 1);
	     level < level_of(mesher, dart); level++) {
		const struct corner low = { b, level }, high = { a, level + 1 };

		put_triangle(
		    mesher, outward, 0, low, (struct corner){ a, level }, high);
		put_triangle(mesher, outward, 0, low, high,
		    (struct corner){ b, level + 1 });
	}
}

static uint32_t
push(struct mesher *mesher, struct mz_vertex at, uint32_t next)
{
	mesher->links[++mesher->link_count] = (struct link){ at, next };
	return mesher->link_count;
}

/* Returns the chain of the face west of a dart. MZ_NO_DART has the first. */
static struct chain *
chain_of(const struct mesher *mesher, uint32_t dart)
{
	return &mesher->chains[(uint32_t)(dart + 1)];
}

/* Joins a vertex to all that it can see of one stack, in the face west of a
 * dart. It returns the link that is then on top. */
static uint32_t
put_fan(
    struct mesher *mesher, struct mz_vertex at, uint32_t dart, enum side side)
{
	const enum level level = level_of(mesher, dart);
	const struct link *links = mesher->links;
	const struct mz_point none = { 0, 0 };
	uint32_t top = level != AIR ? chain_of(mesher, dart)->stacks[side] : 0;

	for (uint32_t next; (next = links[top].next) != 0; top = next) {
		const struct mz_vertex ends[] = { links[next].at,
			links[top].at };
		const struct mz_vertex west = ends[side], east = ends[!side];

		if (mz_turn(at, east, west) >= 0)
			break;
		put_triangle(mesher, none, 1, (struct corner){ at, level },
		    (struct corner){ east, level },
		    (struct corner){ west, level });
		put_triangle(mesher, none, -1, (struct corner){ at, AIR },
		    (struct corner){ west, AIR }, (struct corner){ east, AIR });
	}
	return top;
}

/* The edges that end at a vertex use up every stack between them. The two outer
 * stacks go on, in the faces on either side of the edges that begin there. */
static void
put_faces_at(struct mesher *mesher, const struct mz_sweep_event *event)
{
	const struct mz_dart *darts = mesher->edges.darts;
	const struct mz_vertex at = darts[event->first].from;
	const uint32_t alone = push(mesher, at, 0);
	uint32_t dart = event->first, west = event->east, last = event->east;
	struct chain outer;

	do {
		if (mz_leads_down(darts, dart))
			continue;
		if (west == event->east)
			west = dart ^ 1;
		else
			put_fan(mesher, at, dart ^ 1, WEST);
		put_fan(mesher, at, dart ^ 1, EAST);
	} while ((dart = darts[dart].next) != event->first);
	if (west != event->east)
		put_fan(mesher, at, event->east, WEST);
	outer.stacks[WEST] = push(mesher, at, put_fan(mesher, at, west, WEST));
	outer.stacks[EAST] =
	    push(mesher, at, put_fan(mesher, at, event->east, EAST));
	do {
		if (!mz_leads_down(darts, dart))
			break;
		*chain_of(mesher, last) =
		    (struct chain){ { alone, outer.stacks[EAST] } };
		outer.stacks[EAST] = alone;
		last = dart;
	} while ((dart = darts[dart].next) != event->first);
	*chain_of(mesher, last) = outer;
}

static void
put_triangles(struct mesher *mesher)
{
	mesher->link_count = 0;
	for (size_t i = 0; i < mesher->edges.event_count; i++)
		put_faces_at(mesher, &mesher->edges.events[i]);
	for (uint32_t dart = 0; dart < mesher->edges.count; dart++)
		put_side(mesher, dart);
}

/* Whether the faces about a vertex rise to some level twice. Four triangles
 * would then share an upright edge. */
static bool
is_pinched(const struct mesher *mesher, uint32_t first)
{
	unsigned risen = 0;
	uint32_t dart = first;

	do {
		const unsigned steps = ((1U << level_of(mesher, dart)) - 1) &
		    ~((1U << level_of(mesher, dart ^ 1)) - 1);

		if (risen & steps)
			return true;
		risen |= steps;
	} while ((dart = mesher->edges.darts[dart].next) != first);
	return false;
}

/* Sweeps the edges, and covers each pinch with a speck of wall. */
static bool
sweep_and_weld(struct mesher *mesher)
{
	const struct mz_offset weld = { .radius = WELD_RADIUS,
		.weight = LEVELS };
	struct mz_edge_set *edges = &mesher->edges;

	for (unsigned round = 0; round < MAX_WELDING_ROUNDS; round++) {
		size_t count;

		mz_sweep_edges(edges, true);
		count = edges->count;
		for (size_t i = 0;
		     edges->err->status == MZ_OK && i < edges->event_count;
		     i++) {
			const uint32_t first = edges->events[i].first;

			if (is_pinched(mesher, first))
				mz_add_dot(
				    edges, edges->darts[first].from, weld);
		}
		if (edges->count == count)
			return edges->err->status == MZ_OK;
	}
	return mz_refuse(edges->err,
	    "the walls touch at points that cannot be made solid: give another "
	    "--wall-width");
}

/* The count comes before the triangles, so they are made twice. */
static void
put_solid(struct mesher *mesher, struct mz_sink *out)
{
	static const char header[HEADER_SIZE] = "A maze, in millimetres";
	const struct mz_edge_set *edges = &mesher->edges;

	mesher->chains =
	    mz_alloc(edges->count + 1, sizeof *mesher->chains, edges->err);
	mesher->links = mz_alloc(
	    3 * edges->event_count + 1, sizeof *mesher->links, edges->err);
	if (edges->err->status == MZ_OK) {
		put_triangles(mesher);
		mz_put(out, header, sizeof header);
		put_word(out, mesher->triangles);
		mesher->out = out;
		put_triangles(mesher);
	}
	mz_free(mesher->chains);
	mz_free(mesher->links);
}

static void
choose_heights(float heights[LEVELS], const struct mz_solid_options *solid)
{
	const double base = solid->base > 0 ? solid->base : USUAL_BASE;
	const double usual_wall =
	    solid->ball > 0 ? WALL_TO_BALL * solid->ball : USUAL_WALL_HEIGHT;

	heights[DIMPLE] = (float)MZ_MAX(base - DIMPLE_DEPTH, base / 2);
	heights[FLOOR] = (float)base;
	heights[WALL] = (float)(base +
	    (solid->wall_height > 0 ? solid->wall_height : usual_wall));
}

static void
remark_on_size(struct mz_render_remarks *remarks, struct mz_vertex_box box)
{
	const double width = (double)(box.max.x - box.min.x) / UNITS,
		     depth = (double)(box.max.y - box.min.y) / UNITS;

	if (MZ_MAX(width, depth) >
	    MZ_MAX(remarks->solid_width, remarks->solid_depth)) {
		remarks->solid_width = width;
		remarks->solid_depth = depth;
	}
}

bool
mz_render_stl(struct mz_render *render, const struct mz_drawing *drawing)
{
	const struct mz_graph *graph = drawing->maze->graph;
	struct mz_layers layers = { UNITS, LONGEST_SIDE, .has_base = true };
	struct mesher mesher = { .edges.err = render->err };

	if (graph != NULL && (graph->floors > 1 || graph->wrap != MZ_NO_WRAP))
		return mz_refuse(render->err,
		    "stl is one flat solid, with no way to show stairs or "
		    "wrapped passages: make the maze without --floors and "
		    "--wrap");
	if (mz_make_layers(&layers, render, drawing)) {
		mz_add_region(&mesher.edges, &layers.base,
		    (struct mz_offset){ .weight = FLOOR });
		mz_add_region(&mesher.edges, &layers.start,
		    (struct mz_offset){ .weight = DIMPLE - FLOOR });
		mz_add_region(&mesher.edges, &layers.walls,
		    (struct mz_offset){ .weight = LEVELS });
		mesher.box = layers.box;
		choose_heights(mesher.heights, &render->options->solid);
		if (sweep_and_weld(&mesher)) {
			put_solid(&mesher, render->out);
			remark_on_size(&render->remarks, layers.box);
		}
	}
	mz_layers_free(&layers);
	mz_edge_set_free(&mesher.edges);
	return render->err->status == MZ_OK &&
	    mz_sink_check(render->out, render->err);
}
