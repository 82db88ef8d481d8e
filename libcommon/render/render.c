/* The table of formats, and what each of them leaves out of a maze. */
#include "render/render.h"

#include "maze/gaps.h"
#include "maze/lattice.h"
#include "render/export/array.h"
#include "render/image/image.h"
#include "save/write.h"

static bool
spots_overlap(const struct mz_maze *maze, const struct mz_spots *spots)
{
	for (size_t i = 0; i < spots->count; i++)
		if (mz_count_marks(maze, spots->items[i].node) > 1)
			return true;
	return false;
}

static bool
marks_overlap(const struct mz_maze *maze)
{
	const struct mz_quest *quest = &maze->quest;

	return spots_overlap(maze, &quest->doors) ||
	    spots_overlap(maze, &quest->boxes) ||
	    (quest->has_guide && mz_count_marks(maze, quest->guide) > 1);
}

static bool
has_mark_on_end(const struct mz_maze *maze)
{
	for (size_t i = 0; i < mz_end_count(maze); i++)
		if (mz_count_marks(maze, mz_end_at(maze, i).node) > 0)
			return true;
	return false;
}

/* Returns what is lost by drawing only walls, floor and ends. */
static unsigned
all_but_ends(const struct mz_render *render, const struct mz_drawing *drawing)
{
	const struct mz_maze *maze = drawing->maze;
	const struct mz_quest *quest = &maze->quest;
	unsigned omitted = 0;

	if (mz_shows_route(render->options, maze))
		omitted |= MZ_OMITS_ROUTE;
	if (quest->has_guide || quest->doors.count + quest->boxes.count > 0)
		omitted |= MZ_OMITS_QUEST;
	if (mz_node_set_count(&maze->pickups) > 0)
		omitted |= MZ_OMITS_PICKUPS;
	if (drawing->caption.len > 0)
		omitted |= MZ_OMITS_STATS;
	return omitted;
}

static unsigned
text_omits(const struct mz_render *render, const struct mz_drawing *drawing)
{
	const struct mz_maze *maze = drawing->maze;
	unsigned omitted = 0;

	if (marks_overlap(maze) ||
	    (has_mark_on_end(maze) && mz_text_needs_letters(maze, render->err)))
		omitted |= MZ_OMITS_COVERED;
	if (!mz_has_open_end(maze))
		omitted |= MZ_OMITS_LACK_OF_ENDS;
	return omitted;
}

/* Whether an end stands on a mark, and not outside the gap that they share. */
static bool
disc_covers_mark(const struct mz_figure *figure)
{
	const struct mz_maze *maze = figure->maze;

	for (size_t i = 0; i < mz_end_count(maze); i++) {
		const uint64_t node = mz_end_at(maze, i).node;

		if (mz_count_marks(maze, node) > 0 &&
		    !mz_end_stands_outside(figure, mz_pos_of(node)))
			return true;
	}
	return false;
}

static unsigned
vector_omits(const struct mz_render *render, const struct mz_drawing *drawing)
{
	const struct mz_maze *maze = drawing->maze;
	unsigned omitted = mz_starts_on_goal(maze) ? MZ_OMITS_GOAL_ON_START : 0;
	bool overlap;

	if (render->options->no_marks)
		return 0;
	overlap = marks_overlap(maze);
	if (overlap || has_mark_on_end(maze)) {
		const struct mz_figure figure = mz_figure_for(render, drawing);

		if (!mz_has_room_for_badges(&figure) &&
		    (overlap || disc_covers_mark(&figure)))
			omitted |= MZ_OMITS_COVERED;
	}
	return omitted;
}

/* The ends are never lost, because the image's note records them. */
static unsigned
image_omits(const struct mz_render *render, const struct mz_drawing *drawing,
    enum mz_image_kind kind)
{
	const struct mz_render_options *options = render->options;
	const struct mz_quest *quest = &drawing->maze->quest;
	struct mz_figure figure;
	unsigned omitted;

	if (options->no_marks || mz_needs_smooth_image(options, drawing->maze))
		return vector_omits(render, drawing);
	figure = mz_figure_for(render, drawing);
	if (!mz_image_shows_symbols(options, drawing, &figure, kind)) {
		omitted = all_but_ends(render, drawing);
		return omitted != 0 ? omitted | MZ_OMITS_UNLESS_MARKS : 0;
	}
	omitted = vector_omits(render, drawing) & MZ_OMITS_COVERED;
	if (kind == MZ_BITMAP_IMAGE && !mz_raster_can_outline(&figure) &&
	    quest->doors.count + quest->boxes.count > 0)
		omitted |= MZ_OMITS_QUEST;
	return omitted;
}

