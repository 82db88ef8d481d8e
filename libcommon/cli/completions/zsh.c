/* The script for zsh is one call of _arguments, with a specification in single
 * quotes for each spelling of each option. zshcompsys(1) gives their syntax. */
#include <stdio.h>
#include <string.h>

#include "cli/completions/shells.h"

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

/* The list has the form ((name\:"about" name\:"about")). */
static void
print_choices(const struct cli_option *option)
{
	struct cli_choice choice;

	fputs("((", stdout);
	for (size_t i = 0; (choice = cli_choice_at(option, i)).name != NULL;
	     i++) {
		printf("%s%s\\:\"", i > 0 ? " " : "", choice.name);
		print_escaped(choice.about, ":\"$`\\");
		putchar('"');
	}
	fputs("))", stdout);
}

/* A second colon marks the value as optional. An action of one space shows the
 * value's name and offers nothing, while an empty list lets an option be
 * completed in the value's place. */
static void
print_value(const struct cli_option *option)
{
	printf("%s%s:", option->value_optional ? "::" : ":", option->value);
	if (option->choice_at != NULL)
		print_choices(option);
	else if (option->value_is_file)
		fputs("_files", stdout);
	else
		fputs(option->value_optional ? "()" : " ", stdout);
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

/* _arguments lists no options where an optional value could go. This line makes
 * it believe that the word before the cursor has its value already. */
static void
print_optional_value_rule(const struct cli_option *option)
{
	printf("[[ $words[CURRENT-1] == (%s", option->name);
	if (option->letter != '\0')
		printf("|-%c", option->letter);
	printf(") ]] && words[CURRENT-1]=%s=given\n", option->name);
}

void
print_zsh_script(const struct cli_command *command)
{
	const struct cli_option *option;

	printf("#compdef %s\n", command->name);
	for (size_t i = 0; (option = command->slots[i].option) != NULL; i++)
		if (option->value_optional)
			print_optional_value_rule(option);
	fputs("_arguments -s -S", stdout);
	for (size_t i = 0; (option = command->slots[i].option) != NULL; i++) {
		const char short_name[] = { '-', option->letter, '\0' };

		print_specification(option, option->name);
		if (option->letter != '\0')
			print_specification(option, short_name);
	}
	if (command->operands != NULL)
		fputs(" \\\n\t'*:file:_files'", stdout);
	putchar('\n');
}
