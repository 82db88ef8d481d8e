/* Applies a trace's events, in order, to a copy of the maze. */
#include "tui/show.h"

static void
set_shade(struct mz_playback *playback, struct mz_pos pos, enum mz_shade shade)
{
	*mz_shade_at(playback, pos) = (uint8_t)shade;
	if (playback->partial_grid.words != NULL)
		(shade == MZ_SHADE_ROCK ? mz_grid_clear : mz_grid_set)(
		    &playback->partial_grid, pos);
}

static void
carve_cell(struct mz_playback *playback, struct mz_pos place)
{
	if (*mz_shade_at(playback, place) == MZ_SHADE_ROCK)
		set_shade(playback, place, MZ_SHADE_FLOOR);
}

static void
open_side(struct mz_playback *playback, struct mz_pos place, unsigned side)
{
	struct mz_neighbor next;

	mz_open_side(playback->partial_graph, place, side);
	carve_cell(playback, place);
	if (mz_find_neighbor(playback->partial_graph, place, side, &next))
		carve_cell(playback, next.place);
}

/* Closes every side, except at a weave's crossings, which are placed before its
 * carver begins. */
static void
close_all_sides(struct mz_playback *playback)
{
	const struct mz_graph *finished = playback->show->maze->graph;
	struct mz_graph *graph = playback->partial_graph;

	for (size_t slot = 0; slot < mz_slot_count(graph); slot++)
		graph->open[slot] &= MZ_IS_CELL;
	for (struct mz_pos place = { 0, 0 };
	     mz_grid_seek(&playback->maze.grid, &place); place.x++) {
		for (unsigned side = 0;
		     side < MZ_DIRS && mz_is_crossing(graph, place); side++)
			open_side(playback,
			    mz_open_sides(finished, place) >> side & 1 ?
				place :
				mz_under(graph, place),
			    side);
	}
}

static void
rewind_playback(struct mz_playback *playback)
{
	const bool is_carving = playback->show->kind == MZ_CARVING;

	playback->step = playback->events_done = 0;
	playback->random_walk.count = 0;
	playback->has_walker = false;
	playback->focus = playback->previous_focus =
	    is_carving ? 0 : playback->maze.start;
	memset(playback->shades, is_carving ? MZ_SHADE_ROCK : MZ_SHADE_FLOOR,
	    (size_t)playback->maze.grid.width * playback->maze.grid.height);
	if (playback->partial_graph != NULL)
		close_all_sides(playback);
	else if (is_carving)
		mz_grid_clear_all(&playback->partial_grid);
}

bool
mz_playback_init(struct mz_playback *playback, const struct mz_show *show,
    struct mz_error *err)
{
	const struct mz_maze *maze = show->maze;

	*playback = (struct mz_playback){ .show = show, .maze = *maze };
	playback->shades = mz_alloc(maze->grid.width, maze->grid.height, err);
	if (playback->shades == NULL)
		return false;
	if (show->kind == MZ_CARVING && maze->graph != NULL) {
		playback->partial_graph = mz_graph_copy(maze->graph, err);
		if (playback->partial_graph == NULL)
			return false;
	} else if (show->kind == MZ_CARVING &&
	    !mz_grid_copy(&playback->partial_grid, &maze->grid, err)) {
		return false;
	}
	rewind_playback(playback);
	return true;
}

/* Takes a step of a loop-erased random walk, as in Wilson's algorithm. Reaching
 * the carved maze ends the walk, and meeting itself erases the loop. */
static bool
extend_random_walk(
    struct mz_playback *playback, struct mz_pos place, struct mz_error *err)
{
	struct mz_list *walk = &playback->random_walk;
	const uint64_t node = mz_node_at(place);

	if (*mz_shade_at(playback, place) == MZ_SHADE_ROCK) {
		set_shade(playback, place, MZ_SHADE_FRONTIER);
		return mz_list_push(walk, node, err);
	}
	if (*mz_shade_at(playback, place) == MZ_SHADE_FLOOR)
		walk->count = 0;
	while (walk->count > 0 && walk->items[walk->count - 1] != node)
		set_shade(playback, mz_pos_of(walk->items[--walk->count]),
		    MZ_SHADE_ROCK);
	return true;
}

static bool
apply(struct mz_playback *playback, const struct mz_event *event,
    struct mz_error *err)
{
	const uint64_t node = mz_node_at(event->place);

	if (event->kind == MZ_SHADED) {
		set_shade(playback, event->place, event->detail);
		if (playback->show->kind != MZ_CARVING && !playback->has_walker)
			playback->focus = node;
		return true;
	}
	if (event->kind == MZ_OPENED) {
		open_side(playback, event->place, event->detail);
		return true;
	}
	playback->previous_focus =
	    playback->has_walker ? playback->focus : node;
	playback->focus = node;
	playback->has_walker = true;
	return event->kind == MZ_WALKER_MOVED ||
	    extend_random_walk(playback, event->place, err);
}

bool
mz_playback_seek(
    struct mz_playback *playback, uint64_t step, struct mz_error *err)
{
	const struct mz_trace *trace = playback->show->trace;

	if (step < playback->step)
		rewind_playback(playback);
	while (playback->step < step &&
	    playback->events_done < mz_event_count(trace)) {
		const struct mz_event *event =
		    &mz_events(trace)[playback->events_done++];

		if (!apply(playback, event, err))
			return false;
		playback->step += event->ends_step;
	}
	playback->step = step;
	playback->maze = *playback->show->maze;
	if (mz_playback_is_over(playback)) {
		playback->has_walker = false;
		return true;
	}
	playback->maze.route = (struct mz_route){ 0 };
	if (playback->partial_graph != NULL)
		playback->maze.graph = playback->partial_graph;
	else if (playback->partial_grid.words != NULL)
		playback->maze.grid = playback->partial_grid;
	return true;
}

void
mz_playback_free(struct mz_playback *playback)
{
	if (playback->partial_graph != NULL)
		mz_graph_free(playback->partial_graph);
	mz_free(playback->partial_graph);
	mz_grid_free(&playback->partial_grid);
	mz_free(playback->shades);
	mz_free(playback->random_walk.items);
}
