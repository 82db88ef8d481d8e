/* The first-person view of a square maze, by ray casting.
 *
 * Each position is a cube of side 1. One ray for each column of pixels finds
 * the wall, and the things in the corridors are then drawn as flat billboards,
 * from far to near. Coordinates are relative to the player, as so far right and
 * so far ahead, so that little here depends on which way the player faces. */
#include "game/full_screen/ui.h"

#include <stdlib.h>

/* Nothing further ahead than this is seen, so a picture's cost is bounded. */
#define MAX_DEPTH 24

/* The eye is this far behind the middle of its position, so that the openings
 * on either side come into view. */
#define EYE_SETBACK 0.45

enum color {
	NIGHT = 233,
	SKY = 153,
	GRASS = 71,
	DARK_TILE = 236,
	LIGHT_TILE = 238,
	TRAIL = 24,
	BRIGHTEST_WALL = 253,
	DARKEST_WALL = 239,
	WHITE = 231
};

struct pixel {
	uint8_t color;

	/* Without 256 colours these are used instead: the brightness of a wall,
	 * or 0 for no wall, and the letter of anything else. */
	uint8_t shade;
	uint16_t letter;

	bool is_label; /* the letter is to show even in colour */
};

struct camera {
	const struct mz_game_ui *ui;
	const struct mz_look *look;
	struct mz_pos size;
	double focal_length; /* pixels for a length of 1 at a depth of 1 */
	struct pixel *pixels;
	double depth[MZ_MAX_COLUMNS]; /* of the wall in each column */
};

struct hit {
	double depth;
	double along; /* where on the face, from 0 to 1 */
	bool is_side, is_outside;
	struct mz_sprite sprite;
};

static struct mz_pos
position_of(const struct camera *camera, int right, int ahead)
{
	const struct mz_pos player = mz_pos_of(camera->ui->game->player.node);
	const struct mz_pos way =
	    mz_step((struct mz_pos){ 0, 0 }, camera->ui->facing);

	return (struct mz_pos){ player.x + way.x * (uint32_t)ahead -
		    way.y * (uint32_t)right,
		player.y + way.y * (uint32_t)ahead + way.x * (uint32_t)right };
}

static int
round_to_int(double value)
{
	const int size = (int)(fabs(value) + 0.5);

	return value < 0 ? -size : size;
}

/* Steps through the grid to the first thing that blocks the view. The ray goes
 * `slope` to the right for each 1 ahead. */
static struct hit
cast_ray(const struct camera *camera, double slope)
{
	const int sideways = slope < 0 ? -1 : 1;
	struct hit hit = { 0 };

	for (int right = 0, ahead = 0; ahead < MAX_DEPTH;) {
		const double to_front = ahead + 0.5 + EYE_SETBACK;
		const double side = right + 0.5 * sideways;
		struct mz_pos pos;

		hit.is_side = fabs(slope * to_front) > fabs(side);
		hit.depth = hit.is_side ? side / slope : to_front;
		right += hit.is_side ? sideways : 0;
		ahead += !hit.is_side;
		hit.along = 0.5 +
		    (hit.is_side ? hit.depth - EYE_SETBACK - ahead :
				   slope * hit.depth - right);
		pos = position_of(camera, right, ahead);
		hit.is_outside =
		    !mz_grid_has(&camera->ui->game->maze->grid, pos);
		hit.sprite = mz_sprite_at_pos(camera->ui, camera->look, pos);
		if (hit.is_outside || hit.sprite.mark == MZ_MARK_WALL ||
		    mz_is_fog_mark(hit.sprite.mark) ||
		    mz_is_door_mark(hit.sprite.mark))
			break;
	}
	return hit;
}

#define SHADES 5U

/* Walls darken with distance. Those along the view are darker than those across
 * it, and a seam shows where one position ends. */
static struct pixel
wall_pixel(const struct camera *camera, const struct hit *hit)
{
	const double seam =
	    MZ_MAX(0.04, 0.5 * hit->depth / camera->focal_length);
	const bool on_seam =
	    hit->depth < 6 && fabs(hit->along - 0.5) > 0.5 - seam;
	const double darkness =
	    1.1 * hit->depth + 3 * hit->is_side + 2 * on_seam;
	const unsigned steps =
	    (unsigned)MZ_MIN(darkness, BRIGHTEST_WALL - DARKEST_WALL);

	return (struct pixel){ .color = (uint8_t)(BRIGHTEST_WALL - steps),
		.shade =
		    (uint8_t)(SHADES - 1 - MZ_MIN(steps / 3, SHADES - 2)) };
}

