/* Gives a figure its symbols, and keeps them from hiding each other. */
#include "render/figure.h"
#include "render/rim.h"

/* A badge's offset from the middle, in x and in y, in its own radii. */
#define BADGE_OFFSET 1.5

/* A label of more than one character does not fit a disc, and needs an arrow.
 */
static void
relabel(struct mz_figure *figure, enum mz_color color, const char *label)
{
	for (size_t i = 0; i < figure->symbols.count; i++)
		if (figure->symbols.items[i].color == color)
			figure->symbols.items[i].label = label;
	if (mz_is_long_label(label))
		figure->arrow = mz_usual_arrow(figure);
}

static bool
is_inside(const struct mz_figure *figure, const struct mz_symbol *symbol)
{
	return !mz_is_end(symbol) ||
	    !mz_end_stands_outside(figure, symbol->pos);
}

/* Symbols on one position are sorted from the bottom layer up, so each one that
 * has a successor there would be hidden, and becomes a badge. */
static void
make_badges(struct mz_figure *figure)
{
	for (size_t i = 1; i < figure->symbols.count; i++) {
		const struct mz_symbol *over = &figure->symbols.items[i];
		struct mz_symbol *under = &figure->symbols.items[i - 1];

		under->is_badge = mz_pos_equals(under->pos, over->pos) &&
		    !mz_is_end(under) && is_inside(figure, over);
	}
}

/* In a lattice, a symbol in a doorway would overlap one in the next cell. */
static void
find_crowded(struct mz_figure *figure, enum mz_dir dir)
{
	struct mz_symbol *items = figure->symbols.items;
	const size_t count = figure->symbols.count;

	for (size_t i = 0, first = 0; i < count; i++) {
		const uint64_t next = mz_node_at(mz_step(items[i].pos, dir));

		while (first < count && mz_node_at(items[first].pos) < next)
			first++;
		for (size_t j = first;
		     j < count && mz_node_at(items[j].pos) == next; j++)
			if (is_inside(figure, &items[i]) &&
			    is_inside(figure, &items[j]))
				items[i].is_crowded = items[j].is_crowded =
				    true;
	}
}

bool
mz_add_symbols(struct mz_figure *figure, struct mz_error *err)
{
	if (!mz_list_symbols(&figure->symbols, figure->maze, err))
		return false;
	if (mz_has_room_for_badges(figure)) {
		make_badges(figure);
		if (figure->thin && figure->maze->graph == NULL) {
			find_crowded(figure, MZ_EAST);
			find_crowded(figure, MZ_SOUTH);
		}
	}
	relabel(figure, MZ_START_COLOR, figure->start_label);
	relabel(figure, MZ_GOAL_COLOR, figure->goal_label);
	return true;
}

bool
mz_figure_init(struct mz_figure *figure, const struct mz_maze *maze,
    struct mz_figure_options options, struct mz_error *err)
{
	*figure = mz_bare_figure(maze, options);
	return mz_fit_rim(figure, err) &&
	    (!options.symbols || mz_add_symbols(figure, err));
}

struct mz_point
mz_symbol_centre(const struct mz_figure *figure, const struct mz_symbol *symbol,
    bool may_stand_outside)
{
	/* Each kind of badge has its own corner, so none hides another. */
	static const struct mz_point corners[MZ_HEAT_COLOR] = {
		[MZ_PICKUP_COLOR] = { 1, -1 },
		[MZ_GUIDE_COLOR] = { -1, -1 },
		[MZ_BOX_COLOR] = { -1, 1 },
		[MZ_DOOR_COLOR] = { 1, 1 }
	};
	const struct mz_point middle = mz_point_of(
	    figure, symbol->pos, may_stand_outside && mz_is_end(symbol));

	if (!symbol->is_badge)
		return middle;
	return mz_along(middle, corners[symbol->color],
	    BADGE_OFFSET * mz_symbol_radius(figure, symbol));
}
