#include "idle_options.h"

#define ANY_MAZE (PLAYS_MAZE | RUNS_AGENT | OPENS_MENU)
#define ANY_PLAYER (PLAYS_MAZE | PLAYS_QUIZ | OPENS_MENU)

static const struct {
	const char *name;
	unsigned jobs; /* that use it */
} uses[] = {
	{ "--seed", ANY_PLAYER | RUNS_AGENT },
	{ "--result", ANY_PLAYER | RUNS_AGENT },
	{ "--color", ANY_PLAYER },
	{ "--keys", PLAYS_MAZE | OPENS_MENU },
	{ "--style", PLAYS_MAZE | OPENS_MENU },
	{ "--ghost", PLAYS_MAZE | OPENS_MENU },
	{ "--limit", ANY_MAZE },
	{ "--start", ANY_MAZE },
	{ "--goal", ANY_MAZE },
	{ "--chase-point", ANY_MAZE },
	{ "--chase-speed", ANY_MAZE },
	{ "--quest-stages", ANY_MAZE },
	{ "--hard", PLAYS_QUIZ | OPENS_MENU },
	{ "--rounds", PLAYS_QUIZ | OPENS_MENU },
	{ "--pack", PLAYS_QUIZ | OPENS_MENU },
};

static const char *
words_for(enum play_job job)
{
	if (job == SHOWS_SCORES)
		return "with --scores";
	if (job == RUNS_AGENT)
		return "with --agent";
	return job == PLAYS_QUIZ ? "in the quiz" : "outside the quiz";
}

void
warn_of_idle_options(struct cli_run *run, enum play_job job)
{
	for (size_t i = 0; i < MZ_COUNT(uses); i++)
		if (!(uses[i].jobs & job))
			cli_warn_if_given(run, uses[i].name, words_for(job));
}

void
warn_of_other_modes(
    struct cli_run *run, const struct mz_mode *mode, const struct mz_maze *maze)
{
	if (mode != &mz_chase_mode) {
		cli_warn_if_given(run, "--chase-point", "outside a chase");
		cli_warn_if_given(run, "--chase-speed", "outside a chase");
	}
	if (mode->objective != MZ_OPEN_DOORS)
		cli_warn_if_given(run, "--quest-stages", "outside a quest");
	else if (maze->quest.present)
		cli_warn_if_given(
		    run, "--quest-stages", "on a maze that has its quest");
}
