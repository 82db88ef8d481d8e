/* Draws a maze as text: the picture that the original prints, or a sketch of a
 * maze with a graph. */
#include "render/text/text.h"

#include <stdlib.h>

#include "maze/gaps.h"
#include "maze/walk.h"
#include "render/render.h"
#include "render/text/sketch.h"

/* The route is marked in a band of rows at a time: a quarter of the maze, and a
 * few more. */
#define BANDS 4U
#define EXTRA_BAND_ROWS 256U

/* On one node, later marks in this string cover earlier ones. */
static const char layers[] = { MZ_MARK_GOAL, MZ_MARK_START, MZ_MARK_BOTH_ENDS,
	MZ_MARK_GUIDE, MZ_MARK_BOX, MZ_MARK_DOOR, '\0' };

struct mz_placed_mark {
	uint64_t node;
	enum mz_mark mark;
};

/* The original's rule can put an end in a wall, and it then gets no letter. */
static void
place_mark(struct mz_text_rows *rows, uint64_t node, enum mz_mark mark)
{
	if (mz_is_open(rows->maze, node))
		rows->marks[rows->mark_count++] =
		    (struct mz_placed_mark){ node, mark };
}

static int
layer_of(enum mz_mark mark)
{
	return (int)(strchr(layers, (int)mark) - layers);
}

static int
in_drawing_order(const void *left, const void *right)
{
	const struct mz_placed_mark *a = left, *b = right;

	if (a->node != b->node)
		return a->node < b->node ? -1 : 1;
	return layer_of(a->mark) - layer_of(b->mark);
}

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

static bool
list_marks(struct mz_text_rows *rows, struct mz_error *err)
{
	const struct mz_maze *maze = rows->maze;
	const struct mz_quest *quest = &maze->quest;
	const bool lettered = rows->as_original ?
	    mz_maze_shows_ends(maze) :
	    mz_text_needs_letters(maze, err);
	const size_t ends = lettered ? mz_end_count(maze) : 0;
	const enum mz_mark start =
	    !rows->as_original && mz_starts_on_goal(maze) ? MZ_MARK_BOTH_ENDS :
							    MZ_MARK_START;
	const uint64_t most = (uint64_t)ends + quest->doors.count +
	    quest->boxes.count + quest->has_guide;

	if (err->status != MZ_OK)
		return false;
	if (most == 0)
		return true;
	rows->marks = mz_alloc(most, sizeof *rows->marks, err);
	if (rows->marks == NULL)
		return false;
	for (size_t i = 0; i < ends; i++) {
		const struct mz_end end = mz_end_at(maze, i);

		place_mark(rows, end.node, end.is_start ? start : MZ_MARK_GOAL);
	}
	for (size_t i = 0; i < quest->doors.count; i++)
		place_mark(rows, quest->doors.items[i].node, MZ_MARK_DOOR);
	for (size_t i = 0; i < quest->boxes.count; i++)
		place_mark(rows, quest->boxes.items[i].node, MZ_MARK_BOX);
	if (quest->has_guide)
		place_mark(rows, quest->guide, MZ_MARK_GUIDE);
	qsort(rows->marks, rows->mark_count, sizeof *rows->marks,
	    in_drawing_order);
	return true;
}

static void
fill_band(struct mz_text_rows *rows, uint32_t top)
{
	rows->band_top = top;
	mz_grid_clear_all(&rows->band);
	mz_mark_route(rows->maze, &rows->band, top);
}

bool
mz_text_rows_init(struct mz_text_rows *rows, const struct mz_maze *maze,
    bool with_route, bool as_original, struct mz_error *err)
{
	const uint32_t height = maze->grid.height;
	const uint32_t band_height =
	    MZ_MIN(height, height / BANDS + EXTRA_BAND_ROWS);

	*rows = (struct mz_text_rows){ .maze = maze,
		.as_original = as_original,
		.with_route = with_route && maze->route.known };
	if (!list_marks(rows, err))
		return false;
	if (!rows->with_route)
		return true;
	if (!mz_grid_init(&rows->band, maze->grid.width, band_height, err))
		return false;
	fill_band(rows, 0);
	return true;
}

