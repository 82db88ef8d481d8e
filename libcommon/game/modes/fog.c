/* In the fog mode, the player sees only along corridors and through holes in
 * the fog. Lifting the fog, or taking a hint, costs points. The state is a
 * struct mz_sight. */
#include "game/game.h"
#include "game/sight.h"

static bool
begin(struct mz_game *game, const struct mz_seed *seed, struct mz_error *err)
{
	return mz_sight_init(
	    game->state, game->maze, seed, game->rules.fog_in_banks, err);
}

static void
end(struct mz_game *game)
{
	mz_sight_free(game->state);
}

static bool
on_move(struct mz_game *game, const struct mz_move *move, struct mz_error *err)
{
	(void)err;
	mz_sight_follow(game->state, move);
	return true;
}

static void
lift_fog(struct mz_game *game)
{
	struct mz_sight *sight = game->state;

	mz_fog_lift(&sight->fog);
}

static bool
on_key(struct mz_game *game, struct mz_error *err)
{
	(void)err;
	lift_fog(game);
	return true;
}

static unsigned
worth(const struct mz_game *game)
{
	const struct mz_sight *sight = game->state;

	return mz_fog_points(&sight->fog);
}

static unsigned
score(const struct mz_game *game)
{
	return game->outcome == MZ_WON ? worth(game) : 0;
}

/* A blank in the texture is drawn as light fog, since it would read as floor.
 */
static enum mz_mark
mark(const struct mz_game *game, uint64_t node, enum mz_mark plain)
{
	const struct mz_sight *sight = game->state;

	if (plain == MZ_MARK_PLAYER || plain == MZ_MARK_HINT ||
	    mz_sight_shows(sight, node))
		return plain;
	if (mz_fog_texture(&sight->fog, mz_pos_of(node)) == MZ_FOG_THICK)
		return MZ_MARK_THICK_FOG;
	return MZ_MARK_LIGHT_FOG;
}

static void
status(struct mz_sink *out, const struct mz_game *game)
{
	mz_putf(out, "   worth %u", worth(game));
}

static void
help(struct mz_sink *out, const struct mz_game *game)
{
	mz_put_controls(out, game, "Space lifts fog, ", "");
}

static void
summary(struct mz_sink *out, const struct mz_game *game)
{
	mz_putf(out, "Score: %u", score(game));
}

const struct mz_mode mz_fog_mode = {
	.name = "fog",
	.about = "find it in fog, which costs points to lift",
	.hides_maze = true,
	.state_size = sizeof(struct mz_sight),
	.begin = begin,
	.end = end,
	.on_move = on_move,
	.on_hint = lift_fog,
	.key = ' ',
	.key_does = "lift the fog",
	.on_key = on_key,
	.score = score,
	.mark = mark,
	.status = status,
	.help = help,
	.summary = summary,
};
