/* The campaign: the file of the player's progress, the list of levels, and the
 * panels before and after each level. */
#include "menu.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <unistd.h>

#define FILE_NAME "campaign.json"
#define LINE_SIZE 96

/* The new name is created with O_EXCL first, so that no earlier backup is
 * replaced. */
static bool
move_to_backup(const char *path, struct mz_sink *new_path, struct mz_error *err)
{
	int fd = -1;

	for (unsigned number = 1; fd < 0; number++) {
		new_path->len = 0;
		mz_putf(new_path, "%s.damaged-%u", path, number);
		mz_sink_string(new_path);
		if (!mz_sink_check(new_path, err))
			return false;
		fd = mz_sys_open(
		    new_path->data, O_WRONLY | O_CREAT | O_EXCL, 0600);
		if (fd < 0 && errno != EEXIST)
			return mz_fail_io(err, errno, new_path->data);
	}
	close(fd);
	if (mz_sys_rename(path, new_path->data) == 0)
		return true;
	mz_error_set_io(err, errno, path);
	unlink(new_path->data);
	return false;
}

static bool
load_from(const char *path, struct progress *progress, bool may_move,
    struct mz_sink *backup, struct mz_error *err)
{
	const int fd = state_open(path, O_RDONLY, err);
	enum progress_reading reading;
	struct mz_source source;
	struct progress stored;
	struct mz_sink why = { 0 };

	if (fd < 0)
		return err->status == MZ_OK;
	mz_source_file(&source, fd, path, err);
	reading = progress_read(&stored, &source, &why);
	mz_source_free(&source);
	close(fd);
	for (size_t i = 0; i < PROGRESS_MAX_LEVELS; i++)
		progress->stars[i] =
		    MZ_MAX(progress->stars[i], stored.stars[i]);
	if (err->status == MZ_OK && reading == PROGRESS_TOO_NEW)
		mz_error_set(
		    err, MZ_REFUSED, "%s is from a later version", path);
	if (err->status == MZ_OK && reading == PROGRESS_DAMAGED) {
		if (!may_move)
			mz_error_set(err, MZ_REFUSED, "%s is damaged: %s", path,
			    mz_sink_string(&why));
		else if (move_to_backup(path, backup, err))
			mz_putf(backup, " (%s)", mz_sink_string(&why));
		else
			backup->len = 0;
	}
	mz_sink_free(&why);
	return err->status == MZ_OK;
}

bool
progress_sync(struct progress *progress, enum progress_access access,
    struct mz_sink *backup, struct mz_error *err)
{
	struct mz_sink path = { 0 };
	struct cli_output file;

	if (state_path(&path, FILE_NAME, err) &&
	    load_from(
		path.data, progress, access != PROGRESS_PEEK, backup, err) &&
	    access == PROGRESS_SAVE && state_make_folders(path.data, err) &&
	    cli_output_open(&file, path.data, err)) {
		progress_write(&file.sink, progress);
		cli_output_close(&file, true, err);
	}
	mz_sink_free(&path);
	return err->status == MZ_OK;
}

static const char *
star(const struct menu *menu, bool is_earned)
{
	if (!menu->session->loop.look.unicode)
		return is_earned ? "*" : "-";
	return is_earned ? "\xE2\x98\x85" : "\xE2\x98\x86";
}

/* The player is told if the progress file was just moved to a backup, or cannot
 * be saved. Each is shown only once here, and again as a warning at exit. */
void
campaign_sync(struct menu *menu, bool saves)
{
	const bool had_backup = menu->backup.len > 0;
	const enum progress_access loads =
	    menu->session->args->no_record ? PROGRESS_PEEK : PROGRESS_LOAD;
	struct mz_error err = { 0 };
	struct mz_error *progress_error = &menu->session->progress_error;
	struct mz_panel panel = { .title = "Campaign",
		.footer = "any key goes on" };
	struct mz_sink text = { 0 };

	progress_sync(&menu->progress, saves ? PROGRESS_SAVE : loads,
	    &menu->backup, &err);
	if (!had_backup && menu->backup.len > 0) {
		mz_puts(&text,
		    "The file of your progress was damaged. It is kept as ");
		mz_put_escaped(&text, mz_text_in(&menu->backup));
		mz_putc(&text, '\n');
	}
	if (err.status != MZ_OK && progress_error->status == MZ_OK) {
		mz_puts(&text, "Your progress will not be saved: ");
		mz_put_escaped(&text, mz_text_in(&err.message));
	}
	mz_error_move(progress_error, &err);
	panel.text = mz_text_in(&text);
	if (text.len > 0)
		session_ask(menu->session, &panel);
	mz_sink_free(&text);
}

