#include "campaign.h"

#include <stdio.h>

#include "../levels/levels.h"
#include "game/screen/words.h"
#include "progress_file.h"

#define LINE_SIZE 96

static const char *
star(const struct lobby *lobby, bool is_earned)
{
	if (!lobby->session->loop.look.unicode)
		return is_earned ? "*" : "-";
	return is_earned ? "\xE2\x98\x85" : "\xE2\x98\x86";
}

static void
spell_stars(char line[LINE_SIZE], const struct lobby *lobby, unsigned stars)
{
	snprintf(line, LINE_SIZE, "%s %s %s", star(lobby, stars >= 1),
	    star(lobby, stars >= 2), star(lobby, stars >= 3));
}

/* Tells the player that the file was set aside, or cannot be saved. Each is
 * told only once here, and again in a warning when the program ends. */
static void
report(struct lobby *lobby, bool had_set_aside, struct mz_error *trouble)
{
	struct mz_error *unsaved = &lobby->session->unsaved;
	struct mz_sink text = { 0 };

	if (!had_set_aside && lobby->set_aside.len > 0) {
		mz_puts(&text,
		    "The file of your progress was damaged. It is kept as ");
		mz_put_escaped(&text, mz_text_in(&lobby->set_aside));
		mz_putc(&text, '\n');
	}
	if (trouble->status != MZ_OK && unsaved->status == MZ_OK) {
		mz_puts(&text, "Your progress will not be saved: ");
		mz_put_escaped(&text, mz_text_in(&trouble->message));
	}
	mz_error_move(unsaved, trouble);
	if (text.len > 0)
		lobby_tell(lobby, "Campaign", mz_text_in(&text));
	mz_sink_free(&text);
}

void
campaign_load(struct lobby *lobby)
{
	struct mz_error trouble = { 0 };

	progress_load(&lobby->progress, !lobby->session->args->no_record,
	    &lobby->set_aside, &trouble);
	report(lobby, false, &trouble);
}

static void
award(struct lobby *lobby, size_t index, unsigned stars)
{
	const bool had_set_aside = lobby->set_aside.len > 0;
	struct mz_error trouble = { 0 };

	if (stars <= lobby->progress.stars[index])
		return;
	lobby->progress.stars[index] = (uint8_t)stars;
	if (lobby->session->args->no_record)
		return;
	mz_input_discard(&lobby->session->loop.input);
	progress_save(&lobby->progress, &lobby->set_aside, &trouble);
	report(lobby, had_set_aside, &trouble);
}

static void
put_stars_won(struct mz_sink *out, const struct lobby *lobby, size_t index,
    const struct targets *targets, const struct mz_game *game)
{
	mz_putf(out, "%s finished\n", star(lobby, true));
	mz_putf(out, "%s moves %llu, target %llu\n",
	    star(lobby, meets_moves(targets, game)),
	    (unsigned long long)game->moves,
	    (unsigned long long)targets->moves);
	mz_putf(out, "%s time ", star(lobby, meets_time(targets, game)));
	mz_put_clock(out, game->now);
	mz_puts(out, ", target ");
	mz_put_clock(out, (int64_t)targets->seconds * MZ_SECOND);
	mz_putc(out, '\n');
	if (game->ghost.replay != NULL) {
		mz_put_race(out, game);
		mz_putc(out, '\n');
	}
	if (index + 1 == LEVEL_COUNT)
		mz_putf(out,
		    "That was the last level. You have %u stars of %u.\n",
		    progress_stars(&lobby->progress), LEVEL_COUNT * MOST_STARS);
}

static enum next_step
conclude(struct lobby *lobby, size_t index, const struct targets *targets,
    const struct round *round)
{
	const unsigned stars = stars_earned(targets, &round->game);
	const bool has_next = stars > 0 && index + 1 < LEVEL_COUNT;
	struct mz_sink text = { 0 };
	enum next_step step;

	award(lobby, index, stars);
	if (stars > 0)
		put_stars_won(&text, lobby, index, targets, &round->game);
	else
		mz_puts(&text, mz_outcome_words(round->game.outcome));
	step = lobby_ask_next(
	    lobby, round, mz_text_in(&text), has_next ? "Next level" : NULL);
	mz_sink_check(&text, &lobby->session->run->err);
	mz_sink_free(&text);
	return step;
}

