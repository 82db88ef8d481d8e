/* render/floor_plan.h: where the floors of a graph lie on a page. */
#ifndef MZ_RENDER_FLOOR_PLAN_H
#define MZ_RENDER_FLOOR_PLAN_H

#include "maze/geometry.h"

/* These lengths are in the page's units. */
struct mz_plan_spacing {
	struct mz_point scale; /* of the tiling's unit */
	double padding;	       /* around each floor */
	struct mz_point gap;   /* between two floors */
	double label;	       /* above each, if there are several */
	struct mz_point room;  /* the shape to fill, in any unit, or zero */
};

struct mz_floor_plan {
	const struct mz_graph *graph;
	struct mz_point scale;
	struct mz_point origin; /* of the tiling, on the first floor */
	struct mz_point floor_size, pitch, size;
	uint32_t across; /* floors side by side */
};

struct mz_floor_plan mz_plan_floors(
    const struct mz_graph *graph, struct mz_plan_spacing spacing);

/* Returns the top left of a floor, with its label. */
struct mz_point mz_floor_corner(
    const struct mz_floor_plan *plan, uint32_t floor);

/* Gives a cell's outline on the page. */
void mz_plan_outline(const struct mz_floor_plan *plan, struct mz_pos place,
    struct mz_cell_outline *outline);

struct mz_point mz_plan_centre(
    const struct mz_floor_plan *plan, struct mz_pos place);

/* Whether a cell is the one to draw the wall on a side. A wall between two
 * cells is drawn once, unless they lie on opposite edges. */
bool mz_draws_wall(
    const struct mz_graph *graph, struct mz_pos place, unsigned side);

/* links.c: the passages that a flat picture shows in two places. Those are
 * stairs, and passages that wrap round an edge. */

/* This has room for the letters of any link, and a NUL. */
#define MZ_LINK_LABEL_SIZE 12U

/* Set the graph and zero the rest, and then call mz_next_link(). */
struct mz_link {
	const struct mz_graph *graph;
	bool is_stairs;

	/* The two cells, and the side by which each is left. The foot of the
	 * stairs comes first. */
	struct mz_pos places[2];
	unsigned sides[2];

	/* Stairs are A, B and so on to AA, and wrapped passages a, b. */
	char label[MZ_LINK_LABEL_SIZE];
	uint64_t stairs_seen, wraps_seen;
	unsigned next_side;
};

/* Moves on to the next link in reading order. Returns false after the last. */
bool mz_next_link(struct mz_link *link);

#endif
