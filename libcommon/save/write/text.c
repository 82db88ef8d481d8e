/* Writes a text save. Our additions are comments, which the original skips. */
#include "base/number.h"
#include "maze/marks.h"
#include "save/notes.h"
#include "save/reader.h"
#include "save/write.h"

#define STEPS_PER_LINE 65536U

/* In format 2 a cell takes at most 3 digits, its point as "@xx", a pickup and a
 * space. */
#define MAX_CELL_BYTES 8U

/* Whether a `# seed:` line would read back as the same seed, and is safe to
 * show. */
static bool
fits_seed_line(const struct mz_seed *seed, bool terminal)
{
	struct mz_text text = mz_text_in(&seed->spelling);
	struct mz_whole number;

	if (seed->kind == MZ_SEED_NUMBER)
		return true;
	if (text.len == 0 || mz_text_trim(text).len < text.len ||
	    mz_parse_whole(text, &number, NULL))
		return false;
	while (text.len > 0) {
		uint32_t code = mz_text_next(&text);

		if (mz_is_line_end(code) || !mz_is_unicode(code) ||
		    (terminal && mz_steers_terminal(code)))
			return false;
	}
	return true;
}

static void
put_seed(const struct mz_save_options *saving, const struct mz_seed *seed)
{
	struct mz_sink *out = saving->out;
	struct mz_text text = mz_text_in(&seed->spelling);

	mz_puts(out, "# seed: ");
	if (fits_seed_line(seed, saving->terminal)) {
		mz_put_text(out, text);
	} else {
		/* The original reads only this line. It gets a harmless
		 * stand-in that is no longer than the seed. */
		while (text.len > 0) {
			uint32_t code = mz_text_next(&text);

			mz_put_char(out, mz_is_harmless(code) ? code : ' ');
		}
		mz_puts(out, "\n# maze.seed: ");
		mz_put_seed_json(out, seed);
	}
	mz_putc(out, '\n');
}

static void
put_grid_comment(struct mz_sink *out, const struct mz_graph *graph)
{
	mz_putf(out, "# maze.grid: %s", graph->tiling->name);
	if (graph->ring_sizes != NULL)
		mz_putf(out, " rings=%lu", (unsigned long)graph->height);
	else
		mz_putf(out, " width=%lu height=%lu",
		    (unsigned long)graph->width, (unsigned long)graph->height);
	mz_putf(out, " floors=%lu wrap=%s sides=", (unsigned long)graph->floors,
	    mz_wrap_names[graph->wrap]);
	mz_put_side_names(out, graph, ",");
	mz_putc(out, '\n');
}

static void
put_place(struct mz_sink *out, const struct mz_maze *maze, const char *key,
    uint64_t node, const char *item)
{
	mz_putf(out, "# maze.%s: ", key);
	mz_put_node(out, maze, node, " ");
	mz_putf(out, "%s%s\n", item ? " " : "", item ? item : "");
}

static void
put_quest(struct mz_sink *out, const struct mz_maze *maze)
{
	const struct mz_quest *quest = &maze->quest;
	const struct mz_spot *doors = quest->doors.items;
	const struct mz_spot *boxes = quest->boxes.items;

	for (size_t i = 0; i < quest->doors.count; i++)
		put_place(out, maze, "door", doors[i].node, doors[i].item);
	for (size_t i = 0; i < quest->boxes.count; i++)
		put_place(out, maze, "box", boxes[i].node, boxes[i].item);
	if (quest->has_guide)
		put_place(out, maze, "guide", quest->guide, NULL);
	else if (quest->doors.count + quest->boxes.count == 0)
		mz_puts(out, "# maze.quest: empty\n");
}

static void
put_room(struct mz_sink *out, const struct mz_maze *maze, struct mz_room room)
{
	mz_puts(out, "# maze.room:");
	for (size_t i = 0; i < room.count; i++) {
		mz_putc(out, ' ');
		mz_put_node(out, maze, room.nodes[i], ",");
	}
	mz_putc(out, '\n');
}

static void
put_route_by_names(struct mz_sink *out, const struct mz_maze *maze)
{
	mz_puts(out, "# maze.solution:");
	for (uint64_t step = 0; step < maze->route.steps; step++) {
		if (step > 0 && step % STEPS_PER_LINE == 0)
			mz_puts(out, "\n# maze.solution:");
		mz_putc(out, ' ');
		mz_puts(out,
		    mz_side_name(
			maze->graph, mz_route_side(&maze->route, step)));
	}
	mz_putc(out, '\n');
}

static void
put_route(struct mz_sink *out, const struct mz_route *route)
{
	uint64_t step = 0;

	do {
		size_t count =
		    (size_t)MZ_MIN(route->steps - step, STEPS_PER_LINE);
		char *room;

		mz_puts(
		    out, count > 0 ? "# maze.solution: " : "# maze.solution:");
		room = mz_sink_room(out, count + MZ_LETTERS_SLACK);
		if (room == NULL)
			return;
		mz_spell_steps(route, step, count, room);
		step += count;
		out->len += count;
		mz_putc(out, '\n');
	} while (step < route->steps);
}

static void
put_stats(struct mz_sink *out, const struct mz_maze *maze)
{
	const struct mz_stats *stats = &maze->stats;
	struct mz_note names[2];

	mz_puts(out, "# maze.stats:");
	for (enum mz_stat stat = 0; stat < mz_stat_count(stats->is_full);
	     stat++) {
		if (stats->known[stat]) {
			mz_putf(out, " %s=", mz_stat_names[stat].key);
			mz_put_stat(out, stats, stat);
		}
	}
	mz_maze_id_and_file(maze, names);
	for (size_t i = 0; stats->is_full && i < MZ_COUNT(names); i++) {
		mz_putf(out, " %.*s=", (int)names[i].key.len, names[i].key.at);
		mz_put_note_value_json(out, names[i]);
	}
	mz_putc(out, '\n');
}

