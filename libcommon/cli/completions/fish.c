/* The script for fish is one call of `complete` for each option. */
#include <stdio.h>
#include <string.h>

#include "cli/completions/shells.h"

/* Prints a character inside single quotes. */
static void
print_character(char character)
{
	if (character == '\'' || character == '\\')
		putchar('\\');
	putchar(character);
}

static void
print_description(const char *text)
{
	fputs(" -d '", stdout);
	for (; *text != '\0'; text++)
		print_character(*text);
	putchar('\'');
}

/* A choice has the form name\t"about". Fish expands the list of choices again
 * when it completes, so `about` has double quotes inside the single ones. */
static void
print_choice(struct cli_choice choice)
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
print_choices(const struct cli_option *option)
{
	struct cli_choice choice;

	fputs(" -a '", stdout);
	for (size_t i = 0; (choice = cli_choice_at(option, i)).name != NULL;
	     i++) {
		if (i > 0)
			putchar(' ');
		print_choice(choice);
	}
	putchar('\'');
}

static void
print_option(const struct cli_command *command, const struct cli_option *option)
{
	printf(
	    "complete -c %s -l %s", command->name, option->name + strlen("--"));
	if (option->letter != '\0')
		printf(" -s %c", option->letter);
	if (option->value != NULL && !option->value_optional)
		printf(" --require-parameter %s",
		    option->value_is_file ? "--force-files" : "--no-files");
	if (option->choice_at != NULL)
		print_choices(option);
	print_description(option->help);
	putchar('\n');
}

void
print_fish_script(const struct cli_command *command)
{
	const struct cli_option *option;

	if (command->operands == NULL)
		printf("complete -c %s --no-files\n", command->name);
	for (size_t i = 0; (option = command->slots[i].option) != NULL; i++)
		print_option(command, option);
}
