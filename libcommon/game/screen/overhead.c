#include "game/screen/overhead.h"

#include "base/point.h"
#include "game/screen/signs.h"

/* The small map of a maze that is too large for the
 * screen.
 */

/* Anything within a sixteenth of a turn of an axis counts as along it. */
#define TANGENT_OF_SIXTEENTH 0.4142

struct chart {
	const struct mz_stage *stage;
	struct mz_screen *screen;
	struct mz_area inside;
};

static struct mz_pos
place_of(const struct chart *chart, struct mz_pos spot)
{
	const struct mz_area inside = chart->inside;
	const struct mz_pos place = mz_shrink_spot(
	    chart->stage, spot, (struct mz_pos){ inside.width, inside.height });

	return (struct mz_pos){ inside.left + place.x, inside.top + place.y };
}

static void
put_sign(const struct chart *chart, struct mz_pos place, struct mz_sign sign)
{
	mz_screen_put(
	    chart->screen, place, (struct mz_glyph){ sign.narrow, sign.attr });
}

static void
shade_shown_part(const struct chart *chart, struct mz_area shown)
{
	const struct mz_pos first =
	    place_of(chart, (struct mz_pos){ shown.left, shown.top });
	const struct mz_pos last = place_of(chart,
	    (struct mz_pos){
		shown.left + shown.width - 1, shown.top + shown.height - 1 });

	mz_screen_fill(chart->screen,
	    (struct mz_area){
		first.x, first.y, last.x - first.x + 1, last.y - first.y + 1 },
	    (struct mz_glyph){ MZ_LIGHT_SHADE, { .fg = MZ_DIM_COLOR } });
}

static void
dot_trail(const struct chart *chart)
{
	const struct mz_area inside = chart->inside;

	for (uint32_t y = 0; y < MZ_CHART_SIDE; y++) {
		for (uint64_t row = chart->stage->charted[y]; row != 0;
		     row &= row - 1) {
			const uint32_t x = mz_lowest_bit(row);

			put_sign(chart,
			    (struct mz_pos){
				inside.left + x * inside.width / MZ_CHART_SIDE,
				inside.top +
				    y * inside.height / MZ_CHART_SIDE },
			    mz_sign_of(MZ_MARK_ROUTE));
		}
	}
}

static void
put_node(const struct chart *chart, uint64_t node)
{
	const struct mz_sign sign =
	    mz_sign_at(chart->stage, &chart->screen->look, node);

	if (sign.mark == MZ_MARK_GOAL || sign.mark == MZ_MARK_PICKUP ||
	    sign.mark == MZ_MARK_BOX || node == chart->stage->game->player.node)
		put_sign(chart,
		    place_of(chart, mz_stage_spot(chart->stage, node)), sign);
}

/* A sketch's spots are twice as tall as they are wide. */
static struct mz_point
true_place(const struct mz_stage *stage, uint64_t node)
{
	const struct mz_pos spot = mz_stage_spot(stage, node);

	return (
	    struct mz_point){ spot.x, spot.y * (stage->sketch ? 2.0 : 1.0) };
}

static struct mz_point
way_to_nearest_goal(const struct mz_stage *stage)
{
	const struct mz_point player =
	    true_place(stage, stage->game->player.node);
	struct mz_point nearest = player;

	for (size_t i = 0; i < stage->goal_count; i++) {
		const struct mz_point goal =
		    true_place(stage, stage->landmarks.items[i]);

		if (i == 0 ||
		    mz_squared_span(player, goal) <
			mz_squared_span(player, nearest))
			nearest = goal;
	}
	return mz_along(nearest, player, -1);
}

/* Returns 0, 1 or 2 as one part of a vector points back, nowhere or on. */
static unsigned
sense_of(double part, double other_part)
{
	const double least = TANGENT_OF_SIXTEENTH * other_part;

	if (part * part <= least * least)
		return 1;
	return part < 0 ? 0 : 2;
}