/* Puts the ends among the current row's marks back on top. */
static void
uncover_ends(const struct mz_text_rows *rows, size_t first, char *marks)
{
	for (size_t i = first; i < rows->next_mark; i++) {
		const struct mz_placed_mark *placed = &rows->marks[i];

		if (layer_of(placed->mark) <= layer_of(MZ_MARK_BOTH_ENDS))
			marks[mz_pos_of(placed->node).x] = (char)placed->mark;
	}
}

void
mz_text_rows_next(struct mz_text_rows *rows, uint32_t y, char *marks)
{
	const struct mz_maze *maze = rows->maze;
	const size_t first_mark = rows->next_mark;

	mz_mark_walls(mz_grid_row(&maze->grid, y), maze->grid.width, marks);
	if (rows->with_route) {
		if (y - rows->band_top >= rows->band.height)
			fill_band(rows, y);
		mz_mark_set(
		    &rows->band, y - rows->band_top, MZ_MARK_ROUTE, marks);
	}
	for (; rows->next_mark < rows->mark_count; rows->next_mark++) {
		const struct mz_placed_mark *placed =
		    &rows->marks[rows->next_mark];
		const struct mz_pos pos = mz_pos_of(placed->node);

		if (pos.y > y)
			break;
		marks[pos.x] = (char)placed->mark;
	}
	mz_mark_set(&maze->pickups.bits, y, MZ_MARK_PICKUP, marks);
	if (!rows->as_original)
		uncover_ends(rows, first_mark, marks);
}

void
mz_text_rows_free(struct mz_text_rows *rows)
{
	mz_free(rows->marks);
	mz_grid_free(&rows->band);
}

#define BLACK_ON(color) "38;5;16;48;5;" #color

/* Heat is shown as the background colour, or without colour as a digit. */
static void
put_heat_row(const struct mz_render *render, const struct mz_grid *grid,
    uint32_t y, struct mz_text row, const uint8_t *heat)
{
	static const char *const ramp[] = { BLACK_ON(230), BLACK_ON(229),
		BLACK_ON(193), BLACK_ON(157), BLACK_ON(158), BLACK_ON(122),
		BLACK_ON(116), BLACK_ON(117), BLACK_ON(111), BLACK_ON(105) };
	const struct mz_look *look = &render->look;
	const char *marks = row.at;

	for (struct mz_pos pos = { 0, y }; pos.x < row.len; pos.x++) {
		const size_t level =
		    (heat[pos.x] - 1U) * MZ_COUNT(ramp) / MZ_HEAT_LEVELS;

		if (heat[pos.x] > 0 && look->color) {
			mz_put_color(render->out, look, ramp[level]);
			mz_putc(render->out, marks[pos.x]);
			mz_put_color(render->out, look, NULL);
		} else if (heat[pos.x] > 0 && marks[pos.x] == MZ_MARK_FLOOR) {
			mz_putc(render->out, (char)('0' + level));
		} else {
			mz_put_marks(render->out, look, grid, pos,
			    (struct mz_text){ marks + pos.x, 1 });
		}
	}
}

/* A plain row is built in the output's own buffer, and any other in `marks`. */
static void
put_rows(
    struct mz_render *render, struct mz_text_rows *picture, const uint8_t *heat)
{
	const struct mz_look *look = &render->look;
	const struct mz_grid *grid = &picture->maze->grid;
	const bool plain = mz_look_is_plain(look) && heat == NULL;
	struct mz_sink *out = render->out, marks = { 0 };

