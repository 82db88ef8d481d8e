/* Queries the clock, /dev/urandom, the window size, TERM and the locale. */

/* TIOCGWINSZ is outside POSIX.1-2008, and the BSDs hide it if that is asked
 * for. */
#undef _XOPEN_SOURCE
#define _DEFAULT_SOURCE

#include "tui/host.h"

#include <errno.h>
#include <fcntl.h>
#include <fnmatch.h>
#include <langinfo.h>
#include <locale.h>
#include <stdlib.h>
#include <sys/ioctl.h>
#include <time.h>
#include <unistd.h>

/* A window's size has 16 bits. Holding COLUMNS and LINES to the same limit
 * bounds what a frame can cost. */
#define LARGEST_DIMENSION 65535U

int64_t
term_now(void)
{
	struct timespec now = { 0 };

	clock_gettime(CLOCK_MONOTONIC, &now);
	return (int64_t)now.tv_sec * MZ_SECOND + now.tv_nsec / 1000;
}

void
term_sleep(int64_t microseconds)
{
	struct timespec left = { .tv_sec = (time_t)(microseconds / MZ_SECOND),
		.tv_nsec = (long)(microseconds % MZ_SECOND * 1000) };

	while (nanosleep(&left, &left) != 0 && errno == EINTR)
		continue;
}

uint32_t
term_entropy(void)
{
	int fd = open("/dev/urandom", O_RDONLY);
	uint32_t value;

	if (fd < 0 || read(fd, &value, sizeof value) != sizeof value)
		value = (uint32_t)term_now() * 2654435761U ^ (uint32_t)getpid();
	if (fd >= 0)
		close(fd);
	return value;
}

static uint32_t
dimension(const char *variable, uint32_t reported, uint32_t fallback)
{
	const char *text = getenv(variable);
	struct mz_whole set;

	if (text != NULL && mz_parse_whole(mz_text_of(text), &set, NULL) &&
	    !set.negative && set.size > 0)
		return (uint32_t)MZ_MIN(set.size, LARGEST_DIMENSION);
	return reported > 0 ? reported : fallback;
}

bool
term_size(int fd, uint32_t *columns, uint32_t *rows)
{
	struct winsize window = { 0 };

	*columns = *rows = 0;
	if (!isatty(fd))
		return false;
	ioctl(fd, TIOCGWINSZ, &window);
	*columns = dimension("COLUMNS", window.ws_col, 80);
	*rows = dimension("LINES", window.ws_row, 24);
	return true;
}

/* Whether TERM matches any glob in a NULL-terminated list. */
static bool
term_matches(const char *const *patterns)
{
	const char *term = getenv("TERM");

	for (; term != NULL && *patterns != NULL; patterns++)
		if (fnmatch(*patterns, term, 0) == 0)
			return true;
	return false;
}

static const char *const monochrome[] = { "dumb", "vt[0-9]*", "*-m", "*-mono",
	"wy[0-9]*", "sun", NULL };

bool
term_is_dumb(void)
{
	return term_matches((const char *[]){ "dumb", NULL });
}

bool
term_is_named(void)
{
	return term_matches((const char *[]){ "?*", NULL });
}

/* Plain xterm, screen and tmux are not listed: whatever goes by those names
 * today has 256 colours. */
bool
term_has_few_colors(int fd)
{
	static const char *const names[] = { "linux", "ansi", "pcansi",
		"cons25", "cygwin", "wsvt25", "Eterm", "*-color", "*-8color",
		"*-16color", "*-88color", NULL };

	return isatty(fd) && (term_matches(monochrome) || term_matches(names));
}

bool
term_wants_color(int fd)
{
	const char *no_color = getenv("NO_COLOR");

	return (no_color == NULL || *no_color == '\0') &&
	    !term_matches(monochrome) && isatty(fd);
}

/* The locale is put back at once, so that numbers are always read as in C. */
bool
term_is_utf8(void)
{
	const char *name = setlocale(LC_CTYPE, "");
	bool utf8 = name == NULL || strcmp(name, "C") == 0 ||
	    strcmp(name, "POSIX") == 0 ||
	    strcmp(nl_langinfo(CODESET), "UTF-8") == 0;

	setlocale(LC_CTYPE, "C");
	return utf8;
}
