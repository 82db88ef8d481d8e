/* The screens that the menu's entries share: a game, and the choice
 * of what to do after it. */
#include "menu.h"

struct mz_pos
menu_window_size(const struct menu *menu)
{
	const struct mz_view view = mz_loop_view(&menu->session->loop);

	return (struct mz_pos){ view.columns, view.rows };
}

/* A failure to read the ghost is ignored: recording the game fails in the same
 * way, and that gets the warning. */
bool
menu_play_round(struct menu *menu, struct round *round)
{
	struct session *session = menu->session;
	const struct mz_game *game = &round->game;
	struct mz_error ignored = { 0 };

	if (menu->has_ghosts)
		scores_find_ghost(round, &ignored);
	mz_error_clear(&ignored);
	if (!round_play(round, session))
		return false;
	session_save_result(session);
	if (session_is_over(session))
		return false;
	session_put_summary(
	    session, &round->scene, false, &session->scrollback);
	if (game->outcome == MZ_QUIT)
		return false;
	mz_putf(&menu->log, "%s: %s, time %s, moves %llu\n", round->title,
	    mz_outcome_name(game->outcome), mz_clock(game->now).text,
	    (unsigned long long)game->moves);
	return true;
}

enum next_step
menu_ask_next(struct menu *menu, const struct round *round,
    struct mz_sink *text, const char *next)
{
	const struct mz_choice choices[] = { [NEXT_MAZE] = { next, "n", 'n' },
		[RETRY] = { "Retry", "r", 'r' },
		[BACK_TO_MENU] = { "Menu", "m", 'm' } };
	const size_t first = next != NULL ? NEXT_MAZE : RETRY;
	struct mz_panel panel = { .title = round->title,
		.choices = choices + first,
		.choice_count = MZ_COUNT(choices) - first,
		.follows_play = true,
		.backdrop = &round->scene };

	if (session_ask_with(menu->session, &panel, text) != MZ_KEY_ENTER)
		return BACK_TO_MENU;
	return (enum next_step)(first + panel.cursor);
}

enum next_step
menu_play_maze(struct menu *menu, const struct round *model, const char *next)
{
	enum next_step step = RETRY;

	while (step == RETRY) {
		struct round round = *model;
		struct mz_sink text = { 0 };

		step = BACK_TO_MENU;
		if (menu_play_round(menu, &round)) {
			session_put_summary(
			    menu->session, &round.scene, true, &text);
			step = menu_ask_next(menu, &round, &text, next);
		}
		round_free(&round);
	}
	return step;
}
