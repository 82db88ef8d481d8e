#include "base/system.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

void *
mz_sys_calloc(size_t size)
{
	return calloc(1, size);
}

void *
mz_sys_realloc(void *block, size_t size)
{
	return realloc(block, size);
}

void
mz_free(void *block)
{
	free(block);
}

int
mz_sys_open(const char *path, int flags, mode_t mode)
{
	return open(path, flags, mode);
}

ssize_t
mz_sys_read(int fd, void *data, size_t size)
{
	return read(fd, data, size);
}

ssize_t
mz_sys_write(int fd, const void *data, size_t size)
{
	return write(fd, data, size);
}

int
mz_sys_fsync(int fd)
{
	return fsync(fd);
}

int
mz_sys_close(int fd)
{
	return close(fd);
}

int
mz_sys_rename(const char *from, const char *to)
{
	return rename(from, to);
}
