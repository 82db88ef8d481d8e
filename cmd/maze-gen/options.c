/* maze-gen's command line. */
#include "options.h"

#include "cli/destination.h"
#include "save/keys.h"
#include "save/notes.h"

/* --bias and --straight. */

#define DEFAULT_STRENGTH 0.8
#define STRENGTH \
	.noun = "a strength from 0 to 1", .rule = "a strength runs from 0 to 1"

static const struct choice biases[] = {
	{ .name = "horizontal", .about = "more passages across" },
	{ .name = "vertical", .about = "more passages down" },
	{ 0 },
};

CLI_CHOICES_FROM(bias_at, biases)

/* `text` is NULL for the default strength. */
static bool
set_strength(const struct cli_value *value, const char *text, double *strength)
{
	struct cli_value part = *value;

	part.text = text;
	*strength = DEFAULT_STRENGTH;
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
	return set_strength(value, value->text, field);
}

/* --note. */

static struct mz_text
key_of(const char *note)
{
	return (struct mz_text){ note, strcspn(note, "=") };
}

static bool
take_note(const struct cli_value *value, void *field)
{
	const struct mz_text key = key_of(value->text);

	if (key.len == 0 || value->text[key.len] != '=')
		return cli_value_is_not(value, "KEY=VALUE");
	if (!mz_text_is_utf8(mz_text_of(value->text)))
		return cli_value_is_not(value, "UTF-8 text");
	if (mz_find_member_key(key) != MZ_MEMBER_OTHER ||
	    mz_text_is(key, MZ_MODE_NOTE) || mz_text_is(key, MZ_COMMENTS_KEY) ||
	    mz_text_is(key, MZ_SPARE_COMMENTS_KEY) ||
	    mz_text_is(key, MZ_SPARE_ROOMS_KEY))
		return mz_fail(value->err, MZ_USAGE,
		    "the key '%.*s' has a meaning in a save: choose another",
		    (int)key.len, key.at);
	return cli_add_string(value, field);
}

static bool
add_note(struct mz_notes *notes, const char *asked, uint64_t number,
    struct mz_error *err)
{
	struct mz_note note = { .key = key_of(asked) };
	const char *value = asked + note.key.len + 1;
	struct mz_sink spelled = { 0 }, scratch = { 0 };
	bool ok;

	if (cli_is_numbered(value))
		cli_put_numbered(&spelled, value, number);
	else
		mz_puts(&spelled, value);
	mz_parse_note_value(mz_text_in(&spelled), &note, &scratch);
	mz_sink_inherit_error(&scratch, &spelled);
	ok = mz_sink_check(&scratch, err) && mz_notes_add(notes, note, err);
	mz_sink_free(&spelled);
	mz_sink_free(&scratch);
	return ok;
}

/* A plain maze needs no note of its mode, and a quest shows by its doors. */
bool
add_notes(struct mz_notes *notes, const struct gen_args *args, uint64_t number,
    struct mz_error *err)
{
	const struct mz_mode *mode = args->game.mode;

	if (mode != NULL && mode != &mz_plain_mode &&
	    mode->objective != MZ_OPEN_DOORS) {
		const struct mz_note note = { MZ_NOTE_TEXT,
			mz_text_of(MZ_MODE_NOTE), mz_text_of(mode->name) };

		if (!mz_notes_add(notes, note, err))
			return false;
	}
	for (size_t i = 0; i < args->notes.count; i++)
		if (!add_note(notes, args->notes.items[i], number, err))
			return false;
	return !notes->overflowed ||
	    mz_fail(err, MZ_USAGE, "--note goes past " MZ_NOTES_LIMIT);
}

/* The other options, and the table of all of them. */

static const struct choice symmetries[] = {
	{ "mirror", "the same on the left and the right",
	    .symmetry = MZ_MIRRORED },
	{ "rotate", "the same upside down", .symmetry = MZ_ROTATED },
	{ 0 },
};

static const struct choice wraps[] = {
	{ "x", "the left edge joins the right", .wrap = MZ_WRAP_X },
	{ "y", "the top joins the bottom", .wrap = MZ_WRAP_Y },
	{ "both", "both pairs of edges join", .wrap = MZ_WRAP_BOTH },
	{ 0 },
};

