#include "render/figure.h"

#include <stdlib.h>

#include "square/flood.h"

/* A cell and its wall, unless that would make the picture longer than this. */
#define USUAL_PITCH 20U
#define USUAL_LONGEST 4000U

/* All are over half as bright as white, so that none is taken for wall if the
 * picture is read back, and a black label shows on each. */
static const uint32_t colors[MZ_HEAT_COLOR] = { [MZ_BLACK] = 0x000000,
	[MZ_WHITE] = 0xFFFFFF,
	[MZ_ROUTE_COLOR] = 0xFF5540,
	[MZ_PICKUP_COLOR] = 0xF2B300,
	[MZ_GUIDE_COLOR] = 0x26B5AD,
	[MZ_GOAL_COLOR] = 0xFF7A70,
	[MZ_START_COLOR] = 0x52C878,
	[MZ_BOX_COLOR] = 0xF0A35E,
	[MZ_DOOR_COLOR] = 0xC78BEB };

const struct mz_outline mz_outlines[] = {
	[MZ_DISC] = { 8,
	    { { 0, -1 }, { 1, -1 }, { 1, 0 }, { 1, 1 }, { 0, 1 }, { -1, 1 },
		{ -1, 0 }, { -1, -1 } } },
	[MZ_SQUARE] = { 4, { { -1, -1 }, { 1, -1 }, { 1, 1 }, { -1, 1 } } },
	[MZ_DIAMOND] = { 4, { { 0, -1 }, { 1, 0 }, { 0, 1 }, { -1, 0 } } },
	[MZ_TRIANGLE] = { 3, { { 0, -0.8 }, { 0.8, 0.7 }, { -0.8, 0.7 } } },
	[MZ_HOUSE] = { 5,
	    { { 0, -1 }, { 0.9, -0.3 }, { 0.9, 0.9 }, { -0.9, 0.9 },
		{ -0.9, -0.3 } } },
};

uint32_t
mz_rgb(unsigned color)
{
	static const uint32_t ramp[] = { 0xFFFBC8, 0xB4E6B4, 0x6CC8DC,
		0x8884E0 };
	const unsigned span = MZ_HEAT_LEVELS / (MZ_COUNT(ramp) - 1);
	uint32_t rgb = 0;

	if (color < MZ_HEAT_COLOR)
		return colors[color];
	color -= MZ_HEAT_COLOR;
	for (unsigned shift = 0; shift < 24; shift += 8)
		rgb |= ((ramp[color / span] >> shift & 0xFF) *
			       (span - color % span) +
			   (ramp[color / span + 1] >> shift & 0xFF) *
			       (color % span)) /
			span
		    << shift;
	return rgb;
}

/* Labels each level, given how far the last one is; or finds that out. */
static bool
flood_heat(const struct mz_maze *maze, uint8_t *heat, uint64_t *farthest,
    struct mz_error *err)
{
	struct mz_flood flood;
	bool ok = mz_flood_init(&flood, &maze->grid, MZ_BY_POSITION, err) &&
	    mz_flood_source(&flood, mz_pos_of(maze->start), err);

	for (; ok && flood.level.count > 0;
	     ok = mz_flood_advance(&flood, err)) {
		*farthest = MZ_MAX(*farthest, flood.distance);
		for (size_t i = 0; heat != NULL && i < flood.level.count; i++) {
			const struct mz_pos pos = mz_flood_pos(&flood, i);

			heat[(size_t)pos.y * maze->grid.width + pos.x] =
			    (uint8_t)(1 +
				flood.distance * (MZ_HEAT_LEVELS - 1) /
				    *farthest);
		}
	}
	mz_flood_free(&flood);
	return ok;
}

uint8_t *
mz_heat_map(const struct mz_maze *maze, struct mz_error *err)
{
	uint64_t farthest = 1;
	uint8_t *heat = NULL;

	if (maze->has_start || mz_maze_need_ends(maze, err))
		heat = mz_alloc(
		    (uint64_t)maze->grid.width * maze->grid.height, 1, err);
	if (heat == NULL || !mz_grid_get(&maze->grid, mz_pos_of(maze->start)) ||
	    (flood_heat(maze, NULL, &farthest, err) &&
		flood_heat(maze, heat, &farthest, err)))
		return heat;
	mz_free(heat);
	return NULL;
}

/* Open positions that are no cell, but touch one that is wall. */
static uint64_t
count_narrows(const struct mz_grid *grid)
{
	uint64_t count = 0;

	for (uint32_t y = 0; y < grid->height; y++) {
		const uint64_t *row = mz_grid_row(grid, y);
		const uint64_t *above = mz_grid_row(grid,
		    y % 2 == 1 ? y :
			y > 0  ? y - 1 :
				 1);
		const uint64_t *below = mz_grid_row(grid,
		    y % 2 == 1		     ? y :
			y + 1 < grid->height ? y + 1 :
					       y - 1);
		uint64_t carry = 0;

		for (size_t i = 0; i < grid->stride; i++) {
			uint64_t solid = ~(above[i] & below[i]) & MZ_ODD_BITS;

			if (i == grid->stride - 1)
				solid &= (UINT64_C(1) << grid->width % 64) - 1;
			count += mz_popcount(
			    row[i] & (solid | solid >> 1 | solid << 1 | carry));
			carry = solid >> 63;
		}
	}
	return count;
}

/* Thin walls would squeeze any corridor that does not run through cells. The
 * ends of a shape are let off: they are gaps with solid ground outside. */
