#include "game/screen/help.h"

#include "game/screen/signs.h"

/* This is the width of the help's first column. */
#define KEY_COLUMNS 14U

static void
put_row(struct mz_sink *out, const char *key, const char *meaning)
{
	const size_t width = mz_text_width(mz_text_of(key));

	mz_puts(out, key);
	mz_put_repeat(out, ' ', KEY_COLUMNS - MZ_MIN(width, KEY_COLUMNS - 2));
	mz_putf(out, "%s\n", meaning);
}

static void
put_key(struct mz_sink *out, char key, const char *meaning)
{
	const char name[] = { key, '\0' };

	put_row(out, key == ' ' ? "Space" : name, meaning);
}

static void
put_moving_keys(struct mz_sink *out, const struct mz_game *game)
{
	const struct mz_graph *graph = game->maze->graph;

	put_row(out, "arrows, wasd", "step");
	put_row(out, "Shift+arrow", "run to the next junction");
	if (game->rules.has_vi_keys)
		put_row(out, "hjkl, HJKL", "step, and run");
	if (graph != NULL)
		put_row(out, "1 to 9", "step as on a keypad");
	if (graph != NULL && graph->floors > 1)
		put_row(out, "< and >", "go upstairs, and down");
	put_key(out, MZ_BACK_KEY, "step back");
}

static void
put_sign(struct mz_sink *out, enum mz_mark mark, const char *meaning)
{
	const struct mz_sign sign = mz_sign_of(mark);
	struct mz_sink name = { 0 };

	mz_put_char(&name, sign.wide[0]);
	mz_put_char(&name, sign.wide[1]);
	if (sign.narrow != sign.wide[0]) {
		mz_puts(&name, " or ");
		mz_put_char(&name, sign.narrow);
	}
	put_row(out, mz_sink_string(&name), meaning);
	mz_sink_inherit_error(out, &name);
	mz_sink_free(&name);
}

static void
put_signs(struct mz_sink *out, const struct mz_game *game)
{
	put_sign(out, MZ_MARK_PLAYER, "you");
	put_row(out, "blue, or o", "you, in half blocks");
	put_sign(out, MZ_MARK_GOAL, "the goal");
	if (game->rules.mode->objective == MZ_TAKE_PICKUPS)
		put_row(out, "red, or g", "the goal while it is shut");
	if (game->player.collectibles > 0)
		put_sign(out, MZ_MARK_PICKUP, "a pickup");
	if (game->maze->quest.present) {
		put_row(out, "#1 and &1", "a door, and its box");
		put_sign(out, MZ_MARK_GUIDE, "the guide");
		put_row(out, "+1", "a door that you can open");
	}
	if (game->rules.mode->threatens != NULL)
		put_sign(out, MZ_MARK_CHASER, "the chaser");
	if (game->ghost.replay != NULL)
		put_sign(out, MZ_MARK_GHOST, "your best run");
}

void
mz_put_full_help(struct mz_sink *out, const struct mz_game *game)
{
	const struct mz_mode *mode = game->rules.mode;

	put_moving_keys(out, game);
	put_key(out, mz_hint_key(game), "hint");
	if (mode->key != '\0')
		put_key(out, mode->key, mode->key_does);
	if (game->maze->graph == NULL)
		put_key(out, MZ_VIEW_KEY,
		    "first person, where left and right turn");
	put_key(out, MZ_PAUSE_KEY, "pause");
	put_key(out, MZ_RESTART_KEY, "restart");
	put_key(out, 'q', "quit");
	put_key(out, MZ_HELP_KEY, "this list");
	put_row(out, "Ctrl+C", "leave with no summary");
	put_row(out, "Ctrl+Z", "suspend");
	mz_putc(out, '\n');
	put_signs(out, game);
}

static void
add_hint(struct mz_sink *out, const char *key, const char *meaning, size_t end)
{
	if (out->len + strlen("    ") + strlen(key) + strlen(meaning) <= end)
		mz_putf(out, "   %s %s", key, meaning);
}

void
mz_put_key_hints(
    struct mz_sink *out, const struct mz_game *game, uint32_t columns)
{
	const struct mz_mode *mode = game->rules.mode;
	const struct mz_graph *graph = game->maze->graph;
	const size_t end = out->len + columns;
	const char own[] = { mode->key, '\0' },
		   hint[] = { mz_hint_key(game), '\0' };

	if (columns < strlen(MZ_HELP_HINT))
		return;
	mz_puts(out, MZ_HELP_HINT);
	if (mode->key != '\0')
		add_hint(out, *own == ' ' ? "Space" : own, mode->key_does, end);
	if (graph != NULL && graph->floors > 1)
		add_hint(out, "< >", "stairs", end);
	if (graph != NULL)
		add_hint(out, "1-9", "any way", end);
	add_hint(out, hint, "hint", end);
	add_hint(out, "q", "quit", end);
	if (graph == NULL)
		add_hint(out, "v", "view", end);
}
