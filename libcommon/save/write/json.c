/* Writes a maze as a JSON document, spelled as Python's json.dumps() would. */
#include "base/number.h"
#include "maze/walk.h"
#include "save/notes.h"
#include "save/write.h"

#define ITEMS_AT_ONCE 1024U

/* `runs` holds the text of four items of a row for each pattern of four bits.
 * An item is true for a wall, whose bit is 0. */
#define T "true, "
#define F "false, "
#define RUN(text) \
	{ \
		text, sizeof(text) - 1 \
	}
#define RUNS(rest) RUN(T T rest), RUN(F T rest), RUN(T F rest), RUN(F F rest)
static const struct run {
	char text[31];
	uint8_t len;
} runs[16] = { RUNS(T T), RUNS(F T), RUNS(T F), RUNS(F F) };

static void
put_ends(struct mz_sink *out, const struct mz_maze *maze)
{
	mz_put_node_json(out, maze, ", \"entrance\": ", maze->start);
	mz_put_node_json(out, maze, ", \"exit\": ", mz_goal_reached(maze));
	if (maze->start_moved)
		mz_put_node_json(out, maze, ", \"start\": ", maze->start);
	if (!maze->goals_moved)
		return;
	for (size_t i = 0; i < maze->goals.count; i++)
		mz_put_node_json(out, maze, i == 0 ? ", \"goals\": [" : ", ",
		    maze->goals.items[i]);
	mz_putc(out, ']');
}

static void
put_pickups(struct mz_sink *out, const struct mz_maze *maze)
{
	const char *before = "";

	mz_puts(out, ", \"collectibles\": [");
	for (uint64_t node = 0; mz_node_set_seek(&maze->pickups, &node);
	     node++) {
		mz_put_node_json(out, maze, before, node);
		before = ", ";
	}
	mz_putc(out, ']');
}

static void
put_route(struct mz_sink *out, const struct mz_maze *maze)
{
	struct mz_walk walk = mz_walk_from_start(maze, &maze->route);

	mz_puts(out, ", \"solution\": ");
	if (!maze->route.known) {
		mz_puts(out, "null");
		return;
	}
	mz_put_node_json(out, maze, "[", walk.node);
	while (mz_walk_step(&walk))
		mz_put_node_json(out, maze, ", ", walk.node);
	mz_putc(out, ']');
}

static void
put_stats(struct mz_sink *out, const struct mz_maze *maze)
{
	const struct mz_stats *stats = &maze->stats;
	struct mz_note names[2];

	for (enum mz_stat stat = 0; stat < mz_stat_count(stats->is_full);
	     stat++) {
		mz_putf(out, ", %s\"%s\": ", stat == 0 ? "\"stats\": {" : "",
		    mz_stat_names[stat].key);
		if (stats->known[stat])
			mz_put_stat(out, stats, stat);
		else
			mz_puts(out, "null");
	}
	mz_maze_id_and_file(maze, names);
	for (size_t i = 0; stats->is_full && i < MZ_COUNT(names); i++) {
		mz_puts(out, ", ");
		mz_put_note_member(out, names[i]);
	}
	mz_put_note_members(out, maze, MZ_MEMBER_STATS);
	mz_putc(out, '}');
}

static void
put_spots(struct mz_sink *out, const struct mz_maze *maze, const char *key,
    const struct mz_spots *spots)
{
	mz_putf(out, "\"%s\": [", key);
	for (size_t i = 0; i < spots->count; i++) {
		mz_puts(out, i > 0 ? ", [" : "[");
		mz_put_node(out, maze, spots->items[i].node, ", ");
		mz_putf(out, ", %s]", spots->items[i].item);
	}
	mz_puts(out, "], ");
}

static void
put_quest(struct mz_sink *out, const struct mz_maze *maze)
{
	const struct mz_quest *quest = &maze->quest;

	mz_puts(out, ", \"quest\": {");
	put_spots(out, maze, "doors", &quest->doors);
	put_spots(out, maze, "boxes", &quest->boxes);
	if (quest->has_guide)
		mz_put_node_json(out, maze, "\"guide\": ", quest->guide);
	else
		mz_puts(out, "\"guide\": null");
	mz_put_note_members(out, maze, MZ_MEMBER_QUEST);
	mz_putc(out, '}');
}

static void
put_rooms(struct mz_sink *out, const struct mz_maze *maze)
{
	const struct mz_notes *notes = &maze->notes;
	const bool is_taken =
	    mz_notes_find(notes, mz_text_of(MZ_ROOMS_KEY)) < notes->count;

	mz_putf(
	    out, ", \"%s\": ", is_taken ? MZ_SPARE_ROOMS_KEY : MZ_ROOMS_KEY);
	for (size_t i = 0; i < maze->rooms.ends.count; i++) {
		const struct mz_room room = mz_room_at(&maze->rooms, i);

		mz_puts(out, i > 0 ? "]}, " : "[");
		mz_puts(out, mz_room_opening(maze->graph != NULL));
		for (size_t k = 0; k < room.count; k++)
			mz_put_node_json(
			    out, maze, k > 0 ? ", " : "", room.nodes[k]);
	}
	mz_puts(out, "]}]");
}

