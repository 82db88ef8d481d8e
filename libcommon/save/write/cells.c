#include "save/write/cells.h"

#include "maze/marks.h"
#include "save/keys.h"

/* A cell's word has at most a space, 3 digits, its point and a pickup. */
#define LONGEST_WORD 8U

static const char hex_digits[] = "0123456789abcdef";

void
mz_put_grid_comment(struct mz_sink *out, const struct mz_graph *graph)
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

static char *
spell_digits(char *at, unsigned value, unsigned digits)
{
	while (digits-- > 0)
		*at++ = hex_digits[value >> 4 * digits & 15];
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
		at = spell_digits(at, mz_cell_code(graph, place), digits);
	else
		at = (char *)memset(at, '.', digits) + digits;
	if (graph->points != NULL && place.y < graph->height) {
		*at++ = '@';
		at = spell_digits(at,
		    graph->points[(size_t)place.y * graph->width + place.x], 2);
	}
	if (mz_node_set_has(&maze->pickups, mz_node_at(place)))
		*at++ = MZ_MARK_PICKUP;
	return at;
}

void
mz_put_cell_rows(const struct mz_saving *saving, const struct mz_maze *maze)
{
	const struct mz_graph *graph = maze->graph;

	for (struct mz_pos place = { 0, 0 }; place.y < graph->rows; place.y++) {
		const uint32_t length = mz_row_length(graph, place.y);
		char *const room = mz_sink_room(
		    saving->out, (size_t)length * LONGEST_WORD + 1);
		char *at = room;

		if (room == NULL)
			return;
		if (place.y > 0 && place.y % graph->height == 0)
			*at++ = '\n';
		for (place.x = 0; place.x < length; place.x++) {
			at = spell_cell(at, maze, place);
			*at++ = place.x + 1 < length ? ' ' : '\n';
		}
		saving->out->len += (size_t)(at - room);
		mz_tick_row(saving->progress, "writing", place.y, graph->rows);
	}
}

static void
put_points(struct mz_sink *out, const struct mz_graph *graph)
{
	const uint8_t *point = graph->points;

	for (uint32_t y = 0; y < graph->height; y++) {
		mz_puts(out, y > 0 ? "], [" : ", \"points\": [[");
		for (uint32_t x = 0; x < graph->width; x++) {
			if (x > 0)
				mz_puts(out, ", ");
			mz_put_uint(out, *point++);
		}
	}
	mz_puts(out, "]]");
}

void
mz_put_grid_object(const struct mz_saving *saving, const struct mz_maze *maze)
{
	const struct mz_graph *graph = maze->graph;
	struct mz_sink *out = saving->out;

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
	if (graph->points != NULL)
		put_points(out, graph);
	for (struct mz_pos place = { 0, 0 };
	     place.y < graph->rows && out->error == 0; place.y++) {
		mz_puts(out, place.y > 0 ? "], [" : ", \"cells\": [[");
		for (place.x = 0; place.x < mz_row_length(graph, place.y);
		     place.x++) {
			mz_put(out, ", ", place.x > 0 ? 2 : 0);
			if (mz_has_cell(graph, place))
				mz_put_uint(out, mz_cell_code(graph, place));
			else
				mz_puts(out, "null");
		}
		mz_tick_row(saving->progress, "writing", place.y, graph->rows);
	}
	mz_puts(out, "]]}}\n");
}
