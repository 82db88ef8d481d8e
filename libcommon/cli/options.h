/* cli/options.h: every option of every command, once. The same rows feed the
 * parser, the help, the completions and the check on the manual. */
#ifndef CLI_OPTIONS_H
#define CLI_OPTIONS_H

#include "cli/args.h"

enum cli_option_id {
	OPT_END,

	/* In a command's list: the options after this answer to an abbreviation
	 * only when none before it does. Add one ahead of any new options, so
	 * that no abbreviation in a user's script stops working. */
	OPT_LATER,

	OPT_HELP,
	OPT_VERSION,
	OPT_WIDTH,
	OPT_HEIGHT,
	OPT_DIFFICULTY,
	OPT_ALGORITHM,
	OPT_BRAID,
	OPT_SEED,
	OPT_COLLECTIBLES,
	OPT_MODE,
	OPT_CHASE_POINT,
	OPT_CHASE_SPEED,
	OPT_QUEST_STAGES,
	OPT_SAVE,
	OPT_LOAD,
	OPT_WALL_CHAR,
	OPT_OPEN_CHAR,
	OPT_SAVE_FORMAT,
	OPT_STATS_FORMAT,
	OPT_SOLVE,
	OPT_ANIMATE,
	OPT_STATS,
	OPT_QUIET,
	OPT_STYLE,
	OPT_COLOR,
	OPT_RESULT,
	OPT_START,
	OPT_GOAL,
	OPT_FROM,
	OPT_SCENARIO,
	OPT_MASK,
	OPT_ROOMS,
	OPT_COUNT,
	OPT_CANDIDATES,
	OPT_UNIQUE,
	OPT_MIN_DIFFICULTY,
	OPT_MAX_DIFFICULTY,
	OPT_MIN_STEPS,
	OPT_MAX_STEPS,
	OPT_MAX_MISSES,
	OPT_SUMMARY,
	OPT_RENDER_FORMAT,
	OPT_TITLE,
	OPT_NO_SOLUTION,
	OPT_HEAT,
	OPT_MARKS,
	OPT_WALL_WIDTH,
	OPT_CORRIDOR_WIDTH,
	OPT_PAPER,
	OPT_PER_PAGE,
	OPT_ANSWERS,
	OPT_PLAY_MODE,
	OPT_HARD,
	OPT_ROUNDS,
	OPT_PACK,
	OPT_SCORES,
	OPT_NO_RECORD,
	OPT_IDS
};

/* How each row of a table of choices begins. The last row has no name. */
struct cli_choice {
	const char *name, *about;
};

struct cli_option {
	const char *name;
	char letter;
	const char *value; /* its name in the help; NULL if there is none */
	const char *help;

	/* `text` is NULL when no value was given. A failure leaves out which
	 * option it was; the parser adds that. */
	bool (*set)(const struct cli_option *option, const char *text,
	    struct cli_args *args, struct mz_error *err);
	size_t field; /* offset in struct cli_args */

	bool value_optional, value_is_file;
	const void *choices;
	size_t choice_size;
	bool choices_are_hints; /* other values are taken too */

	/* For numbers: "'x' is not NOUN", and "RULE, got N". */
	uint64_t least, most, usual;
	const char *noun, *rule;
};

extern const struct cli_choice cli_modes[];
extern const struct cli_option cli_options[OPT_IDS];

/* Past the last choice, and for an option with none, the name is NULL. */
struct cli_choice cli_choice_at(const struct cli_option *option, size_t index);

#endif