/* Writes the "grid" object of format 2, as far as its list of rows. */
static void
put_grid_head(struct mz_sink *out, const struct mz_graph *graph)
{
	const uint8_t *point = graph->points;

	mz_putf(out, "{\"type\": \"%s\"", graph->tiling->name);
	if (graph->ring_sizes != NULL)
		mz_putf(out, ", \"rings\": %lu", (unsigned long)graph->height);
	else
		mz_putf(out, ", \"width\": %lu, \"height\": %lu",
		    (unsigned long)graph->width, (unsigned long)graph->height);
	mz_putf(out, ", \"floors\": %lu, \"wrap\": \"%s\", \"sides\": [\"",
	    (unsigned long)graph->floors, mz_wrap_names[graph->wrap]);
	mz_put_side_names(out, graph, "\", \"");
	mz_puts(out, "\"]");
	for (uint32_t y = 0; point != NULL && y < graph->height; y++) {
		mz_puts(out, y > 0 ? ", [" : ", \"points\": [[");
		for (uint32_t x = 0; x < graph->width; x++) {
			mz_put(out, ", ", x > 0 ? 2 : 0);
			mz_put_uint(out, *point++);
		}
		mz_puts(out, y + 1 < graph->height ? "]" : "]]");
	}
	mz_puts(out, ", \"cells\": ");
}

void
mz_save_json_head(
    const struct mz_save_options *saving, const struct mz_maze *maze)
{
	struct mz_sink *out = saving->out;

	mz_puts(out, maze->graph ? "{\"py_maze\": 2" : "{\"py_maze\": 1");
	mz_puts(out, ", \"seed\": ");
	mz_put_seed_json(out, &maze->seed);
	mz_put_note_members(out, maze, MZ_MEMBER_OTHER);
	put_ends(out, maze);
	put_pickups(out, maze);
	put_route(out, maze);
	if (maze->route.unfinished)
		mz_puts(out, ", \"solution_unfinished\": true");
	if (maze->reveals_picture)
		mz_puts(out, ", \"solution_is_picture\": true");
	if (maze->has_stats)
		put_stats(out, maze);
	if (maze->quest.present)
		put_quest(out, maze);
	if (maze->rooms.ends.count > 0)
		put_rooms(out, maze);
	mz_puts(out, ", \"grid\": ");
	if (maze->graph != NULL)
		put_grid_head(out, maze->graph);
}

/* Each struct run is copied whole, and the next one overwrites the bytes past
 * its text. The bits after a row's end are zero, so any extra items in the last
 * run are "true, ", and are removed afterwards. */
static void
put_booleans(struct mz_sink *out, const uint64_t *row, size_t width)
{
	char *room, *at;
	size_t x = 0;

	while (x < width) {
		size_t end = MZ_MIN(width, x + ITEMS_AT_ONCE);

		at = room =
		    mz_sink_room(out, (end - x) * strlen(F) + sizeof runs[0]);
		if (room == NULL)
			return;
		for (; x < end; x += 4) {
			const struct run *run =
			    &runs[row[x / 64] >> x % 64 & 15];

			memcpy(at, run, sizeof *run);
			at += run->len;
		}
		out->len += (size_t)(at - room);
	}
	out->len -= (x - width) * strlen(T) + strlen(", ");
}

static void
put_codes(struct mz_sink *out, const struct mz_graph *graph, uint32_t y)
{
	const uint32_t length = mz_row_length(graph, y);

	for (struct mz_pos place = { 0, y }; place.x < length; place.x++) {
		mz_put(out, ", ", place.x > 0 ? 2 : 0);
		if (mz_has_cell(graph, place))
			mz_put_uint(out, mz_cell_code(graph, place));
		else
			mz_puts(out, "null");
	}
}

/* The last row also closes the value of "grid". */
void
mz_save_json_row(const struct mz_save_options *saving,
    const struct mz_maze *maze, const uint64_t *row, uint32_t y)
{
	mz_puts(saving->out, y > 0 ? "], [" : "[[");
	if (maze->graph != NULL)
		put_codes(saving->out, maze->graph, y);
	else
		put_booleans(saving->out, row, maze->grid.width);
	if (y + 1 == maze->grid.height)
		mz_puts(saving->out, maze->graph != NULL ? "]]}" : "]]");
}
