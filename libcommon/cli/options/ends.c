#include "cli/options/ends.h"

#include "cli/suggest.h"
#include "cli/values.h"

CLI_CHOICES_FROM(goal_at, mz_place_names)

/* Only a goal can be the farthest, which is the last of the names. */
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
	const char *name;

	cli_value_is_not(value, "X,Y, char:C or one of");
	for (size_t i = 0;
	     (name = cli_choice_at(value->option, i).name) != NULL; i++)
		mz_putf(&value->err->message, "%s %s", i > 0 ? "," : "", name);
	cli_suggest_choice(value);
	return false;
}

static bool
set_start(const struct cli_value *value, void *field)
{
	struct mz_chosen_ends *ends = field;

	if (ends->has_start)
		return mz_fail(value->err, MZ_USAGE,
		    "a maze has one start, so give this only once");
	ends->has_start = true;
	if (!mz_parse_place(mz_text_of(value->text), &ends->start) ||
	    ends->start.kind == MZ_FARTHEST)
		return refuse_place(value);
	return true;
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

const struct cli_option cli_start_option = {
	.name = "--start",
	.value = "PLACE",
	.help =
	    "where to start: X,Y from 0,0 at the top left, X,Ypx for a "
	    "pixel of a picture that is read, char:C for a marker, or a name",
	.set = set_start,
	.choice_at = start_at,
	.choices_are_hints = true,
	.heading = CLI_ABOUT_ENDS,
};

const struct cli_option cli_goal_option = {
	.name = "--goal",
	.value = "PLACE",
	.help = "a goal, given in the same way, or farthest for the most steps "
		"from the start; repeat it for more",
	.set = add_goal,
	.release = release_goals,
	.choice_at = goal_at,
	.choices_are_hints = true,
	.choices_shown_above = true,
	.heading = CLI_ABOUT_ENDS,
};
