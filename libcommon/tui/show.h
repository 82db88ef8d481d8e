/* tui/show.h: a carver's or a solver's work, shown on a terminal or as a film.
 */
#ifndef MZ_TUI_SHOW_H
#define MZ_TUI_SHOW_H

#include "base/progress.h"
#include "maze/moves.h"
#include "maze/trace.h"
#include "tui/frame.h"
#include "tui/keys.h"

/* playback.c: replays the trace of a carver or a solver, to give the maze as it
 * stood at any step. A trace with its maze and captions is a "show". */

/* These are in steps per second. The first is that of the original py_maze. */
#define MZ_ORIGINAL_SPEED 20U
#define MZ_TOP_SPEED 1000000000U

enum mz_show_kind {
	MZ_CARVING,
	MZ_SEARCH,
	MZ_ORIGINAL_SEARCH /* it has the original's frames, and its pace */
};

/* All of this is borrowed. */
struct mz_show {
	enum mz_show_kind kind;
	const struct mz_maze *maze; /* as it ended up, with any route */
	const struct mz_trace *trace;
	const char *name;    /* of the carver or the solver */
	const char *closing; /* a line that sums it up, or NULL */
	uint64_t speed;	     /* in steps a second, or 0 to suit its length */
};

/* Steps count from 1, and the last shows the finished maze. A carving gets one
 * extra step for that, and a search does not. */
static inline uint64_t
mz_last_step(const struct mz_show *show)
{
	return MZ_MAX(show->trace->steps + (show->kind == MZ_CARVING), 1);
}

/* Returns the original's speed, or more if that would take over 15 seconds. */
static inline uint64_t
mz_default_speed(const struct mz_show *show)
{
	return MZ_MAX(MZ_ORIGINAL_SPEED, mz_last_step(show) / 15 + 1);
}

struct mz_playback {
	const struct mz_show *show;
	uint64_t step;

	/* This has the walls as they are now, and borrows all else from the
	 * show's maze. It has a route only at the last step. */
	struct mz_maze maze;

	/* The walker is the node that the algorithm stands on, if it has one.
	 * It is at `focus`, and came from `previous_focus`. With no walker,
	 * `focus` is the node that a search last shaded. */
	bool has_walker;
	uint64_t focus, previous_focus;

	uint8_t *shades; /* an enum mz_shade for each place, row by row */
	size_t events_done;
	struct mz_list random_walk; /* the nodes of a loop-erased walk */

	/* A carving uses one of these, for the walls carved so far. */
	struct mz_grid partial_grid;
	struct mz_graph *partial_graph;
};

/* Leaves the playback before the first step. Free it whether or not this
 * succeeds. */
bool mz_playback_init(struct mz_playback *playback, const struct mz_show *show,
    struct mz_error *err);

/* Goes to a step from 1 to the last. Going back starts again from the
 * beginning. */
bool mz_playback_seek(
    struct mz_playback *playback, uint64_t step, struct mz_error *err);
void mz_playback_free(struct mz_playback *playback);

static inline bool
mz_playback_is_over(const struct mz_playback *playback)
{
	return playback->step == mz_last_step(playback->show);
}

static inline uint8_t *
mz_shade_at(const struct mz_playback *playback, struct mz_pos pos)
{
	const size_t width = playback->maze.grid.width;

	return &playback->shades[pos.y * width + pos.x];
}

/* At the last step, a carving is all floor, and a search has no frontier. */
static inline enum mz_shade
mz_shade_of(const struct mz_playback *playback, uint64_t node)
{
	const enum mz_shade shade = *mz_shade_at(playback, mz_pos_of(node));

	if (!mz_playback_is_over(playback))
		return shade;
	if (playback->show->kind == MZ_CARVING)
		return MZ_SHADE_FLOOR;
	return shade == MZ_SHADE_FRONTIER ? MZ_SHADE_EXPLORED : shade;
}

/* animation.c: plays a show on a terminal: its pacing, the keys that control
 * that, and the text of each frame. */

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

/* film.c: a show as an animated GIF. */

/* The last frame is the finished maze, as a PNG would have it. */
bool mz_put_film(struct mz_sink *out, const struct mz_show *show,
    struct mz_progress *progress, struct mz_error *err);

#endif
