/* base/system.h: the calls that can fail through no fault of the input.
 * All allocation and file traffic goes through these, so that a test build
 * can link versions that fail on demand. Each behaves as its namesake. */
#ifndef MZ_BASE_SYSTEM_H
#define MZ_BASE_SYSTEM_H

#include <stddef.h>
#include <sys/types.h>

void *mz_sys_calloc(size_t size);
void *mz_sys_realloc(void *block, size_t size);
void mz_free(void *block);
int mz_sys_open(const char *path, int flags, mode_t mode);
ssize_t mz_sys_read(int fd, void *data, size_t size);
ssize_t mz_sys_write(int fd, const void *data, size_t size);
int mz_sys_fsync(int fd);
int mz_sys_close(int fd);
int mz_sys_rename(const char *from, const char *to);

#endif
