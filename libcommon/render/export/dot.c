/* Any maze as a graph for Graphviz. A node is a cell, or a position if the maze
 * is not made of cells, and is named by its coordinates. */
#include "base/number.h"
#include "maze/lattice.h"
#include "render/export/array.h"
#include "render/figure.h"

/* The usual distance between neighbours, in points. */
#define SPACING 36U

/* This is enough for the line of any node or link. */
#define LINE_ROOM 96U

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

static inline char *
spell_name(char *at, const struct dot *dot, struct mz_pos pos)
{
	const struct mz_graph *graph = dot->maze->graph;
	const uint32_t halved = dot->stride - 1;
	struct mz_address name = { { pos.x >> halved, pos.y >> halved }, 0 };

	if (graph != NULL)
		name = mz_address_of(graph, pos);
	at = mz_spell_uint(SPELL(at, "\""), name.cell.x);
	at = mz_spell_uint(SPELL(at, ","), name.cell.y);
	if (graph != NULL && graph->floors > 1)
		at = mz_spell_uint(SPELL(at, ","), name.floor);
	if (graph != NULL && mz_is_under(graph, pos))
		at = SPELL(at, " under");
	return SPELL(at, "\"");
}

static void
put_name(const struct dot *dot, uint64_t node)
{
	char *room = mz_sink_room(dot->out, LINE_ROOM);

	if (room != NULL)
		dot->out->len +=
		    (size_t)(spell_name(room, dot, mz_pos_of(node)) - room);
}

/* Lists the links of a node. Among squares, it leaves out those to lesser
 * nodes. */
static unsigned
list_links(const struct dot *dot, struct mz_pos pos, struct mz_move *moves)
{
	const struct mz_maze *maze = dot->maze;
	unsigned count = 0;

	if (maze->graph != NULL)
		return mz_moves(maze, mz_node_at(pos), moves);
	for (unsigned dir = MZ_EAST; dir <= MZ_SOUTH; dir++)
		count += mz_move_on_grid(
			     maze, mz_node_at(pos), dir, &moves[count]) &&
		    (dot->stride == 1 ||
			mz_move_on_grid(
			    maze, moves[count].to, dir, &moves[count]));
	return count;
}

/* Writes a node, with its links to greater nodes. In Graphviz, y counts
 * upwards. */
static void
put_node(const struct dot *dot, struct mz_pos pos)
{
	struct mz_move moves[MZ_MAX_SIDES];
	const unsigned count = list_links(dot, pos, moves);
	char *room = mz_sink_room(dot->out, (count + 1) * LINE_ROOM), *at;
	uint64_t x = pos.x * (SPACING / dot->stride),
		 y = pos.y * (SPACING / dot->stride);
	size_t name_len;

	if (room == NULL)
		return;
	if (dot->maze->graph != NULL) {
		const struct mz_point point =
		    mz_point_of(&dot->figure, pos, false);
		const double scale =
		    SPACING / (double)(dot->figure.corridor + dot->figure.wall);

		x = mz_round(point.x * scale);
		y = mz_round(point.y * scale);
	}
	at = spell_name(room, dot, pos);
	name_len = (size_t)(at - room);
	at = mz_spell_uint(SPELL(at, " [pos=\""), x);
	at = SPELL(mz_spell_uint(SPELL(at, ",-"), y), "!\"]\n");
	for (unsigned i = 0; i < count; i++) {
		if (moves[i].to > mz_node_at(pos)) {
			at = SPELL(spell(at, room, name_len), " -- ");
			at = SPELL(
			    spell_name(at, dot, mz_pos_of(moves[i].to)), "\n");
		}
	}
	dot->out->len += (size_t)(at - room);
}

static void
put_nodes(const struct dot *dot)
{
	const struct mz_maze *maze = dot->maze;
	const uint32_t first = dot->stride - 1;

	for (struct mz_pos pos = { first, first }; pos.y < maze->grid.height;
	     pos.y += dot->stride)
		for (pos.x = first; pos.x < maze->grid.width;
		     pos.x += dot->stride)
			if (mz_has_node_at(maze, pos))
				put_node(dot, pos);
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
	put_nodes(&dot);
	put_ends(&dot);
	if (has_route)
		put_route(&dot);
	mz_puts(dot.out, "}\n");
	return mz_sink_check(dot.out, render->err);
}
