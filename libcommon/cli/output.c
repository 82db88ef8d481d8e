/* Writes output files atomically: to a temporary file, which is synced and then
 * renamed over the target. */
#include "cli/run.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#include "base/system.h"
#include "tui/host.h"

#define MAX_LINKS 40U
#define MAX_TEMPORARY_NAMES 100U

bool
cli_is_standard(const char *path)
{
	return path == NULL || strcmp(path, "-") == 0;
}

static size_t
folder_length(const char *path)
{
	const char *slash = strrchr(path, '/');

	return slash != NULL ? (size_t)(slash - path) + 1 : 0;
}

/* Whether the path names a file that some process holds open. Such a file must
 * not be replaced, or that process would be left with the old one. */
static bool
names_descriptor(const char *path)
{
	struct mz_text text = mz_text_of(path);

	return mz_text_take(&text, "/proc/") || mz_text_take(&text, "/dev/fd/");
}

/* Follows symbolic links to the name that has to be replaced, or created.
 * Returns false, and sets errno, if that is too long. */
static bool
follow_links(char target[CLI_MAX_PATH], const char *path)
{
	size_t end = (size_t)snprintf(target, CLI_MAX_PATH, "%s", path);

	for (unsigned i = 0;
	     i < MAX_LINKS && end < CLI_MAX_PATH && !names_descriptor(target);
	     i++) {
		char link[CLI_MAX_PATH];
		const ssize_t len = readlink(target, link, sizeof link);

		if (len <= 0)
			break;
		end = link[0] == '/' ? 0 : folder_length(target);
		end += (size_t)snprintf(
		    target + end, CLI_MAX_PATH - end, "%.*s", (int)len, link);
	}
	errno = ENAMETOOLONG;
	return end < CLI_MAX_PATH;
}

/* Signals are blocked until the new file is registered for removal by the
 * signal handlers. */
static int
create_temporary(struct cli_output *output, mode_t mode)
{
	struct mz_sink *name = &output->temporary;
	struct term_rescue *rescue = term_rescue_begin();
	int fd = -1, cause = 0;

	for (unsigned try = 0; try < MAX_TEMPORARY_NAMES; try++) {
		name->len = 0;
		mz_put(name, output->target, folder_length(output->target));
		mz_putf(name, ".maze-%ld-%u.tmp", (long)getpid(), try);
		fd = mz_sys_open(
		    mz_sink_string(name), O_WRONLY | O_CREAT | O_EXCL, mode);
		cause = name->error != 0 ? name->error : errno;
		if (fd >= 0 || cause != EEXIST)
			break;
	}
	if (fd >= 0)
		rescue->file = name->data;
	term_rescue_end();
	errno = cause;
	return fd;
}

static int
open_for_writing(struct cli_output *output, const char *path)
{
	struct stat old;
	bool exists = stat(path, &old) == 0;
	int fd;

	if ((!exists && errno != ENOENT) || !follow_links(output->target, path))
		return -1;
	if (names_descriptor(output->target))
		return mz_sys_open(path, O_WRONLY | O_APPEND | O_NOCTTY, 0);
	if ((exists && !S_ISREG(old.st_mode)) ||
	    output->target[folder_length(output->target)] == '\0')
		return mz_sys_open(
		    path, O_WRONLY | O_CREAT | O_TRUNC | O_NOCTTY, 0666);
	if (exists && access(path, W_OK) != 0)
		return -1;
	output->existed = exists;
	fd = create_temporary(output, exists ? 0600 : 0666);
	if (fd >= 0 && exists) {
		/* If the owner changes, the set-id bits must be dropped. */
		bool same_owner = fchown(fd, old.st_uid, old.st_gid) == 0;

		fchmod(fd, old.st_mode & (same_owner ? 07777 : 0777));
	}
	return fd;
}

bool
cli_output_open(
    struct cli_output *output, const char *path, struct mz_error *err)
{
	*output = (struct cli_output){ 0 };
	output->sink = mz_sink_to(STDOUT_FILENO, "<stdout>");
	if (cli_is_standard(path))
		return true;
	output->sink = mz_sink_to(open_for_writing(output, path), path);
	if (output->sink.fd >= 0)
		return true;
	mz_fail_io(err, errno, path);
	mz_sink_free(&output->temporary);
	return false;
}

static void
record_errno(struct mz_sink *sink)
{
	if (sink->error == 0)
		sink->error = errno;
}

/* Some file systems have no fsync, which is no reason to lose the file. */
static bool
sync_file(int fd)
{
	while (mz_sys_fsync(fd) != 0)
		if (errno != EINTR)
			return errno == EINVAL || errno == ENOTSUP;
	return true;
}

bool
cli_output_close(struct cli_output *output, bool keep, struct mz_error *err)
{
	struct mz_sink *sink = &output->sink;
	const char *temporary = output->temporary.data;
	bool ok;

	if (keep || temporary == NULL)
		mz_sink_flush(sink);
	if (keep && temporary != NULL && sink->error == 0 &&
	    !sync_file(sink->fd))
		record_errno(sink);
	if (sink->fd != STDOUT_FILENO && mz_sys_close(sink->fd) != 0 &&
	    errno != EINTR)
		record_errno(sink);
	if (temporary != NULL) {
		if (keep && sink->error == 0 &&
		    mz_sys_rename(temporary, output->target) != 0)
			record_errno(sink);
		if (!keep || sink->error != 0)
			unlink(temporary);
		term_rescue_begin()->file = NULL;
		term_rescue_end();
	}
	ok = mz_sink_check(sink, err);
	mz_sink_free(sink);
	mz_sink_free(&output->temporary);
	return ok && keep;
}

bool
cli_output_replaces(const char *path)
{
	char target[CLI_MAX_PATH];

	return !cli_is_standard(path) && follow_links(target, path) &&
	    !names_descriptor(target);
}

/* Identifies a regular file by its status, with an empty name. A file that does
 * not exist yet is identified by its folder's status and its name there. */
static bool
identify(const char *path, struct stat *status, const char **name)
{
	const size_t length = folder_length(path);
	char folder[CLI_MAX_PATH];

	*name = "";
	if (stat(path, status) == 0)
		return S_ISREG(status->st_mode);
	*name = path + length;
	snprintf(folder, sizeof folder, "%.*s.", (int)length, path);
	return stat(folder, status) == 0;
}

bool
cli_is_same_output(const char *one, const char *other)
{
	char a_path[CLI_MAX_PATH], b_path[CLI_MAX_PATH];
	const char *a_name, *b_name;
	struct stat a, b;

	if (cli_is_standard(one) || cli_is_standard(other))
		return cli_is_standard(one) && cli_is_standard(other);
	if (!follow_links(a_path, one) || !follow_links(b_path, other))
		return strcmp(one, other) == 0;
	if (!identify(a_path, &a, &a_name) || !identify(b_path, &b, &b_name))
		return strcmp(a_path, b_path) == 0;
	return a.st_dev == b.st_dev && a.st_ino == b.st_ino &&
	    strcmp(a_name, b_name) == 0;
}