static void
put_targets(struct mz_sink *out, const struct targets *targets)
{
	mz_putf(
	    out, "Targets: %llu moves, ", (unsigned long long)targets->moves);
	mz_put_clock(out, (int64_t)targets->seconds * MZ_SECOND);
}

static enum next_step
play_level(struct lobby *lobby, size_t index, const char *title)
{
	const struct level *level = &levels[index];
	struct mz_error *err = &lobby->session->run->err;
	struct mz_maze maze = { 0 };
	struct round round = { .maze = &maze,
		.options = { .mode = level->design.mode,
		    .chase_point = LEVEL_CHASE_POINT,
		    .chase_speed = level->chase_speed },
		.seed = &maze.seed,
		.title = title };
	enum next_step step = BACK_TO_MENU;
	struct mz_sink aside = { 0 };
	struct targets targets;

	if (level_make(index, lobby_window(lobby), &maze, err) &&
	    level_targets(level, &maze, &targets, err)) {
		put_targets(&aside, &targets);
		round.aside = mz_sink_string(&aside);
		if (lobby_play(lobby, &round))
			step = conclude(lobby, index, &targets, &round);
	}
	round_free(&round);
	mz_sink_free(&aside);
	mz_maze_free(&maze);
	return step;
}

/* What a level brings in is told before its clock starts, until it has been
 * won. Returns whether the player goes on. */
static bool
introduce(struct lobby *lobby, size_t index, const char *title)
{
	struct mz_panel panel = { .title = title, .footer = "any key starts" };

	if (levels[index].news == NULL || lobby->progress.stars[index] > 0)
		return true;
	if (levels[index].news_is_of_full_screen &&
	    !lobby->session->has_full_screen)
		return true;
	panel.text = mz_text_of(levels[index].news);
	return session_ask(lobby->session, &panel) != MZ_KEY_ESCAPE;
}

/* Plays from one level on, and returns the last that was played. */
static size_t
play_levels(struct lobby *lobby, size_t index)
{
	for (enum next_step step = NEXT_MAZE; step != BACK_TO_MENU;) {
		char title[LINE_SIZE];

		snprintf(title, sizeof title, "Level %zu: %s", index + 1,
		    levels[index].name);
		if (step == NEXT_MAZE && !introduce(lobby, index, title))
			break;
		step = play_level(lobby, index, title);
		index += step == NEXT_MAZE;
	}
	return index;
}

/* Only the levels that are open are listed. */
static bool
choose_level(struct lobby *lobby, size_t *index)
{
	char labels[LEVEL_COUNT][LINE_SIZE], stars[LEVEL_COUNT][LINE_SIZE];
	char title[LINE_SIZE];
	struct mz_choice choices[LEVEL_COUNT];
	struct mz_panel panel = { .title = title,
		.footer = "Enter plays, q goes back",
		.choices = choices,
		.choice_count = progress_open_levels(&lobby->progress),
		.cursor = *index };

	snprintf(title, sizeof title, "Campaign: %u levels", LEVEL_COUNT);
	for (size_t i = 0; i < panel.choice_count; i++) {
		snprintf(
		    labels[i], LINE_SIZE, "%2zu %s", i + 1, levels[i].name);
		spell_stars(stars[i], lobby, lobby->progress.stars[i]);
		choices[i] = (struct mz_choice){ labels[i], stars[i], 0 };
	}
	if (session_ask(lobby->session, &panel) != MZ_KEY_ENTER)
		return false;
	*index = panel.cursor;
	return true;
}

void
campaign_open(struct lobby *lobby)
{
	size_t index = progress_open_levels(&lobby->progress) - 1;

	while (choose_level(lobby, &index))
		index = play_levels(lobby, index);
}
