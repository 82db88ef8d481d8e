/* Paces a show, and draws its frames as text. */
#include "tui/show.h"

#include "maze/ends.h"
#include "maze/walk.h"

/* Pacing. */

#define MAX_FRAME_RATE 50U

struct mz_pace
mz_pace_of(const struct mz_show *show)
{
	const uint64_t usual = show->kind == MZ_ORIGINAL_SEARCH ?
	    MZ_ORIGINAL_SPEED :
	    mz_default_speed(show);

	return (struct mz_pace){ .step = 1,
		.last_step = mz_last_step(show),
		.speed = show->speed > 0 ? show->speed : usual };
}

static uint64_t
steps_per_frame(const struct mz_pace *pace)
{
	return (pace->speed - 1) / MAX_FRAME_RATE + 1;
}

int64_t
mz_frame_time(const struct mz_pace *pace)
{
	return (int64_t)(steps_per_frame(pace) * MZ_SECOND / pace->speed);
}

void
mz_pace_advance(struct mz_pace *pace)
{
	pace->step =
	    MZ_MIN(pace->step + steps_per_frame(pace), pace->last_step);
}

bool
mz_pace_press(struct mz_pace *pace, enum mz_key key)
{
	switch ((int)key) {
	case ' ':
	case 'p':
		pace->is_paused = !pace->is_paused;
		return true;
	case '.':
	case 'n':
	case MZ_KEY_RIGHT:
		pace->is_paused = true;
		pace->step += pace->step < pace->last_step;
		return true;
	case ',':
	case MZ_KEY_LEFT:
		pace->is_paused = true;
		pace->step -= pace->step > 1;
		return true;
	case '+':
	case '=':
	case MZ_KEY_UP:
		pace->speed = MZ_MIN(2 * pace->speed, MZ_TOP_SPEED);
		return true;
	case '-':
	case MZ_KEY_DOWN:
		pace->speed = MZ_MAX(pace->speed / 2, 1);
		return true;
	case 'q':
	case MZ_KEY_ESCAPE:
	case MZ_KEY_ENTER:
		pace->skips_rest = key != MZ_KEY_ENTER;
		pace->step = pace->last_step;
		return true;
	default:
		return false;
	}
}

void
mz_put_pace(struct mz_sink *out, const struct mz_pace *pace, const char *name,
    uint32_t columns)
{
	const char *const keys[] = { pace->is_paused ? "space goes on" :
						       "space pauses",
		", . step", "+ - speed", "q skips" };
	const size_t start = out->len;

	mz_putf(out, "%s %s %llu of %llu", name,
	    pace->is_paused ? "paused at" : "step",
	    (unsigned long long)pace->step,
	    (unsigned long long)pace->last_step);
	for (size_t i = 0; i < MZ_COUNT(keys); i++)
		if (out->len - start + 2 + strlen(keys[i]) < columns)
			mz_putf(out, "  %s", keys[i]);
}

/* Frames. */

static enum mz_mark
mark_of(const void *context, uint64_t node)
{
	const struct mz_show_text *text = context;
	const struct mz_playback *playback = text->playback;
	const struct mz_maze *maze = &playback->maze;
	const enum mz_mark shades[] = {
		[MZ_SHADE_FLOOR] = MZ_MARK_FLOOR,
		[MZ_SHADE_ROCK] = MZ_MARK_LIGHT_FOG,
		[MZ_SHADE_FRONTIER] = playback->show->kind == MZ_CARVING ?
		    MZ_MARK_ROUTE :
		    MZ_MARK_HINT,
		[MZ_SHADE_EXPLORED] = MZ_MARK_EXPLORED,
		[MZ_SHADE_FILLED] = MZ_MARK_LIGHT_FOG,
	};

	if (maze->graph == NULL && !mz_is_open(maze, node))
		return MZ_MARK_WALL;
	if (playback->has_walker && node == playback->focus)
		return MZ_MARK_PLAYER;
	if (playback->show->kind == MZ_SEARCH && node == maze->start)
		return MZ_MARK_START;
	if (playback->show->kind == MZ_SEARCH &&
	    mz_node_set_has(&text->goals, node))
		return MZ_MARK_GOAL;
	if (maze->route.known && mz_node_set_has(&text->route, node))
		return MZ_MARK_ROUTE;
	return shades[mz_shade_of(playback, node)];
}

/* Builds the sets of route and goal nodes once. The sketch of a graph is also
 * built once, unless it is being carved and so changes with each frame. */
static bool
prepare(struct mz_show_text *text, struct mz_error *err)
{
	const struct mz_playback *playback = text->playback;
	const struct mz_maze *finished = playback->show->maze;

	if (text->route.bits.words == NULL) {
		if (!mz_node_set_init(&text->route, finished, err) ||
		    !mz_maze_goal_set(finished, &text->goals, err))
			return false;
		if (finished->route.known)
			mz_mark_route(finished, &text->route.bits, 0);
	}
	if (finished->graph == NULL ||
	    (text->sketch.ink != NULL && playback->show->kind != MZ_CARVING))
		return true;
	mz_sketch_free(&text->sketch);
	return mz_sketch_init(&text->sketch, &playback->maze, err);
}

/* Returns the new offset of the window along one axis. It stays put until
 * `focus` is within an eighth of its edge, and then centres on it. */
static uint32_t
scroll_axis(uint32_t first, uint32_t focus, uint32_t shown, uint32_t whole)
{
	if (focus < first + shown / 8 || focus >= first + shown - shown / 8)
		return mz_window_around(focus, shown, whole);
	return MZ_MIN(first, whole - shown);
}

bool
mz_add_show_lines(struct mz_show_text *text, const struct mz_view *view,
    struct mz_frame *frame, struct mz_error *err)
{
	const struct mz_maze *maze = &text->playback->maze;
	const struct mz_sketch_view marks = { &text->sketch,
		view->look.half_blocks, mark_of, text };
	struct mz_pos whole, focus, shown, *corner = &text->corner;

	if (!prepare(text, err))
		return false;
	whole = mz_size_as_text(maze, &text->sketch);
	focus = mz_spot_as_text(maze, &text->sketch, text->playback->focus);
	shown.x = view->columns > 0 ? MZ_MIN(whole.x, view->columns) : whole.x;
	shown.y = (uint32_t)MZ_MIN(whole.y, mz_view_room(view));
	corner->x = scroll_axis(corner->x, focus.x, shown.x, whole.x);
	corner->y = scroll_axis(corner->y, focus.y, shown.y, whole.y);
	text->is_cut = !mz_pos_equals(shown, whole);
	mz_frame_add_maze(frame, maze, &marks, &view->look, *corner, shown);
	return mz_sink_check(&frame->text, err);
}

bool
mz_add_original_frame(struct mz_show_text *text, const struct mz_look *look,
    struct mz_frame *frame, struct mz_error *err)
{
	const struct mz_view whole = { .look = *look };
	const bool is_square = text->playback->maze.graph == NULL;

	mz_frame_add(frame, "Solving...");
	if (is_square)
		mz_frame_add(frame, "start");
	if (!mz_add_show_lines(text, &whole, frame, err))
		return false;
	if (is_square)
		mz_frame_add(frame, "end");
	mz_frame_add(frame, "frontier ?   explored ~   solution .");
	return mz_sink_check(&frame->text, err);
}

void
mz_show_text_free(struct mz_show_text *text)
{
	mz_sketch_free(&text->sketch);
	mz_node_set_free(&text->route);
	mz_node_set_free(&text->goals);
}
