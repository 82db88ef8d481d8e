/* cli/option.h: how a command describes its options. The same tables drive the
 * parser, the help, the shell completions and the suggestions for a misspelt
 * name. */
#ifndef MZ_CLI_OPTION_H
#define MZ_CLI_OPTION_H

#include "base/error.h"
#include "base/text.h"

/* One of the values that an option takes. */
struct cli_choice {
	const char *name, *about;
	const void *row; /* of the table that it comes from */
};

/* Defines a function that lists a table as choices. Each row has a `name` and
 * an `about`, and the last row has no name. */
#define CLI_CHOICES_FROM(function, table) \
	static struct cli_choice function(size_t index) \
	{ \
		return (struct cli_choice){ (table)[index].name, \
			(table)[index].about, &(table)[index] }; \
	}

/* Returns the choice for an item of a table of pointers, which ends in NULL. */
#define CLI_CHOICE_OF(row) \
	((row) != NULL ? \
		(struct cli_choice){ (row)->name, (row)->about, row } : \
		(struct cli_choice){ 0 })

/* One occurrence of an option on the command line. */
struct cli_value {
	const struct cli_option *option;
	const char *text; /* NULL if no value was given */
	const struct cli_command *command;
	struct mz_error *err;
};

/* The help lists options under these headings, with those that most people need
 * first. */
enum cli_heading {
	CLI_ABOUT_MAZE,
	CLI_ABOUT_SOLVING,
	CLI_ABOUT_GAME,
	CLI_ABOUT_OUTPUT,
	CLI_ABOUT_PICTURE,
	CLI_ABOUT_PAGES,
	CLI_ABOUT_SHAPE,
	CLI_ABOUT_BATCH,
	CLI_ABOUT_ENDS,
	CLI_ABOUT_SCORES,
	CLI_ABOUT_WATCHING,
	CLI_ABOUT_LOOK,
	CLI_ABOUT_QUIZ,
	CLI_ABOUT_GRADING,
	CLI_ABOUT_AGENTS,
	CLI_ABOUT_INPUT,
	CLI_ABOUT_PROGRAM,
	CLI_HEADINGS
};

enum cli_request { CLI_RUN, CLI_SHOW_HELP, CLI_SHOW_VERSION };

struct cli_option {
	const char *name;
	char letter;
	const char *value; /* its name in the help; NULL if there is none */
	const char *help;

	/* set() stores a value in the option's field. Its message leaves out
	 * which option failed, since the parser adds that. */
	bool (*set)(const struct cli_value *value, void *field);
	/* These may be NULL. check() runs once the whole line is parsed, and
	 * release() frees what the field holds. */
	bool (*check)(const void *field, struct mz_error *err);
	void (*release)(void *field);
	/* --help and --version have this in place of a field. */
	enum cli_request request;

	enum cli_heading heading;
	bool value_optional, value_is_file;

	/* Past the last choice, the name is NULL. */
	struct cli_choice (*choice_at)(size_t index);
	/* If set, this maps an alias to the name of its choice. */
	const char *(*unalias)(const char *name);
	bool choices_are_hints;	  /* other values are taken too */
	bool choices_shown_above; /* so the help need not list them again */

	/* A bad number is reported as "'x' is not NOUN", or "RULE, got N". */
	uint64_t min, max;
	const char *noun, *rule;
	uint64_t fallback; /* for an option that tolerates a bad number */
};

/* An option of a command, and the offset of its field in the command's struct
 * of arguments. */
struct cli_slot {
	const struct cli_option *option;
	size_t offset;
};

/* After an option's help come its other members, of which there must be at
 * least one. */
#define CLI_OPTION(its_name, its_heading, its_help, ...) \
	{ \
		.name = its_name, .heading = its_heading, .help = its_help, \
		__VA_ARGS__ \
	}

/* A slot with an option that no other command has. */
#define CLI_SLOT(field_offset, ...) \
	{ \
		&(const struct cli_option)CLI_OPTION(__VA_ARGS__), \
		    field_offset \
	}

struct cli_command {
	const char *name, *about;
	/* Their order is used within each heading of the help, and in the
	 * message for an ambiguous abbreviation. The last slot is zeroed. */
	const struct cli_slot *slots;
	const char *operands; /* as the usage shows them; NULL for none */
	size_t most_files;
	const char *examples;
	/* The command line that makes this command write mazes, for messages
	 * that suggest a pipeline. */
	const char *passes_mazes;

	/* Set for py_maze, which words its errors as the original does. */
	bool is_original;
	/* How many of the first slots hold options of the original program. An
	 * abbreviation is matched against the later slots only if it matches
	 * none of these. It is 0 for every command but py_maze. */
	size_t original_options;

	/* The initial value and the size of the command's struct of
	 * arguments. */
	const void *defaults;
	size_t args_size;
};

#define foreach_slot(slot, command) \
	for (const struct cli_slot *slot = (command)->slots; \
	     slot->option != NULL; slot++)

size_t cli_count_choices(const struct cli_option *option);

/* Appends "; did you mean 'NAME'?" to a usage error, if one of the option's
 * choices is close to what was typed. If value->option is NULL, the command's
 * options are tried instead. */
void cli_suggest(const struct cli_value *value, struct mz_text typed);

extern const struct cli_option cli_help_option, cli_version_option;

/* These setters parse an option's text into its field, for the `set`
 * member of struct cli_option. */

/* The field is a bool. */
bool cli_set_flag(const struct cli_value *value, void *field);

/* The field is a const char *, and is NULL for an empty value. */
bool cli_set_string(const struct cli_value *value, void *field);

/* The field is a struct cli_strings, which collects the values of an option
 * that may be repeated. Use cli_release_strings() as its release(). */
struct cli_strings {
	const char **items;
	size_t count, cap;
};

bool cli_add_string(const struct cli_value *value, void *field);
void cli_release_strings(void *field);

/* The field is a pointer to the chosen row. */
bool cli_set_choice(const struct cli_value *value, void *field);

/* The field is a uint64_t. A number outside least..max is refused. */
bool cli_set_whole(const struct cli_value *value, void *field);

/* The field is a double from 0 to 1, which is 1 if no value is given. */
bool cli_set_share(const struct cli_value *value, void *field);

/* Fails with "'TEXT' is not NOUN". */
bool cli_value_is_not(const struct cli_value *value, const char *noun);

/* These fill in the common kinds of option. */
#define CLI_FLAG .set = cli_set_flag
#define CLI_FILE .value = "FILE", .set = cli_set_string, .value_is_file = true
#define CLI_CHOICE(function) .set = cli_set_choice, .choice_at = (function)
#define CLI_WHOLE(low, high, of_what, limits) \
	.set = cli_set_whole, .min = (low), .max = (high), \
	.noun = "a whole number" of_what, .rule = (limits)
#define CLI_POSITIVE(of_what) \
	CLI_WHOLE(1, UINT64_MAX, of_what, "it must be at least 1")
#define CLI_NOT_NEGATIVE(of_what) \
	CLI_WHOLE(0, UINT64_MAX, of_what, "it cannot be negative")

/* help.c: py_maze's usage, which lists every option, and any command's help. */

void cli_put_usage(struct mz_sink *out, const struct cli_command *command);
void cli_put_help(struct mz_sink *out, const struct cli_command *command);

#endif
