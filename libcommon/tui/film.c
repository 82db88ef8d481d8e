#include "tui/film.h"

#include "tui/camera.h"

#define MOST_FRAMES 298U
#define FEWEST_FRAMES 20U

/* A film has fewer frames if it would otherwise take more pixels than this to
 * draw. One with smooth edges counts each as several. */
#define PIXELS_A_FILM 500000000U
#define COST_OF_SMOOTH_PIXEL 8U

/* These are in hundredths of a second. Browsers slow down a shorter frame. */
#define SHORTEST_DELAY 2U
#define RESULT_DELAY 200U
#define LAST_DELAY 300U

struct film {
	struct mz_playback playback;
	struct mz_camera camera;
	struct mz_gif gif;
	struct mz_error *err;
};

static bool
add_frame(struct film *film, uint64_t step, bool with_tints, uint64_t delay)
{
	if (!mz_playback_seek(&film->playback, step, film->err) ||
	    !mz_take_picture(
		&film->camera, &film->playback, with_tints, film->err))
		return false;
	mz_gif_add_frame(&film->gif, film->camera.pixels,
	    (uint16_t)MZ_MIN(delay, UINT16_MAX));
	return mz_sink_check(film->gif.out, film->err);
}

static uint64_t
affordable_frames(const struct mz_camera *camera)
{
	const uint64_t cost = (uint64_t)camera->width * camera->height *
	    (camera->figure.maze->graph != NULL ? COST_OF_SMOOTH_PIXEL : 1);

	return MZ_MIN(MZ_MAX(PIXELS_A_FILM / cost, FEWEST_FRAMES), MOST_FRAMES);
}

/* The steps before the last are shared out evenly among the frames. */
static bool
add_frames(
    struct film *film, const struct mz_show *show, struct mz_progress *progress)
{
	const uint64_t last = mz_last_step(show), steps = last - 1;
	const uint64_t speed =
	    show->speed > 0 ? show->speed : mz_brisk_speed(show);
	const uint64_t length = 100 * steps / speed;
	const uint64_t frames =
	    MZ_MIN(MZ_MIN(steps, affordable_frames(&film->camera)),
		MZ_MAX(length / SHORTEST_DELAY, 1));

	for (uint64_t i = 0; i < frames; i++) {
		const uint64_t delay =
		    (i + 1) * length / frames - i * length / frames;

		mz_report(progress, "drawing", i, frames);
		if (!add_frame(film, 1 + i * steps / frames, true,
			MZ_MAX(delay, SHORTEST_DELAY)))
			return false;
	}
	if (show->kind != MZ_CARVING &&
	    !add_frame(film, last, true, RESULT_DELAY))
		return false;
	return add_frame(film, last, false, LAST_DELAY);
}

bool
mz_put_film(struct mz_sink *out, const struct mz_show *show,
    struct mz_progress *progress, struct mz_error *err)
{
	struct film film = { .err = err };
	bool ok = mz_camera_init(&film.camera, show, err) &&
	    mz_playback_init(&film.playback, show, err);

	film.gif = (struct mz_gif){ .out = out,
		.width = film.camera.width,
		.height = film.camera.height };
	ok = ok && mz_gif_begin(&film.gif, film.camera.palette->colors, err) &&
	    add_frames(&film, show, progress);
	if (ok)
		mz_gif_end(&film.gif);
	mz_gif_free(&film.gif);
	mz_camera_free(&film.camera);
	mz_playback_free(&film.playback);
	return ok && mz_sink_check(out, err);
}
