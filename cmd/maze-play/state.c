#include "state.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/system.h"

bool
state_path(struct mz_sink *path, const char *name, struct mz_error *err)
{
	const char *state = getenv("XDG_STATE_HOME"), *home = getenv("HOME");

	if (state != NULL && *state == '/')
		mz_puts(path, state);
	else if (home != NULL && *home != '\0')
		mz_putf(path, "%s/.local/state", home);
	else
		return mz_fail(err, MZ_IO,
		    "scores need HOME, or an absolute XDG_STATE_HOME");
	mz_putf(path, "/maze-tools/%s", name);
	mz_sink_string(path);
	return mz_sink_check(path, err);
}

bool
state_make_folders(char *path, struct mz_error *err)
{
	struct stat folder;

	for (char *slash = path; (slash = strchr(slash + 1, '/')) != NULL;) {
		*slash = '\0';
		if (stat(path, &folder) != 0 && mkdir(path, 0700) != 0 &&
		    errno != EEXIST)
			return mz_fail_io(err, errno, path);
		*slash = '/';
	}
	return true;
}

int
state_open(const char *path, int access, struct mz_error *err)
{
	const int fd = mz_sys_open(path, access | O_NONBLOCK | O_NOCTTY, 0600);
	struct stat status;

	if (fd < 0) {
		mz_error_set_io(err, errno, path);
	} else if (fstat(fd, &status) != 0 || !S_ISREG(status.st_mode)) {
		mz_error_set(err, MZ_IO, "%s is not a regular file", path);
		close(fd);
		return -1;
	}
	return fd;
}