CLI_CHOICES_FROM(symmetry_at, symmetries)
CLI_CHOICES_FROM(wrap_at, wraps)
CLI_CHOICES_FROM(shape_at, mz_named_shapes)

static struct cli_choice
tiling_at(size_t index)
{
	return CLI_CHOICE_OF(mz_tilings[index]);
}

static bool
set_text(const struct cli_value *value, void *field)
{
	const struct mz_text text = mz_text_of(value->text);

	if (!mz_text_is_utf8(text))
		return cli_value_is_not(value, "UTF-8 text");
	if (mz_composed_length(text) > MZ_MAX_LETTERING_BYTES)
		return mz_fail(value->err, MZ_USAGE, "it has at most %u bytes",
		    MZ_MAX_LETTERING_BYTES);
	*(const char **)field = value->text;
	return true;
}

static bool
set_split(const struct cli_value *value, void *field)
{
	struct mz_text text = mz_text_of(value->text);
	struct mz_range *range = field;
	uint64_t end;

	if (!mz_take_digits(&text, &range->min) || !mz_text_take(&text, "-") ||
	    !mz_parse_digits(text, &end) || range->min >= end ||
	    end > MZ_SPLIT_PARTS)
		return cli_value_is_not(
		    value, "a rising range within 0-100, such as 0-90");
	range->max = end - 1;
	return true;
}

static bool
set_levels(const struct cli_value *value, void *field)
{
	struct mz_text text = mz_text_of(value->text);
	struct mz_range *levels = field;
	bool ok = mz_take_digits(&text, &levels->min);

	levels->max = levels->min;
	if (mz_text_take(&text, "-"))
		ok = ok && mz_take_digits(&text, &levels->max);
	if (ok && text.len == 0 && levels->min >= 1 &&
	    levels->min <= levels->max && levels->max <= MZ_HIGHEST_LEVEL)
		return true;
	return cli_value_is_not(
	    value, "a level from 1 to 10, or a rising range such as 2-9");
}

#define AT(field) offsetof(struct gen_args, field)
#define SCORE CLI_WHOLE(0, 100, "", "difficulty runs from 0 to 100")
#define LEVEL CLI_WHOLE(1, MZ_HIGHEST_LEVEL, "", "levels run from 1 to 10")

