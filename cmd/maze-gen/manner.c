#include "manner.h"

#include "cli/values.h"
#include "gen/carver.h"

#define USUAL_STRENGTH 0.8
#define STRENGTH \
	.noun = "a strength from 0 to 1", .rule = "a strength runs from 0 to 1"

struct word {
	const char *name, *about;
	enum mz_symmetry symmetry;
};

static const struct word biases[] = {
	{ .name = "horizontal", .about = "more passages across" },
	{ .name = "vertical", .about = "more passages down" },
	{ 0 },
};

static const struct word symmetries[] = {
	{ "mirror", "the same on the left and the right", MZ_MIRRORED },
	{ "rotate", "the same upside down", MZ_ROTATED },
	{ 0 },
};

CLI_CHOICES_FROM(bias_at, biases)
CLI_CHOICES_FROM(symmetry_at, symmetries)

/* `text` is NULL for the usual strength. */
static bool
set_strength(const struct cli_value *value, const char *text, double *strength)
{
	struct cli_value part = *value;

	part.text = text;
	*strength = USUAL_STRENGTH;
	return text == NULL || cli_set_share(&part, strength);
}

static bool
set_bias(const struct cli_value *value, void *field)
{
	const struct mz_text name = { value->text, strcspn(value->text, ":") };
	const char *strength =
	    name.at[name.len] == ':' ? name.at + name.len + 1 : NULL;
	struct mz_bias *bias = field;

	bias->horizontal = bias->vertical = 0;
	if (mz_text_is(name, biases[0].name))
		return set_strength(value, strength, &bias->horizontal);
	if (mz_text_is(name, biases[1].name))
		return set_strength(value, strength, &bias->vertical);
	return cli_value_is_not(value,
	    "horizontal or vertical, alone or with a strength, as in "
	    "vertical:0.5");
}

static bool
set_straight(const struct cli_value *value, void *field)
{
	struct mz_bias *bias = field;

	return set_strength(value, value->text, &bias->straight);
}

static bool
set_symmetry(const struct cli_value *value, void *field)
{
	const struct word *word;

	if (!cli_set_choice(value, &word))
		return false;
	*(enum mz_symmetry *)field = word->symmetry;
	return true;
}

const struct cli_option bias_option = {
	.name = "--bias",
	.value = "WAY",
	.help = "favour passages that run one way; WAY:STRENGTH sets how much, "
		"from 0 to 1 (default 0.8)",
	.set = set_bias,
	.choice_at = bias_at,
	.choices_are_hints = true,
	STRENGTH,
	.heading = CLI_ABOUT_SHAPE,
};

const struct cli_option straight_option = {
	.name = "--straight",
	.value = "STRENGTH",
	.help = "favour long straight runs, from 0 to 1 (alone: 0.8)",
	.set = set_straight,
	.value_optional = true,
	STRENGTH,
	.heading = CLI_ABOUT_SHAPE,
};

const struct cli_option symmetry_option = {
	.name = "--symmetry",
	.value = "KIND",
	.help = "make a square maze symmetric",
	.set = set_symmetry,
	.choice_at = symmetry_at,
	.heading = CLI_ABOUT_SHAPE,
};
