/* gen/design/net.h: the cells of a carved maze on any grid, with a door
 * wherever a passage may be.
 *
 * A new tree is built on the net, from a route outwards, and then takes the
 * place of the old one. The cells that a weave's crossing joins must stay so,
 * and count as one cell here. No operation differs between platforms. */
#ifndef MZ_GEN_DESIGN_NET_H
#define MZ_GEN_DESIGN_NET_H

#include "base/heap.h"
#include "base/random.h"
#include "maze/geometry.h"

#define MZ_NO_CELL UINT32_MAX

/* A false branch heads for its lure as far as a person looks ahead. */
#define MZ_LURED_CELLS 6U

/* Each door is listed from both of its cells. */
struct mz_door {
	uint32_t to;
	uint32_t slot; /* of the place whose side it is */
	uint8_t side;
	bool was_open;
};

enum mz_cell_use { MZ_FREE, MZ_ON_ROUTE, MZ_ON_BRANCH };

struct mz_net_cell {
	uint32_t first_door; /* the next cell's is one past its last */
	uint8_t use;	     /* an enum mz_cell_use */
	bool is_on_edge;
	bool is_wanted; /* the route should come near it, or through it */

	/* In the tree, towards the start, and the door between the two. */
	uint32_t parent, door;
	uint32_t next; /* on the route, towards the goal */

	/* These belong to the search whose number is `seen`. */
	uint32_t seen, cost, came_from, came_by;
};

/* A path pays these for each door, besides a little that is random. */
struct mz_tolls {
	uint32_t wall;	   /* if it was closed */
	uint32_t crowding; /* if it leads next to the route, or to an edge */
	uint32_t straight; /* if the last door was on the same side */
	uint32_t straying; /* if it leads to a cell that is not wanted */
};

struct mz_net {
	struct mz_maze *maze;
	struct mz_random *random;
	struct mz_error *err;
	struct mz_net_cell *cells;  /* and one more, for its `first_door` */
	struct mz_location *points; /* of the cells, which are about 1 apart */
	struct mz_door *doors;
	uint32_t count, start, goal;

	struct mz_tolls tolls;
	uint32_t searches;
	struct mz_heap heap;
};

#define foreach_door(door, net, cell) \
	for (const struct mz_door *door = \
		 (net)->doors + (net)->cells[cell].first_door; \
	     door < (net)->doors + (net)->cells[(cell) + 1].first_door; \
	     door++)

/* route.c. This frees every cell, and lays a cheap route. */
bool mz_lay_route(struct mz_net *net);

/* Draws the route out until, as far as there is room, no wanted cell is more
 * than `reach` cells from it. With `cuts_corners`, each new stretch replaces an
 * old one. Otherwise it goes there and back. */
bool mz_spread_route(struct mz_net *net, uint32_t reach, bool cuts_corners);

/* Lengthens the ways from the listed cells to their parents by small loops, and
 * those loops in turn, until there is no room or `most` cells are added. The
 * route takes only wanted cells. The list is used up. */
bool mz_crumple(struct mz_net *net, struct mz_list *cells, uint32_t most);

/* branches.c. This grows a branch of `length` cells with no forks, if there is
 * room for it all, and returns its last cell or else MZ_NO_CELL. It sets out
 * towards the lure, unless that is NULL. */
uint32_t mz_grow_branch(struct mz_net *net, uint32_t from,
    const struct mz_point *lure, uint32_t length);

/* Adds the cells that have some use to a list, in a random order. */
bool mz_list_cells(
    struct mz_net *net, enum mz_cell_use use, struct mz_list *list);

/* Joins every free cell to the tree, where it can by doors that were open. */
bool mz_fill_tree(struct mz_net *net);

/* harden.c and reveal.c each build the whole tree. */
bool mz_harden(struct mz_net *net, double strength);
bool mz_reveal(struct mz_net *net, const struct mz_grid *picture);

#endif
