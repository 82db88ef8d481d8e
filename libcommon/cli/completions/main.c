/* This program prints one command's completions for a shell, from the command's
 * option table. The build runs it, and it is not installed. */
#include <stdio.h>
#include <string.h>

#include "cli/completions/shells.h"

/* The Makefile defines COMMAND as a name such as maze_gen_command. */
extern const struct cli_command COMMAND;

int
main(int argc, char *argv[])
{
	const char *shell = argc == 2 ? argv[1] : "";

	if (strcmp(shell, "bash") == 0) {
		print_bash_script(&COMMAND);
	} else if (strcmp(shell, "zsh") == 0) {
		print_zsh_script(&COMMAND);
	} else if (strcmp(shell, "fish") == 0) {
		print_fish_script(&COMMAND);
	} else {
		fputs("usage: generator {bash,zsh,fish}\n", stderr);
		return MZ_USAGE;
	}
	return ferror(stdout) || fclose(stdout) != 0 ? MZ_IO : MZ_OK;
}
