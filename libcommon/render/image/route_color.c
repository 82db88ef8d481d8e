#include "render/image/route_color.h"

#include "maze/walk.h"

static const uint32_t colors[] = { MZ_OVER_RED, 0x1068FF, 0xFFC000 };
#define COLORS MZ_COUNT(colors)

/* A pixel with less than this between its channels is grey, and has no hue. */
#define LEAST_CHROMA 40

/* A colour clashes if over this share of the walls or the route has its hue. */
#define TOLERATED_SHARE 0.15

#define MOST_ROWS_SAMPLED 100U

struct tally {
	uint64_t samples, alike[COLORS];
};

/* Returns the hue in degrees, or a negative number for a grey. */
static int
hue_of(int red, int green, int blue)
{
	const int most = MZ_MAX(red, MZ_MAX(green, blue));
	const int chroma = most - MZ_MIN(red, MZ_MIN(green, blue));

	if (chroma < LEAST_CHROMA)
		return -1;
	if (most == red)
		return (360 + 60 * (green - blue) / chroma) % 360;
	if (most == green)
		return 120 + 60 * (blue - red) / chroma;
	return 240 + 60 * (red - green) / chroma;
}

static bool
has_hue_of(const uint8_t *rgb, uint32_t color)
{
	const int hue = hue_of(rgb[0], rgb[1], rgb[2]);
	const int other =
	    hue_of(color >> 16 & 0xFF, color >> 8 & 0xFF, color & 0xFF);
	const int turn = (hue - other + 360) % 360;

	return hue >= 0 && MZ_MIN(turn, 360 - turn) <= 30;
}

static void
sample(struct tally *tally, const struct mz_pixels *pixels,
    const struct mz_picture_map *map, uint64_t node)
{
	const struct mz_point at = mz_picture_middle(map, mz_pos_of(node));

	if (!(at.x >= 0 && at.x < pixels->width && at.y >= 0 &&
		at.y < pixels->height))
		return;
	tally->samples++;
	for (size_t i = 0; i < COLORS; i++)
		tally->alike[i] += has_hue_of(
		    mz_pixel_at(pixels, (uint32_t)at.x, (uint32_t)at.y),
		    colors[i]);
}

static double
share_alike(const struct tally *tally, size_t color)
{
	return (double)tally->alike[color] / (double)MZ_MAX(tally->samples, 1);
}

/* Only walls beside floor count, since the rest may be a sealed margin. */
static void
sample_walls(struct tally *tally, const struct mz_pixels *pixels,
    const struct mz_picture_map *map, const struct mz_grid *grid)
{
	for (uint32_t y = 0; y < grid->height;
	     y += 1 + grid->height / MOST_ROWS_SAMPLED)
		for (struct mz_pos pos = { 0, y }; pos.x < grid->width; pos.x++)
			if (!mz_grid_get(grid, pos) &&
			    mz_grid_ways(grid, pos) != 0)
				sample(tally, pixels, map, mz_node_at(pos));
}

uint32_t
mz_route_color(const struct mz_pixels *pixels, const struct mz_picture_map *map,
    const struct mz_maze *maze)
{
	struct mz_walk walk = mz_walk_from_start(maze, &maze->route);
	struct tally route = { 0 }, walls = { 0 };

	while (mz_walk_on(&walk))
		sample(&route, pixels, map, walk.node);
	sample_walls(&walls, pixels, map, &maze->grid);
	for (size_t i = 0; i < COLORS; i++)
		if (share_alike(&route, i) <= TOLERATED_SHARE &&
		    share_alike(&walls, i) <= TOLERATED_SHARE)
			return colors[i];
	return colors[0];
}
