/* cli/completions/shells.h: the shells that completions are written for.
 * Each function prints a command's whole script on standard output. */
#ifndef MZ_CLI_COMPLETIONS_SHELLS_H
#define MZ_CLI_COMPLETIONS_SHELLS_H

#include "cli/option.h"

void print_bash_script(const struct cli_command *command);
void print_zsh_script(const struct cli_command *command);
void print_fish_script(const struct cli_command *command);

#endif
