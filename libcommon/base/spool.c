#include "base/spool.h"

#include <errno.h>
#include <stdlib.h>
#include <unistd.h>

#include "base/system.h"

#define MAX_IN_MEMORY ((size_t)1 << 20)
#define BLOCK ((size_t)64 * 1024)

bool
mz_spool_spill(struct mz_spool *spool, struct mz_error *err)
{
	const char *folder;
	int fd;

	if (spool->sink.name != NULL || spool->sink.len < MAX_IN_MEMORY)
		return mz_sink_check(&spool->sink, err);
	folder = getenv("TMPDIR");
	if (folder == NULL || *folder == '\0')
		folder = "/tmp";
	mz_putf(&spool->path, "%s/maze-XXXXXX", folder);
	mz_sink_string(&spool->path);
	if (!mz_sink_check(&spool->path, err))
		return false;
	fd = mkstemp(spool->path.data);
	if (fd < 0)
		return mz_fail_io(err, errno, folder);
	unlink(spool->path.data);
	spool->sink.fd = fd;
	spool->sink.name = spool->path.data;
	return mz_sink_check(&spool->sink, err);
}

static bool
put_file(struct mz_sink *out, const struct mz_sink *file, struct mz_error *err)
{
	char *room;

	if (lseek(file->fd, 0, SEEK_SET) != 0)
		return mz_fail_io(err, errno, file->name);
	while ((room = mz_sink_room(out, BLOCK)) != NULL) {
		const ssize_t got = mz_sys_read(file->fd, room, BLOCK);

		if (got == 0)
			break;
		if (got > 0)
			out->len += (size_t)got;
		else if (errno != EINTR)
			return mz_fail_io(err, errno, file->name);
	}
	return true;
}

bool
mz_put_spool(struct mz_sink *out, struct mz_spool *spool, struct mz_error *err)
{
	struct mz_sink *kept = &spool->sink;

	mz_sink_flush(kept);
	if (!mz_sink_check(kept, err))
		return false;
	if (kept->name == NULL)
		mz_put_sink(out, kept);
	else if (!put_file(out, kept, err))
		return false;
	return mz_sink_check(out, err);
}

void
mz_spool_free(struct mz_spool *spool)
{
	if (spool->sink.name != NULL)
		close(spool->sink.fd);
	mz_sink_free(&spool->sink);
	mz_sink_free(&spool->path);
}