	for (uint32_t y = 0; y < grid->height && out->error == 0; y++) {
		char *row = mz_sink_room(
		    plain ? out : &marks, grid->width + MZ_ROW_SLACK);

		if (row == NULL)
			break;
		mz_text_rows_next(picture, y, row);
		if (plain)
			out->len += grid->width;
		else if (heat != NULL)
			put_heat_row(render, grid, y,
			    (struct mz_text){ row, grid->width },
			    heat + (size_t)y * grid->width);
		else
			mz_put_marks(out, look, grid, (struct mz_pos){ 0, y },
			    (struct mz_text){ row, grid->width });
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
put_squares(struct mz_render *render, const struct mz_drawing *drawing)
{
	const struct mz_render_options *options = render->options;
	struct mz_text_rows picture;
	const bool ok = mz_text_rows_init(&picture, drawing->maze,
	    !options->no_solution, options->as_original, render->err);

	if (ok) {
		put_title(render);
		mz_puts(render->out, "start\n");
		put_rows(render, &picture, drawing->heat);
		mz_puts(render->out, "end\n");
	}
	mz_text_rows_free(&picture);
	return ok;
}

/* The marks of a printed sketch come from these. */
struct sketch_marks {
	const struct mz_maze *maze;
	struct mz_node_set goals;
};

static enum mz_mark
mark_of_cell(const void *context, uint64_t node)
{
	const struct sketch_marks *shown = context;
	const struct mz_quest *quest = &shown->maze->quest;
	const bool is_goal = mz_node_set_has(&shown->goals, node);

	if (shown->maze->has_start && node == shown->maze->start)
		return is_goal ? MZ_MARK_BOTH_ENDS : MZ_MARK_START;
	if (is_goal)
		return MZ_MARK_GOAL;
	if (mz_node_set_has(&shown->maze->pickups, node))
		return MZ_MARK_PICKUP;
	if (mz_has_spot(&quest->doors, node))
		return MZ_MARK_DOOR;
	if (mz_has_spot(&quest->boxes, node))
		return MZ_MARK_BOX;
	return quest->has_guide && node == quest->guide ? MZ_MARK_GUIDE :
							  MZ_MARK_FLOOR;
}

/* `marks` has room for two rows, the second of which is for heat. */
static void
put_sketch_rows(struct mz_render *render, const struct mz_sketch_view *view,
    const uint8_t *heat, char *marks)
{
	const struct mz_sketch *sketch = view->sketch;
	uint8_t *row_heat = (uint8_t *)marks + sketch->width;

	for (uint32_t y = 0; y < sketch->height && render->out->error == 0;
	     y++) {
		struct mz_text row = { marks, sketch->width };

		mz_sketch_marks(
		    view, (struct mz_pos){ 0, y }, sketch->width, marks);
		if (heat != NULL)
			mz_sketch_heat(
			    view, y, heat, !render->look.color, row_heat);
		while (row.len > 0 && marks[row.len - 1] == MZ_MARK_FLOOR &&
		    row_heat[row.len - 1] == 0)
			row.len--;
		if (heat != NULL)
			put_heat_row(
			    render, &sketch->maze->grid, y, row, row_heat);
		else
			mz_put_marks(render->out, &render->look,
			    &sketch->maze->grid, (struct mz_pos){ 0, y }, row);
		mz_putc(render->out, '\n');
		mz_tick_row(render->progress, "drawing", y, sketch->height);
	}
}

static bool
put_sketch(struct mz_render *render, const struct mz_drawing *drawing)
{
	const struct mz_maze *maze = drawing->maze;
	struct mz_sketch sketch;
	struct sketch_marks shown = { .maze = maze };
	const struct mz_sketch_view view = { &sketch, render->look.half_blocks,
		mark_of_cell, &shown };
	char *marks = NULL;

	if (mz_sketch_init(&sketch, maze, render->err) &&
	    mz_maze_goal_set(maze, &shown.goals, render->err))
		marks = mz_alloc(sketch.width, 2, render->err);
	if (marks != NULL) {
		mz_sketch_links(&sketch);
		if (mz_shows_route(render->options, maze))
			mz_sketch_route(&sketch);
		put_title(render);
		mz_puts(render->out, MZ_SKETCH_HEADING);
		mz_put_grid_kind(render->out, maze->graph);
		mz_putc(render->out, '\n');
		put_sketch_rows(render, &view, drawing->heat, marks);
		if (maze->graph->floors > 1)
			mz_puts(render->out, "<A leads up to >A, and so on\n");
		if (maze->graph->wrap != MZ_NO_WRAP)
			mz_puts(
			    render->out, "a leads to the other a, and so on\n");
	}
	mz_free(marks);
	mz_node_set_free(&shown.goals);
	mz_sketch_free(&sketch);
	return marks != NULL;
}

bool
mz_render_text(struct mz_render *render, const struct mz_drawing *drawing)
{
	if (!(drawing->maze->graph != NULL ? put_sketch : put_squares)(
		render, drawing))
		return false;
	mz_put_text(render->out, drawing->caption);
	return mz_sink_check(render->out, render->err);
}
