/* Prints a command's completions for a shell, from the option tables. The build
 * runs it; it is not installed. */
#include <stdio.h>

#include "cli/option.h"

/* For use inside single quotes. `special` are what the shell reads there. */
static void
print_quoted(const char *text, const char *special)
{
	for (; *text != '\0'; text++) {
		if (*text == '\'')
			fputs("'\\'", stdout);
		else if (strchr(special, *text) != NULL)
			putchar('\\');
		putchar(*text);
	}
}

static void
print_choices(const struct cli_option *option)
{
	const char *name;

	for (size_t i = 0; (name = cli_choice_at(option, i).name) != NULL; i++)
		printf("%s%s", i > 0 ? " " : "", name);
}

static void
print_bash_case(const struct cli_option *option)
{
	printf("\t%s", option->name);
	if (option->letter != '\0')
		printf(" | -%c", option->letter);
	if (option->value_is_file) {
		puts(") files=1 ;;");
		return;
	}
	fputs(") words='", stdout);
	print_choices(option);
	puts("' ;;");
}

static void
print_bash(const struct cli_command *command)
{
	const struct cli_option *option;

	printf("_%s() {\n"
	       "\tlocal word=$2 before=$3 words='' files='' found\n"
	       "\t[[ $word == = ]] && word=\n"
	       "\t[[ $before == = ]] && before=${COMP_WORDS[COMP_CWORD - 2]}\n"
	       "\tcase $before in\n",
	    command->name);
	for (size_t at = 0; (option = cli_next_option(command, &at)) != NULL;)
		if (option->value != NULL && !option->value_optional)
			print_bash_case(option);
	printf("\t*) if [[ %s ]]; then files=1; else words='",
	    command->operands != NULL ? "$word != -*" : "-z any");
	for (size_t at = 0; (option = cli_next_option(command, &at)) != NULL;)
		printf(" %s", option->name);
	printf("'; fi ;;\n\tesac\n\tCOMPREPLY=()\n"
	       "\twhile IFS= read -r found; do COMPREPLY+=(\"$found\"); done < "
	       "<(\n"
	       "\t\tcompgen ${files:+-f} -W \"$words\" -- \"$word\")\n"
	       "}\ncomplete -o filenames -F _%s %s\n",
	    command->name, command->name);
}

static void
print_zsh_spec(
    const struct cli_option *option, const char *name, const char *joiner)
{
	printf(" \\\n\t'*%s%s[", name, option->value != NULL ? joiner : "");
	print_quoted(option->help, "[]");
	putchar(']');
	if (option->value != NULL)
		printf(
		    ":%s%s:", option->value_optional ? ":" : "", option->value);
	if (option->choice_at != NULL) {
		putchar('(');
		print_choices(option);
		putchar(')');
	} else if (option->value != NULL) {
		fputs(option->value_is_file ? "_files" : " ", stdout);
	}
	putchar('\'');
}

static void
print_zsh(const struct cli_command *command)
{
	const struct cli_option *option;

	printf("#compdef %s\n_arguments -s -S", command->name);
	for (size_t at = 0; (option = cli_next_option(command, &at)) != NULL;) {
		const char letter[] = { '-', option->letter, '\0' };

		print_zsh_spec(option, option->name, "=");
		if (option->letter != '\0')
			print_zsh_spec(option, letter, "+");
	}
	puts(command->operands != NULL ? " \\\n\t'*:file:_files'" : "");
}

static void
print_fish(const struct cli_command *command)
{
	const struct cli_option *option;

	if (command->operands == NULL)
		printf("complete -c %s -f\n", command->name);
	for (size_t at = 0; (option = cli_next_option(command, &at)) != NULL;) {
		printf("complete -c %s -l %s", command->name, option->name + 2);
		if (option->letter != '\0')
			printf(" -s %c", option->letter);
		if (option->value != NULL && !option->value_optional)
			fputs(option->value_is_file ? " -r -F" : " -x", stdout);
		if (option->choice_at != NULL) {
			fputs(" -a '", stdout);
			print_choices(option);
			putchar('\'');
		}
		fputs(" -d '", stdout);
		print_quoted(option->help, "\\");
		puts("'");
	}
}

static const struct {
	const char *name;
	void (*print)(const struct cli_command *command);
} shells[] = { { "bash", print_bash }, { "zsh", print_zsh },
	{ "fish", print_fish } };

/* The build defines this as the name of one command's description. */
extern const struct cli_command COMMAND;

int
main(int argc, char *argv[])
{
	for (size_t i = 0; argc == 2 && i < MZ_COUNT(shells); i++) {
		if (strcmp(argv[1], shells[i].name) == 0) {
			shells[i].print(&COMMAND);
			return ferror(stdout) || fclose(stdout) != 0 ? MZ_IO :
								       MZ_OK;
		}
	}
	fputs("usage: complete {bash,zsh,fish}\n", stderr);
	return MZ_USAGE;
}
