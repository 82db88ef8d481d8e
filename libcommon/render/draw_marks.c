/* Draws a figure's ends, pickups, quest and key, and the whole of it. */
#include "render/draw.h"

#include <stdio.h>

#include "render/arrows.h"

/* The icon is drawn about `at`, at `scale` times the size that it has in its
 * place. */
static void
draw_icon(struct mz_path *path, const struct mz_icon_place *place,
    struct mz_point at, double scale)
{
	const struct mz_point size = { 2 * scale * place->half.x,
		2 * scale * place->half.y };

	mz_path_end(path);
	path->canvas->icon(
	    path->canvas, place->icon, mz_along(at, size, -0.5), size);
}

/* A disc has the first character of its label. If the other end's label begins
 * the same, it also has the first character in which they differ. */
static void
draw_disc(struct mz_path *path, const struct mz_figure *figure,
    struct mz_symbol end, struct mz_point at, double radius)
{
	struct mz_text own = mz_text_of(end.label);
	struct mz_text other =
	    mz_text_of(end.color == MZ_START_COLOR ? figure->goal_label :
						     figure->start_label);
	const struct mz_text first = mz_text_characters(&own, 1);
	struct mz_text second = { "", 0 };
	bool is_alike = mz_text_equals(first, mz_text_characters(&other, 1));
	char initials[2 * 4 + 1];

	while (is_alike && own.len + other.len > 0) {
		second = mz_text_characters(&own, 1);
		is_alike =
		    mz_text_equals(second, mz_text_characters(&other, 1));
	}
	snprintf(initials, sizeof initials, "%.*s%.*s", (int)first.len,
	    first.at, is_alike ? 0 : (int)second.len, second.at);
	end.label = initials;
	mz_draw_symbol(path, &end, at, radius, figure->least_font_size);
}

/* What is drawn next belongs to this symbol, or to none if it is NULL. */
static void
classify(struct mz_path *path, const struct mz_symbol *symbol)
{
	const char *class = NULL;

	if (symbol != NULL && mz_is_end(symbol))
		class = symbol->color == MZ_START_COLOR ? "start" : "goal";
	if (class != path->canvas->class)
		mz_path_end(path);
	path->canvas->class = class;
}

static void
draw_key(struct mz_path *path, const struct mz_figure *figure)
{
	const struct mz_figure_key key = mz_key_of_figure(figure);

	for (size_t i = 0; i < key.count; i++) {
		const struct mz_key_entry *entry = &key.entries[i];
		const struct mz_symbol *symbol = entry->named.symbol;
		const struct mz_icon_place *place = symbol->place;

		classify(path, symbol);
		if (place != NULL)
			draw_icon(path, place, entry->symbol,
			    key.radius / MZ_MAX(place->half.x, place->half.y));
		else if (mz_is_end(symbol))
			draw_disc(
			    path, figure, *symbol, entry->symbol, key.radius);
		else
			mz_draw_symbol(
			    path, symbol, entry->symbol, key.radius, 0);
		mz_path_end(path);
		path->canvas->label(path->canvas, entry->words, key.font_size,
		    entry->named.words);
	}
}

/* The middle of a round maze has room for a disc to match the arrows. */
static bool
is_at_hub(const struct mz_figure *figure, const struct mz_symbol *symbol)
{
	const struct mz_graph *graph = figure->maze->graph;

	return figure->arrow > 0 && mz_is_end(symbol) && graph != NULL &&
	    graph->ring_sizes != NULL && symbol->pos.y % graph->height == 0;
}

/* In a figure with arrows, an end inside the maze that is too small to find
 * gets a ring round it. */
static void
draw_symbol(struct mz_path *path, const struct mz_figure *figure,
    const struct mz_symbol *symbol)
{
	const double radius = mz_symbol_radius(figure, symbol) *
	    (is_at_hub(figure, symbol) ? 2 : 1);
	const struct mz_point at = mz_symbol_centre(figure, symbol, true);
	const struct mz_icon_place *place = symbol->place;

	classify(path, symbol);
	if (place != NULL)
		draw_icon(path, place, place->middle, 1);
	if (mz_is_end(symbol) && mz_draw_arrow(path, figure, symbol))
		return;
	if (mz_is_end(symbol) &&
	    (place != NULL ? MZ_MAX(place->half.x, place->half.y) : radius) <
		figure->arrow / 4) {
		mz_path_use(path,
		    (struct mz_pen){ symbol->color, figure->arrow / 8, true });
		mz_trace_shape(path, MZ_DISC, at, figure->arrow / 2);
	}
	if (place != NULL)
		return;
	if (mz_is_end(symbol))
		draw_disc(path, figure, *symbol, at, radius);
	else
		mz_draw_symbol(
		    path, symbol, at, radius, figure->least_font_size);
}

static void
draw_marks(struct mz_path *path, const struct mz_figure *figure)
{
	const struct mz_symbols *symbols = &figure->symbols;

	for (enum mz_layer layer = 0; layer < MZ_LAYERS; layer++)
		for (size_t i = 0; i < symbols->count; i++)
			if (mz_layer_of(&symbols->items[i]) == layer)
				draw_symbol(path, figure, &symbols->items[i]);
	draw_key(path, figure);
	classify(path, NULL);
}

void
mz_draw_figure(struct mz_canvas *canvas, const struct mz_figure *figure)
{
	const struct mz_theme *theme = canvas->theme;
	struct mz_path path = { .canvas = canvas };

	if (theme != NULL && theme->floor != theme->ground && !figure->inset)
		mz_draw_floor(&path, figure, MZ_FLOOR_COLOR);
	mz_draw_heat(&path, figure);
	mz_draw_walls(&path, figure);
	if (figure->route)
		mz_draw_route(&path, figure);
	draw_marks(&path, figure);
	if (figure->maze->graph != NULL)
		mz_draw_links(&path, figure);
	mz_path_end(&path);
}
