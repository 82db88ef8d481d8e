/* stopwatch TIMES COMMAND...: runs a command that many times, with its output
 * thrown away, and prints the mean seconds and the largest process's peak
 * bytes. A status of 5, no way through, is not a failure here. */

/* ru_maxrss is outside POSIX, and macOS hides it if POSIX is asked for. */
#ifdef __APPLE__
#define _DARWIN_C_SOURCE
#endif

#include <fcntl.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>

#include "tui/host.h"

/* macOS counts ru_maxrss in bytes, and Linux and the BSDs in kibibytes. */
#ifdef __APPLE__
#define RSS_UNIT 1
#else
#define RSS_UNIT 1024
#endif

extern char **environ;

int
main(int argc, char *argv[])
{
	long times = argc > 2 ? strtol(argv[1], NULL, 10) : 0;
	posix_spawn_file_actions_t actions;
	struct rusage usage;
	int64_t began = term_now();

	posix_spawn_file_actions_init(&actions);
	posix_spawn_file_actions_addopen(&actions, 1, "/dev/null", O_WRONLY, 0);
	for (long i = 0; i < times; i++) {
		pid_t child;
		int status;

		if (posix_spawnp(&child, argv[2], &actions, NULL, argv + 2,
			environ) != 0 ||
		    waitpid(child, &status, 0) < 0 || !WIFEXITED(status) ||
		    (WEXITSTATUS(status) != 0 && WEXITSTATUS(status) != 5)) {
			fprintf(stderr, "stopwatch: %s failed\n", argv[2]);
			return 1;
		}
	}
	getrusage(RUSAGE_CHILDREN, &usage);
	printf("%.7f %.0f\n",
	    (double)(term_now() - began) / 1e6 / (double)times,
	    (double)usage.ru_maxrss * RSS_UNIT);
	posix_spawn_file_actions_destroy(&actions);
	return times < 1;
}
