#include "game/screen/chart.h"

#include "base/point.h"
#include "game/screen/signs.h"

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
	    chart->screen, place, (struct mz_glyph){ sign.narrow, sign.tint });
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
	    (struct mz_glyph){ MZ_LIGHT_SHADE, { .ink = MZ_QUIET_COLOR } });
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
	const struct mz_tint tint = { mz_sign_of(MZ_MARK_GOAL).color, 0,
		MZ_BOLD };

	mz_screen_write(chart->screen, place, (uint32_t)label.len, label, tint);
	place.x += (uint32_t)label.len;
	mz_screen_put(chart->screen, place,
	    (struct mz_glyph){
		arrows[sense_of(way.y, way.x)][sense_of(way.x, way.y)], tint });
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
