#include "format.h"

#include <strings.h>

#include "cli/extension.h"

static const struct mz_renderer *
by_extension(struct cli_run *run, const char *path)
{
	const enum cli_promise promise = cli_promise_of(path);
	const char *extension =
	    promise == CLI_PROMISES_JSON ? ".json" : cli_extension_of(path);

	if (promise == CLI_NO_PROMISE)
		return mz_renderers;
	for (size_t i = 0; mz_renderers[i].name != NULL; i++)
		if (strcasecmp(extension, mz_renderers[i].extension) == 0)
			return &mz_renderers[i];
	cli_refuse_extension(run, path, NULL);
	return NULL;
}

static const struct mz_renderer *
for_over(struct cli_run *run, const struct render_args *args,
    const struct mz_renderer *chosen)
{
	const bool by_default = args->renderer == NULL &&
	    cli_promise_of(args->save) == CLI_NO_PROMISE;

	if (!by_default && chosen->draw != mz_render_png)
		mz_fail(&run->err, MZ_USAGE,
		    "--over draws a PNG, not %s: give --save FILE.png",
		    chosen->name);
	else if (cli_is_standard(args->over) &&
	    cli_is_standard(cli_first_file(run)))
		mz_fail(&run->err, MZ_USAGE,
		    "the maze and its picture cannot both come from standard "
		    "input");
	return run->err.status == MZ_OK ? &mz_over_renderer : NULL;
}

/* An option that the format cannot honour is an error if the result would not
 * be what was asked for at all. Otherwise it gets a warning. */
static bool
check_options(struct cli_run *run, const struct render_args *args,
    const struct mz_renderer *renderer)
{
	const struct mz_render_options *options = &args->render;
	const struct {
		const char *name;
		bool given;
		enum mz_render_trait needs;
	} rules[] = {
		{ "--answers", options->answers, MZ_PAGED },
		{ "--per-page", options->per_page > 0, MZ_PAGED },
		{ "--paper", options->paper != NULL, MZ_PAGED },
		{ "--title", options->title != NULL, MZ_PICTURE },
		{ "--heat", args->heat, MZ_PICTURE },
		{ "--inset", options->inset, MZ_DRAWN },
		{ "--wall-width", options->wall_width > 0, MZ_DRAWN },
		{ "--corridor-width", options->corridor_width > 0, MZ_DRAWN },
	};

	if (options->title != NULL &&
	    !mz_text_is_utf8(mz_text_of(options->title)))
		return mz_fail(&run->err, MZ_USAGE,
		    "argument --title: it is not UTF-8 text");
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
	return true;
}

const struct mz_renderer *
choose_renderer(struct cli_run *run, const struct render_args *args)
{
	const struct mz_renderer *renderer = args->renderer;

	if (renderer == NULL)
		renderer = by_extension(run, args->save);
	if (renderer != NULL && args->over != NULL)
		renderer = for_over(run, args, renderer);
	if (renderer == NULL || !check_options(run, args, renderer))
		return NULL;
	return renderer;
}
