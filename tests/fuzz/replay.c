/* replay TARGET FILE...: runs a fuzz target on files, with any compiler. With
 * no arguments it lists the targets. */
#include <fcntl.h>
#include <stdio.h>
#include <unistd.h>

#include "base/source.h"
#include "targets.h"

int
main(int argc, char *argv[])
{
	for (size_t i = 0; argc == 1 && fuzz_name(i) != NULL; i++)
		puts(fuzz_name(i));
	for (int i = 2; i < argc; i++) {
		struct mz_error err = { 0 };
		struct mz_source source;
		int fd = open(argv[i], O_RDONLY);

		if (fd < 0)
			return 1;
		mz_source_file(&source, fd, argv[i], &err);
		if (!fuzz_run(argv[1], mz_source_ahead(&source, SIZE_MAX)) ||
		    err.status != MZ_OK)
			return 1;
		mz_source_free(&source);
		close(fd);
	}
	return 0;
}
