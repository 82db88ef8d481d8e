/* This program prints one command's completions for a shell, from the command's
 * option table. The build runs it, and it is not installed. */
#include <stdio.h>

#include "cli/option.h"

/* The Makefile defines COMMAND as a name such as maze_gen_command. */
extern const struct cli_command COMMAND;

/* Prints an option's choices, with spaces between them. */
static void
print_choices(const struct cli_option *option, void (*print)(struct cli_choice))
{
	for (size_t i = 0; i < cli_count_choices(option); i++) {
		fputs(i > 0 ? " " : "", stdout);
		print(option->choice_at(i));
	}
}

/* The script for bash is one function, which needs no bash-completion package.
 * Where a file name belongs, the function offers nothing, and `-o default` has
 * bash complete the name with its own quoting. */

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

static void
print_name(struct cli_choice choice)
{
	fputs(choice.name, stdout);
}

/* An optional value is expected only after `=`, since another option is as
 * likely to follow a space. */
static void
print_value_case(const struct cli_option *option)
{
	printf("\t%s=", option->name);
	if (option->letter != '\0')
		printf(" | -%c=", option->letter);
	if (!option->value_optional)
		printf(" | %s", option->name);
	if (!option->value_optional && option->letter != '\0')
		printf(" | -%c", option->letter);
	if (option->value_is_file) {
		puts(") return ;;");
		return;
	}
	fputs(") words='", stdout);
	print_choices(option, print_name);
	puts("' ;;");
}

/* `options` lists the long names, and `flags` the letters with no value. */
static void
print_bash_script(void)
{
	printf("_%s() {\n\tlocal IFS=' ' options='", COMMAND.name);
	foreach_slot (slot, &COMMAND)
		printf(" %s", slot->option->name);
	fputs("'\n\tlocal flags='", stdout);
	foreach_slot (slot, &COMMAND)
		if (slot->option->letter != '\0' && slot->option->value == NULL)
			putchar(slot->option->letter);
	printf("'\n%s\tcase $before in\n", find_word_before);
	foreach_slot (slot, &COMMAND)
		if (slot->option->value != NULL)
			print_value_case(slot->option);
	fputs("\t*) ", stdout);
	if (COMMAND.operands != NULL)
		fputs("[[ $word == -* ]] || return 0; ", stdout);
	printf("words=$options ;;\n\tesac\n%s}\n", offer_words);
	printf("complete -o bashdefault -o default -F _%s %s\n", COMMAND.name,
	    COMMAND.name);
}

/* The script for zsh is one call of _arguments, with a specification in single
 * quotes for each spelling of each option. zshcompsys(1) gives their syntax. */

/* Prints text inside single quotes, and puts a backslash before each
 * character that is in `special`. */
static void
print_escaped(const char *text, const char *special)
{
	for (; *text != '\0'; text++) {
		if (strchr(special, *text) != NULL)
			putchar('\\');
		if (*text == '\'')
			fputs("'\\''", stdout);
		else
			putchar(*text);
	}
}

/* A choice has the form name\:"about". */
static void
print_zsh_choice(struct cli_choice choice)
{
	printf("%s\\:\"", choice.name);
	print_escaped(choice.about, ":\"$`\\");
	putchar('"');
}

/* A second colon marks the value as optional. An action of one space shows the
 * value's name and offers nothing, while an empty list lets an option be
 * completed in the value's place. */
static void
print_value(const struct cli_option *option)
{
	printf("%s%s:", option->value_optional ? "::" : ":", option->value);
	if (option->choice_at != NULL) {
		fputs("((", stdout);
		print_choices(option, print_zsh_choice);
		fputs("))", stdout);
	} else if (option->value_is_file) {
		fputs("_files", stdout);
	} else {
		fputs(option->value_optional ? "()" : " ", stdout);
	}
}

/* The leading star lets an option be repeated. A = or + after its name lets the
 * value be in the same word or in the next. */
static void
print_specification(const struct cli_option *option, const char *spelling)
{
	printf(" \\\n\t'*%s", spelling);
	if (option->value != NULL)
		putchar(spelling[1] == '-' ? '=' : '+');
	putchar('[');
	print_escaped(option->help, "[]\\");
	putchar(']');
	if (option->value != NULL)
		print_value(option);
	putchar('\'');
}

/* _arguments lists no options where an optional value could go. So a line comes
 * first that makes it believe that such an option has its value already. */
static void
print_zsh_script(void)
{
	printf("#compdef %s\n", COMMAND.name);
	foreach_slot (slot, &COMMAND) {
		if (!slot->option->value_optional)
			continue;
		printf("[[ $words[CURRENT-1] == (%s", slot->option->name);
		if (slot->option->letter != '\0')
			printf("|-%c", slot->option->letter);
		printf(
		    ") ]] && words[CURRENT-1]=%s=given\n", slot->option->name);
	}
	fputs("_arguments -s -S", stdout);
	foreach_slot (slot, &COMMAND) {
		const char short_name[] = { '-', slot->option->letter, '\0' };

		print_specification(slot->option, slot->option->name);
		if (slot->option->letter != '\0')
			print_specification(slot->option, short_name);
	}
	if (COMMAND.operands != NULL)
		fputs(" \\\n\t'*:file:_files'", stdout);
	putchar('\n');
}

/* The script for fish is one call of `complete` for each option. */

/* Prints a character inside single quotes. */
static void
print_character(char character)
{
	if (character == '\'' || character == '\\')
		putchar('\\');
	putchar(character);
}

/* A choice has the form name\t"about". Fish expands the list of choices again
 * when it completes, so `about` has double quotes inside the single ones. */
static void
print_fish_choice(struct cli_choice choice)
{
	printf("%s\\t\"", choice.name);
	for (const char *text = choice.about; *text != '\0'; text++) {
		if (strchr("\"$\\", *text) != NULL)
			print_character('\\');
		print_character(*text);
	}
	putchar('"');
}

static void
print_fish_option(const struct cli_option *option)
{
	printf(
	    "complete -c %s -l %s", COMMAND.name, option->name + strlen("--"));
	if (option->letter != '\0')
		printf(" -s %c", option->letter);
	if (option->value != NULL && !option->value_optional)
		printf(" --require-parameter %s",
		    option->value_is_file ? "--force-files" : "--no-files");
	if (option->choice_at != NULL) {
		fputs(" -a '", stdout);
		print_choices(option, print_fish_choice);
		putchar('\'');
	}
	fputs(" -d '", stdout);
	for (const char *text = option->help; *text != '\0'; text++)
		print_character(*text);
	puts("'");
}

static void
print_fish_script(void)
{
	if (COMMAND.operands == NULL)
		printf("complete -c %s --no-files\n", COMMAND.name);
	foreach_slot (slot, &COMMAND)
		print_fish_option(slot->option);
}

int
main(int argc, char *argv[])
{
	const char *shell = argc == 2 ? argv[1] : "";

	if (strcmp(shell, "bash") == 0) {
		print_bash_script();
	} else if (strcmp(shell, "zsh") == 0) {
		print_zsh_script();
	} else if (strcmp(shell, "fish") == 0) {
		print_fish_script();
	} else {
		fputs("usage: generator {bash,zsh,fish}\n", stderr);
		return MZ_USAGE;
	}
	return ferror(stdout) || fclose(stdout) != 0 ? MZ_IO : MZ_OK;
}
