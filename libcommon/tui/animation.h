/* tui/animation.h: plays a show on a terminal: its pacing, the keys that
 * control that, and the text of each frame. */
#ifndef MZ_TUI_ANIMATION_H
#define MZ_TUI_ANIMATION_H

#include "render/text/sketch.h"
#include "tui/frame.h"
#include "tui/keys.h"
#include "tui/playback.h"

struct mz_pace {
	uint64_t step, last_step;
	uint64_t speed; /* in steps a second */
	bool is_paused;
	bool skips_rest; /* no later show of the run is wanted either */
};

struct mz_pace mz_pace_of(const struct mz_show *show);

/* Returns how long a frame stays up, in microseconds. */
int64_t mz_frame_time(const struct mz_pace *pace);

/* Goes on by a frame's worth of steps. */
void mz_pace_advance(struct mz_pace *pace);

/* Acts on a key, and returns whether it is one of the controls. */
bool mz_pace_press(struct mz_pace *pace, enum mz_key key);

/* Writes a line that gives the step, and as many of the keys as fit in so many
 * columns. With 0 columns it names no key. */
void mz_put_pace(struct mz_sink *out, const struct mz_pace *pace,
    const char *name, uint32_t columns);

/* Draws a playback as text. Set `playback` and zero the rest. */
struct mz_show_text {
	const struct mz_playback *playback;
	struct mz_sketch sketch; /* only if the maze has a graph */
	struct mz_node_set route, goals;
	struct mz_pos corner; /* of the part that was last shown */
	bool is_cut;	      /* whether that was less than the whole */
};

/* Adds the lines of the maze to a frame. If the view has a size, they are
 * cropped to it, and scroll to follow the algorithm. */
bool mz_add_show_lines(struct mz_show_text *text, const struct mz_view *view,
    struct mz_frame *frame, struct mz_error *err);

/* Adds the whole of the original's frame of a search. */
bool mz_add_original_frame(struct mz_show_text *text,
    const struct mz_look *look, struct mz_frame *frame, struct mz_error *err);

void mz_show_text_free(struct mz_show_text *text);

#endif