static bool
suits_thin_walls(const struct mz_maze *maze)
{
	const struct mz_grid *grid = &maze->grid;
	uint64_t gaps = 0;

	if (grid->width % 2 == 0 || grid->height % 2 == 0 || grid->height < 3)
		return false;
	for (size_t i = !maze->has_start; i <= maze->goals.count; i++) {
		const struct mz_pos end = i > 0 ?
		    mz_pos_of(maze->goals.items[i - 1]) :
		    mz_pos_of(maze->start);

		gaps += (end.x + end.y) % 2 == 1 &&
		    !mz_grid_on_border(grid, end) &&
		    mz_popcount(mz_grid_ways(grid, end)) == 1;
	}
	return count_narrows(grid) <= gaps;
}

static void
choose_sizes(struct mz_figure *figure, struct mz_figure_options options)
{
	const struct mz_grid *grid = &figure->maze->grid;
	const uint32_t fitting =
	    2 * USUAL_LONGEST / MZ_MAX(grid->width - 1, grid->height);
	const uint32_t pitch = MZ_MAX(MZ_MIN(fitting, USUAL_PITCH), 2);

	figure->wall = options.wall > 0 ? options.wall : MZ_MAX(pitch / 10, 1);
	figure->corridor = options.corridor > 0 ? options.corridor :
						  pitch - MZ_MAX(pitch / 10, 1);
	if (!figure->thin && options.corridor == 0)
		figure->corridor =
		    options.wall > 0 ? options.wall : pitch * 3 / 5;
	if (!figure->thin)
		figure->wall = figure->corridor;
	figure->width = mz_edge(figure, grid->width);
	figure->height = mz_edge(figure, grid->height);
}

static bool
add_symbol(
    struct mz_figure *figure, struct mz_symbol symbol, struct mz_error *err)
{
	struct mz_symbol *symbols;

	if (!mz_grid_get(&figure->maze->grid, symbol.pos))
		return true;
	symbols = mz_grow(figure->symbols, &figure->symbol_cap,
	    (uint64_t)figure->symbol_count + 1, sizeof symbol, err);
	if (symbols == NULL)
		return false;
	figure->symbols = symbols;
	symbols[figure->symbol_count++] = symbol;
	return true;
}

static bool
add_spots(struct mz_figure *figure, const struct mz_spots *spots,
    enum mz_color color, enum mz_shape shape, struct mz_error *err)
{
	for (const struct mz_spot *spot = spots->items;
	     spot != NULL && spot < spots->items + spots->count; spot++)
		if (!add_symbol(figure,
			(struct mz_symbol){ mz_pos_of(spot->node), color, shape,
			    strlen(spot->item) <= 2 ? spot->item : "+" },
			err))
			return false;
	return true;
}

static int
top_down(const void *left, const void *right)
{
	const struct mz_symbol *a = left, *b = right;
	const uint64_t first = mz_node_at(a->pos) << 8 | a->color,
		       second = mz_node_at(b->pos) << 8 | b->color;

	return (first > second) - (first < second);
}

static bool
list_symbols(struct mz_figure *figure, struct mz_error *err)
{
	const struct mz_maze *maze = figure->maze;
	const struct mz_quest *quest = &maze->quest;
	bool ok =
	    add_spots(figure, &quest->doors, MZ_DOOR_COLOR, MZ_SQUARE, err) &&
	    add_spots(figure, &quest->boxes, MZ_BOX_COLOR, MZ_HOUSE, err) &&
	    (!quest->has_guide ||
		add_symbol(figure,
		    (struct mz_symbol){ mz_pos_of(quest->guide), MZ_GUIDE_COLOR,
			MZ_TRIANGLE, "" },
		    err)) &&
	    (!maze->has_start ||
		add_symbol(figure,
		    (struct mz_symbol){
			mz_pos_of(maze->start), MZ_START_COLOR, MZ_DISC, "S" },
		    err));

	for (size_t i = 0; ok && i < maze->goals.count; i++)
		ok = add_symbol(figure,
		    (struct mz_symbol){ mz_pos_of(maze->goals.items[i]),
			MZ_GOAL_COLOR, MZ_DISC, "G" },
		    err);
	for (struct mz_pos pos = { 0, 0 };
	     ok && mz_grid_seek(&maze->pickups.bits, &pos); pos.x++)
		ok = add_symbol(figure,
		    (struct mz_symbol){ pos, MZ_PICKUP_COLOR, MZ_DIAMOND, "" },
		    err);
	if (figure->symbol_count > 0)
		qsort(figure->symbols, figure->symbol_count,
		    sizeof *figure->symbols, top_down);
	return ok;
}

bool
mz_figure_init(struct mz_figure *figure, const struct mz_maze *maze,
    struct mz_figure_options options, struct mz_error *err)
{
	*figure = (struct mz_figure){ .maze = maze,
		.thin = suits_thin_walls(maze),
		.route = options.route && maze->route.known };
	choose_sizes(figure, options);
	return (!options.symbols || list_symbols(figure, err)) &&
	    (!options.heat || (figure->heat = mz_heat_map(maze, err)) != NULL);
}

struct mz_point
mz_point_of(const struct mz_figure *figure, struct mz_pos pos, bool is_end)
{
	const unsigned ways = mz_grid_ways(&figure->maze->grid, pos);
	struct mz_point point = { mz_middle(figure, pos.x),
		mz_middle(figure, pos.y) };
	const double out = (figure->corridor + figure->wall) / 2.0;

	if (is_end && figure->thin && !mz_is_cell(pos) &&
	    mz_popcount(ways) == 1) {
		point.x += ways == 1U << MZ_WEST ? out :
		    ways == 1U << MZ_EAST	 ? -out :
						   0;
		point.y += ways == 1U << MZ_NORTH ? out :
		    ways == 1U << MZ_SOUTH	  ? -out :
						    0;
	}
	return point;
}

void
mz_figure_free(struct mz_figure *figure)
{
	mz_free(figure->symbols);
	mz_free(figure->heat);
}
