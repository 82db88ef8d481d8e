/* Our own two spellings, which pass a maze on to the next command. */
#include "render/render.h"
#include "save/write.h"

static bool
save_as(struct mz_render *render, const struct mz_drawing *drawing,
    const struct mz_saver *saver)
{
	const struct mz_saving saving = { .out = render->out,
		.terminal = render->terminal,
		.progress = render->progress };
	struct mz_maze borrowed = *drawing->maze;

	if (render->options->no_solution)
		borrowed.route = (struct mz_route){ 0 };
	return mz_save(saver, &saving, &borrowed, render->err);
}

bool
mz_render_save(struct mz_render *render, const struct mz_drawing *drawing)
{
	return save_as(render, drawing, &mz_savers[MZ_SAVE_TEXT]);
}

bool
mz_render_json(struct mz_render *render, const struct mz_drawing *drawing)
{
	return save_as(render, drawing, &mz_savers[MZ_SAVE_JSON]);
}