static const struct cli_slot slots[] = {
	{ .option = &cli_help_option },
	CLI_MAKING_SLOTS(AT(generation)),
	{ &cli_mode_option, .offset = AT(game.mode) },
	{ &cli_quest_stages_option, .offset = AT(game.quest_stages) },
	{ &cli_save_option, .offset = AT(save) },
	{ &cli_saver_option, .offset = AT(saver) },
	{ .option = &cli_version_option },
	CLI_ENDS_SLOTS(AT(ends)),
	CLI_SLOT(AT(mask), "--mask", CLI_ABOUT_SHAPE,
	    "carve only inside a shape: text with . for a cell and X for none, "
	    "or what is dark or stands out in an image",
	    CLI_FILE),
	CLI_SLOT(AT(rooms), "--rooms", CLI_ABOUT_SHAPE, "open this many rooms",
	    .value = "COUNT", CLI_NOT_NEGATIVE(" of rooms")),
	CLI_SLOT(AT(batch.count), "--count", CLI_ABOUT_BATCH,
	    "make this many mazes, from the seed and those after it",
	    .letter = 'n', .value = "COUNT", CLI_POSITIVE(" of mazes")),
	CLI_SLOT(AT(batch.candidates), "--candidates", CLI_ABOUT_BATCH,
	    "try exactly this many seeds, and keep the mazes that pass",
	    .value = "COUNT", CLI_POSITIVE(" of seeds")),
	CLI_SLOT(AT(batch.unique), "--unique", CLI_ABOUT_BATCH,
	    "skip a maze whose walls this run has written already", CLI_FLAG),
	CLI_SLOT(AT(batch.difficulty.min), "--min-difficulty", CLI_ABOUT_BATCH,
	    "skip easier mazes; scores run from 0 to 100", .value = "SCORE",
	    SCORE),
	CLI_SLOT(AT(batch.difficulty.max), "--max-difficulty", CLI_ABOUT_BATCH,
	    "skip harder mazes", .value = "SCORE", SCORE),
	CLI_SLOT(AT(batch.steps.min), "--min-steps", CLI_ABOUT_BATCH,
	    "skip mazes with a shorter route", .value = "STEPS",
	    CLI_NOT_NEGATIVE(" of steps")),
	CLI_SLOT(AT(batch.steps.max), "--max-steps", CLI_ABOUT_BATCH,
	    "skip mazes with a longer route", .value = "STEPS",
	    CLI_NOT_NEGATIVE(" of steps")),
	CLI_SLOT(AT(batch.max_misses), "--max-misses", CLI_ABOUT_BATCH,
	    "give up, with status 6, after skipping this many in a row "
	    "(default 10000)",
	    .value = "COUNT", CLI_POSITIVE(" of misses")),
	{ &cli_output_option, .offset = AT(save) },
	/* The field is a struct cli_strings, each KEY=VALUE. */
	CLI_SLOT(AT(notes), "--note", CLI_ABOUT_OUTPUT,
	    "write a note that every filter passes on, with %d for the maze's "
	    "number; repeat it for more",
	    .value = "KEY=VALUE", .set = take_note,
	    .release = cli_release_strings),
	CLI_SLOT(AT(batch.split), "--split", CLI_ABOUT_BATCH,
	    "keep this share of all mazes: 0-90 has none that 90-100 has",
	    .value = "FROM-TO", .set = set_split),
	CLI_SLOT(AT(excluded), "--exclude", CLI_ABOUT_BATCH,
	    "skip the mazes in this file, turned or mirrored too",
	    .value = "FILE", .set = cli_add_string,
	    .release = cli_release_strings, .value_is_file = true),
	CLI_SLOT(AT(locked), "--locked", CLI_ABOUT_GAME,
	    "make a quest in which every door is needed, by walling up the "
	    "ways round them",
	    CLI_FLAG),
	CLI_SLOT(AT(tiling), "--grid", CLI_ABOUT_SHAPE,
	    "the shape of the cells (default square)", .value = "GRID",
	    CLI_CHOICE(tiling_at)),
	CLI_SLOT(AT(shape), "--shape", CLI_ABOUT_SHAPE,
	    "the outline of the maze", .value = "SHAPE", CLI_CHOICE(shape_at)),
	CLI_SLOT(AT(rings), "--rings", CLI_ABOUT_SHAPE,
	    "the size of a polar grid, counting its centre", .value = "COUNT",
	    CLI_WHOLE(2, MZ_MAX_SIDE_CELLS, " of rings",
		"a polar grid has from 2 to 1,000,000 rings")),
	CLI_SLOT(AT(floors), "--floors", CLI_ABOUT_SHAPE,
	    "stack this many floors, joined by stairs", .value = "COUNT",
	    CLI_WHOLE(1, MZ_MAX_FLOORS, " of floors",
		"a maze has from 1 to 1,000 floors")),
	CLI_SLOT(AT(wrap), "--wrap", CLI_ABOUT_SHAPE,
	    "join opposite edges of a square, hex or triangle grid",
	    .value = "EDGES", CLI_CHOICE(wrap_at)),
	CLI_SLOT(AT(crossings), "--crossings", CLI_ABOUT_SHAPE,
	    "how many of the crossings that fit a weave has, from 0 to 1 "
	    "(default 0.8)",
	    .value = "SHARE", .set = cli_set_share,
	    .noun = "a share of the crossings",
	    .rule = "the share of crossings runs from 0 to 1"),
	CLI_SLOT(AT(batch.level.min), "--min-level", CLI_ABOUT_BATCH,
	    "skip mazes that take less effort; levels run from 1 to 10",
	    .value = "LEVEL", LEVEL),
	CLI_SLOT(AT(batch.level.max), "--max-level", CLI_ABOUT_BATCH,
	    "skip mazes that take more", .value = "LEVEL", LEVEL),
	CLI_SLOT(AT(text), "--text", CLI_ABOUT_SHAPE,
	    "carve in the shape of these letters, from the first to the last",
	    .value = "TEXT", .set = set_text),
	CLI_SLOT(AT(font), "--font", CLI_ABOUT_SHAPE,
	    "set a text in this font file, and not the built-in letters",
	    CLI_FILE),
	CLI_SLOT(AT(invert), "--invert", CLI_ABOUT_SHAPE,
	    "carve round the shape, text or mask, and not inside it", CLI_FLAG),
	CLI_SLOT(AT(bias), "--bias", CLI_ABOUT_SHAPE,
	    "favour passages that run one way; WAY:STRENGTH sets how much, "
	    "from 0 to 1 (default 0.8)",
	    .value = "WAY", .set = set_bias, .choice_at = bias_at,
	    .choices_are_hints = true, STRENGTH),
	CLI_SLOT(AT(bias.straight), "--straight", CLI_ABOUT_SHAPE,
	    "favour long straight runs, from 0 to 1 (alone: 0.8)",
	    .value = "STRENGTH", .set = set_straight, .value_optional = true,
	    STRENGTH),
	CLI_SLOT(AT(symmetry), "--symmetry", CLI_ABOUT_SHAPE,
	    "make a square maze symmetric", .value = "KIND",
	    CLI_CHOICE(symmetry_at)),
	CLI_SLOT(AT(animation.animate), "--animate", CLI_ABOUT_WATCHING,
	    "show the carving on the terminal, or with --save FILE.gif as a "
	    "film",
	    .letter = 'a', CLI_FLAG),
	CLI_SLOT(AT(levels), "--level", CLI_ABOUT_MAZE,
	    "make a maze of just this level, from 1 to 10, at a size that "
	    "suits it; with --count, a range such as 2-9 rises evenly",
	    .value = "LEVEL", .set = set_levels),
	CLI_SLOT(AT(hardening), "--harden", CLI_ABOUT_MAZE,
	    "rework the maze to have many deep false branches, from 0 to 1 "
	    "(alone: 1)",
	    .value = "STRENGTH", .value_optional = true, .set = cli_set_share,
	    STRENGTH),
	CLI_SLOT(AT(reveal), "--reveal", CLI_ABOUT_SHAPE,
	    "make a maze whose route fills in this picture, which is read as a "
	    "mask is",
	    CLI_FILE),
	CLI_SLOT(AT(reveal_text), "--reveal-text", CLI_ABOUT_SHAPE,
	    "make a maze whose route spells this text", .value = "TEXT",
	    .set = set_text),
	{ &cli_speed_option, .offset = AT(animation.speed) },
	CLI_LOOK_SLOTS(AT(animation.look)),
	{ 0 },
};

