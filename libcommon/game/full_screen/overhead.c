/* The maze from above: the main view at each zoom, and the minimap that goes
 * beside it when it scrolls. */
#include "game/full_screen/ui.h"

struct mz_pos
mz_zoomed_size(enum mz_zoom zoom, struct mz_pos size)
{
	if (zoom == MZ_TWO_COLUMNS)
		size.x = (uint32_t)MZ_MIN(2 * (uint64_t)size.x, UINT32_MAX);
	else if (zoom == MZ_HALF_BLOCKS)
		size.y = size.y / 2 + 1;
	return size;
}

static struct mz_glyph
narrow_glyph(struct mz_sprite sprite)
{
	return (struct mz_glyph){ sprite.narrow, sprite.attr };
}

static void
draw_wide_row(const struct mz_game_ui *ui, struct mz_screen *screen,
    struct mz_area row, struct mz_pos pos)
{
	for (uint32_t x = 0; x + 1 < row.width; x += 2, pos.x++) {
		const struct mz_sprite sprite =
		    mz_sprite_at_pos(ui, &screen->look, pos);

		for (uint32_t half = 0; half < 2; half++)
			mz_screen_put(screen, row.left + x + half, row.top,
			    (struct mz_glyph){
				sprite.wide[half], sprite.attr });
	}
}

/* When two things share a character, the one with the higher priority shows. */
enum priority { GROUND, TRAIL, THING, LETTERED, CHASER, PLAYER };

static enum priority
priority_of(enum mz_mark mark)
{
	if (mark == MZ_MARK_PLAYER || mark == MZ_MARK_CHASER)
		return mark == MZ_MARK_PLAYER ? PLAYER : CHASER;
	if (mark == MZ_MARK_FLOOR || mark == MZ_MARK_WALL ||
	    mz_is_fog_mark(mark))
		return GROUND;
	if (mark == MZ_MARK_ROUTE)
		return TRAIL;
	return mark == MZ_MARK_GHOST ? THING : LETTERED;
}

/* Draws two stacked positions as the letter of the more important. An underline
 * stands for a wall in the lower one, and the player is 'o' there and 'O'
 * above. */
static struct mz_glyph
as_letter(const struct mz_game_ui *ui, const struct mz_sprite *upper,
    const struct mz_sprite *lower)
{
	static const uint16_t arrows[MZ_DIRS] = { 0x25B2, 0x25BA, 0x25BC,
		0x25C4 };
	const struct mz_sprite *sprite =
	    priority_of(lower->mark) > priority_of(upper->mark) ? lower : upper;
	struct mz_glyph glyph = narrow_glyph(*sprite);

	if (sprite->mark == MZ_MARK_PLAYER && ui->in_first_person)
		glyph.code = arrows[ui->facing];
	else if (sprite->mark == MZ_MARK_PLAYER && sprite == lower)
		glyph.code = 'o';
	if (lower->mark == MZ_MARK_WALL)
		glyph.attr.effects |= MZ_UNDERLINE;
	return glyph;
}

/* Draws two stacked colours as half blocks. A wall is always the foreground,
 * since without colour the background does not show. */
static struct mz_glyph
as_blocks(uint8_t upper, uint8_t lower, bool lower_is_wall)
{
	const uint32_t whole = upper != 0 ? MZ_FULL_BLOCK : ' ';

	if (upper == lower)
		return (struct mz_glyph){ whole, { .fg = upper } };
	if (upper == 0 || lower_is_wall)
		return (struct mz_glyph){ MZ_LOWER_HALF, { lower, upper, 0 } };
	return (struct mz_glyph){ MZ_UPPER_HALF, { upper, lower, 0 } };
}

static struct mz_glyph
join_halves(const struct mz_game_ui *ui, const struct mz_look *look,
    struct mz_sprite upper, struct mz_sprite lower)
{
	const enum priority priority =
	    MZ_MAX(priority_of(upper.mark), priority_of(lower.mark));
	const bool wall_above = upper.mark == MZ_MARK_WALL;
	const bool wall_below = lower.mark == MZ_MARK_WALL;
	const bool has_fog =
	    mz_is_fog_mark(upper.mark) || mz_is_fog_mark(lower.mark);

