/* base/system.c, but failing on demand. Linked ahead of the library, it makes
 * the test build of a command.
 *
 * FAULT is a kind and a number: "alloc 3" fails the third allocation, and
 * "alloc 3+" every one from there on. "io" does the same for opening, reading,
 * writing, syncing, closing and renaming, and "signal" raises SIGTERM at such a
 * call. With "slow 1+", reads and writes take turns at being interrupted and at
 * moving a few bytes. Standard error is spared. At exit, FAULT_LOG gets how
 * many faults were made and how many blocks were not freed. */
#include "base/system.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static long calls, faults, blocks;

__attribute__((destructor)) static void
write_log(void)
{
	const char *path = getenv("FAULT_LOG");
	FILE *log = path != NULL ? fopen(path, "w") : NULL;

	if (log != NULL) {
		fprintf(log, "%ld %ld\n", faults, blocks);
		fclose(log);
	}
}

static bool
is_due(const char *kind)
{
	const char *fault = getenv("FAULT");
	char *rest;
	long first;

	if (fault == NULL || strncmp(fault, kind, strlen(kind)) != 0)
		return false;
	first = strtol(fault + strlen(kind), &rest, 10);
	if (++calls < first || (calls > first && *rest != '+'))
		return false;
	faults++;
	return true;
}

static bool
fails(int cause)
{
	if (is_due("signal"))
		raise(SIGTERM);
	if (!is_due("io"))
		return false;
	errno = cause;
	return true;
}

static bool
is_interrupted(size_t *size)
{
	if (!is_due("slow"))
		return false;
	*size = *size < 3 ? *size : 1 + (size_t)calls % 3;
	errno = EINTR;
	return calls % 4 == 1;
}

void *
mz_sys_calloc(size_t size)
{
	void *block = is_due("alloc") ? NULL : calloc(1, size);

	blocks += block != NULL;
	return block;
}

void *
mz_sys_realloc(void *block, size_t size)
{
	const bool fresh = block == NULL;
	void *moved = is_due("alloc") ? NULL : realloc(block, size);

	blocks += fresh && moved != NULL;
	return moved;
}

void
mz_free(void *block)
{
	blocks -= block != NULL;
	free(block);
}

int
mz_sys_open(const char *path, int flags, mode_t mode)
{
	return fails(EMFILE) ? -1 : open(path, flags, mode);
}

ssize_t
mz_sys_read(int fd, void *data, size_t size)
{
	return fails(EIO) || is_interrupted(&size) ? -1 : read(fd, data, size);
}

ssize_t
mz_sys_write(int fd, const void *data, size_t size)
{
	if (fd != STDERR_FILENO && (fails(ENOSPC) || is_interrupted(&size)))
		return -1;
	return write(fd, data, size);
}

int
mz_sys_fsync(int fd)
{
	size_t unused = 0;

	return fails(EIO) || is_interrupted(&unused) ? -1 : fsync(fd);
}

int
mz_sys_close(int fd)
{
	int result = close(fd);

	return fails(EDQUOT) ? -1 : result;
}

int
mz_sys_rename(const char *from, const char *to)
{
	return fails(EACCES) ? -1 : rename(from, to);
}