static const struct gen_args defaults = {
	.generation = CLI_MAKING_DEFAULTS,
	.hardening = -1,
	.crossings = -1,
	.game = CLI_GAME_DEFAULTS(NULL),
	.batch = { .max_misses = 10000,
	    .difficulty = MZ_FULL_RANGE,
	    .steps = MZ_FULL_RANGE,
	    .split = MZ_FULL_RANGE,
	    .level = MZ_FULL_RANGE },
};

/* clang-format off */
const struct cli_command maze_gen_command = {
	.name = "maze-gen",
	.about = "Generate mazes, as save files or JSON.",
	.slots = slots,
	.examples =
	    "  maze-gen -d easy --seed 2024 | maze-render\n"
	    "  maze-gen -w 40 -H 20 -A prim --braid 0.5 -o level.txt\n"
	    "  maze-gen --mask heart.png --start top-left --goal farthest\n"
	    "  maze-gen --text EMMA | maze-render --landscape -o emma.pdf\n"
	    "  maze-gen --grid polar --rings 12 | maze-render -o round.svg\n"
	    "  maze-gen -A wilson --animate -o carving.gif\n"
	    "  maze-gen -n 30 -d hard --min-steps 200 --max-steps 250 --unique\n",
	.passes_mazes = "maze-gen ...",
	.defaults = &defaults,
	.args_size = sizeof defaults,
};
/* clang-format on */
