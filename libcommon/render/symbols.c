#include "render/symbols.h"

#include <stdlib.h>

#include "maze/moves.h"

/* An outline is convex, runs clockwise about 0,0 and has a radius of 1. In the
 * disc's, every other point is a corner that is to be rounded off. */
static const struct outline {
	size_t count;
	struct mz_point at[8];
} outlines[] = {
	[MZ_DISC] = { 8,
	    { { 0, -1 }, { 1, -1 }, { 1, 0 }, { 1, 1 }, { 0, 1 }, { -1, 1 },
		{ -1, 0 }, { -1, -1 } } },
	[MZ_SQUARE] = { 4, { { -1, -1 }, { 1, -1 }, { 1, 1 }, { -1, 1 } } },
	[MZ_DIAMOND] = { 4, { { 0, -1 }, { 1, 0 }, { 0, 1 }, { -1, 0 } } },
	[MZ_TRIANGLE] = { 3, { { 0, -0.8 }, { 0.8, 0.7 }, { -0.8, 0.7 } } },
	[MZ_KEY] = { 4,
	    { { -1, -0.3 }, { 1, -0.3 }, { 1, 0.3 }, { -1, 0.3 } } },
	[MZ_TOOTH] = { 4,
	    { { -0.3, -1 }, { 0.3, -1 }, { 0.3, 1 }, { -0.3, 1 } } },
};

const struct mz_shape_part mz_key_parts[] = { { MZ_DISC, { -0.45, 0 }, 0.76 },
	{ MZ_KEY, { 0.57, -0.04 }, 0.6 }, { MZ_TOOTH, { 0.6, 0.26 }, 0.4 },
	{ MZ_TOOTH, { 1.05, 0.26 }, 0.4 } };

const struct mz_symbol
    mz_start_symbol = { MZ_START_COLOR, MZ_DISC, .label = "S" },
    mz_goal_symbol = { MZ_GOAL_COLOR, MZ_DISC, .label = "G" },
    mz_pickup_symbol = { MZ_PICKUP_COLOR, MZ_DIAMOND, .label = "" },
    mz_guide_symbol = { MZ_GUIDE_COLOR, MZ_TRIANGLE, .label = "" },
    mz_door_symbol = { MZ_DOOR_COLOR, MZ_SQUARE, .label = "1" },
    mz_box_symbol = { MZ_BOX_COLOR, MZ_KEY, .label = "1" },
    mz_upstairs_symbol = { MZ_UPSTAIRS_COLOR, MZ_UPSTAIRS, .label = "A" },
    mz_downstairs_symbol = { MZ_DOWNSTAIRS_COLOR, MZ_DOWNSTAIRS, .label = "A" },
    mz_mouth_symbol = { .shape = MZ_MOUTH, .label = "a" };

unsigned
mz_list_legend(struct mz_named_symbol legend[MZ_LEGEND_WORDS],
    const struct mz_maze *maze, const char *words, bool with_quest)
{
	const struct mz_quest *quest = &maze->quest;
	const struct mz_graph *graph = maze->graph;
	const bool has_quest = with_quest && quest->present,
		   has_floors = graph != NULL && graph->floors > 1;
	const struct {
		const struct mz_symbol *symbol;
		bool is_drawn;
	} kinds[MZ_LEGEND_WORDS] = {
		{ &mz_door_symbol, has_quest && quest->doors.count > 0 },
		{ &mz_box_symbol, has_quest && quest->boxes.count > 0 },
		{ &mz_guide_symbol, has_quest && quest->has_guide },
		{ &mz_pickup_symbol,
		    has_quest && mz_node_set_count(&maze->pickups) > 0 },
		{ &mz_upstairs_symbol, has_floors },
		{ &mz_downstairs_symbol, has_floors },
		{ &mz_mouth_symbol,
		    graph != NULL && graph->wrap != MZ_NO_WRAP },
	};
	struct mz_text rest = mz_text_of(words);
	unsigned count = 0;

	for (size_t i = 0; i < MZ_LEGEND_WORDS; i++) {
		const struct mz_text name =
		    mz_text_trim(mz_text_field(&rest, ','));

		if (name.len > 0 && kinds[i].is_drawn)
			legend[count++] =
			    (struct mz_named_symbol){ kinds[i].symbol, name };
	}
	return count;
}

/* An end that the original's rule puts in a wall gets no symbol. */
static bool
add(struct mz_symbols *symbols, const struct mz_maze *maze,
    struct mz_symbol symbol, uint64_t node, struct mz_error *err)
{
	symbol.pos = mz_pos_of(node);
	return !mz_is_open(maze, node) ||
	    MZ_APPEND(
		symbols->items, symbols->count, symbols->cap, err, symbol);
}

/* A label has room for two digits. */
static void
add_spots(struct mz_symbols *symbols, const struct mz_maze *maze,
    struct mz_symbol symbol, const struct mz_spots *spots, struct mz_error *err)
{
	for (size_t i = 0; i < spots->count; i++) {
		const struct mz_spot *spot = &spots->items[i];

		symbol.label = strlen(spot->item) <= 2 ? spot->item : "+";
		add(symbols, maze, symbol, spot->node, err);
	}
}

static int
top_down(const void *left, const void *right)
{
	const struct mz_symbol *a = left, *b = right;

	if (!mz_pos_equals(a->pos, b->pos))
		return mz_node_at(a->pos) < mz_node_at(b->pos) ? -1 : 1;
	return (int)a->color - (int)b->color;
}