static unsigned
png_omits(const struct mz_render *render, const struct mz_drawing *drawing)
{
	return image_omits(render, drawing, MZ_PALETTE_IMAGE);
}

static unsigned
pbm_omits(const struct mz_render *render, const struct mz_drawing *drawing)
{
	return image_omits(render, drawing, MZ_BITMAP_IMAGE);
}

void
mz_put_omissions(struct mz_sink *sink, unsigned omissions)
{
	/* These are in the order of enum mz_omission. */
	static const char *const words[] = { "solid cells and missing posts",
		"all the ends", "the stairs", "where wrapped passages lead",
		"ends that are inside the maze", "the route", "the quest",
		"the pickups", "the measurements",
		"pickups and quest marks that lie under other marks",
		"stairs that lie under an end",
		"the goal that is also the start", "that the ends are unknown",
		"that 1 is wall (read it with --wall-char 1)" };
	unsigned left = omissions & ~(unsigned)MZ_OMITS_UNLESS_MARKS;

	while (left != 0) {
		mz_puts(sink, words[mz_lowest_bit(left)]);
		left &= left - 1;
		if (left != 0)
			mz_puts(sink, mz_popcount(left) > 1 ? ", " : " or ");
	}
	if (omissions & MZ_OMITS_UNLESS_MARKS)
		mz_puts(sink, " without --marks");
}

/* The formats for other programs. */

/* A cell's code has room for both ends, and a position for one thing only. */
static unsigned
array_of_graph_omits(const struct mz_maze *maze)
{
	const struct mz_graph *graph = maze->graph;
	unsigned omitted = 0, side;

	for (size_t i = 0; mz_has_positions(maze) && i < mz_end_count(maze);
	     i++) {
		const struct mz_pos end = mz_pos_of(mz_end_at(maze, i).node);

		if (mz_open_sides(graph, end) > MZ_ALL_WAYS &&
		    !mz_find_gap(graph, end, &side))
			omitted |= MZ_OMITS_STAIRS;
	}
	if (mz_has_positions(maze) && mz_starts_on_goal(maze))
		omitted |= MZ_OMITS_GOAL_ON_START;
	return omitted;
}

/* Returns what a format loses that has only walls, floor and marked ends. With
 * `contest`, a reader also applies the micromouse rule. */
static unsigned
export_omits(const struct mz_render *render, const struct mz_drawing *drawing,
    bool contest)
{
	const struct mz_maze *maze = drawing->maze;
	struct mz_maze found = { .grid = maze->grid };
	unsigned omitted = all_but_ends(render, drawing);
	struct mz_pos gap;

	if (maze->graph != NULL)
		return omitted | array_of_graph_omits(maze);
	if (mz_starts_on_goal(maze))
		omitted |= MZ_OMITS_GOAL_ON_START;
	if (mz_has_open_end(maze))
		return mz_find_other_gap(maze, &gap) ?
		    omitted | MZ_OMITS_LACK_OF_ENDS :
		    omitted;
	if (mz_maze_gap_ends(&found, true, render->err) && contest)
		mz_contest_ends(&found, render->err);
	mz_free(found.goals.items);
	return found.has_start ? omitted | MZ_OMITS_LACK_OF_ENDS : omitted;
}

/* Only an outer wall with few gaps shows a reader for sure which value it is.
 */
static unsigned
csv_omits(const struct mz_render *render, const struct mz_drawing *drawing)
{
	const struct mz_grid *grid = &drawing->maze->grid;
	const unsigned omitted = export_omits(render, drawing, false);

	if (drawing->maze->graph == NULL &&
	    mz_border_openings(grid, grid->width) >
		MZ_MAX_GAPS + (grid->width + grid->height) / 8)
		return omitted | MZ_OMITS_WALL_VALUE;
	return omitted;
}

static unsigned
micromouse_omits(
    const struct mz_render *render, const struct mz_drawing *drawing)
{
	return export_omits(render, drawing, true);
}

static unsigned
npy_omits(const struct mz_render *render, const struct mz_drawing *drawing)
{
	return export_omits(render, drawing, false) & ~(unsigned)MZ_OMITS_ROUTE;
}

static unsigned
dot_omits(const struct mz_render *render, const struct mz_drawing *drawing)
{
	return all_but_ends(render, drawing) & ~(unsigned)MZ_OMITS_ROUTE;
}

static unsigned
tmx_omits(const struct mz_render *render, const struct mz_drawing *drawing)
{
	return all_but_ends(render, drawing) & MZ_OMITS_STATS;
}

