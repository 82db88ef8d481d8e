#include "render/pdf/misfit.h"

static void
put_size(struct mz_sink *out, const struct mz_figure *figure, double share)
{
	const struct mz_graph *graph = figure->maze->graph;
	const struct mz_grid *grid = &figure->maze->grid;
	const uint32_t positions = figure->thin ? 2 : 1;
	struct mz_pos size = { grid->width / positions,
		grid->height / positions };

	if (graph != NULL)
		size = (struct mz_pos){ graph->width, graph->height };
	if (graph == NULL || graph->ring_sizes == NULL)
		mz_putf(out, "%lu by ", (unsigned long)(size.x * share));
	mz_putf(out, "%lu %s", (unsigned long)(size.y * share),
	    graph != NULL && graph->ring_sizes != NULL ? "rings" : "cells");
}

/* Returns the most mazes to a page, under `slots`, at which this one fits, or
 * 0. */
static uint32_t
fewer_slots(struct mz_plate *plate, const struct mz_page_layout *sheet,
    uint32_t slots, struct mz_error *err)
{
	while (--slots > 0) {
		const struct mz_slots layout =
		    mz_choose_slots(sheet, slots, plate->drawing->maze);

		if (!mz_fit_plate(plate, mz_slot_at(sheet, layout, 0), err))
			return 0;
		if (plate->share_that_fits >= 1)
			break;
	}
	return slots;
}

/* A little is taken off the size that is named, since arrows do not shrink. */
bool
mz_refuse_misfit(struct mz_plate *plate, const struct mz_page_layout *sheet,
    uint32_t slots, uint64_t number, struct mz_error *err)
{
	const struct mz_render_options *options = plate->options;
	struct mz_sink words = { 0 };

	mz_putf(&words,
	    "%s %llu would need %s, which a book may not have: it has ",
	    plate->is_answer ? "the answer to maze" : "maze",
	    (unsigned long long)number,
	    plate->needs_smaller_type ? "numbers under 7 pt on its doors" :
					"lines under 0.75 pt");
	put_size(&words, &plate->figure, 1);
	mz_puts(&words, ", and about ");
	put_size(&words, &plate->figure, 0.97 * plate->share_that_fits);
	mz_puts(&words, " would fit; or give ");
	slots = fewer_slots(plate, sheet, slots, err);
	if (slots > 0)
		mz_putf(&words, "--%sper-page %lu, or ",
		    plate->is_answer ? "answers-" : "", (unsigned long)slots);
	if (options->wall_width + options->corridor_width > 0)
		mz_puts(&words, "a larger --wall-width, or ");
	mz_puts(&words, "a larger --paper");
	mz_sink_string(&words);
	if (mz_sink_check(&words, err))
		mz_error_set(err, MZ_REFUSED, "%s", words.data);
	mz_sink_free(&words);
	return false;
}
