#include "game/screen/first_person.h"

#include "game/screen/overhead.h"
#include "game/screen/signs.h"

/* Each position is a cube of side 1. Places are given from the player's own
 * position, as so many to the right and so many ahead, so that nothing here
 * depends on which way the player faces. A ray for each column finds the wall,
 * and the things in the corridors are then drawn flat, from far to near. */

/* Nothing further ahead than this is seen, so a picture's cost is bounded. */
#define FARTHEST 24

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
	DARKEST_WALL = 239
};

struct mz_pixel {
	uint8_t color;

	/* These stand in for the colour: how bright a wall is, or 0 for no
	 * wall, and the letter of any other thing. */
	uint8_t shade;
	uint16_t letter;

	bool is_label; /* the letter is to show even in colour */
};

struct view {
	const struct mz_stage *stage;
	const struct mz_look *look;
	struct mz_pos size;
	double focus; /* the pixels that a length of 1 takes, 1 away */
	struct mz_pixel *pixels;
	double depth[MZ_MOST_COLUMNS]; /* of the wall in each column */
};

struct place {
	int right, ahead;
};

struct hit {
	double depth;
	double along; /* the face, from 0 to 1 */
	bool is_side, is_outside;
	struct mz_sign sign;
};

static struct mz_pos
position_of(const struct view *view, struct place place)
{
	const struct mz_pos origin = { 0, 0 };
	const struct mz_pos player = mz_pos_of(view->stage->game->player.node);
	const struct mz_pos ahead = mz_step(origin, view->stage->facing);
	const struct mz_pos right =
	    mz_step(origin, (view->stage->facing + 1) % MZ_DIRS);

	return (struct mz_pos){ player.x + ahead.x * (uint32_t)place.ahead +
		    right.x * (uint32_t)place.right,
		player.y + ahead.y * (uint32_t)place.ahead +
		    right.y * (uint32_t)place.right };
}

static bool
is_outside(const struct view *view, struct place place)
{
	return !mz_grid_has(
	    &view->stage->game->maze->grid, position_of(view, place));
}

static struct mz_sign
sign_at(const struct view *view, struct place place)
{
	return mz_sign_at_pos(
	    view->stage, view->look, position_of(view, place));
}

static int
nearest(double value)
{
	const int size = (int)(fabs(value) + 0.5);

	return value < 0 ? -size : size;
}

/* The ray goes `slope` to the right for each 1 ahead. */
static struct hit
cast(const struct view *view, double slope)
{
	const int sideways = slope < 0 ? -1 : 1;
	struct place place = { 0, 0 };
	struct hit hit = { 0 };

	while (place.ahead < FARTHEST) {
		const double to_front = place.ahead + 0.5 + EYE_SETBACK;
		const double side = place.right + 0.5 * sideways;

		hit.is_side = fabs(slope * to_front) > fabs(side);
		hit.depth = hit.is_side ? side / slope : to_front;
		place.right += hit.is_side ? sideways : 0;
		place.ahead += !hit.is_side;
		hit.along = 0.5 +
		    (hit.is_side ? hit.depth - EYE_SETBACK - place.ahead :
				   slope * hit.depth - place.right);
		hit.is_outside = is_outside(view, place);
		hit.sign = sign_at(view, place);
		if (hit.is_outside || hit.sign.mark == MZ_MARK_WALL ||
		    mz_is_fog_mark(hit.sign.mark) ||
		    mz_is_door_mark(hit.sign.mark))
			break;
	}
	return hit;
}

#define SHADES 5U

/* Walls darken with distance. Those along the view are darker than those across
 * it, and a seam shows where one position ends. */
static struct mz_pixel
wall_pixel(const struct view *view, const struct hit *hit)
{
	const double seam = MZ_MAX(0.04, 0.5 * hit->depth / view->focus);
	const bool on_seam =
	    hit->depth < 6 && fabs(hit->along - 0.5) > 0.5 - seam;
	const double darkness =
	    1.1 * hit->depth + 3 * hit->is_side + 2 * on_seam;
	const unsigned steps =
	    (unsigned)MZ_MIN(darkness, BRIGHTEST_WALL - DARKEST_WALL);

	return (struct mz_pixel){ .color = (uint8_t)(BRIGHTEST_WALL - steps),
		.shade =
		    (uint8_t)(SHADES - 1 - MZ_MIN(steps / 3, SHADES - 2)) };
}

