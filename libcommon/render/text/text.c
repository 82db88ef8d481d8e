/* Draws a maze as text: the picture that the original prints, or a sketch of a
 * maze with a graph. */
#include "maze/gaps.h"
#include "maze/walk.h"
#include "render/render.h"
#include "render/text/sketch.h"

/* The route is marked in a band of rows at a time: a quarter of the maze, and a
 * few more. */
#define BANDS 4U
#define EXTRA_BAND_ROWS 256U

/* On one node, later marks in these strings cover earlier ones. The original
 * puts its ends under the quest and the pickups. */
static const char our_layers[] = { MZ_MARK_GUIDE, MZ_MARK_BOX, MZ_MARK_DOOR,
	MZ_MARK_PICKUP, MZ_MARK_GOAL, MZ_MARK_START, MZ_MARK_BOTH_ENDS, '\0' };
static const char original_layers[] = { MZ_MARK_GOAL, MZ_MARK_START,
	MZ_MARK_GUIDE, MZ_MARK_BOX, MZ_MARK_DOOR, MZ_MARK_PICKUP, '\0' };

#define MARK_BITS 8U

struct picture {
	struct mz_render *render;
	const struct mz_maze *maze;
	const uint8_t *heat;
	const char *layers;

	/* The ends and the quest, sorted. Each is a node, shifted left by
	 * MARK_BITS, plus its mark. */
	struct mz_list marks;

	/* The band holds the route through some of the rows. A whole second
	 * grid would double the memory that drawing needs. */
	struct mz_grid band;
};

bool
mz_text_needs_letters(const struct mz_maze *maze, struct mz_error *err)
{
	struct mz_maze found = { .grid = maze->grid };
	bool needed;

	if (mz_maze_shows_ends(maze) || !mz_maze_has_ends(maze))
		return true;
	needed = mz_maze_gap_ends(&found, false, err) && found.has_start &&
	    !mz_same_two_ends(maze, &found);
	mz_free(found.goals.items);
	return needed;
}

/* The original's rule can put an end in a wall, and it then gets no letter. */
static void
place_mark(struct picture *picture, uint64_t node, enum mz_mark mark)
{
	if (mz_can_stand_on(picture->maze, node))
		mz_list_push(&picture->marks, node << MARK_BITS | mark,
		    picture->render->err);
}

/* The original gives letters only to ends that were moved. */
static bool
list_marks(struct picture *picture)
{
	const struct mz_maze *maze = picture->maze;
	const struct mz_quest *quest = &maze->quest;
	struct mz_error *err = picture->render->err;
	const bool as_original = picture->layers == original_layers;
	const bool lettered = maze->graph != NULL ||
	    (as_original ? mz_maze_shows_ends(maze) :
			   mz_text_needs_letters(maze, err));
	const enum mz_mark start = !as_original && mz_starts_on_goal(maze) ?
	    MZ_MARK_BOTH_ENDS :
	    MZ_MARK_START;

	for (size_t i = 0; lettered && i < mz_end_count(maze); i++) {
		const struct mz_end end = mz_end_at(maze, i);

		place_mark(
		    picture, end.node, end.is_start ? start : MZ_MARK_GOAL);
	}
	for (size_t i = 0; i < quest->doors.count; i++)
		place_mark(picture, quest->doors.items[i].node, MZ_MARK_DOOR);
	for (size_t i = 0; i < quest->boxes.count; i++)
		place_mark(picture, quest->boxes.items[i].node, MZ_MARK_BOX);
	if (quest->has_guide)
		place_mark(picture, quest->guide, MZ_MARK_GUIDE);
	mz_list_sort(&picture->marks);
	return err->status == MZ_OK;
}

/* Returns what shows if an item of `marks` is put where a mark is already. */
static char
top_mark(const struct picture *picture, uint64_t item, char present)
{
	const char mark = (char)(uint8_t)item;

	return strchr(strchr(picture->layers, mark), present) != NULL ?
	    present :
	    mark;
}

