/* save/read/json.h: the members of a JSON document that may be large. */
#ifndef MZ_SAVE_READ_JSON_H
#define MZ_SAVE_READ_JSON_H

#include "base/bit_grid.h"
#include "codec/json.h"
#include "maze/maze.h"

/* json_grid.c: the rows of true and false in a document. */

/* Takes any JSON value, and replaces the grid with the rows that it holds. A
 * malformed row is recorded in `fault`, since the original reports that only
 * after its other checks. Bad syntax, and a size past the limits, fail at
 * once. */
bool mz_json_grid(
    struct mz_json *json, struct mz_grid *grid, struct mz_error *fault);

/* json_places.c: the lists of positions in a JSON document: ends, pickups,
 * quest spots and the route. They may come before the grid, so they are read
 * first and checked later. */

/* Set the first three, and zero the rest. */
struct mz_places {
	const char *label;
	bool has_items;
	bool fills_maze; /* it may be as long as the maze is large */

	/* Once an entry has a floor, each has an item here: its floor plus one,
	 * or 0. */
	struct mz_list floors;

	uint64_t last_in_order; /* the greatest node so far */
	bool not_a_list;
	struct mz_list nodes;
	struct mz_sink items; /* the digits of each, ending in NUL */

	/* The first entry that would be wrong in any grid, as it is spelled,
	 * and what is wrong with it. No entry after it is kept. */
	struct mz_sink entry;
	const char *fault;
};

/* These take any value, and replace what was read before. A null is empty. */
bool mz_places_read_list(struct mz_json *json, struct mz_places *places);
bool mz_places_read_one(struct mz_json *json, struct mz_places *places);

/* Refuses the first entry that is wrong, in the original's words. */
bool mz_places_check(const struct mz_places *places, const struct mz_grid *grid,
    struct mz_error *err);

/* Does the same in a maze with a graph, and turns each address into its
 * node. */
bool mz_places_locate(struct mz_places *places, const struct mz_graph *graph,
    struct mz_error *err);

/* Empties the list, and frees what it holds. */
void mz_places_clear(struct mz_places *places);

/* Gives a place as it was written, before mz_places_locate(). */
struct mz_address mz_places_address(
    const struct mz_places *places, size_t index);

/* Takes any value as a route from *first. It has a flaw if it is neither null
 * nor a list of positions, each next to the one before. */
bool mz_json_route(
    struct mz_json *json, struct mz_route *route, struct mz_pos *first);

#endif