	if (priority == LETTERED || (priority > TRAIL && !look->color) ||
	    (priority == PLAYER && ui->in_first_person))
		return as_letter(ui, &upper, &lower);
	if (has_fog && (wall_above || wall_below))
		return (struct mz_glyph){ MZ_DARK_SHADE,
			mz_sprite_of(MZ_MARK_WALL).attr };
	if (has_fog && (priority == GROUND || !look->color))
		return narrow_glyph(mz_sprite_of(MZ_MARK_LIGHT_FOG));
	if (look->color)
		return as_blocks(upper.color, lower.color, wall_below);
	if (priority == TRAIL && !wall_above && !wall_below)
		return as_letter(ui, &upper, &lower);
	return as_blocks(wall_above, wall_below, wall_below);
}

static void
draw_half_block_row(const struct mz_game_ui *ui, struct mz_screen *screen,
    struct mz_area row, struct mz_pos lower)
{
	const struct mz_look *look = &screen->look;

	for (uint32_t x = 0; x < row.width; x++, lower.x++)
		mz_screen_put(screen, row.left + x, row.top,
		    join_halves(ui, look,
			mz_sprite_at_pos(ui, look, mz_step(lower, MZ_NORTH)),
			mz_sprite_at_pos(ui, look, lower)));
}

static void
draw_sketched_row(const struct mz_game_ui *ui, struct mz_screen *screen,
    struct mz_area row, struct mz_pos first)
{
	const struct mz_sketch_view view = { ui->sketch, true, mz_ui_mark, ui };
	const struct mz_pos size = mz_ui_maze_size(ui);
	const uint32_t count = MZ_MIN(row.width, size.x - first.x);
	char marks[MZ_MAX_COLUMNS];

	if (first.y >= size.y)
		return;
	mz_sketch_marks(&view, first, count, marks);
	for (uint32_t x = 0; x < count; x++)
		mz_screen_put(screen, row.left + x, row.top,
		    narrow_glyph(mz_sprite_in_game(
			ui, &screen->look, (enum mz_mark)marks[x])));
}

void
mz_draw_overhead(const struct mz_game_ui *ui, struct mz_screen *screen,
    struct mz_area area, enum mz_zoom zoom, struct mz_pos corner)
{
	struct mz_area row = { area.left, area.top, area.width, 1 };

	for (; row.top < area.top + area.height; row.top++) {
		if (zoom == MZ_TWO_COLUMNS)
			draw_wide_row(ui, screen, row, corner);
		else if (zoom == MZ_HALF_BLOCKS)
			draw_half_block_row(ui, screen, row, corner);
		else
			draw_sketched_row(ui, screen, row, corner);
		corner.y += zoom == MZ_HALF_BLOCKS ? 2 : 1;
	}
}

/* The minimap. */

/* A direction within a sixteenth of a turn of an axis counts as along it. */
#define TANGENT_OF_SIXTEENTH 0.4142

/* Returns where a position of the maze falls on the screen, in the map. */
static struct mz_pos
on_map(const struct mz_game_ui *ui, struct mz_area map, struct mz_pos pos)
{
	pos =
	    mz_ui_scale_pos(ui, pos, (struct mz_pos){ map.width, map.height });
	return (struct mz_pos){ map.left + pos.x, map.top + pos.y };
}

/* Shades the part of the maze that is shown, and dots the trail over that. */
static void
draw_ground(const struct mz_game_ui *ui, struct mz_screen *screen,
    struct mz_area map, struct mz_area shown)
{
	const struct mz_pos corner = { shown.left, shown.top };
	const struct mz_pos far_corner = { shown.left + shown.width - 1,
		shown.top + shown.height - 1 };
	const struct mz_pos first = on_map(ui, map, corner);
	const struct mz_pos last = on_map(ui, map, far_corner);
	const struct mz_area shaded = { first.x, first.y, last.x - first.x + 1,
		last.y - first.y + 1 };
	const struct mz_glyph dot = narrow_glyph(mz_sprite_of(MZ_MARK_ROUTE));