/* `drop` is how far below the horizon the pixel is. */
static struct mz_pixel
face_pixel(const struct view *view, const struct hit *hit, double drop)
{
	const struct mz_sign *sign = &hit->sign;
	const bool is_middle = drop >= 0 && drop < 1 &&
	    fabs(hit->along - 0.5) <= 0.51 * hit->depth / view->focus;

	if (hit->is_outside)
		return (struct mz_pixel){ .color = drop < 0 ? SKY : GRASS };
	if (mz_is_fog_mark(sign->mark))
		return (struct mz_pixel){ sign->color, 1, sign->narrow, false };
	if (mz_is_door_mark(sign->mark))
		return (struct mz_pixel){ sign->color, 0,
			is_middle ? sign->narrow : (uint16_t)sign->mark,
			is_middle };
	if (sign->mark == MZ_MARK_WALL)
		return wall_pixel(view, hit);
	return (struct mz_pixel){ .color = NIGHT };
}

static struct mz_pixel
floor_pixel(const struct view *view, double slope, double drop)
{
	const double depth = 0.5 * view->focus / drop;
	const struct place place = { nearest(slope * depth),
		nearest(depth - EYE_SETBACK) };
	const struct mz_pos pos = position_of(view, place);

	if (mz_node_set_has(&view->stage->trail, mz_node_at(pos)))
		return (struct mz_pixel){ .color = TRAIL };
	return (struct mz_pixel){ .color = (pos.x + pos.y) % 2 ? DARK_TILE :
								 LIGHT_TILE };
}

static struct mz_pixel *
pixel_at(const struct view *view, struct mz_pos pos)
{
	return &view->pixels[(size_t)pos.y * view->size.x + pos.x];
}

static void
draw_column(struct view *view, uint32_t x)
{
	const double slope = (x + 0.5 - view->size.x / 2.0) / view->focus;
	const struct hit hit = cast(view, slope);
	const double half_height = 0.5 * view->focus / hit.depth;

	view->depth[x] = hit.depth;
	for (uint32_t y = 0; y < view->size.y; y++) {
		const double drop = y + 0.5 - view->size.y / 2.0;
		struct mz_pixel *pixel =
		    pixel_at(view, (struct mz_pos){ x, y });

		if (fabs(drop) <= half_height)
			*pixel = face_pixel(view, &hit, drop);
		else if (drop > 0)
			*pixel = floor_pixel(view, slope, drop);
		else
			*pixel = (struct mz_pixel){ .color = NIGHT };
	}
}

/* A thing is a diamond or a square, whose middle is `drop` below the eye. */
static const struct figure {
	enum mz_mark mark;
	double radius, drop;
	bool is_diamond;
} figures[] = {
	{ MZ_MARK_PICKUP, 0.18, 0.1, true },
	{ MZ_MARK_BOX, 0.2, 0.3, false },
	{ MZ_MARK_GUIDE, 0.25, 0.2, true },
	{ MZ_MARK_HINT, 0.2, 0.25, true },
	{ MZ_MARK_GOAL, 0.3, 0, false },
	{ MZ_MARK_GHOST, 0.3, 0.1, true },
	{ MZ_MARK_CHASER, 0.4, 0.1, true },
};

static void
draw_figure(struct view *view, struct place place, const struct figure *figure,
    const struct mz_sign *sign)
{
	const double depth = place.ahead + EYE_SETBACK;
	const double scale = view->focus / depth;
	const int radius = (int)(figure->radius * scale);
	const int middle_x =
	    (int)view->size.x / 2 + nearest(place.right * scale);
	const int middle_y =
	    (int)view->size.y / 2 + nearest(figure->drop * scale);

	for (int dy = -radius; dy <= radius; dy++) {
		const int reach = radius - figure->is_diamond * MZ_MAX(dy, -dy);

		for (int dx = -reach; dx <= reach; dx++) {
			const struct mz_pos at = { (uint32_t)(middle_x + dx),
				(uint32_t)(middle_y + dy) };

			if (at.x >= view->size.x || at.y >= view->size.y ||
			    depth >= view->depth[at.x])
				continue;
			*pixel_at(view, at) =
			    (struct mz_pixel){ .color = sign->color,
				    .letter = sign->narrow,
				    .is_label = dx == 0 && dy == 0 };
		}
	}
}

