#include "maze/tilings/quads.h"

#include "maze/graph.h"

enum { N, NE, E, SE, S, SW, W, NW };

static const int32_t across[MZ_QUAD_SIDES] = { 0, 1, 1, 1, 0, -1, -1, -1 };
static const int32_t down[MZ_QUAD_SIDES] = { -1, -1, 0, 1, 1, 1, 0, -1 };

/* Returns the quad that lies in the direction of a diagonal side. */
static struct mz_pos
quad_towards(struct mz_pos cell, unsigned side)
{
	return (struct mz_pos){ cell.x - (across[side] < 0),
		cell.y - (down[side] < 0) };
}

static enum mz_diagonal
diagonal_for(unsigned side)
{
	return side == SE || side == NW ? MZ_FALLING : MZ_RISING;
}

static void
even_ends(struct mz_pos quad, enum mz_diagonal diagonal, double reach,
    struct mz_point ends[2])
{
	const struct mz_point middle = { quad.x + 1U, quad.y + 1U };
	const struct mz_point way = { 1, diagonal == MZ_FALLING ? -1 : 1 };

	if (diagonal == MZ_NO_DIAGONAL)
		reach = 0;
	ends[0] = mz_along(middle, way, -reach);
	ends[1] = mz_along(middle, way, reach);
}

bool
mz_quads_step(const struct mz_graph *graph, struct mz_pos *cell, unsigned side,
    unsigned *back)
{
	if (side % 2 == 1 &&
	    graph->tiling->quads.diagonal(graph, quad_towards(*cell, side)) !=
		diagonal_for(side))
		return false;
	cell->x += (uint32_t)across[side];
	cell->y += (uint32_t)down[side];
	*back = (side + S) % MZ_QUAD_SIDES;
	return true;
}

static void
add_corner(
    struct mz_cell_outline *outline, struct mz_point corner, unsigned side)
{
	outline->corners[outline->count] = corner;
	outline->sides[outline->count++] = (uint8_t)(side % MZ_QUAD_SIDES);
	outline->centre = mz_along(outline->centre, corner, 1);
}

/* Going clockwise, an edge above the cell is met from its left end. A cell that
 * is not on a quad's edge has the nearer end as a corner. */
void
mz_quads_outline(const struct mz_graph *graph, struct mz_pos cell,
    struct mz_cell_outline *outline)
{
	const struct mz_quads *quads = &graph->tiling->quads;

	outline->count = outline->arcs = 0;
	outline->centre = outline->hub = (struct mz_point){ 0, 0 };
	for (unsigned side = NE; side <= NW; side += 2) {
		const struct mz_pos quad = quad_towards(cell, side);
		const enum mz_diagonal diagonal = quads->diagonal(graph, quad);
		const bool is_below = down[side] > 0;
		struct mz_point ends[2];

		if (quads->ends != NULL)
			quads->ends(graph, quad, diagonal, ends);
		else
			even_ends(quad, diagonal, quads->reach, ends);
		if (diagonal == diagonal_for(side)) {
			add_corner(outline, ends[is_below], side);
			add_corner(outline, ends[!is_below], side + 1);
		} else {
			add_corner(outline, ends[across[side] < 0], side + 1);
		}
	}
	outline->centre.x /= outline->count;
	outline->centre.y /= outline->count;
}
