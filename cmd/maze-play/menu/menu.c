/* The main menu, and its entries other than the campaign: the form for a custom
 * game, the daily maze, the quiz and the scores. */
#include "menu.h"

#include <stdio.h>

#include "cli/play.h"

enum setting { MODE, GRID, SIZE, CARVER, LOOPS, FLOORS, SETTINGS };

/* These rows of the form come before the settings. */
enum { PLAY_ROW, FIRST_SETTING_ROW };

static const char *const setting_names[SETTINGS] = { "Mode", "Grid", "Size",
	"Carver", "Loops", "Floors" };

static const char *const fixed_values[SETTINGS][MAZE_SIZES + 1] = {
	[SIZE] = { "small", "window", "fine", "huge" },
	[LOOPS] = { "none", "some", "many" },
	[FLOORS] = { "1", "2", "3" },
};
static const double braids[] = { 0, 0.4, 1 }; /* for each value of LOOPS */

struct form {
	size_t value[SETTINGS];
	size_t cursor;
	struct mz_error err; /* why the last maze could not be made */
};

/* Returns NULL for the value after a setting's last. */
static const char *
value_name(enum setting setting, size_t value)
{
	if (setting == MODE)
		return cli_mode_at(value).name;
	if (setting == GRID)
		return mz_tilings[value] ? mz_tilings[value]->name : NULL;
	if (setting == CARVER)
		return mz_carvers[value].name;
	return fixed_values[setting][value];
}

static void
cycle_setting(struct form *form, enum setting setting, bool forwards)
{
	size_t count = 1;

	while (value_name(setting, count) != NULL)
		count++;
	form->value[setting] =
	    (form->value[setting] + (forwards ? 1 : count - 1)) % count;
}

/* Returns whether the player asks to play. */
static bool
edit_form(struct menu *menu, struct form *form)
{
	struct mz_choice rows[FIRST_SETTING_ROW + SETTINGS] = { { "Play", NULL,
	    'p' } };
	struct mz_panel panel = { .title = "Custom game",
		.footer = "arrows change, q goes back",
		.text = mz_text_in(&form->err.message),
		.choices = rows,
		.choice_count = MZ_COUNT(rows),
		.has_settings = true,
		.cursor = form->cursor };

	for (;;) {
		enum mz_key key;

		for (enum setting i = 0; i < SETTINGS; i++)
			rows[FIRST_SETTING_ROW + i] =
			    (struct mz_choice){ setting_names[i],
				    value_name(i, form->value[i]), 0 };
		key = session_ask(menu->session, &panel);
		form->cursor = panel.cursor;
		if (key == MZ_KEY_ESCAPE)
			return false;
		if (panel.cursor == PLAY_ROW && key == MZ_KEY_ENTER)
			return true;
		if (panel.cursor != PLAY_ROW)
			cycle_setting(form,
			    (enum setting)(panel.cursor - FIRST_SETTING_ROW),
			    key != MZ_KEY_LEFT);
		panel.text.len = 0;
	}
}

static struct maze_spec
spec_of(const struct menu *menu, const struct form *form)
{
	const struct mz_mode *mode = mz_modes[form->value[MODE]];
	struct maze_spec spec = {
		.mode = mode,
		.tiling = mz_tilings[form->value[GRID]],
		.carver = mz_carvers[form->value[CARVER]].name,
		.floors = (uint32_t)form->value[FLOORS] + 1,
		.braid = braids[form->value[LOOPS]],
	};

	if (mode->objective == MZ_TAKE_PICKUPS)
		spec.pickups = MZ_DEFAULT_PICKUPS;
	if (mode->objective == MZ_OPEN_DOORS)
		spec.doors = (unsigned)menu->session->args->game.quest_stages;
	maze_spec_set_size(
	    &spec, menu_window_size(menu), (enum maze_size)form->value[SIZE]);
	return spec;
}

/* A seed that was given makes the first maze, and the rest are random. */
static void
play_custom(struct menu *menu, struct form *form)
{
	const struct play_args *args = menu->session->args;
	const struct mz_seed none = { 0 }, *seed = &args->seed;

	for (enum next_step step = NEXT_MAZE; step == NEXT_MAZE; seed = &none) {
		const struct maze_spec spec = spec_of(menu, form);
		struct mz_maze maze = { 0 };
		struct round round = { .maze = &maze,
			.rules = cli_rules(&args->game),
			.seed = &maze.seed,
			.title = "Custom game" };

		round.rules.mode = spec.mode;
		step = BACK_TO_MENU;
		if (cli_seed_or_random(&maze.seed, seed, &form->err) &&
		    maze_spec_generate(&spec, &maze, &form->err))
			step = menu_play_maze(menu, &round, "New maze");
		mz_maze_free(&maze);
	}
}