/* `drop` is how far below the horizon the pixel is. */
static struct pixel
face_pixel(const struct camera *camera, const struct hit *hit, double drop)
{
	const struct mz_sprite *sprite = &hit->sprite;
	const bool is_middle = drop >= 0 && drop < 1 &&
	    fabs(hit->along - 0.5) <= 0.51 * hit->depth / camera->focal_length;

	if (hit->is_outside)
		return (struct pixel){ .color = drop < 0 ? SKY : GRASS };
	if (mz_is_fog_mark(sprite->mark))
		return (
		    struct pixel){ sprite->color, 1, sprite->narrow, false };
	if (mz_is_door_mark(sprite->mark))
		return (struct pixel){ sprite->color, 0,
			is_middle ? sprite->narrow : (uint16_t)sprite->mark,
			is_middle };
	if (sprite->mark == MZ_MARK_WALL)
		return wall_pixel(camera, hit);
	return (struct pixel){ .color = NIGHT };
}

static struct pixel
floor_pixel(const struct camera *camera, double slope, double drop)
{
	const double depth = 0.5 * camera->focal_length / drop;
	const struct mz_pos pos = position_of(camera,
	    round_to_int(slope * depth), round_to_int(depth - EYE_SETBACK));

	if (mz_node_set_has(&camera->ui->trail, mz_node_at(pos)))
		return (struct pixel){ .color = TRAIL };
	return (struct pixel){ .color = (pos.x + pos.y) % 2 ? DARK_TILE :
							      LIGHT_TILE };
}

static void
draw_column(struct camera *camera, uint32_t x)
{
	const double slope =
	    (x + 0.5 - camera->size.x / 2.0) / camera->focal_length;
	const struct hit hit = cast_ray(camera, slope);
	const double half_height = 0.5 * camera->focal_length / hit.depth;

	camera->depth[x] = hit.depth;
	for (uint32_t y = 0; y < camera->size.y; y++) {
		const double drop = y + 0.5 - camera->size.y / 2.0;
		struct pixel *pixel = &camera->pixels[y * camera->size.x + x];

		if (fabs(drop) <= half_height)
			*pixel = face_pixel(camera, &hit, drop);
		else if (drop > 0)
			*pixel = floor_pixel(camera, slope, drop);
		else
			*pixel = (struct pixel){ .color = NIGHT };
	}
}

/* A billboard is a diamond or a square, whose middle is `drop` below the
 * eye. */
static const struct billboard {
	enum mz_mark mark;
	double radius, drop;
	bool is_diamond;
} billboards[] = {
	{ MZ_MARK_PICKUP, 0.18, 0.1, true },
	{ MZ_MARK_BOX, 0.2, 0.3, false },
	{ MZ_MARK_GUIDE, 0.25, 0.2, true },
	{ MZ_MARK_HINT, 0.2, 0.25, true },
	{ MZ_MARK_GOAL, 0.3, 0, false },
	{ MZ_MARK_GHOST, 0.3, 0.1, true },
	{ MZ_MARK_CHASER, 0.4, 0.1, true },
};

static void
draw_billboard(struct camera *camera, int right, int ahead,
    const struct billboard *billboard, const struct mz_sprite *sprite)
{
	const struct mz_pos size = camera->size;
	const double depth = ahead + EYE_SETBACK;
	const double scale = camera->focal_length / depth;
	const int radius = (int)(billboard->radius * scale);
	const int middle_x = (int)size.x / 2 + round_to_int(right * scale);
	const int middle_y =
	    (int)size.y / 2 + round_to_int(billboard->drop * scale);
	struct pixel pixel = { sprite->color, .letter = sprite->narrow };

	for (int dy = -radius; dy <= radius; dy++) {
		const int reach = radius - billboard->is_diamond * abs(dy);

		for (int dx = -reach; dx <= reach; dx++) {
			const uint32_t x = (uint32_t)(middle_x + dx);
			const uint32_t y = (uint32_t)(middle_y + dy);

			if (x >= size.x || y >= size.y ||
			    depth >= camera->depth[x])
				continue;
			pixel.is_label = dx == 0 && dy == 0;
			camera->pixels[y * size.x + x] = pixel;
		}
	}
}