static void
put_stars_won(struct mz_sink *out, const struct menu *menu, size_t index,
    const struct targets *targets, const struct mz_game *game)
{
	mz_putf(out, "%s finished\n", star(menu, true));
	mz_putf(out, "%s moves %llu, target %llu\n",
	    star(menu, meets_moves(targets, game)),
	    (unsigned long long)game->moves,
	    (unsigned long long)targets->moves);
	mz_putf(out, "%s time %s, target %s\n",
	    star(menu, meets_time(targets, game)), mz_clock(game->now).text,
	    mz_clock((int64_t)targets->seconds * MZ_SECOND).text);
	if (game->ghost.replay != NULL) {
		mz_put_race(out, game);
		mz_putc(out, '\n');
	}
	if (index + 1 == LEVEL_COUNT)
		mz_putf(out,
		    "That was the last level. You have %u stars of %u.\n",
		    progress_stars(&menu->progress), LEVEL_COUNT * MAX_STARS);
}

static enum next_step
finish_level(struct menu *menu, size_t index, const struct targets *targets,
    const struct round *round)
{
	const unsigned stars = stars_earned(targets, &round->game);
	const bool has_next = stars > 0 && index + 1 < LEVEL_COUNT;
	struct mz_sink text = { 0 };

	if (stars > menu->progress.stars[index]) {
		menu->progress.stars[index] = (uint8_t)stars;
		if (!menu->session->args->no_record) {
			mz_input_discard(&menu->session->loop.input);
			campaign_sync(menu, true);
		}
	}
	if (stars > 0)
		put_stars_won(&text, menu, index, targets, &round->game);
	else
		mz_puts(&text, mz_outcome_message(round->game.outcome));
	return menu_ask_next(
	    menu, round, &text, has_next ? "Next level" : NULL);
}

static enum next_step
play_level(struct menu *menu, size_t index, const char *title)
{
	const struct level *level = &levels[index];
	struct mz_error *err = &menu->session->run->err;
	char subtitle[LINE_SIZE];
	struct mz_maze maze = { 0 };
	struct round round = { .maze = &maze,
		.rules = { .mode = level->spec.mode,
		    .chase_point = LEVEL_CHASE_POINT,
		    .chase_speed = level->chase_speed },
		.seed = &maze.seed,
		.title = title,
		.subtitle = subtitle };
	enum next_step step = BACK_TO_MENU;
	struct targets targets;

	if (level_make(index, menu_window_size(menu), &maze, err) &&
	    level_targets(level, &maze, &targets, err)) {
		snprintf(subtitle, sizeof subtitle, "Targets: %llu moves, %s",
		    (unsigned long long)targets.moves,
		    mz_clock((int64_t)targets.seconds * MZ_SECOND).text);
		if (menu_play_round(menu, &round))
			step = finish_level(menu, index, &targets, &round);
	}
	round_free(&round);
	mz_maze_free(&maze);
	return step;
}

/* Shows a level's introduction before its clock starts, unless the level has
 * been won. Returns whether the player goes on. */
static bool
introduce(struct menu *menu, size_t index, const char *title)
{
	const struct level *level = &levels[index];
	struct mz_panel panel = { .title = title, .footer = "any key starts" };

	if (level->intro == NULL || menu->progress.stars[index] > 0 ||
	    (level->intro_needs_full_screen && !menu->session->has_full_screen))
		return true;
	panel.text = mz_text_of(level->intro);
	return session_ask(menu->session, &panel) != MZ_KEY_ESCAPE;
}

/* Plays from one level on, and returns the last that was played. */
static size_t
play_levels(struct menu *menu, size_t index)
{
	for (enum next_step step = NEXT_MAZE; step != BACK_TO_MENU;) {
		char title[LINE_SIZE];

		snprintf(title, sizeof title, "Level %zu: %s", index + 1,
		    levels[index].name);
		if (step == NEXT_MAZE && !introduce(menu, index, title))
			break;
		step = play_level(menu, index, title);
		index += step == NEXT_MAZE;
	}
	return index;
}

/* Only the levels that are open are listed. */
void
campaign_open(struct menu *menu)
{
	char labels[LEVEL_COUNT][LINE_SIZE], stars[LEVEL_COUNT][LINE_SIZE];
	char title[LINE_SIZE];
	struct mz_choice choices[LEVEL_COUNT];
	struct mz_panel panel = { .title = title,
		.footer = "Enter plays, q goes back",
		.choices = choices,
		.cursor = progress_open_levels(&menu->progress) - 1 };

	snprintf(title, sizeof title, "Campaign: %u levels", LEVEL_COUNT);
	for (;; panel.cursor = play_levels(menu, panel.cursor)) {
		panel.choice_count = progress_open_levels(&menu->progress);
		for (size_t i = 0; i < panel.choice_count; i++) {
			const unsigned won = menu->progress.stars[i];

			snprintf(labels[i], LINE_SIZE, "%2zu %s", i + 1,
			    levels[i].name);
			snprintf(stars[i], LINE_SIZE, "%s %s %s",
			    star(menu, won >= 1), star(menu, won >= 2),
			    star(menu, won >= 3));
			choices[i] =
			    (struct mz_choice){ labels[i], stars[i], 0 };
		}
		if (session_ask(menu->session, &panel) != MZ_KEY_ENTER)
			return;
	}
}
