#include "tui/pace.h"

#define MOST_FRAMES_A_SECOND 50U

struct mz_pace
mz_pace_of(const struct mz_show *show)
{
	const uint64_t usual = show->kind == MZ_ORIGINAL_SEARCH ?
	    MZ_ORIGINAL_SPEED :
	    mz_brisk_speed(show);

	return (struct mz_pace){ .step = 1,
		.last_step = mz_last_step(show),
		.speed = show->speed > 0 ? show->speed : usual };
}

static uint64_t
steps_a_frame(const struct mz_pace *pace)
{
	return (pace->speed - 1) / MOST_FRAMES_A_SECOND + 1;
}

int64_t
mz_frame_time(const struct mz_pace *pace)
{
	return (int64_t)(steps_a_frame(pace) * MZ_SECOND / pace->speed);
}

void
mz_pace_advance(struct mz_pace *pace)
{
	pace->step = MZ_MIN(pace->step + steps_a_frame(pace), pace->last_step);
}

bool
mz_pace_obey(struct mz_pace *pace, enum mz_key key)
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