/* Whether some end is not a gap in the outer wall, and so needs a mark. */
static bool
has_inner_end(const struct mz_render *render, const struct mz_drawing *drawing)
{
	const struct mz_maze *maze = drawing->maze;
	const struct mz_figure figure = mz_figure_for(render, drawing);

	for (size_t i = 0; i < mz_end_count(maze); i++) {
		const uint64_t node = mz_end_at(maze, i).node;
		const struct mz_pos pos = mz_pos_of(node);

		if (mz_is_open(maze, node) &&
		    !mz_end_stands_outside(&figure, pos) &&
		    (maze->graph != NULL ||
			!mz_grid_on_border(&maze->grid, pos)))
			return true;
	}
	return false;
}

/* Returns what is lost by a thing that is cut or printed. */
static unsigned
solid_omits(const struct mz_render *render, const struct mz_drawing *drawing,
    bool marks_ends)
{
	const struct mz_graph *graph = drawing->maze->graph;
	unsigned omitted = all_but_ends(render, drawing);

	if (graph != NULL && graph->floors > 1)
		omitted |= MZ_OMITS_ALL_STAIRS;
	if (graph != NULL && graph->wrap != MZ_NO_WRAP)
		omitted |= MZ_OMITS_WRAP;
	if (!marks_ends && has_inner_end(render, drawing))
		omitted |= MZ_OMITS_INNER_ENDS;
	return omitted;
}

static unsigned
stl_omits(const struct mz_render *render, const struct mz_drawing *drawing)
{
	return solid_omits(render, drawing, render->options->solid.ball > 0);
}

static unsigned
outline_omits(const struct mz_render *render, const struct mz_drawing *drawing)
{
	return solid_omits(
	    render, drawing, mz_engraves_ends(&render->options->solid));
}

/* Returns what is lost by listing only the walls of cells. */
static unsigned
list_omits(const struct mz_render *render, const struct mz_drawing *drawing)
{
	return all_but_ends(render, drawing) |
	    (mz_has_every_cell_and_post(&drawing->maze->grid) ?
		    0 :
		    MZ_OMITS_BLOCKS);
}

static unsigned
tokens_omits(const struct mz_render *render, const struct mz_drawing *drawing)
{
	const struct mz_maze *maze = drawing->maze;
	const unsigned omitted = list_omits(render, drawing);

	if (!mz_has_end_cells(maze))
		return mz_has_open_end(maze) ? omitted | MZ_OMITS_ENDS :
					       omitted;
	return mz_has_cell_route(render, maze) ?
	    omitted & ~(unsigned)MZ_OMITS_ROUTE :
	    omitted;
}

/* Whether a reader would find the maze's own ends from their cells. */
static bool
cells_tell_ends(const struct mz_maze *maze)
{
	uint64_t start, goal;

	if (maze->goals.count > 1 ||
	    !mz_find_end_cell(maze, maze->start, &start) ||
	    !mz_find_end_cell(maze, maze->goals.items[0], &goal))
		return false;
	mz_find_ends_of_cells(&maze->grid, &start, &goal);
	return start == maze->start && goal == maze->goals.items[0];
}

static unsigned
digits_omits(const struct mz_render *render, const struct mz_drawing *drawing)
{
	const struct mz_maze *maze = drawing->maze;

	return tokens_omits(render, drawing) |
	    (mz_has_end_cells(maze) && !cells_tell_ends(maze) ? MZ_OMITS_ENDS :
								0);
}

/* A reader takes the two gaps for the ends, or else the micromouse rule. */
static unsigned
mouse_omits(const struct mz_render *render, const struct mz_drawing *drawing)
{
	const struct mz_maze *maze = drawing->maze;
	struct mz_maze found = { .grid = maze->grid };
	bool same = mz_maze_gap_ends(&found, false, render->err) &&
	    mz_micromouse_ends(&found, render->err) &&
	    mz_end_count(&found) == mz_end_count(maze) &&
	    found.start == maze->start;

	for (size_t i = 0; same && i < found.goals.count; i++)
		same = mz_is_goal(maze, found.goals.items[i]);
	mz_free(found.goals.items);
	return list_omits(render, drawing) |
	    (same || !mz_has_open_end(maze) ? 0 : MZ_OMITS_ENDS);
}

/* The save and JSON formats pass a maze on to the next command. */
static bool
save_as(struct mz_render *render, const struct mz_drawing *drawing,
    const struct mz_saver *saver)
{
	const struct mz_save_options saving = { .out = render->out,
		.terminal = render->terminal,
		.progress = render->progress };
	struct mz_maze borrowed = *drawing->maze;

	if (render->options->no_solution)
		borrowed.route = (struct mz_route){ 0 };
	return mz_save(saver, &saving, &borrowed, render->err);
}

