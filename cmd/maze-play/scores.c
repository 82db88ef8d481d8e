/* Finds the state folder, and reads and appends to the score file in it, under
 * a lock. */
#include "session.h"

#include <errno.h>
#include <fcntl.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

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
		if (errno != ENOENT || access != O_RDONLY)
			mz_error_set_io(err, errno, path);
	} else if (fstat(fd, &status) != 0 || !S_ISREG(status.st_mode)) {
		mz_error_set(err, MZ_IO, "%s is not a regular file", path);
		close(fd);
		return -1;
	}
	return fd;
}

#define LOCK_TIMEOUT (3 * MZ_SECOND)
#define LOCK_RETRY (MZ_SECOND / 200)

/* A recorded time is capped at a year, so that microseconds cannot overflow. */
#define MAX_MILLISECONDS (UINT64_C(365) * 24 * 3600 * 1000)

/* A score file starts out as { .fd = -1 }. */
struct score_file {
	struct mz_sink path;
	int fd;
	struct mz_source source;
	struct mz_score_reader reader;

	/* What find_best() found. The score's seed and run are not valid. */
	struct mz_score best;
	struct mz_sink best_run;
};

/* Closing the file releases the lock. If the file system has no locks, or the
 * wait times out, the game carries on without one, which is safe enough since
 * it appends with a single write. */
static void
lock(int fd, short type)
{
	struct flock whole = { .l_type = type, .l_whence = SEEK_SET };
	const int64_t deadline = term_now() + LOCK_TIMEOUT;

	while (fcntl(fd, F_SETLK, &whole) != 0 &&
	    (errno == EAGAIN || errno == EACCES || errno == EINTR) &&
	    term_now() < deadline)
		term_sleep(LOCK_RETRY);
}

/* Returns false, with no failure, if there is no score file to read yet. */
static bool
open_file(struct score_file *file, bool writing, struct mz_error *err)
{
	const int access = writing ? O_RDWR | O_APPEND | O_CREAT : O_RDONLY;

	if (!state_path(&file->path, "scores.jsonl", err))
		return false;
	if (writing && !state_make_folders(file->path.data, err))
		return false;
	file->fd = state_open(file->path.data, access, err);
	if (file->fd < 0)
		return false;
	mz_source_file(&file->source, file->fd, file->path.data, err);
	file->reader.source = &file->source;
	lock(file->fd, writing ? F_WRLCK : F_RDLCK);
	return true;
}

static bool
close_file(struct score_file *file, struct mz_error *err)
{
	if (file->fd >= 0 && mz_sys_close(file->fd) != 0 && errno != EINTR)
		mz_error_set_io(err, errno, file->path.data);
	mz_score_reader_free(&file->reader);
	mz_source_free(&file->source);
	mz_sink_free(&file->path);
	mz_sink_free(&file->best_run);
	return err->status == MZ_OK;
}

/* Returns whether there is a win in the maze and the mode of `key`. It reads
 * the whole file, so that append() knows how the last line ends. */
static bool
find_best(struct score_file *file, const struct mz_score *key)
{
	const struct mz_score *next = &file->reader.score;
	bool found = false;

	while (mz_read_score(&file->reader)) {
		if (!mz_score_same_maze(key, next) || !mz_score_ranks(next) ||
		    (found && !mz_score_beats(next, &file->best)))
			continue;
		found = true;
		file->best = *next;
		file->best_run.len = 0;
		mz_put_text(&file->best_run, next->run);
	}
	return found;
}

/* The line is built in memory first, so that it goes out in one write. */
static void
append(
    struct score_file *file, const struct mz_score *score, struct mz_error *err)
{
	struct mz_sink line = { 0 };
	struct mz_sink out = mz_sink_to(file->fd, file->path.data);

	if (file->reader.mid_line)
		mz_putc(&line, '\n');
	mz_put_score(&line, score);
	mz_put_sink(&out, &line);
	mz_sink_flush(&out);
	mz_sink_check(&out, err);
	mz_sink_free(&out);
	mz_sink_free(&line);
}

