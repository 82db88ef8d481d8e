/* Chooses the size and the hardening that give a level, by making samples.
 * Their seeds are fixed, so the choice depends only on the options. */
#include "recipe.h"
#include "stats/measure.h"

/* A page is this much higher than it is wide. */
#define PAGE_RATIO 1.3

/* The limits of a chosen width, in square cells. An outline needs more, to be
 * seen for what it is. */
#define LEAST_WIDTH 2.0
#define LEAST_OUTLINE_WIDTH 5.0
#define MOST_WIDTH 160.0
#define MOST_RESIZINGS 10U

/* Samples have about this many cells in all, within these counts. */
#define SAMPLED_CELLS 20000U
#define LEAST_SAMPLES 2U
#define MOST_SAMPLES 24U

/* The hardening for each level if the size is free, and so those that are tried
 * if it is not. */
static const double hardenings[MZ_HIGHEST_LEVEL + 1] = {
	[5] = 0.02, 0.1, 0.25, 0.5, 0.75, 1
};
#define FIRST_HARDENED 5U

/* This much spreads the route through the whole of an outline. */
#define OUTLINE_HARDENING 0.8

/* A size is aimed at this share of the most effort that its level has. */
#define MIDDLE_EFFORT 0.75

/* A choice is good enough if this share of its mazes have the level. */
#define OFTEN 0.3

static bool
resize(struct builder *builder, double width)
{
	name_preset(builder, width, PAGE_RATIO * width);
	return build_recipe(builder);
}

static bool
sample(struct builder *builder, unsigned level, struct trial *trial)
{
	struct mz_recipe *recipe = &builder->recipe;
	const uint64_t cells = (uint64_t)recipe->width * recipe->height *
	    MZ_MAX(builder->args->floors, 1);
	const unsigned count = (unsigned)MZ_MAX(
	    MZ_MIN(SAMPLED_CELLS / cells, MOST_SAMPLES), LEAST_SAMPLES);
	struct mz_error *err = builder->err;
	struct mz_stats stats;
	bool bypassed;

	recipe->level = 0;
	recipe->trace = NULL;
	recipe->hardening = trial->hardening;
	trial->hits = trial->effort = 0;
	for (unsigned seed = 0; seed < count; seed++) {
		struct mz_maze maze = { 0 };
		const bool ok = mz_seed_number(&maze.seed, seed, err) &&
		    add_notes(&maze.notes, builder->args, 1, err) &&
		    mz_generate(recipe, &maze, &bypassed, NULL, err) &&
		    mz_measure(&maze, MZ_WITH_LEVEL, &stats, NULL, err);

		mz_maze_free(&maze);
		if (!ok)
			return false;
		trial->hits +=
		    (double)(stats.value[MZ_STAT_LEVEL] == level) / count;
		trial->effort += stats.value[MZ_STAT_EFFORT] / count;
	}
	return true;
}

/* Returns the allowed hardening that is nearest to a wish. */
static double
allowed_hardening(const struct builder *builder, double wish)
{
	struct mz_traits hardened = builder->traits;
	struct mz_error refusal = { 0 };
	bool can_harden;

	hardened.has[MZ_FEATURE_HARDEN] = true;
	can_harden = mz_check_traits(hardened, &refusal);
	mz_error_clear(&refusal);
	if (builder->args->hardening >= 0 || !can_harden)
		return MZ_MAX(builder->args->hardening, 0);
	return has_outline(builder->args) ? MZ_MAX(wish, OUTLINE_HARDENING) :
					    wish;
}

/* Effort grows about as the cells do. A size that is too small for some option
 * counts as too easy. This leaves the recipe at any size. */
static bool
find_size(
    struct builder *builder, unsigned level, double wish, struct trial *best)
{
	const double least =
	    has_outline(builder->args) ? LEAST_OUTLINE_WIDTH : LEAST_WIDTH;
	struct mz_error *err = builder->err;
	struct trial trial = { .hardening = allowed_hardening(builder, wish),
		.width = 4.0 * level };

	*best = (struct trial){ 0 };
	for (unsigned i = 0; i < MOST_RESIZINGS; i++) {
		const double width =
		    MZ_MAX(MZ_MIN(rint(trial.width), MOST_WIDTH), least);
		double factor;

		if (i > 0 && width == builder->preset.width)
			break;
		trial.width = width;
		if (!resize(builder, width) || !sample(builder, level, &trial))
			trial.hits = trial.effort = 0;
		if (err->status == MZ_NO_MEMORY)
			return false;
		mz_error_clear(err);
		if (trial.hits >= MZ_MIN(best->hits, OFTEN))
			*best = trial;
		factor = sqrt(MIDDLE_EFFORT * mz_top_effort(level) /
		    MZ_MAX(trial.effort, 1));
		if (trial.hits >= OFTEN && fabs(factor - 1) < 0.1)
			break;
		trial.width *= MZ_MAX(MZ_MIN(factor, 2), 0.5);
	}
	return true;
}