static bool
render_save(struct mz_render *render, const struct mz_drawing *drawing)
{
	return save_as(render, drawing, &mz_savers[MZ_SAVE_TEXT]);
}

static bool
render_json(struct mz_render *render, const struct mz_drawing *drawing)
{
	return save_as(render, drawing, &mz_savers[MZ_SAVE_JSON]);
}

const struct mz_renderer mz_renderers[] = {
	{ "text", "characters, as py_maze prints them", ".txt",
	    MZ_MANY | MZ_PICTURE, mz_render_text, NULL, text_omits },
	{ "svg", "a vector picture", ".svg",
	    MZ_PICTURE | MZ_DRAWN | MZ_LABELLED | MZ_TRUE_SIZE | MZ_STYLED,
	    mz_render_svg, NULL, vector_omits },
	{ "png", "an image", ".png",
	    MZ_BINARY | MZ_PICTURE | MZ_DRAWN | MZ_LABELLED | MZ_TYPESET |
		MZ_STYLED,
	    mz_render_png, NULL, png_omits },
	{ "pbm", "a Netpbm bitmap", ".pbm",
	    MZ_BINARY | MZ_PICTURE | MZ_DRAWN | MZ_LABELLED | MZ_TYPESET,
	    mz_render_pbm, NULL, pbm_omits },
	{ "pdf", "worksheets, from any number of mazes", ".pdf",
	    MZ_BINARY | MZ_MANY | MZ_PICTURE | MZ_DRAWN | MZ_PAGED |
		MZ_LABELLED | MZ_TRUE_SIZE | MZ_TYPESET | MZ_STYLED,
	    mz_render_pdf, mz_finish_pdf, vector_omits },
	{ "csv", "1 for wall and 0 for floor", ".csv", MZ_TILED, mz_render_csv,
	    NULL, csv_omits },
	{ "micromouse", "an o---o line drawing", ".txt", MZ_SQUARES_ONLY,
	    mz_render_micromouse, NULL, micromouse_omits },
	{ "save", "each maze as a save file, with all that it carries", ".txt",
	    MZ_MANY | MZ_LOSSLESS, render_save, NULL, NULL },
	{ "json", "the same, as a JSON document", ".json",
	    MZ_MANY | MZ_LOSSLESS, render_json, NULL, NULL },
	/* Its nodes lie where the PNG has them, so a PNG's options apply. */
	{ "graph", "nodes and links in JSON, for other programs", ".json",
	    MZ_MANY | MZ_PICTURE | MZ_DRAWN | MZ_LABELLED | MZ_TYPESET,
	    mz_render_graph, NULL, NULL },
	{ "npy", "a NumPy array, from mazes of one size", ".npy",
	    MZ_BINARY | MZ_MANY, mz_render_npy, mz_finish_npy, npy_omits },
	{ "tokens", "maze-dataset's tokens, a maze to a line", ".txt",
	    MZ_MANY | MZ_SQUARES_ONLY, mz_render_tokens, NULL, tokens_omits },
	{ "dot", "a graph for Graphviz", ".dot", MZ_MANY, mz_render_dot, NULL,
	    dot_omits },
	{ "digits", "a hexadecimal digit of walls for each cell", ".txt",
	    MZ_SQUARES_ONLY, mz_render_digits, NULL, digits_omits },
	{ "maz", "a binary micromouse maze", ".maz",
	    MZ_BINARY | MZ_SQUARES_ONLY, mz_render_maz, NULL, mouse_omits },
	{ "num", "the list of walls of the mms simulator", ".num",
	    MZ_SQUARES_ONLY, mz_render_num, NULL, mouse_omits },
	{ "distances", "the steps from each place to a goal, as CSV", ".csv",
	    MZ_DISTANCES, mz_render_distances, NULL, NULL },
	{ "tmx", "a map for Tiled", ".tmx", MZ_TILED, mz_render_tmx, NULL,
	    tmx_omits },
	{ "stl", "a solid for a 3D printer: walls on a base", ".stl",
	    MZ_BINARY | MZ_DRAWN | MZ_TRUE_SIZE | MZ_PHYSICAL, mz_render_stl,
	    NULL, stl_omits },
	{ 0 },
};

const struct mz_renderer mz_outline_renderer = { "an outline", NULL, ".svg",
	MZ_DRAWN | MZ_TRUE_SIZE | MZ_PHYSICAL, mz_render_outline, NULL,
	outline_omits };
