/* Any maze as a graph for Graphviz. A node is a cell, or a position if the maze
 * is not made of cells, and is named by its coordinates. */
#include "base/number.h"
#include "maze/lattice.h"
#include "render/export/cells.h"
#include "render/figure.h"

/* The usual distance between neighbours, in points. */
#define SPACING 36U

/* This is enough for a node of a square maze and its two links. */
#define NODE_ROOM 160U

struct dot {
	struct mz_sink *out;
	const struct mz_maze *maze;
	uint32_t stride; /* 2 if the nodes are a square maze's cells, else 1 */
	struct mz_figure figure; /* only for a maze with a graph */
};

static char *
spell(char *at, const char *words, size_t len)
{
	memcpy(at, words, len);
	return at + len;
}

#define SPELL(at, literal) spell(at, literal, sizeof(literal) - 1)

static char *
spell_square(char *at, const struct dot *dot, struct mz_pos pos)
{
	const uint32_t halved = dot->stride - 1;

	at = mz_spell_uint(SPELL(at, "\""), pos.x >> halved);
	at = mz_spell_uint(SPELL(at, ","), pos.y >> halved);
	return SPELL(at, "\"");
}

static void
put_name(const struct dot *dot, uint64_t node)
{
	const struct mz_graph *graph = dot->maze->graph;
	const struct mz_pos pos = mz_pos_of(node);
	char *room;

	if (graph != NULL) {
		mz_putc(dot->out, '"');
		mz_put_address(dot->out, graph, pos, ",");
		mz_puts(dot->out, mz_is_under(graph, pos) ? " under\"" : "\"");
	} else if ((room = mz_sink_room(dot->out, NODE_ROOM)) != NULL) {
		dot->out->len += (size_t)(spell_square(room, dot, pos) - room);
	}
}

/* Writes a node with its links to the east and south. In Graphviz, y counts
 * upwards. */
static void
put_square(const struct dot *dot, struct mz_pos pos)
{
	const struct mz_grid *grid = &dot->maze->grid;
	const uint32_t spacing = SPACING / dot->stride;
	char *room = mz_sink_room(dot->out, NODE_ROOM), *at;

	if (room == NULL)
		return;
	at = SPELL(spell_square(room, dot, pos), " [pos=\"");
	at = SPELL(mz_spell_uint(at, pos.x * spacing), ",-");
	at = SPELL(mz_spell_uint(at, pos.y * spacing), "!\"]\n");
	for (unsigned dir = MZ_EAST; dir <= MZ_SOUTH; dir++) {
		const struct mz_pos side = mz_step(pos, dir);
		const struct mz_pos next =
		    dot->stride == 2 ? mz_step(side, dir) : side;

		if (mz_grid_get(grid, side) && mz_grid_get(grid, next)) {
			at = SPELL(spell_square(at, dot, pos), " -- ");
			at = SPELL(spell_square(at, dot, next), "\n");
		}
	}
	dot->out->len += (size_t)(at - room);
}

/* Writes a cell of a graph, with its links to greater nodes. */
static void
put_cell(const struct dot *dot, struct mz_pos pos)
{
	const struct mz_point at = mz_point_of(&dot->figure, pos, false);
	const double scale =
	    SPACING / (double)(dot->figure.corridor + dot->figure.wall);
	const uint64_t node = mz_node_at(pos);
	struct mz_move moves[MZ_MAX_SIDES];
	const unsigned count = mz_moves(dot->maze, node, moves);

	put_name(dot, node);
	mz_puts(dot->out, " [pos=\"");
	mz_put_uint(dot->out, mz_round(at.x * scale));
	mz_puts(dot->out, ",-");
	mz_put_uint(dot->out, mz_round(at.y * scale));
	mz_puts(dot->out, "!\"]\n");
	for (unsigned i = 0; i < count; i++) {
		if (moves[i].to > node) {
			put_name(dot, node);
			mz_puts(dot->out, " -- ");
			put_name(dot, moves[i].to);
			mz_putc(dot->out, '\n');
		}
	}
}

static void
put_nodes_and_links(const struct dot *dot)
{
	const struct mz_maze *maze = dot->maze;
	const uint32_t first = dot->stride - 1;

	for (struct mz_pos pos = { first, first }; pos.y < maze->grid.height;
	     pos.y += dot->stride) {
		for (pos.x = first; pos.x < maze->grid.width;
		     pos.x += dot->stride) {
			if (maze->graph == NULL &&
			    mz_grid_get(&maze->grid, pos))
				put_square(dot, pos);
			else if (maze->graph != NULL &&
			    mz_has_cell(maze->graph, pos))
				put_cell(dot, pos);
		}
	}
}

static void
put_ends(const struct dot *dot)
{
	for (size_t i = 0; i < mz_end_count(dot->maze); i++) {
		struct mz_end end = mz_end_at(dot->maze, i);

		if (dot->stride == 2 ?
			!mz_find_end_cell(dot->maze, end.node, &end.node) :
			!mz_is_open(dot->maze, end.node))
			continue;
		put_name(dot, end.node);
		mz_puts(dot->out,
		    end.is_start ? " [start=true, color=green, width=0.25]\n" :
				   " [goal=true, color=red, width=0.25]\n");
	}
}

/* In a strict graph, naming a link again sets its attributes and adds no second
 * link. */
static void
put_route(const struct dot *dot)
{
	struct mz_walk walk = dot->stride == 2 ?
	    mz_walk_from_first_cell(dot->maze) :
	    mz_walk_from_start(dot->maze, &dot->maze->route);
	const uint64_t first = walk.steps_taken;

	put_name(dot, walk.node);
	while (
	    dot->stride == 2 ? mz_walk_to_cell(&walk) : mz_walk_step(&walk)) {
		mz_put(dot->out, " -- ", 4);
		put_name(dot, walk.node);
	}
	mz_puts(dot->out,
	    walk.steps_taken >= first + dot->stride ?
		" [route=true, color=blue, penwidth=3]\n" :
		"\n");
}

bool
mz_render_dot(struct mz_render *render, const struct mz_drawing *drawing)
{
	const struct mz_maze *maze = drawing->maze;
	const bool has_route = mz_shows_route(render->options, maze);
	const bool by_cells = mz_is_made_of_cells(maze) &&
	    (mz_end_count(maze) == 0 || mz_has_end_cells(maze)) &&
	    (!has_route || mz_has_cell_route(render, maze));
	struct dot dot = {
		.out = render->out, .maze = maze, .stride = by_cells ? 2 : 1
	};

	if (maze->graph != NULL)
		dot.figure = mz_figure_for(render, drawing);
	mz_puts(dot.out,
	    "strict graph maze {\ngraph [layout=neato, "
	    "inputscale=72]\nnode [shape=point, width=0.1]\n");
	put_nodes_and_links(&dot);
	put_ends(&dot);
	if (has_route)
		put_route(&dot);
	mz_puts(dot.out, "}\n");
	return mz_sink_check(dot.out, render->err);
}