/* Whether every position is open, from `pos` to the edge of the grid. */
static bool
all_open(const struct mz_grid *grid, struct mz_pos pos, enum mz_dir dir)
{
	while (mz_grid_get(grid, pos))
		pos = mz_step(pos, dir);
	return !mz_grid_has(grid, pos);
}

bool
mz_has_blank_edge(const struct mz_grid *grid)
{
	return all_open(grid, (struct mz_pos){ 0, 0 }, MZ_EAST) ||
	    all_open(grid, (struct mz_pos){ 0, grid->height - 1 }, MZ_EAST) ||
	    all_open(grid, (struct mz_pos){ grid->width - 1, 0 }, MZ_SOUTH);
}

/* Without a "maze.size" line, a reader would take a blank edge for stray
 * spaces, or a generated maze with extra gaps for a truncated one. */
static bool
needs_size(const struct mz_save_options *saving, const struct mz_maze *maze)
{
	if (maze->streamed || maze->graph != NULL ||
	    (saving->original && !mz_maze_shows_ends(maze)))
		return false;
	return mz_has_blank_edge(&maze->grid) ||
	    (mz_looks_generated(maze) && mz_looks_truncated(maze));
}

void
mz_save_text_head(
    const struct mz_save_options *saving, const struct mz_maze *maze)
{
	const struct mz_grid *grid = &maze->grid;
	struct mz_sink *out = saving->out;

	mz_puts(out,
	    maze->graph != NULL ? "# py_maze save 2\n" : "# py_maze save 1\n");
	if (maze->seed.kind != MZ_SEED_NONE)
		put_seed(saving, &maze->seed);
	if (maze->graph != NULL)
		put_grid_comment(out, maze->graph);
	mz_put_note_comments(out, &maze->notes, saving->terminal);
	if (needs_size(saving, maze))
		mz_putf(out, "# maze.size: %lu %lu\n",
		    (unsigned long)grid->width, (unsigned long)grid->height);
	if (maze->start_moved)
		put_place(out, maze, "start", maze->start, NULL);
	for (size_t i = 0; maze->goals_moved && i < maze->goals.count; i++)
		put_place(out, maze, "goal", maze->goals.items[i], NULL);
	if (saving->original)
		return;
	if (maze->quest.present)
		put_quest(out, maze);
	for (size_t i = 0; i < maze->rooms.ends.count; i++)
		put_room(out, maze, mz_room_at(&maze->rooms, i));
	if (maze->route.known && maze->graph != NULL)
		put_route_by_names(out, maze);
	else if (maze->route.known)
		put_route(out, &maze->route);
	if (maze->route.unfinished)
		mz_puts(out, "# maze.unfinished: true\n");
	if (maze->reveals_picture)
		mz_puts(out, "# maze.reveal: true\n");
	if (maze->has_stats)
		put_stats(out, maze);
}

static char *
spell_hex(char *at, unsigned value, unsigned digits)
{
	while (digits-- > 0)
		*at++ = "0123456789abcdef"[value >> 4 * digits & 15];
	return at;
}

static char *
spell_cell(char *at, const struct mz_maze *maze, struct mz_pos place)
{
	const struct mz_graph *graph = maze->graph;
	const unsigned digits = graph->tiling->traits & MZ_HAS_CROSSINGS ?
	    2 :
	    (mz_side_count(graph) + 3) / 4;

	if (mz_has_cell(graph, place))
		at = spell_hex(at, mz_cell_code(graph, place), digits);
	else
		at = (char *)memset(at, '.', digits) + digits;
	if (graph->points != NULL && place.y < graph->height) {
		*at++ = '@';
		at = spell_hex(at,
		    graph->points[(size_t)place.y * graph->width + place.x], 2);
	}
	if (mz_node_set_has(&maze->pickups, mz_node_at(place)))
		*at++ = MZ_MARK_PICKUP;
	return at;
}

/* Spells a row of format 2, after a blank line if it begins a floor. */
static char *
spell_cells(char *at, const struct mz_maze *maze, uint32_t y)
{
	const uint32_t length = mz_row_length(maze->graph, y);

	if (y > 0 && y % maze->graph->height == 0)
		*at++ = '\n';
	for (struct mz_pos place = { 0, y }; place.x < length; place.x++) {
		at = spell_cell(at, maze, place);
		*at++ = place.x + 1 < length ? ' ' : '\n';
	}
	return at;
}

void
mz_save_text_row(const struct mz_save_options *saving,
    const struct mz_maze *maze, const uint64_t *row, uint32_t y)
{
	const uint32_t width = maze->grid.width;
	char *room = mz_sink_room(saving->out,
	    (size_t)width * (maze->graph ? MAX_CELL_BYTES : 1) + MZ_ROW_SLACK);

	if (room == NULL)
		return;
	if (maze->graph != NULL) {
		saving->out->len += (size_t)(spell_cells(room, maze, y) - room);
		return;
	}
	mz_mark_walls(row, width, room);
	if (maze->pickups.bits.words != NULL)
		mz_mark_set(&maze->pickups.bits, y, MZ_MARK_PICKUP, room);
	room[width] = '\n';
	saving->out->len += width + 1;
}