static void
open_custom(struct menu *menu)
{
	struct form form = { .value[SIZE] = SIZE_WINDOW };

	while (edit_form(menu, &form)) {
		mz_error_clear(&form.err);
		play_custom(menu, &form);
	}
	mz_error_clear(&form.err);
}

static void
play_daily(struct menu *menu)
{
	const struct daily daily = daily_today();
	char title[sizeof "Daily maze " + DAILY_DATE_SIZE];
	struct mz_maze maze = { 0 };
	const struct round round = { .maze = &maze,
		.rules.mode = &mz_plain_mode,
		.seed = &maze.seed,
		.title = title };

	snprintf(title, sizeof title, "Daily maze %s", daily.date);
	if (daily_make(&daily, &maze, &menu->session->run->err))
		menu_play_maze(menu, &round, NULL);
	mz_maze_free(&maze);
}

static void
show_scores(struct menu *menu)
{
	struct score_list list = { 0 };
	struct mz_error err = { 0 };
	struct mz_sink text = { 0 };
	struct mz_panel panel = { .title = "Scores", .footer = "q goes back" };

	panel.is_table = scores_list(&list, &text, &err);
	mz_put_escaped(&text, mz_text_in(&err.message));
	if (list.damaged + list.too_new > 0)
		mz_putf(&text, "\nLines that could not be read: %llu\n",
		    (unsigned long long)(list.damaged + list.too_new));
	session_ask_with(menu->session, &panel, &text);
	mz_sink_free(&list.path);
	mz_error_clear(&err);
}

enum entry { CAMPAIGN, DAILY, CUSTOM, QUIZ, SCORES, GHOSTS, QUIT, ENTRIES };

static size_t
choose_entry(struct menu *menu, size_t cursor)
{
	const struct daily daily = daily_today();
	char stars[32];
	const struct mz_choice choices[ENTRIES] = {
		[CAMPAIGN] = { "Campaign", stars, '1' },
		[DAILY] = { "Daily maze", daily.date, '2' },
		[CUSTOM] = { "Custom game", NULL, '3' },
		[QUIZ] = { "Monster quiz", NULL, '4' },
		[SCORES] = { "Scores", NULL, '5' },
		[GHOSTS] = { "Race your ghost", menu->has_ghosts ? "on" : "off",
		    '6' },
		[QUIT] = { "Quit", NULL, '7' },
	};
	struct mz_panel panel = { .title = "maze-play",
		.footer = "arrows choose, Enter opens",
		.choices = choices,
		.choice_count = ENTRIES,
		.cursor = cursor };

	snprintf(stars, sizeof stars, "%u/%u stars",
	    progress_stars(&menu->progress), LEVEL_COUNT * MAX_STARS);
	if (session_ask(menu->session, &panel) != MZ_KEY_ENTER)
		return QUIT;
	return panel.cursor;
}

void
open_menu(struct session *session)
{
	struct menu menu = { .session = session,
		.has_ghosts = session->args->ghost };
	size_t entry = CAMPAIGN;

	if (!check_result(session->run, session->args) ||
	    !session_open(session, false))
		return;
	campaign_sync(&menu, false);
	while ((entry = choose_entry(&menu, entry)) != QUIT) {
		if (entry == CAMPAIGN)
			campaign_open(&menu);
		else if (entry == DAILY)
			play_daily(&menu);
		else if (entry == CUSTOM)
			open_custom(&menu);
		else if (entry == QUIZ)
			play_quiz(session, true);
		else if (entry == SCORES)
			show_scores(&menu);
		else
			menu.has_ghosts = !menu.has_ghosts;
	}

	/* The list of games goes above the last one's summary. */
	if (menu.log.len > 0)
		mz_putc(&menu.log, '\n');
	mz_put_sink(&menu.log, &session->scrollback);
	mz_sink_free(&session->scrollback);
	session->scrollback = menu.log;
	session_close(session);
	if (menu.backup.len > 0)
		cli_warn(session->run,
		    "the campaign's file was damaged, and is kept as %s",
		    mz_sink_string(&menu.backup));
	mz_sink_free(&menu.backup);
}
