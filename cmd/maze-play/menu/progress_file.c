/* Loads and saves the campaign's progress, and moves a damaged file to a
 * backup. */
#include "menu.h"

#include <errno.h>
#include <fcntl.h>
#include <unistd.h>

#include "base/system.h"

#define FILE_NAME "campaign.json"

/* The new name is created with O_EXCL first, so that no earlier backup is
 * replaced. */
static bool
move_to_backup(const char *path, struct mz_sink *new_path, struct mz_error *err)
{
	int fd = -1;

	for (unsigned number = 1; fd < 0; number++) {
		new_path->len = 0;
		mz_putf(new_path, "%s.damaged-%u", path, number);
		mz_sink_string(new_path);
		if (!mz_sink_check(new_path, err))
			return false;
		fd = mz_sys_open(
		    new_path->data, O_WRONLY | O_CREAT | O_EXCL, 0600);
		if (fd < 0 && errno != EEXIST)
			return mz_fail_io(err, errno, new_path->data);
	}
	close(fd);
	if (mz_sys_rename(path, new_path->data) == 0)
		return true;
	mz_error_set_io(err, errno, path);
	unlink(new_path->data);
	return false;
}

static bool
load_from(const char *path, struct progress *progress, bool may_move,
    struct mz_sink *backup, struct mz_error *err)
{
	const int fd = state_open(path, O_RDONLY, err);
	enum progress_reading reading;
	struct mz_source source;
	struct progress stored;
	struct mz_sink why = { 0 };

	if (fd < 0)
		return err->status == MZ_OK;
	mz_source_file(&source, fd, path, err);
	reading = progress_read(&stored, &source, &why);
	mz_source_free(&source);
	close(fd);
	for (size_t i = 0; i < PROGRESS_MAX_LEVELS; i++)
		progress->stars[i] =
		    MZ_MAX(progress->stars[i], stored.stars[i]);
	if (err->status == MZ_OK && reading == PROGRESS_TOO_NEW)
		mz_error_set(
		    err, MZ_REFUSED, "%s is from a later version", path);
	if (err->status == MZ_OK && reading == PROGRESS_DAMAGED) {
		if (!may_move)
			mz_error_set(err, MZ_REFUSED, "%s is damaged: %s", path,
			    mz_sink_string(&why));
		else if (move_to_backup(path, backup, err))
			mz_putf(backup, " (%s)", mz_sink_string(&why));
		else
			backup->len = 0;
	}
	mz_sink_free(&why);
	return err->status == MZ_OK;
}

bool
progress_sync(struct progress *progress, enum progress_access access,
    struct mz_sink *backup, struct mz_error *err)
{
	struct mz_sink path = { 0 };
	struct cli_output file;

	if (state_path(&path, FILE_NAME, err) &&
	    load_from(
		path.data, progress, access != PROGRESS_PEEK, backup, err) &&
	    access == PROGRESS_SAVE && state_make_folders(path.data, err) &&
	    cli_output_open(&file, path.data, err)) {
		progress_write(&file.sink, progress);
		cli_output_close(&file, true, err);
	}
	mz_sink_free(&path);
	return err->status == MZ_OK;
}