bool
mz_list_symbols(struct mz_symbols *symbols, const struct mz_maze *maze,
    struct mz_error *err)
{
	const struct mz_quest *quest = &maze->quest;

	add_spots(symbols, maze, mz_door_symbol, &quest->doors, err);
	add_spots(symbols, maze, mz_box_symbol, &quest->boxes, err);
	if (quest->has_guide)
		add(symbols, maze, mz_guide_symbol, quest->guide, err);
	for (size_t i = 0; i < mz_end_count(maze); i++) {
		const struct mz_end end = mz_end_at(maze, i);

		add(symbols, maze,
		    end.is_start ? mz_start_symbol : mz_goal_symbol, end.node,
		    err);
	}
	for (uint64_t node = 0; mz_node_set_seek(&maze->pickups, &node); node++)
		if (!add(symbols, maze, mz_pickup_symbol, node, err))
			return false;
	if (symbols->count > 0)
		qsort(symbols->items, symbols->count, sizeof *symbols->items,
		    top_down);
	return err->status == MZ_OK;
}

/* Outlines are convex, so a point is in one if it is inside every edge. */
bool
mz_shape_covers(enum mz_shape shape, double x, double y)
{
	const struct outline *outline = &outlines[shape];

	for (size_t i = 0; i < outline->count; i++) {
		const struct mz_point a = outline->at[i];
		const struct mz_point b = outline->at[(i + 1) % outline->count];

		if ((b.x - a.x) * (y - a.y) < (b.y - a.y) * (x - a.x))
			return false;
	}
	return shape != MZ_DISC || x * x + y * y <= 1;
}

void
mz_trace_shape(struct mz_path *path, enum mz_shape shape,
    struct mz_point centre, double radius)
{
	const struct outline *outline = &outlines[shape];
	struct mz_point points[MZ_COUNT(outline->at)] = { 0 };

	for (size_t i = 0; i < outline->count; i++)
		points[i] = mz_along(centre, outline->at[i], radius);
	mz_path_move(path, points[0]);
	for (size_t i = 1; i < outline->count; i++) {
		if (shape != MZ_DISC)
			mz_path_line(path, points[i]);
		else if (i % 2 == 1)
			mz_path_round_corner(
			    path, points[i], points[(i + 1) % outline->count]);
	}
}

double
mz_label_size(const struct mz_symbol *symbol, double radius, double least)
{
	if (symbol->shape >= MZ_UPSTAIRS)
		radius *= MZ_MIN(1, 1.8 / (double)strlen(symbol->label));
	else if (mz_is_end(symbol) && mz_is_long_label(symbol->label))
		radius *= 0.75;
	if (*symbol->label == '\0' || radius < least / MZ_LARGEST_SYMBOL_FONT)
		return 0;
	return MZ_MAX(MZ_SYMBOL_FONT_SIZE * radius, least);
}

static void
draw_label(struct mz_path *path, const struct mz_symbol *symbol,
    struct mz_point at, double size)
{
	mz_path_end(path);
	path->canvas->is_on_symbol = symbol->shape != MZ_MOUTH;
	path->canvas->label(path->canvas, at, size, mz_text_of(symbol->label));
	path->canvas->is_on_symbol = false;
}

/* Stairs are a disc, with a chevron that points their way beside the letters.
 * The mouth of a wrapped passage is its letters alone. */
static void
draw_link_symbol(struct mz_path *path, const struct mz_symbol *symbol,
    struct mz_point at, double radius, double size)
{
	const double down =
	    (symbol->shape == MZ_DOWNSTAIRS) - (symbol->shape == MZ_UPSTAIRS);
	const bool is_lettered = size > 0;
	const double arm = radius * (is_lettered ? 0.5 : 0.7);
	const struct mz_point tip = { at.x,
		at.y + down * radius * (is_lettered ? 0.96 : 0.45) };

	if (down != 0) {
		mz_path_fill_with(path, symbol->color);
		mz_trace_shape(path, MZ_DISC, at, 1.18 * radius);
		mz_path_use(
		    path, (struct mz_pen){ MZ_LABEL_COLOR, arm / 2.5, true });
		mz_path_move(
		    path, mz_along(tip, (struct mz_point){ -1, -down }, arm));
		mz_path_line(path, tip);
		mz_path_line(
		    path, mz_along(tip, (struct mz_point){ 1, -down }, arm));
	}
	at.y += down != 0 ? 0.36 * size - 0.3 * down * radius : 0.3 * size;
	if (is_lettered)
		draw_label(path, symbol, at, size);
}

void
mz_draw_symbol(struct mz_path *path, const struct mz_symbol *symbol,
    struct mz_point at, double radius, double least_font_size)
{
	const double size = mz_label_size(symbol, radius, least_font_size);

	if (symbol->shape >= MZ_UPSTAIRS) {
		draw_link_symbol(path, symbol, at, radius, size);
		return;
	}
	mz_path_fill_with(path, symbol->color);
	if (symbol->shape == MZ_KEY) {
		for (size_t i = 0; i < MZ_KEY_PARTS; i++)
			mz_trace_shape(path, mz_key_parts[i].shape,
			    mz_along(at, mz_key_parts[i].at, radius),
			    mz_key_parts[i].radius * radius);
		at = mz_along(at, mz_key_parts[0].at, radius);
	} else {
		mz_trace_shape(path, symbol->shape, at, radius);
	}
	at.y += size / MZ_SYMBOL_FONT_SIZE / 2;
	if (size > 0)
		draw_label(path, symbol, at, size);
}
