/* Chooses the renderer, and checks the other options against what it can do. */
#include "options.h"

#include <strings.h>

#include "cli/file_name.h"

/* In millimetres. With less room than this, a ball jams between the walls that
 * a printer or a cutter really makes. */
#define LEAST_CLEARANCE 0.3

static const struct mz_renderer *
by_extension(struct cli_run *run, const char *path)
{
	const enum cli_file_type type = cli_file_type_of(path);
	const char *extension =
	    type == CLI_TYPE_JSON ? ".json" : cli_extension_of(path);

	for (size_t i = 0; mz_renderers[i].name != NULL; i++)
		if (strcasecmp(extension, mz_renderers[i].extension) == 0)
			return &mz_renderers[i];
	if (type == CLI_TYPE_UNKNOWN)
		return mz_renderers;
	cli_refuse_extension(path, NULL, &run->err);
	return NULL;
}

/* Whether neither --format nor the name of the file asks for a format. */
static bool
has_default_format(const struct render_args *args)
{
	return args->renderer == NULL &&
	    cli_file_type_of(args->save) == CLI_TYPE_UNKNOWN;
}

/* --over and --outline each have a renderer in place of the chosen one. */
static const struct mz_renderer *
replacement_for(struct cli_run *run, const struct render_args *args,
    const struct mz_renderer *chosen)
{
	const bool is_asked = !has_default_format(args);

	if (args->over != NULL) {
		if (is_asked && chosen->draw != mz_render_png)
			mz_fail(&run->err, MZ_USAGE,
			    "--over draws a PNG, not %s: give --save FILE.png",
			    chosen->name);
		else if (cli_is_standard(args->over) &&
		    cli_is_standard(cli_first_file(run)))
			mz_fail(&run->err, MZ_USAGE,
			    "the maze and its picture cannot both come from "
			    "standard input");
		chosen = &mz_over_renderer;
	}
	if (args->outline) {
		if (args->over != NULL ||
		    (is_asked && chosen->draw != mz_render_svg))
			mz_fail(&run->err, MZ_USAGE,
			    "--outline draws an SVG, not %s: give --save "
			    "FILE.svg",
			    chosen->name);
		chosen = &mz_outline_renderer;
	}
	return run->err.status == MZ_OK ? chosen : NULL;
}

/* An option that the format cannot honour is an error if the result would not
 * be what was asked for at all. Otherwise it gets a warning. */
