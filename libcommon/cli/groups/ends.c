#include "cli/groups/ends.h"

#include "cli/values.h"

CLI_CHOICES_FROM(place_at, mz_place_names)

/* Only a goal can be the farthest. */
static bool
parse_place(const struct cli_value *value, bool is_goal, struct mz_place *place)
{
	if (mz_parse_place(mz_text_of(value->text), place) &&
	    (is_goal || place->kind != MZ_FARTHEST))
		return true;
	cli_value_is_not(value, "X,Y or one of");
	for (size_t i = 0; mz_place_names[i].name != NULL; i++)
		if (is_goal || mz_place_names[i].kind != MZ_FARTHEST)
			mz_putf(&value->err->message, "%s %s", i > 0 ? "," : "",
			    mz_place_names[i].name);
	return false;
}

static bool
set_start(const struct cli_value *value, void *field)
{
	struct mz_chosen_ends *ends = field;

	ends->has_start = true;
	return parse_place(value, false, &ends->start);
}

static bool
add_goal(const struct cli_value *value, void *field)
{
	struct mz_chosen_ends *ends = field;
	struct mz_place *goals = mz_grow(ends->goals, &ends->goal_cap,
	    ends->goal_count + 1, sizeof *goals, value->err);

	if (goals == NULL)
		return false;
	ends->goals = goals;
	return parse_place(value, true, &goals[ends->goal_count++]);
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
	.help = "where to start: X,Y from 0,0 at the top left, or a name",
	.set = set_start,
	.choice_at = place_at,
	.choices_are_hints = true,
};

const struct cli_option cli_goal_option = {
	.name = "--goal",
	.value = "PLACE",
	.help = "a goal, given in the same way; repeat it for more",
	.set = add_goal,
	.release = release_goals,
	.choice_at = place_at,
	.choices_are_hints = true,
	.choices_shown_above = true,
};
