/* The script for bash is one function, which needs no bash-completion package.
 * Where a file name belongs, the function offers nothing, and `-o default` has
 * bash complete the name with its own quoting. */
#include <stdio.h>

#include "cli/completions/shells.h"

/* This part of the function sets `before` to the word that the one being
 * completed may be a value of, with its `=` if it has one. It reads the line
 * itself, since versions of bash split COMP_WORDS differently. */
static const char find_word_before[] =
    "\tlocal word=$2 line=${COMP_LINE:0:COMP_POINT} before option words\n"
    "\tCOMPREPLY=()\n"
    "\tline=${line%\"$word\"}\n"
    "\tline=${line%[\\\"\\']}\n"
    "\tbefore=${line%\"${line##*[![:space:]]}\"}\n"
    "\tbefore=${before##*[[:space:]]}\n"
    "\n"
    "\t# A file name follows a redirection, and the end of the options.\n"
    "\t[[ $before == *[\\<\\>] || $before == *\\>[\\|\\&] ]] && return\n"
    "\t[[ $line == *' -- '* ]] && return\n"
    "\t# Bash also starts a new word at a : or = inside a file name.\n"
    "\t[[ $line == *[:=] && $before != -*= ]] && return\n"
    "\n"
    "\t# An option may be abbreviated, or be the last of a cluster.\n"
    "\tif [[ $before == --?* && \" $options \" != *\" ${before%=} \"* ]]; "
    "then\n"
    "\t\tfor option in $options; do\n"
    "\t\t\t[[ $option == \"${before%=}\"* ]] || continue\n"
    "\t\t\tbefore=$option${before#\"${before%=}\"}\n"
    "\t\t\tbreak\n"
    "\t\tdone\n"
    "\tfi\n"
    "\twhile [[ $before == -[$flags]?* ]]; do before=-${before:2}; done\n"
    "\n";

/* Bash 3.2 has no compopt, so it offers files when none of the words match. */
static const char offer_words[] =
    "\tcompopt +o default +o bashdefault 2>/dev/null\n"
    "\tfor option in $words; do\n"
    "\t\t[[ $option == \"$word\"* ]] && COMPREPLY+=(\"$option\")\n"
    "\tdone\n"
    "\treturn 0\n";

/* `options` lists the long names, and `flags` the letters with no value. */
static void
print_variables(const struct cli_command *command)
{
	const struct cli_option *option;

	fputs("\tlocal IFS=' ' options='", stdout);
	for (size_t i = 0; (option = command->slots[i].option) != NULL; i++)
		printf(" %s", option->name);
	fputs("'\n\tlocal flags='", stdout);
	for (size_t i = 0; (option = command->slots[i].option) != NULL; i++)
		if (option->letter != '\0' && option->value == NULL)
			putchar(option->letter);
	puts("'");
}

/* An optional value is expected only after `=`, since another option is as
 * likely to follow a space. */
static void
print_patterns(const struct cli_option *option)
{
	printf("%s=", option->name);
	if (option->letter != '\0')
		printf(" | -%c=", option->letter);
	if (option->value_optional)
		return;
	printf(" | %s", option->name);
	if (option->letter != '\0')
		printf(" | -%c", option->letter);
}

static void
print_value_case(const struct cli_option *option)
{
	const char *name;

	putchar('\t');
	print_patterns(option);
	if (option->value_is_file) {
		puts(") return ;;");
		return;
	}
	fputs(") words='", stdout);
	for (size_t i = 0; (name = cli_choice_at(option, i).name) != NULL; i++)
		printf("%s%s", i > 0 ? " " : "", name);
	puts("' ;;");
}

static void
print_cases(const struct cli_command *command)
{
	const struct cli_option *option;

	puts("\tcase $before in");
	for (size_t i = 0; (option = command->slots[i].option) != NULL; i++)
		if (option->value != NULL)
			print_value_case(option);
	if (command->operands != NULL)
		puts("\t*) [[ $word == -* ]] || return 0; words=$options ;;");
	else
		puts("\t*) words=$options ;;");
	puts("\tesac");
}

void
print_bash_script(const struct cli_command *command)
{
	printf("_%s() {\n", command->name);
	print_variables(command);
	fputs(find_word_before, stdout);
	print_cases(command);
	fputs(offer_words, stdout);
	puts("}");
	printf("complete -o bashdefault -o default -F _%s %s\n", command->name,
	    command->name);
}
