#include "tui/ending.h"

#include "tui/prose.h"

void
mz_paint_ending(struct mz_painter *painter, const struct mz_scene *scene,
    enum mz_outcome outcome, bool goodbye, struct mz_view view,
    struct mz_sink *out)
{
	struct mz_frame lines = { 0 }, frame = { 0 };

	/* With no addresses, an ending that is up stays, and is only added to.
	 */
	if (outcome != MZ_INTERRUPTED && (view.columns > 0 || !goodbye)) {
		mz_frame_end_line(&lines);
		scene->summary(scene->game, &view, &lines);
		if (mz_ending_waits(outcome)) {
			mz_frame_end_line(&lines);
			mz_frame_add_wrapped(&lines, &view.look,
			    mz_text_of("Press any key to exit..."),
			    scene->wraps && view.columns > 0 ? view.columns :
							       SIZE_MAX,
			    0);
		}
	}
	if (outcome == MZ_INTERRUPTED || goodbye) {
		mz_frame_end_line(&lines);
		mz_frame_add(&lines, "Goodbye!");
	}
	if (view.columns > 0) {
		view.reserved =
		    (uint32_t)mz_frame_rows(&lines, view.columns) + 1;
		scene->frame(scene->game, &view, &frame);
		mz_paint(painter, &frame, &view, out);
	}
	mz_paint_below(painter, &lines, out);
	mz_frame_free(&frame);
	mz_frame_free(&lines);
}
