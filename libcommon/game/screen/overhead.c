#include "game/screen/overhead.h"

#include "game/screen/signs.h"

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
			    (struct mz_glyph){ sign.wide[half], sign.tint });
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
	struct mz_glyph glyph = { sign->narrow, sign->tint };

	if (sign->mark == MZ_MARK_PLAYER && stage->in_first_person)
		glyph.code = arrows[stage->facing];
	else if (sign->mark == MZ_MARK_PLAYER && sign == lower)
		glyph.code = 'o';
	if (lower->mark == MZ_MARK_WALL)
		glyph.tint.effects |= MZ_UNDERLINE;
	return glyph;
}

/* A wall is always the ink, since without colour only ink shows. */
static struct mz_glyph
as_blocks(const struct mz_sign *upper, const struct mz_sign *lower)
{
	if (upper->color == lower->color)
		return (
		    struct mz_glyph){ upper->color != 0 ? MZ_FULL_BLOCK : ' ',
			{ .ink = upper->color } };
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
			mz_sign_of(MZ_MARK_WALL).tint };
	if (has_fog && (rank == GROUND || !look->color))
		return (struct mz_glyph){ fog.narrow, fog.tint };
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
		    (struct mz_glyph){ sign.narrow, sign.tint });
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
