/* Parses --daily, and generates the maze of a date. */
#include "options.h"

#include <stdio.h>
#include <time.h>

#include "levels/levels.h"

/* At this size the maze shows whole at 80 by 24, with both lines under it. */
#define WIDTH 19U
#define HEIGHT 10U

struct daily
daily_today(void)
{
	const time_t now = time(NULL);
	struct daily daily = { true, "1970-01-01" };
	struct tm utc;

	if (gmtime_r(&now, &utc) != NULL)
		strftime(daily.date, sizeof daily.date, "%Y-%m-%d", &utc);
	return daily;
}

static bool
is_date(const char *text)
{
	static const uint8_t days[] = { 31, 29, 31, 30, 31, 30, 31, 31, 30, 31,
		30, 31 };
	uint64_t year, month, day;

	if (strlen(text) != DAILY_DATE_SIZE - 1 || text[4] != '-' ||
	    text[7] != '-')
		return false;
	if (!mz_parse_digits((struct mz_text){ text, 4 }, &year) ||
	    !mz_parse_digits((struct mz_text){ text + 5, 2 }, &month) ||
	    !mz_parse_digits((struct mz_text){ text + 8, 2 }, &day))
		return false;
	if (month < 1 || month > MZ_COUNT(days) || day < 1 ||
	    day > days[month - 1])
		return false;
	return month != 2 || day != 29 ||
	    (year % 4 == 0 && (year % 100 != 0 || year % 400 == 0));
}

static bool
set_daily(const struct cli_value *value, void *field)
{
	struct daily *daily = field;

	*daily = daily_today();
	if (value->text == NULL)
		return true;
	if (!is_date(value->text))
		return cli_value_is_not(value, "a date, written YYYY-MM-DD");
	memcpy(daily->date, value->text, DAILY_DATE_SIZE);
	return true;
}

const struct cli_option daily_option = CLI_OPTION("--daily", CLI_ABOUT_MAZE,
    "play the maze of the day, or of a date such as 2027-01-31",
    .value = "DATE", .value_optional = true, .set = set_daily);

bool
daily_make(
    const struct daily *daily, struct mz_maze *maze, struct mz_error *err)
{
	const struct maze_spec spec = {
		.mode = &mz_plain_mode, .width = WIDTH, .height = HEIGHT
	};
	char seed[sizeof "daily-" + DAILY_DATE_SIZE];

	snprintf(seed, sizeof seed, "daily-%s", daily->date);
	return mz_seed_set(&maze->seed, MZ_SEED_TEXT, mz_text_of(seed), err) &&
	    maze_spec_generate(&spec, maze, err);
}