#define BLACK_ON(color) "38;5;16;48;5;" #color

/* Heat, unless it is NULL, is shown as the background colour, or without colour
 * as a digit. */
static void
put_row(const struct picture *picture, uint32_t y, struct mz_text row,
    const uint8_t *heat)
{
	static const char *const ramp[] = { BLACK_ON(230), BLACK_ON(229),
		BLACK_ON(193), BLACK_ON(157), BLACK_ON(158), BLACK_ON(122),
		BLACK_ON(116), BLACK_ON(117), BLACK_ON(111), BLACK_ON(105) };
	const struct mz_grid *grid = &picture->maze->grid;
	const struct mz_look *look = &picture->render->look;
	struct mz_sink *out = picture->render->out;
	struct mz_pos pos = { 0, y };

	if (heat == NULL)
		mz_put_marks(out, look, grid, pos, row);
	for (; heat != NULL && pos.x < row.len; pos.x++) {
		const size_t level =
		    (heat[pos.x] - 1U) * MZ_COUNT(ramp) / MZ_HEAT_LEVELS;

		if (heat[pos.x] > 0 && look->color) {
			mz_put_color(out, look, ramp[level]);
			mz_putc(out, row.at[pos.x]);
			mz_put_color(out, look, NULL);
		} else if (heat[pos.x] > 0 && row.at[pos.x] == MZ_MARK_FLOOR) {
			mz_putc(out, (char)('0' + level));
		} else {
			mz_put_marks(out, look, grid, pos,
			    (struct mz_text){ row.at + pos.x, 1 });
		}
	}
}

/* Rows must be marked from the top down, and *next is the first of `marks` that
 * has not been used. */
static void
mark_row(struct picture *picture, uint32_t y, size_t *next, char *row)
{
	const struct mz_maze *maze = picture->maze;
	struct mz_grid *band = &picture->band;

	mz_mark_walls(mz_grid_row(&maze->grid, y), maze->grid.width, row);
	if (band->height > 0) {
		if (y % band->height == 0) {
			mz_grid_clear_all(band);
			mz_mark_route(maze, band, y);
		}
		mz_mark_set(band, y % band->height, MZ_MARK_ROUTE, row);
	}
	mz_mark_set(&maze->pickups.bits, y, MZ_MARK_PICKUP, row);
	for (; *next < picture->marks.count; ++*next) {
		const uint64_t item = picture->marks.items[*next];
		const struct mz_pos pos = mz_pos_of(item >> MARK_BITS);

		if (pos.y > y)
			break;
		row[pos.x] = top_mark(picture, item, row[pos.x]);
	}
}

/* A plain row is built in the output's own buffer, and any other in `marks`. */
static void
put_square_rows(struct picture *picture)
{
	const struct mz_render *render = picture->render;
	const struct mz_grid *grid = &picture->maze->grid;
	const uint8_t *heat = picture->heat;
	const bool plain =
	    render->look.walls == NULL && !render->look.color && heat == NULL;
	struct mz_sink *out = render->out, marks = { 0 };
	size_t next_mark = 0;

	for (uint32_t y = 0; y < grid->height && out->error == 0; y++) {
		char *row = mz_sink_room(
		    plain ? out : &marks, grid->width + MZ_ROW_SLACK);

		if (row == NULL)
			break;
		mark_row(picture, y, &next_mark, row);
		if (plain)
			out->len += grid->width;
		else
			put_row(picture, y,
			    (struct mz_text){ row, grid->width },
			    heat != NULL ? heat + (size_t)y * grid->width :
					   NULL);
		mz_putc(out, '\n');
		mz_tick_row(render->progress, "drawing", y, grid->height);
	}
	mz_sink_inherit_error(out, &marks);
	mz_sink_free(&marks);
}

static void
put_title(const struct mz_render *render)
{
	if (render->options->title != NULL) {
		mz_put_escaped(render->out, mz_title_of(render));
		mz_putc(render->out, '\n');
	}
}

