#include "menu.h"

#include <stdio.h>

#include "../levels/levels.h"
#include "../outputs.h"
#include "../quiz.h"
#include "../scores.h"
#include "campaign.h"
#include "custom.h"

static void
play_daily(struct lobby *lobby)
{
	const struct daily daily = daily_today();
	char title[sizeof "Daily maze " + DAILY_DATE_SIZE];
	struct mz_maze maze = { 0 };
	const struct round round = { .maze = &maze,
		.options.mode = &mz_plain_mode,
		.seed = &maze.seed,
		.title = title };

	snprintf(title, sizeof title, "Daily maze %s", daily.date);
	if (daily_make(&daily, &maze, &lobby->session->run->err))
		lobby_play_maze(lobby, &round, NULL);
	mz_maze_free(&maze);
}

static void
play_monsters(struct lobby *lobby)
{
	play_quiz_from_menu(lobby->session);
}

static void
show_scores(struct lobby *lobby)
{
	struct score_list list = { 0 };
	struct mz_error trouble = { 0 };
	struct mz_sink text = { 0 };
	struct mz_panel panel = { .title = "Scores", .footer = "q goes back" };

	panel.is_table = scores_list(&list, &text, &trouble);
	mz_put_escaped(&text, mz_text_in(&trouble.message));
	if (list.damaged + list.too_new > 0)
		mz_putf(&text, "\nLines that could not be read: %llu\n",
		    (unsigned long long)(list.damaged + list.too_new));
	panel.text = mz_text_in(&text);
	if (mz_sink_check(&text, &lobby->session->run->err))
		session_ask(lobby->session, &panel);
	mz_sink_free(&text);
	mz_sink_free(&list.path);
	mz_error_clear(&trouble);
}

static void
switch_ghosts(struct lobby *lobby)
{
	lobby->has_ghosts = !lobby->has_ghosts;
}

enum entry { CAMPAIGN, DAILY, CUSTOM, QUIZ, SCORES, GHOSTS, QUIT, ENTRIES };

static const struct {
	const char *label;
	void (*open)(struct lobby *lobby);
} entries[ENTRIES] = {
	[CAMPAIGN] = { "Campaign", campaign_open },
	[DAILY] = { "Daily maze", play_daily },
	[CUSTOM] = { "Custom game", custom_open },
	[QUIZ] = { "Monster quiz", play_monsters },
	[SCORES] = { "Scores", show_scores },
	[GHOSTS] = { "Race your ghost", switch_ghosts },
	[QUIT] = { "Quit", NULL },
};

static size_t
choose_entry(struct lobby *lobby, size_t cursor)
{
	const struct daily daily = daily_today();
	struct mz_choice choices[ENTRIES];
	struct mz_panel panel = { .title = "maze-play",
		.footer = "arrows choose, Enter opens",
		.choices = choices,
		.choice_count = ENTRIES,
		.cursor = cursor };
	char stars[32];

	for (size_t i = 0; i < ENTRIES; i++)
		choices[i] = (struct mz_choice){ entries[i].label, NULL,
			(char)('1' + i) };
	snprintf(stars, sizeof stars, "%u/%u stars",
	    progress_stars(&lobby->progress), LEVEL_COUNT * MOST_STARS);
	choices[CAMPAIGN].detail = stars;
	choices[DAILY].detail = daily.date;
	choices[GHOSTS].detail = lobby->has_ghosts ? "on" : "off";
	return session_ask(lobby->session, &panel) == MZ_KEY_ENTER ?
	    panel.cursor :
	    QUIT;
}

/* The list of games goes above the last one's summary. */
static void
close_lobby(struct lobby *lobby)
{
	struct session *session = lobby->session;

	if (lobby->log.len > 0)
		mz_putc(&lobby->log, '\n');
	mz_put_sink(&lobby->log, &session->scrollback);
	mz_sink_free(&session->scrollback);
	session->scrollback = lobby->log;
	session_close(session);
	if (lobby->set_aside.len > 0)
		cli_warn(session->run,
		    "the campaign's file was damaged, and is kept as %s",
		    mz_sink_string(&lobby->set_aside));
	mz_sink_free(&lobby->set_aside);
}

void
open_menu(struct session *session)
{
	struct lobby lobby = { .session = session,
		.has_ghosts = session->args->ghost };
	size_t entry = CAMPAIGN;

	if (!check_result(session->run, session->args) ||
	    !session_open(session, false))
		return;
	campaign_load(&lobby);
	while ((entry = choose_entry(&lobby, entry)) != QUIT)
		entries[entry].open(&lobby);
	close_lobby(&lobby);
}
