#include "tui/ending.h"

#include "tui/prose.h"

static void
add_summary(struct mz_frame *lines, const struct mz_scene *scene,
    enum mz_scene_state state, const struct mz_view *view)
{
	const size_t columns =
	    scene->wraps && view->columns > 0 ? view->columns : SIZE_MAX;

	mz_frame_end_line(lines);
	scene->summary(scene->self, view, lines);
	if (state == MZ_SCENE_FINISHED) {
		mz_frame_end_line(lines);
		mz_frame_add_wrapped(lines, &view->look,
		    mz_text_of("Press any key to exit..."), columns, 0);
	}
}

void
mz_paint_ending(struct mz_painter *painter, const struct mz_scene *scene,
    enum mz_scene_state state, bool goodbye, struct mz_view view,
    struct mz_sink *out)
{
	const bool can_repaint = view.columns > 0;
	struct mz_frame lines = { 0 }, frame = { 0 };

	/* Where nothing can be repainted, a goodbye goes under the summary that
	 * is already there. */
	if (state != MZ_SCENE_INTERRUPTED && (can_repaint || !goodbye))
		add_summary(&lines, scene, state, &view);
	if (state == MZ_SCENE_INTERRUPTED || goodbye) {
		mz_frame_end_line(&lines);
		mz_frame_add(&lines, "Goodbye!");
	}
	if (can_repaint) {
		view.reserved =
		    (uint32_t)mz_frame_rows(&lines, view.columns) + 1;
		scene->frame(scene->self, &view, &frame);
		mz_paint(painter, &frame, &view, out);
	}
	mz_paint_below(painter, &lines, out);
	mz_frame_free(&frame);
	mz_frame_free(&lines);
}