static void
draw_pointer(const struct chart *chart, struct mz_pos place)
{
	static const uint16_t arrows[3][3] = { { 0x2196, 0x2191, 0x2197 },
		{ 0x2190, '*', 0x2192 }, { 0x2199, 0x2193, 0x2198 } };
	const struct mz_point way = way_to_nearest_goal(chart->stage);
	const struct mz_text label = mz_text_of("goal ");
	const struct mz_attr attr = { mz_sign_of(MZ_MARK_GOAL).color, 0,
		MZ_BOLD };

	mz_screen_write(chart->screen, place, (uint32_t)label.len, label, attr);
	place.x += (uint32_t)label.len;
	mz_screen_put(chart->screen, place,
	    (struct mz_glyph){
		arrows[sense_of(way.y, way.x)][sense_of(way.x, way.y)], attr });
}

/* The map keeps the maze's proportions, as far as the area lets it. */
static uint32_t
map_rows(const struct mz_stage *stage, struct mz_area area)
{
	const struct mz_pos size = mz_stage_size(stage);
	const uint64_t rows = (uint64_t)(area.width - 2) * size.y / size.x /
	    (stage->sketch != NULL ? 1 : 2);

	return (uint32_t)MZ_MIN(MZ_MAX(rows, 2), area.height - 3);
}

void
mz_draw_chart(const struct mz_stage *stage, struct mz_screen *screen,
    struct mz_area area, struct mz_area shown)
{
	struct chart chart = { stage, screen,
		{ area.left + 1, area.top + 1, area.width - 2, 0 } };

	if (area.width < 4 || area.height < 4)
		return;
	chart.inside.height = map_rows(stage, area);
	area.height = chart.inside.height + 2;
	mz_screen_box(screen, area);
	shade_shown_part(&chart, shown);
	dot_trail(&chart);
	for (size_t i = stage->landmarks.count; i > 0; i--)
		put_node(&chart, stage->landmarks.items[i - 1]);
	put_node(&chart, stage->game->player.node);
	draw_pointer(
	    &chart, (struct mz_pos){ area.left + 1, area.top + area.height });
}

/* Draws part of a maze as seen from above. */

struct mz_pos
mz_scaled_size(enum mz_zoom scale, struct mz_pos spots)
{
	if (scale == MZ_TWO_COLUMNS)
		spots.x = (uint32_t)MZ_MIN(2 * (uint64_t)spots.x, UINT32_MAX);
	else if (scale == MZ_HALF_BLOCKS)
		spots.y = spots.y / 2 + 1;
	return spots;
}

static void
draw_wide_row(const struct mz_stage *stage, struct mz_screen *screen,
    struct mz_area row, struct mz_pos pos)
{
	for (uint32_t x = 0; x + 1 < row.width; x += 2, pos.x++) {
		const struct mz_sign sign =
		    mz_sign_at_pos(stage, &screen->look, pos);

		for (uint32_t half = 0; half < 2; half++)
			mz_screen_put(screen,
			    (struct mz_pos){ row.left + x + half, row.top },
			    (struct mz_glyph){ sign.wide[half], sign.attr });
	}
}

/* Of two things in one character, the one that ranks higher is shown. */
enum rank { GROUND, TRAIL, THING, LETTERED, CHASER, PLAYER };

static enum rank
rank_of(enum mz_mark mark)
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

/* A letter fills both halves. A line under it stands for a wall there, and the
 * player is a small letter in the lower half. */
static struct mz_glyph
as_letter(const struct mz_stage *stage, const struct mz_sign *upper,
    const struct mz_sign *lower)
{
	static const uint16_t arrows[MZ_DIRS] = { 0x25B2, 0x25BA, 0x25BC,
		0x25C4 };
	const struct mz_sign *sign =
	    rank_of(lower->mark) > rank_of(upper->mark) ? lower : upper;
	struct mz_glyph glyph = { sign->narrow, sign->attr };

	if (sign->mark == MZ_MARK_PLAYER && stage->in_first_person)
		glyph.code = arrows[stage->facing];
	else if (sign->mark == MZ_MARK_PLAYER && sign == lower)
		glyph.code = 'o';
	if (lower->mark == MZ_MARK_WALL)
		glyph.attr.effects |= MZ_UNDERLINE;
	return glyph;
}