/* The least hardening that will do is taken. */
static bool
find_hardening(struct builder *builder, unsigned level, struct trial *best)
{
	struct trial trial = { .hardening = -1 };

	*best = (struct trial){ 0 };
	for (unsigned i = FIRST_HARDENED - 1; i <= MZ_HIGHEST_LEVEL &&
	     best->hits < OFTEN && trial.effort < mz_top_effort(level);
	     i++) {
		const double hardening =
		    allowed_hardening(builder, hardenings[i]);

		if (hardening == trial.hardening)
			continue;
		trial.hardening = hardening;
		if (!sample(builder, level, &trial))
			return false;
		if (trial.hits > best->hits)
			*best = trial;
	}
	return true;
}

static void
put_size(struct mz_sink *out, struct builder *builder, struct trial trial)
{
	if (trial.hits == 0 || !resize(builder, trial.width))
		return;
	mz_puts(out, out->len == 0 ? "it suits sizes from about " : " to ");
	if (has_rings(builder))
		mz_putf(
		    out, "%lu rings", (unsigned long)builder->recipe.height);
	else
		mz_putf(out, "%lu by %lu", (unsigned long)builder->recipe.width,
		    (unsigned long)builder->recipe.height);
}

/* The sizes that would do run from the most hardened to the least. */
static bool
refuse_level(struct builder *builder, unsigned level)
{
	const struct gen_args *given = builder->args;
	struct gen_args sizeless = *given;
	struct mz_sink sizes = { 0 };
	struct trial hard, plain;

	sizeless.generation.size = (struct cli_size){ 0, 0 };
	sizeless.rings = 0;
	builder->args = &sizeless;
	if (find_size(builder, level, 1, &hard) &&
	    find_size(builder, level, 0, &plain)) {
		if (hard.width < plain.width)
			put_size(&sizes, builder, hard);
		put_size(&sizes, builder, plain);
		if (hard.width > plain.width)
			put_size(&sizes, builder, hard);
	}
	builder->args = given;
	if (sizes.len > 0)
		mz_fail(builder->err, MZ_NO_MATCH,
		    "level %u cannot be met at this size: %s", level,
		    mz_sink_string(&sizes));
	mz_sink_free(&sizes);
	return mz_fail(builder->err, MZ_NO_MATCH,
	    "level %u cannot be met with these options, at any size", level);
}

/* The levels have equal shares of a batch. One that is too short for them all
 * still ends at the last. */
unsigned
level_in_batch(struct mz_range levels, const struct mz_batch *batch)
{
	const struct mz_batch_options *options = batch->options;
	const bool by_tries = options->count == 0 && options->candidates > 0;
	const double nth = (double)(by_tries ? batch->tried - 1 : batch->kept);
	const double count = (double)(by_tries ? options->candidates :
						 MZ_MAX(options->count, 1));
	const double rise = (double)(levels.max - levels.min);
	const double step = count > rise ?
	    floor(nth * (rise + 1) / count) :
	    rint(nth * rise / MZ_MAX(count - 1, 1));

	return (unsigned)levels.min + (unsigned)step;
}

/* If only one side is given, the other is in a page's proportion to it. */
bool
choose_for_level(struct builder *builder, unsigned level)
{
	const struct gen_args *args = builder->args;
	const struct cli_size size = args->generation.size;
	const double aspect = builder->traits.tiling->aspect;
	const double width = size.width > 0 ?
	    (double)size.width * sqrt(aspect) :
	    (double)size.height / sqrt(aspect) / PAGE_RATIO;
	struct trial *best = &builder->choices[level];
	bool ok;

	if (width == 0 && args->generation.preset == NULL && args->rings == 0)
		ok = (best->hits > 0 ||
			 find_size(builder, level, hardenings[level], best)) &&
		    (best->hits > 0 || find_size(builder, level, 1, best)) &&
		    (best->hits == 0 || resize(builder, best->width));
	else
		ok = (args->generation.preset != NULL ||
			 resize(builder, width)) &&
		    (best->hits > 0 || find_hardening(builder, level, best));
	if (!ok)
		return false;
	builder->recipe.hardening = best->hardening;
	builder->recipe.level = level;
	return best->hits > 0 || refuse_level(builder, level);
}