static bool
check_options(struct cli_run *run, const struct render_args *args,
    const struct mz_renderer *renderer)
{
	const struct mz_render_options *options = &args->render;
	const struct mz_page_options *pages = &options->pages;
	const struct {
		const char *name;
		bool given;
		unsigned needs; /* any of these traits */
	} rules[] = {
		{ "--answers", options->answers, MZ_PAGED },
		{ "--per-page", pages->per_page > 0, MZ_PAGED },
		{ "--answers-per-page", pages->answers_per_page > 0, MZ_PAGED },
		{ "--paper", pages->paper.width > 0, MZ_PAGED },
		{ "--landscape", pages->landscape, MZ_PAGED },
		{ "--margin", pages->has_margin, MZ_PAGED },
		{ "--book", pages->book, MZ_PAGED },
		{ "--caption", pages->caption != NULL, MZ_PAGED },
		{ "--header", pages->header != NULL, MZ_PAGED },
		{ "--footer", pages->footer != NULL, MZ_PAGED },
		{ "--answers-title", pages->answers_title != NULL, MZ_PAGED },
		{ "--title-page", pages->title_page != NULL, MZ_PAGED },
		{ "--section-page", pages->section_page != NULL, MZ_PAGED },
		{ "--front", args->front != NULL, MZ_PAGED },
		{ "--back", args->back != NULL, MZ_PAGED },
		{ "--start-image", args->start_image != NULL, MZ_STYLED },
		{ "--goal-image", args->goal_image != NULL, MZ_STYLED },
		{ "--colors", args->colors != NULL, MZ_STYLED },
		{ "--legend", pages->legend != NULL, MZ_LABELLED },
		{ "--title", options->title != NULL, MZ_PICTURE },
		{ "--heat", args->heat, MZ_PICTURE },
		{ "--marks", options->marks, MZ_PICTURE },
		{ "--no-marks", options->no_marks, MZ_LABELLED },
		{ "--inset", options->inset, MZ_DRAWN },
		{ "--wall-width", millimetres_of(args->wall) > 0,
		    MZ_DRAWN | MZ_TILED },
		{ "--corridor-width", millimetres_of(args->corridor) > 0,
		    MZ_DRAWN | MZ_TILED },
		{ "--font", args->font != NULL, MZ_TYPESET },
		{ "--start-label", options->start_label != NULL, MZ_LABELLED },
		{ "--goal-label", options->goal_label != NULL, MZ_LABELLED },
		{ "--floor-label", options->floor_label != NULL, MZ_LABELLED },
	};

	if (options->title != NULL &&
	    !mz_text_is_utf8(mz_text_of(options->title)))
		return mz_fail(&run->err, MZ_USAGE,
		    "argument --title: it is not UTF-8 text");
	if (options->no_marks &&
	    (options->marks || options->start_label != NULL ||
		options->goal_label != NULL))
		return mz_fail(&run->err, MZ_USAGE,
		    "--no-marks does not go with --marks, --start-label or "
		    "--goal-label");
	if (renderer->traits & MZ_TILED &&
	    args->wall.millimetres + args->corridor.millimetres > 0)
		return mz_fail(&run->err, MZ_USAGE,
		    "in %s a width counts tiles, and has no unit",
		    renderer->name);
	for (size_t i = 0; i < MZ_COUNT(rules); i++) {
		if (!rules[i].given || renderer->traits & rules[i].needs)
			continue;
		if (rules[i].needs == MZ_PAGED)
			return mz_fail(&run->err, MZ_USAGE,
			    "%s is for pdf, not %s: give --format pdf, or "
			    "--save FILE.pdf",
			    rules[i].name, renderer->name);
		cli_warn(run, "%s has no effect on %s", rules[i].name,
		    renderer->name);
	}
	if (renderer->draw != mz_render_text) {
		cli_warn_if_given(run, "--style", "except on text");
		cli_warn_if_given(run, "--color", "except on text");
	}
	if (!options->answers && pages->answers_per_page == 0)
		cli_warn_if_given(run, "--answers-title", "without --answers");
	return true;
}

static bool
check_solid_options(struct cli_run *run, const struct render_args *args,
    const struct mz_renderer *renderer)
{
	const struct mz_solid_options *solid = &args->render.solid;
	const bool is_stl = renderer->draw == mz_render_stl;
	const double least = solid->ball + LEAST_CLEARANCE;

	if (!(renderer->traits & MZ_PHYSICAL) && solid->ball + solid->base > 0)
		return mz_fail(&run->err, MZ_USAGE,
		    "%s is for stl or --outline, not %s: give --outline, or "
		    "--save FILE.stl",
		    solid->ball > 0 ? "--ball" : "--base", renderer->name);
	if (!args->outline && solid->kerf > 0)
		return mz_fail(&run->err, MZ_USAGE,
		    "--kerf is for --outline, not %s", renderer->name);
	if (is_stl && args->wall.pixels + args->corridor.pixels > 0)
		return mz_fail(&run->err, MZ_USAGE,
		    "in stl a width needs a unit, as in 2mm");
	if (solid->ball > 0 && millimetres_of(args->corridor) > 0 &&
	    millimetres_of(args->corridor) < least - 1e-9)
		return mz_fail(&run->err, MZ_USAGE,
		    "a ball of %gmm needs a --corridor-width of at least %gmm",
		    solid->ball, least);
	if (!is_stl)
		cli_warn_if_given(run, "--wall-height", "except on stl");
	else if (solid->wall_height > 0 && solid->wall_height < solid->ball / 2)
		cli_warn(run,
		    "the ball may jump walls that are under half its height");
	return true;
}

const struct mz_renderer *
choose_renderer(struct cli_run *run, const struct render_args *args)
{
	const struct mz_renderer *renderer = args->renderer;

	if (args->render.pages.book && has_default_format(args))
		renderer = by_extension(run, "book.pdf"); /* a book's default */
	else if (renderer == NULL)
		renderer = by_extension(run, args->save);
	if (renderer != NULL)
		renderer = replacement_for(run, args, renderer);
	if (renderer == NULL || !check_options(run, args, renderer) ||
	    !check_solid_options(run, args, renderer))
		return NULL;
	return renderer;
}