/* A wall is always the ink, since without colour only ink shows. */
static struct mz_glyph
as_blocks(const struct mz_sign *upper, const struct mz_sign *lower)
{
	if (upper->color == lower->color)
		return (
		    struct mz_glyph){ upper->color != 0 ? MZ_FULL_BLOCK : ' ',
			{ .fg = upper->color } };
	if (upper->color == 0 || lower->mark == MZ_MARK_WALL)
		return (struct mz_glyph){ MZ_LOWER_HALF,
			{ lower->color, upper->color, 0 } };
	return (struct mz_glyph){ MZ_UPPER_HALF,
		{ upper->color, lower->color, 0 } };
}

static struct mz_glyph
join_halves(const struct mz_stage *stage, const struct mz_look *look,
    struct mz_sign upper, struct mz_sign lower)
{
	const enum rank rank = MZ_MAX(rank_of(upper.mark), rank_of(lower.mark));
	const bool has_wall =
	    upper.mark == MZ_MARK_WALL || lower.mark == MZ_MARK_WALL;
	const bool has_fog =
	    mz_is_fog_mark(upper.mark) || mz_is_fog_mark(lower.mark);
	const struct mz_sign fog = mz_sign_of(MZ_MARK_LIGHT_FOG);

	if (rank == LETTERED || (rank == PLAYER && stage->in_first_person))
		return as_letter(stage, &upper, &lower);
	if (!look->color && rank > TRAIL)
		return as_letter(stage, &upper, &lower);
	if (has_fog && has_wall)
		return (struct mz_glyph){ MZ_DARK_SHADE,
			mz_sign_of(MZ_MARK_WALL).attr };
	if (has_fog && (rank == GROUND || !look->color))
		return (struct mz_glyph){ fog.narrow, fog.attr };
	if (!look->color && rank == TRAIL && !has_wall)
		return as_letter(stage, &upper, &lower);
	if (!look->color) {
		upper.color = upper.mark == MZ_MARK_WALL;
		lower.color = lower.mark == MZ_MARK_WALL;
	}
	return as_blocks(&upper, &lower);
}

static void
draw_half_block_row(const struct mz_stage *stage, struct mz_screen *screen,
    struct mz_area row, struct mz_pos lower)
{
	const struct mz_look *look = &screen->look;

	for (uint32_t x = 0; x < row.width; x++, lower.x++)
		mz_screen_put(screen, (struct mz_pos){ row.left + x, row.top },
		    join_halves(stage, look,
			mz_sign_at_pos(stage, look, mz_step(lower, MZ_NORTH)),
			mz_sign_at_pos(stage, look, lower)));
}

static enum mz_mark
mark_of_cell(const void *stage, uint64_t node)
{
	return mz_stage_mark(stage, node);
}

static void
draw_sketched_row(const struct mz_stage *stage, struct mz_screen *screen,
    struct mz_area row, struct mz_pos first)
{
	const struct mz_sketch_view view = { stage->sketch, true, mark_of_cell,
		stage };
	const struct mz_pos size = mz_stage_size(stage);
	const uint32_t count = MZ_MIN(row.width, size.x - first.x);
	char marks[MZ_MOST_COLUMNS];

	if (first.y >= size.y)
		return;
	mz_sketch_marks(&view, first, count, marks);
	for (uint32_t x = 0; x < count; x++) {
		const struct mz_sign sign = mz_sign_in_game(
		    stage, &screen->look, (enum mz_mark)marks[x]);

		mz_screen_put(screen, (struct mz_pos){ row.left + x, row.top },
		    (struct mz_glyph){ sign.narrow, sign.attr });
	}
}

void
mz_draw_overhead(const struct mz_stage *stage, struct mz_screen *screen,
    struct mz_area area, enum mz_zoom scale, struct mz_pos corner)
{
	struct mz_area row = { area.left, area.top, area.width, 1 };

	for (; row.top < area.top + area.height; row.top++) {
		if (scale == MZ_TWO_COLUMNS)
			draw_wide_row(stage, screen, row, corner);
		else if (scale == MZ_HALF_BLOCKS)
			draw_half_block_row(stage, screen, row, corner);
		else
			draw_sketched_row(stage, screen, row, corner);
		corner.y += scale == MZ_HALF_BLOCKS ? 2 : 1;
	}
}
