/* render/links.h: the passages that a flat picture shows in two places. Those
 * are stairs, and passages that wrap round an edge. */
#ifndef MZ_RENDER_LINKS_H
#define MZ_RENDER_LINKS_H

#include "maze/graph.h"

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