static void
draw_things(struct view *view)
{
	for (int ahead = FARTHEST; ahead > 0; ahead--) {
		for (int right = -ahead - 1; right <= ahead + 1; right++) {
			const struct place place = { right, ahead };
			const struct mz_sign sign = sign_at(view, place);

			for (size_t i = 0; i < MZ_COUNT(figures); i++)
				if (figures[i].mark == sign.mark)
					draw_figure(
					    view, place, &figures[i], &sign);
		}
	}
}

/* Returns the rows of a picture that is at most MZ_MOST_COLUMNS wide, to be
 * released with mz_free(), or NULL.
 * The view spans a right angle, or more if the picture is low, so that a wall
 * one step away still shows its top and its foot. */
static struct mz_pixel *
raycast(const struct mz_stage *stage, const struct mz_look *look,
    struct mz_pos size, struct mz_error *err)
{
	struct view view = { stage, look, size,
		MZ_MIN(0.5 * size.x, 0.8 * size.y),
		mz_alloc((uint64_t)size.x * size.y, sizeof *view.pixels, err),
		{ 0 } };

	if (view.pixels == NULL)
		return NULL;
	for (uint32_t x = 0; x < size.x; x++)
		draw_column(&view, x);
	draw_things(&view);
	return view.pixels;
}

/* A square maze as the player would see it, with a
 * map in the corner. */

#define WHITE 231

/* The map is left out of a view that is smaller than this. */
#define LEAST_COLUMNS 24U
#define LEAST_ROWS 7U

static struct mz_glyph
in_full_color(const struct mz_pixel *upper, const struct mz_pixel *lower)
{
	const struct mz_pixel *labelled = upper->is_label ? upper : lower;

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
in_shades(const struct mz_pixel *upper, const struct mz_pixel *lower)
{
	static const uint16_t shades[SHADES] = { ' ', MZ_LIGHT_SHADE,
		MZ_MEDIUM_SHADE, MZ_DARK_SHADE, MZ_FULL_BLOCK };
	const struct mz_pixel *lettered =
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
draw_pixels(struct mz_screen *screen, struct mz_area area,
    const struct mz_pixel *pixels)
{
	const bool has_greys = screen->look.color && !screen->look.few_colors;

	for (uint32_t y = 0; y < area.height; y++) {
		const struct mz_pixel *upper =
		    pixels + (size_t)2 * y * area.width;
		const struct mz_pixel *lower = upper + area.width;

		for (uint32_t x = 0; x < area.width; x++)
			mz_screen_put(screen,
			    (struct mz_pos){ area.left + x, area.top + y },
			    (has_greys ? in_full_color : in_shades)(
				upper + x, lower + x));
	}
}

static void
draw_map(
    const struct mz_stage *stage, struct mz_screen *screen, struct mz_area area)
{
	const struct mz_pos size = mz_stage_size(stage);
	const struct mz_pos whole = mz_scaled_size(MZ_HALF_BLOCKS, size);
	const struct mz_pos player = mz_pos_of(stage->game->player.node);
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
	mz_draw_overhead(stage, screen, map, MZ_HALF_BLOCKS, corner);
}

bool
mz_draw_first_person(const struct mz_stage *stage, struct mz_screen *screen,
    struct mz_area area, struct mz_error *err)
{
	const struct mz_pos size = { area.width, 2 * area.height };
	struct mz_pixel *pixels = raycast(stage, &screen->look, size, err);

	if (pixels == NULL)
		return false;
	draw_pixels(screen, area, pixels);
	mz_free(pixels);
	if (area.width >= LEAST_COLUMNS && area.height >= LEAST_ROWS)
		draw_map(stage, screen, area);
	return true;
}
