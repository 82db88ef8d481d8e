/* tui/animation.h: the frames of a show, for a terminal. */
#ifndef MZ_TUI_ANIMATION_H
#define MZ_TUI_ANIMATION_H

#include "render/text/sketch.h"
#include "tui/frame.h"
#include "tui/playback.h"

/* Set the playback and zero the rest. */
struct mz_show_text {
	const struct mz_playback *playback;
	struct mz_sketch sketch; /* only if the maze has a graph */
	struct mz_node_set route, goals;
	struct mz_pos corner; /* of the part that was last shown */
	bool is_cut;	      /* whether that was less than the whole */
};

/* Adds the lines of the maze to a frame. If the view has a size, they are cut
 * to it, and follow the work. */
bool mz_add_show_lines(struct mz_show_text *text, const struct mz_view *view,
    struct mz_frame *frame, struct mz_error *err);

/* Adds the whole of the original's frame of a search. */
bool mz_add_original_frame(struct mz_show_text *text,
    const struct mz_look *look, struct mz_frame *frame, struct mz_error *err);

void mz_show_text_free(struct mz_show_text *text);

#endif
