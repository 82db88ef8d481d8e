#include "render/figure.h"

/* A cell and its wall take USUAL_PITCH pixels together, unless that would make
 * the picture longer than USUAL_LONGEST. */
#define USUAL_PITCH 20U
#define USUAL_LONGEST 4000U

/* Counts the open positions that lie beside a solid cell, be it diagonally. */
static uint64_t
count_beside_solid_cells(const struct mz_grid *grid)
{
	const uint64_t last_word_mask = (UINT64_C(1) << grid->width % 64) - 1;
	uint64_t count = 0;

	for (uint32_t y = 0; y < grid->height; y++) {
		/* The nearest rows of cells may both be this row itself. */
		const uint32_t upper = y > 0 ? (y - 1) | 1 : 1;
		const uint32_t lower = y + 1 < grid->height ? y | 1 : y - 1;
		const uint64_t *row = mz_grid_row(grid, y);
		const uint64_t *above = mz_grid_row(grid, upper);
		const uint64_t *below = mz_grid_row(grid, lower);
		uint64_t carry = 0;

		for (size_t i = 0; i < grid->stride; i++) {
			uint64_t solid = ~(above[i] & below[i]) & MZ_ODD_BITS;

			if (i == grid->stride - 1)
				solid &= last_word_mask;
			count += mz_popcount(
			    row[i] & (solid | solid >> 1 | solid << 1 | carry));
			carry = solid >> 63;
		}
	}
	return count;
}

/* Thin walls would squeeze any corridor that does not run through cells. The
 * ends of a masked maze do not count, as they are gaps with solid cells
 * outside. */
static bool
suits_thin_walls(const struct mz_maze *maze)
{
	const struct mz_grid *grid = &maze->grid;
	uint64_t gaps = 0;

	if (grid->width % 2 == 0 || grid->height % 2 == 0 || grid->height < 3)
		return false;
	for (size_t i = 0; i < mz_end_count(maze); i++) {
		const struct mz_pos end = mz_pos_of(mz_end_at(maze, i).node);

		gaps += (end.x + end.y) % 2 == 1 &&
		    !mz_grid_on_border(grid, end) &&
		    mz_popcount(mz_grid_ways(grid, end)) == 1;
	}
	return count_beside_solid_cells(grid) <= gaps;
}

static void
choose_sizes(struct mz_figure *figure, struct mz_figure_options options)
{
	const struct mz_grid *grid = &figure->maze->grid;
	const uint32_t fitting =
	    2 * USUAL_LONGEST / MZ_MAX(grid->width - 1, grid->height);
	const uint32_t pitch = MZ_MAX(MZ_MIN(fitting, USUAL_PITCH), 2);
	const uint32_t usual_wall = MZ_MAX(pitch / 10, 1);

	if (figure->thin) {
		figure->wall = options.wall > 0 ? options.wall : usual_wall;
		figure->corridor = options.corridor > 0 ? options.corridor :
							  pitch - usual_wall;
	} else {
		const uint32_t asked =
		    options.corridor > 0 ? options.corridor : options.wall;

		figure->corridor = asked > 0 ? asked : pitch * 3 / 5;
		figure->wall = figure->corridor;
	}
	figure->width = mz_edge(figure, grid->width);
	figure->height = mz_edge(figure, grid->height);
}

struct mz_figure_options
mz_figure_options(
    const struct mz_render_options *options, const struct mz_drawing *drawing)
{
	return (struct mz_figure_options){
		.wall = (uint32_t)options->wall_width,
		.corridor = (uint32_t)options->corridor_width,
		.route = !options->no_solution,
		.symbols = true,
		.heat = drawing->heat,
	};
}

bool
mz_figure_init(struct mz_figure *figure, const struct mz_maze *maze,
    struct mz_figure_options options, struct mz_error *err)
{
	*figure = (struct mz_figure){ .maze = maze,
		.thin = suits_thin_walls(maze),
		.route = options.route && maze->route.known,
		.heat = options.heat };
	choose_sizes(figure, options);
	return !options.symbols || mz_list_symbols(&figure->symbols, maze, err);
}

bool
mz_end_stands_outside(const struct mz_figure *figure, struct mz_pos pos)
{
	return figure->thin && !mz_is_cell(pos) &&
	    mz_popcount(mz_grid_ways(&figure->maze->grid, pos)) == 1;
}

struct mz_point
mz_point_of(const struct mz_figure *figure, struct mz_pos pos, bool is_end)
{
	const unsigned ways = mz_grid_ways(&figure->maze->grid, pos);
	const double outwards = (figure->corridor + figure->wall) / 2.0;
	struct mz_point point = { mz_middle(figure, pos.x),
		mz_middle(figure, pos.y) };

	if (!is_end || !mz_end_stands_outside(figure, pos))
		return point;
	if (ways == 1U << MZ_WEST)
		point.x += outwards;
	else if (ways == 1U << MZ_EAST)
		point.x -= outwards;
	else if (ways == 1U << MZ_NORTH)
		point.y += outwards;
	else if (ways == 1U << MZ_SOUTH)
		point.y -= outwards;
	return point;
}

void
mz_figure_free(struct mz_figure *figure)
{
	mz_free(figure->symbols.items);
}