static bool
put_squares(struct picture *picture)
{
	const struct mz_render *render = picture->render;
	const struct mz_grid *grid = &picture->maze->grid;

	if (mz_shows_route(render->options, picture->maze) &&
	    !mz_grid_init(&picture->band, grid->width,
		MZ_MIN(grid->height, grid->height / BANDS + EXTRA_BAND_ROWS),
		render->err))
		return false;
	put_title(render);
	mz_puts(render->out, "start\n");
	put_square_rows(picture);
	mz_puts(render->out, "end\n");
	return true;
}

static enum mz_mark
mark_of_cell(const void *context, uint64_t node)
{
	const struct picture *picture = context;
	const uint64_t *items = picture->marks.items;
	char mark = mz_node_set_has(&picture->maze->pickups, node) ?
	    MZ_MARK_PICKUP :
	    MZ_MARK_FLOOR;

	for (size_t i = mz_count_at_most(
		 items, picture->marks.count, node << MARK_BITS);
	     i < picture->marks.count && items[i] >> MARK_BITS == node; i++)
		mark = top_mark(picture, items[i], mark);
	return (enum mz_mark)mark;
}

/* `marks` has room for two rows, the second of which is for heat. */
static void
put_sketch_rows(
    const struct picture *picture, const struct mz_sketch *sketch, char *marks)
{
	const struct mz_render *render = picture->render;
	const struct mz_sketch_view view = { sketch, render->look.half_blocks,
		mark_of_cell, picture };
	uint8_t *heat = (uint8_t *)marks + sketch->width;

	for (uint32_t y = 0; y < sketch->height && render->out->error == 0;
	     y++) {
		struct mz_text row = { marks, sketch->width };

		mz_sketch_marks(
		    &view, (struct mz_pos){ 0, y }, sketch->width, marks);
		if (picture->heat != NULL)
			mz_sketch_heat(
			    &view, y, picture->heat, !render->look.color, heat);
		while (row.len > 0 && marks[row.len - 1] == MZ_MARK_FLOOR &&
		    heat[row.len - 1] == 0)
			row.len--;
		put_row(picture, y, row, picture->heat != NULL ? heat : NULL);
		mz_putc(render->out, '\n');
		mz_tick_row(render->progress, "drawing", y, sketch->height);
	}
}

static bool
put_sketch(const struct picture *picture)
{
	const struct mz_render *render = picture->render;
	const struct mz_graph *graph = picture->maze->graph;
	struct mz_sketch sketch;
	char *marks = NULL;

	if (mz_sketch_init(&sketch, picture->maze, render->err))
		marks = mz_alloc(sketch.width, 2, render->err);
	if (marks != NULL) {
		mz_sketch_annotate(
		    &sketch, mz_shows_route(render->options, picture->maze));
		put_title(render);
		mz_puts(render->out, MZ_SKETCH_HEADING);
		mz_put_grid_kind(render->out, graph);
		mz_putc(render->out, '\n');
		put_sketch_rows(picture, &sketch, marks);
		if (graph->floors > 1)
			mz_puts(render->out, "<A leads up to >A, and so on\n");
		if (graph->wrap != MZ_NO_WRAP)
			mz_puts(
			    render->out, "a leads to the other a, and so on\n");
	}
	mz_free(marks);
	mz_sketch_free(&sketch);
	return marks != NULL;
}

bool
mz_render_text(struct mz_render *render, const struct mz_drawing *drawing)
{
	const bool is_square = drawing->maze->graph == NULL;
	struct picture picture = { render, drawing->maze, drawing->heat,
		.layers = is_square && render->options->as_original ?
		    original_layers :
		    our_layers };
	const bool ok = list_marks(&picture) &&
	    (is_square ? put_squares(&picture) : put_sketch(&picture));

	if (ok)
		mz_put_text(render->out, drawing->caption);
	mz_free(picture.marks.items);
	mz_grid_free(&picture.band);
	return ok && mz_sink_check(render->out, render->err);
}