static void
draw_billboards(struct camera *camera)
{
	for (int ahead = MAX_DEPTH; ahead > 0; ahead--) {
		for (int right = -ahead - 1; right <= ahead + 1; right++) {
			const struct mz_sprite sprite =
			    mz_sprite_at_pos(camera->ui, camera->look,
				position_of(camera, right, ahead));

			for (size_t i = 0; i < MZ_COUNT(billboards); i++)
				if (billboards[i].mark == sprite.mark)
					draw_billboard(camera, right, ahead,
					    &billboards[i], &sprite);
		}
	}
}

/* Each character shows two pixels, one above the other. */

/* The map is left out of a view that is smaller than this. */
#define COLUMNS_FOR_MAP 24U
#define ROWS_FOR_MAP 7U

static struct mz_glyph
color_glyph(const struct pixel *upper, const struct pixel *lower)
{
	const struct pixel *labelled = upper->is_label ? upper : lower;

	if (labelled->is_label)
		return (struct mz_glyph){ labelled->letter,
			{ WHITE, labelled->color, MZ_BOLD } };
	if (upper->color == lower->color)
		return (struct mz_glyph){ ' ', { .bg = upper->color } };
	return (struct mz_glyph){ MZ_UPPER_HALF,
		{ upper->color, lower->color, 0 } };
}

/* With no ramp of greys, walls are shaded and things are made of letters. */
static struct mz_glyph
shaded_glyph(const struct pixel *upper, const struct pixel *lower)
{
	static const uint16_t shades[SHADES] = { ' ', MZ_LIGHT_SHADE,
		MZ_MEDIUM_SHADE, MZ_DARK_SHADE, MZ_FULL_BLOCK };
	const struct pixel *lettered =
	    upper->letter != 0 && !lower->is_label ? upper : lower;
	const unsigned shade = MZ_MAX(upper->shade, lower->shade);
	struct mz_glyph glyph = { .code = shades[shade] };

	if (lettered->letter != 0)
		return (struct mz_glyph){ lettered->letter,
			{ lettered->color, 0, MZ_BOLD } };
	if (shade > 1 && (upper->shade == 0 || lower->shade == 0))
		glyph.code = upper->shade == 0 ? MZ_LOWER_HALF : MZ_UPPER_HALF;
	return glyph;
}

static void
draw_map(
    const struct mz_game_ui *ui, struct mz_screen *screen, struct mz_area area)
{
	const struct mz_pos size = mz_ui_maze_size(ui);
	const struct mz_pos whole = mz_zoomed_size(MZ_HALF_BLOCKS, size);
	const struct mz_pos player = mz_pos_of(ui->game->player.node);
	const uint32_t width = MZ_MIN(area.width / 4 - 1, whole.x);
	const uint32_t height = MZ_MIN(area.height / 3 + 1, whole.y);
	const struct mz_area map = { area.left + area.width - width - 1,
		area.top + 1, width, height };
	const uint32_t left = mz_window_around(player.x, width, size.x);
	const uint32_t top =
	    mz_window_around((player.y + 1) / 2, height, whole.y);
	const struct mz_pos corner = { left, 2 * top };

	mz_screen_box(screen,
	    (struct mz_area){ map.left - 1, area.top, width + 2, height + 2 });
	mz_draw_overhead(ui, screen, map, MZ_HALF_BLOCKS, corner);
}

/* The field of view is a right angle, or more if the area is low, so that a
 * wall one step away still shows its top and its foot. */
bool
mz_draw_first_person(const struct mz_game_ui *ui, struct mz_screen *screen,
    struct mz_area area, struct mz_error *err)
{
	const struct mz_pos size = { area.width, 2 * area.height };
	const bool has_greys = screen->look.color && !screen->look.few_colors;
	struct camera camera = { .ui = ui,
		.look = &screen->look,
		.size = size,
		.focal_length = MZ_MIN(0.5 * size.x, 0.8 * size.y) };

	camera.pixels =
	    mz_alloc((uint64_t)size.x * size.y, sizeof *camera.pixels, err);
	if (camera.pixels == NULL)
		return false;
	for (uint32_t x = 0; x < size.x; x++)
		draw_column(&camera, x);
	draw_billboards(&camera);
	foreach_pos (at, area.width, area.height) {
		const struct pixel *upper =
		    &camera.pixels[2 * at.y * size.x + at.x];

		mz_screen_put(screen, area.left + at.x, area.top + at.y,
		    has_greys ? color_glyph(upper, upper + size.x) :
				shaded_glyph(upper, upper + size.x));
	}
	mz_free(camera.pixels);
	if (area.width >= COLUMNS_FOR_MAP && area.height >= ROWS_FOR_MAP)
		draw_map(ui, screen, area);
	return true;
}