	mz_screen_fill(screen, shaded,
	    (struct mz_glyph){ MZ_LIGHT_SHADE, { .fg = MZ_DIM_COLOR } });
	for (uint32_t y = 0; y < MZ_MINIMAP_SIDE; y++)
		for (uint64_t row = ui->minimap_trail[y]; row != 0;
		     row &= row - 1)
			mz_screen_put(screen,
			    map.left +
				mz_lowest_bit(row) * map.width /
				    MZ_MINIMAP_SIDE,
			    map.top + y * map.height / MZ_MINIMAP_SIDE, dot);
}

static void
put_node(const struct mz_game_ui *ui, struct mz_screen *screen,
    struct mz_area map, uint64_t node)
{
	const struct mz_sprite sprite = mz_sprite_at(ui, &screen->look, node);
	const struct mz_pos pos = on_map(ui, map, mz_ui_pos_of(ui, node));

	if (sprite.mark == MZ_MARK_GOAL || sprite.mark == MZ_MARK_PICKUP ||
	    sprite.mark == MZ_MARK_BOX || node == ui->game->player.node)
		mz_screen_put(screen, pos.x, pos.y, narrow_glyph(sprite));
}

/* Returns a node's coordinates with equal units on both axes. A sketch's
 * characters are twice as tall as they are wide. */
static struct mz_point
square_coordinates(const struct mz_game_ui *ui, uint64_t node)
{
	const struct mz_pos pos = mz_ui_pos_of(ui, node);

	return (struct mz_point){ pos.x, pos.y * (ui->sketch ? 2.0 : 1.0) };
}

static struct mz_point
vector_to_nearest_goal(const struct mz_game_ui *ui)
{
	const struct mz_point player =
	    square_coordinates(ui, ui->game->player.node);
	struct mz_point nearest = player;

	for (size_t i = 0; i < ui->goal_count; i++) {
		const struct mz_point goal =
		    square_coordinates(ui, ui->landmarks.items[i]);

		if (i == 0 ||
		    mz_squared_span(player, goal) <
			mz_squared_span(player, nearest))
			nearest = goal;
	}
	return mz_along(nearest, player, -1);
}

/* Returns 0 if a component of a vector is negative, 2 if it is positive, and 1
 * if it is negligible beside the other. */
static unsigned
sign_index(double component, double other)
{
	if (fabs(component) <= TANGENT_OF_SIXTEENTH * fabs(other))
		return 1;
	return component < 0 ? 0 : 2;
}

static void
draw_goal_arrow(const struct mz_game_ui *ui, struct mz_screen *screen,
    uint32_t x, uint32_t y)
{
	static const uint16_t arrows[3][3] = { { 0x2196, 0x2191, 0x2197 },
		{ 0x2190, '*', 0x2192 }, { 0x2199, 0x2193, 0x2198 } };
	const struct mz_point way = vector_to_nearest_goal(ui);
	const struct mz_text label = mz_text_of("goal ");
	const struct mz_glyph arrow = {
		arrows[sign_index(way.y, way.x)][sign_index(way.x, way.y)],
		{ mz_sprite_of(MZ_MARK_GOAL).color, 0, MZ_BOLD }
	};

	mz_screen_write(screen, x, y, (uint32_t)label.len, label, arrow.attr);
	mz_screen_put(screen, x + (uint32_t)label.len, y, arrow);
}

/* The map keeps the maze's proportions, as far as the area lets it. */
void
mz_draw_minimap(const struct mz_game_ui *ui, struct mz_screen *screen,
    struct mz_area area, struct mz_area shown)
{
	const struct mz_pos size = mz_ui_maze_size(ui);
	struct mz_area map = { area.left + 1, area.top + 1, area.width - 2, 0 };
	const uint64_t rows = (uint64_t)map.width * size.y / size.x /
	    (ui->sketch != NULL ? 1 : 2);

	if (area.width < 4 || area.height < 4)
		return;
	map.height = (uint32_t)MZ_MIN(MZ_MAX(rows, 2), area.height - 3);
	area.height = map.height + 2;
	mz_screen_box(screen, area);
	draw_ground(ui, screen, map, shown);
	for (size_t i = ui->landmarks.count; i > 0; i--)
		put_node(ui, screen, map, ui->landmarks.items[i - 1]);
	put_node(ui, screen, map, ui->game->player.node);
	draw_goal_arrow(ui, screen, map.left, area.top + area.height);
}