bool
scores_add(struct mz_score *score, struct mz_error *err)
{
	struct score_file file = { .fd = -1 };
	const bool found =
	    open_file(&file, true, err) && find_best(&file, score);
	const bool beats = mz_score_ranks(score) &&
	    (!found || mz_score_beats(score, &file.best));

	if (file.source.encoding != MZ_BYTES)
		mz_error_set(err, MZ_IO, "%s is UTF-16; save it as UTF-8",
		    file.path.data);
	if (!beats)
		score->run.len = 0;
	if (err->status == MZ_OK)
		append(&file, score, err);
	return close_file(&file, err) && beats;
}

bool
scores_find_ghost(struct round *round, struct mz_error *err)
{
	const struct mz_mode *mode = round->rules.mode;
	struct mz_score key = mz_blank_score(mode->name, "");
	struct score_file file = { .fd = -1 };

	if (mz_maze_digest(round->maze, mode->objective == MZ_TAKE_PICKUPS,
		key.word[MZ_WORD_MAZE], err) &&
	    open_file(&file, false, err) && find_best(&file, &key) &&
	    mz_sink_check(&file.best_run, err)) {
		const uint64_t time =
		    MZ_MIN(file.best.milliseconds, MAX_MILLISECONDS);

		mz_replay_of_win(&round->ghost, round->maze, mode->objective,
		    mz_text_in(&file.best_run), (int64_t)time * MZ_MILLISECOND,
		    err);
		round->rules.ghost = &round->ghost;
	}
	if (!close_file(&file, err))
		round->rules.ghost = NULL;
	return err->status == MZ_OK;
}

static void
put_boards(struct mz_sink *out, const struct mz_board *boards, size_t count)
{
	bool any = false;

	for (size_t i = 0; i < count; i++) {
		if (any && boards[i].count > 0)
			mz_putc(out, '\n');
		mz_put_board(out, &boards[i], term_is_utf8());
		any |= boards[i].count > 0;
	}
	if (!any)
		mz_puts(out, "No scores yet.\n");
}

/* There is a board for each mode, in the order of play_mode_at(). */
bool
scores_list(struct score_list *list, struct mz_sink *out, struct mz_error *err)
{
	struct score_file file = { .fd = -1 };
	const char *played = file.reader.score.word[MZ_WORD_MODE];
	struct mz_board *boards;
	size_t count = 0;

	while (play_mode_at(count).name != NULL)
		count++;
	boards = mz_alloc(count, sizeof *boards, err);
	if (boards == NULL)
		return false;
	open_file(&file, false, err);
	while (file.fd >= 0 && mz_read_score(&file.reader)) {
		if (list->only != NULL && strcmp(played, list->only->name) != 0)
			continue;
		for (size_t i = 0; i < count; i++)
			if (strcmp(played, play_mode_at(i).name) == 0)
				mz_board_offer(
				    &boards[i], &file.reader.score, err);
	}
	list->damaged = file.reader.damaged;
	list->too_new = file.reader.too_new;
	mz_put_sink(&list->path, &file.path);
	if (close_file(&file, err))
		put_boards(out, boards, count);
	for (size_t i = 0; i < count; i++)
		mz_board_free(&boards[i]);
	mz_free(boards);
	return err->status == MZ_OK;
}

static void
warn_of_skipped(
    struct cli_run *run, const char *path, uint64_t lines, const char *kind)
{
	if (lines > 0)
		cli_warn(run, "%s: skipped %llu %s line%s", path,
		    (unsigned long long)lines, kind, lines > 1 ? "s" : "");
}

void
scores_show(struct cli_run *run, const struct mz_mode *only)
{
	struct score_list list = { .only = only };
	struct mz_sink tables = { 0 };

	if (scores_list(&list, &tables, &run->err)) {
		const char *path = mz_sink_string(&list.path);

		warn_of_skipped(run, path, list.damaged, "damaged");
		warn_of_skipped(run, path, list.too_new, "later-version");
		mz_put_sink(run->out, &tables);
	}
	mz_sink_free(&tables);
	mz_sink_free(&list.path);
}
