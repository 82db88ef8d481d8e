#include "maze/maze.h"

bool
mz_maze_index_cells(struct mz_maze *maze, struct mz_error *err)
{
	const struct mz_graph *graph = maze->graph;

	if (!mz_grid_init(&maze->grid, graph->columns, graph->rows, err))
		return false;
	foreach_pos (place, graph->width, graph->rows)
		if (mz_has_cell(graph, place))
			mz_grid_set(&maze->grid, place);
	return true;
}

void
mz_put_node(struct mz_sink *sink, const struct mz_maze *maze, uint64_t node,
    const char *comma)
{
	struct mz_address address = { mz_pos_of(node), 0 };

	if (maze->graph != NULL)
		address = mz_address_of(maze->graph, address.cell);
	mz_put_uint(sink, address.cell.x);
	for (const char *at = comma; *at != '\0'; at++)
		mz_putc(sink, *at);
	mz_put_uint(sink, address.cell.y);
	if (maze->graph != NULL && maze->graph->floors > 1) {
		mz_puts(sink, comma);
		mz_put_uint(sink, address.floor);
	}
}

void
mz_put_node_json(struct mz_sink *out, const struct mz_maze *maze,
    const char *before, uint64_t node)
{
	mz_puts(out, before);
	mz_putc(out, '[');
	mz_put_node(out, maze, node, ", ");
	mz_putc(out, ']');
}

void
mz_put_grid_kind(struct mz_sink *sink, const struct mz_graph *graph)
{
	mz_putf(sink, "%s %s grid%s%s", mz_tiling_article(graph->tiling),
	    graph->tiling->name, graph->floors > 1 ? " with floors" : "",
	    graph->wrap != MZ_NO_WRAP ? " that wraps" : "");
}

bool
mz_need_squares(
    const struct mz_maze *maze, const char *what, struct mz_error *err)
{
	if (maze->graph == NULL)
		return true;
	if (err->status != MZ_OK)
		return false;
	mz_refuse(
	    err, "%s needs a plain square maze, and this one is on ", what);
	mz_put_grid_kind(&err->message, maze->graph);
	return false;
}

bool
mz_node_set_init(
    struct mz_node_set *set, const struct mz_maze *maze, struct mz_error *err)
{
	return mz_grid_init(
	    &set->bits, maze->grid.width, maze->grid.height, err);
}

static bool
grow_pickups(struct mz_maze *maze, struct mz_error *err)
{
	while (maze->pickups.bits.height < maze->grid.height)
		if (mz_grid_add_row(&maze->pickups.bits, err) == NULL)
			return false;
	return true;
}

bool
mz_maze_add_pickup(struct mz_maze *maze, uint64_t node, struct mz_error *err)
{
	if (maze->pickups.bits.width == 0 &&
	    !mz_node_set_init(&maze->pickups, maze, err))
		return false;
	if (!grow_pickups(maze, err))
		return false;
	mz_node_set_add(&maze->pickups, node);
	return true;
}

bool
mz_maze_tidy(struct mz_maze *maze, struct mz_error *err)
{
	mz_quest_sort(&maze->quest);
	if (maze->pickups.bits.width == 0)
		return true;
	mz_grid_narrow(&maze->pickups.bits, maze->grid.width);
	return grow_pickups(maze, err);
}

const char *
mz_obstacle(const struct mz_grid *grid, struct mz_pos pos)
{
	if (!mz_grid_has(grid, pos))
		return "outside the maze";
	return mz_grid_get(grid, pos) ? NULL : "a wall";
}

void
mz_maze_free(struct mz_maze *maze)
{
	mz_grid_free(&maze->grid);
	if (maze->graph != NULL)
		mz_graph_free(maze->graph);
	mz_free(maze->graph);
	mz_seed_free(&maze->seed);
	mz_free(maze->goals.items);
	mz_node_set_free(&maze->pickups);
	mz_quest_free(&maze->quest);
	mz_rooms_free(&maze->rooms);
	mz_route_free(&maze->route);
	mz_notes_free(&maze->notes);
	mz_picture_map_free(&maze->picture);
	mz_free(maze->symbols.items);
	mz_grid_free(&maze->water);
	*maze = (struct mz_maze){ 0 };
}

void
mz_maze_id_and_file(const struct mz_maze *maze, struct mz_note names[2])
{
	const size_t own = mz_notes_find(&maze->notes, mz_text_of(MZ_ID_KEY));

	names[0] = (struct mz_note){ MZ_NOTE_TEXT, mz_text_of(MZ_ID_KEY),
		mz_text_of(maze->stats.digest) };
	if (own < maze->notes.count)
		names[0] = mz_note_at(&maze->notes, own);
	names[1] = (struct mz_note){ MZ_NOTE_TEXT, mz_text_of(MZ_FILE_KEY),
		mz_text_of(maze->file != NULL ? maze->file : "-") };
}
