/* Defines --start, --goal and the options that say how input is read. */
#include "cli/options/reading.h"

CLI_CHOICES_FROM(goal_at, mz_place_names)

/* Lists every place but "farthest", which is last and is only for goals. */
static struct cli_choice
start_at(size_t index)
{
	if (mz_place_names[index].kind == MZ_FARTHEST)
		return (struct cli_choice){ 0 };
	return goal_at(index);
}

static bool
refuse_place(const struct cli_value *value)
{
	cli_value_is_not(value, "X,Y, char:C or one of");
	for (size_t i = 0; i < cli_count_choices(value->option); i++)
		mz_putf(&value->err->message, i > 0 ? ", %s" : " %s",
		    mz_place_names[i].name);
	cli_suggest(value, mz_text_of(value->text));
	return false;
}

static bool
set_start(const struct cli_value *value, void *field)
{
	struct mz_chosen_ends *ends = field;

	if (ends->has_start)
		return mz_fail(value->err, MZ_USAGE,
		    "a maze has one start, so give this only once");
	ends->has_start =
	    mz_parse_place(mz_text_of(value->text), &ends->start) &&
	    ends->start.kind != MZ_FARTHEST;
	return ends->has_start || refuse_place(value);
}

static bool
add_goal(const struct cli_value *value, void *field)
{
	struct mz_place place;

	if (!mz_parse_place(mz_text_of(value->text), &place))
		return refuse_place(value);
	return mz_choose_goal(field, place, value->err);
}

static void
release_goals(void *field)
{
	const struct mz_chosen_ends *ends = field;

	mz_free(ends->goals);
}

const struct cli_option cli_start_option = CLI_OPTION("--start", CLI_ABOUT_ENDS,
    "where to start: X,Y from 0,0 at the top left, X,Ypx for a pixel of a "
    "picture that is read, char:C for a marker, or a name",
    .value = "PLACE", .set = set_start, .choice_at = start_at,
    .choices_are_hints = true);

const struct cli_option cli_goal_option = CLI_OPTION("--goal", CLI_ABOUT_ENDS,
    "a goal, given in the same way, or farthest for the most steps from the "
    "start; repeat it for more",
    .value = "PLACE", .set = add_goal, .release = release_goals,
    .choice_at = goal_at, .choices_are_hints = true,
    .choices_shown_above = true);

CLI_CHOICES_FROM(importer_at, mz_importers)

/* A symbol may be a number of several digits, as in a matrix, but py_maze takes
 * only a single character, as the original does. */
static bool
set_symbol(const struct cli_value *value, void *field)
{
	struct mz_read_options *options = field;
	const bool is_wall = value->option == &cli_wall_char_option;
	uint32_t *symbol = is_wall ? &options->wall : &options->open;

	options->wall_given |= is_wall;
	options->open_given |= !is_wall;
	if (!mz_parse_symbol(mz_text_of(value->text), symbol) ||
	    (value->command->is_original && *symbol > MZ_BAD_BYTE + UINT8_MAX))
		return cli_value_is_not(value, "a single character");
	return true;
}

static bool
check_characters_differ(const void *field, struct mz_error *err)
{
	const struct mz_read_options *options = field;

	if (options->wall != options->open)
		return true;
	mz_fail(err, MZ_USAGE, "--wall-char and --open-char are both '");
	mz_put_symbol(&err->message, options->wall);
	mz_putc(&err->message, '\'');
	return false;
}

const struct cli_option cli_wall_char_option = CLI_OPTION("--wall-char",
    CLI_ABOUT_INPUT, "what a wall is in input that has no header",
    .value = "CHAR", .set = set_symbol, .check = check_characters_differ);

const struct cli_option cli_open_char_option = CLI_OPTION("--open-char",
    CLI_ABOUT_INPUT, "what floor is in input that has no header",
    .value = "CHAR", .set = set_symbol);

const struct cli_option cli_from_option = CLI_OPTION("--from", CLI_ABOUT_INPUT,
    "read the input as this foreign format, whatever it looks like",
    .value = "FORMAT", CLI_CHOICE(importer_at));

const struct cli_option cli_allow_empty_option = CLI_OPTION("--allow-empty",
    CLI_ABOUT_INPUT, "take an input that has no maze in it", CLI_FLAG);

const struct cli_option cli_explain_option = CLI_OPTION("--explain",
    CLI_ABOUT_INPUT,
    "say on standard error what was detected in the input, and why", CLI_FLAG);
