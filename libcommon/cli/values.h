/* cli/values.h: how an option's text becomes its field; see cli_option.set. */
#ifndef CLI_VALUES_H
#define CLI_VALUES_H

#include "cli/options.h"

typedef bool cli_setter(const struct cli_option *option, const char *text,
    struct cli_args *args, struct mz_error *err);

cli_setter cli_set_flag;    /* bool */
cli_setter cli_set_string;  /* const char *, NULL if empty */
cli_setter cli_set_choice;  /* size_t */
cli_setter cli_set_whole;   /* uint64_t, saturating */
cli_setter cli_set_lenient; /* uint64_t, rounded and clamped; never fails */
cli_setter cli_set_share;   /* double */
cli_setter cli_set_seed;
cli_setter cli_set_wall_char;
cli_setter cli_set_open_char;
cli_setter cli_set_importer;
cli_setter cli_set_start;
cli_setter cli_set_goal;

#endif
