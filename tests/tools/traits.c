/* Prints the table of what goes with what, as maze-gen(1) has it. */
#include <stdio.h>
#include <string.h>

#include "gen/generate.h"

/* The manual says in words what the later features go with. */
#define COLUMNS (MZ_FEATURE_BIAS + 1)

int
main(void)
{
	struct mz_trait_row row;

	printf("%-19s", "");
	for (size_t column = 0; column < COLUMNS; column++) {
		const char *name = mz_trait_row_at(column).option + 2;

		printf(" %.*s", (int)strcspn(name, " "), name);
	}
	putchar('\n');
	for (size_t i = 0; (row = mz_trait_row_at(i)).option != NULL; i++) {
		const bool is_carver = strcmp(row.option, "--algorithm") == 0;
		char line[80];
		int at;

		if (i == MZ_FEATURE_GRID ||
		    (i >= MZ_FEATURE_BIAS && i < MZ_FEATURES))
			continue;
		at = sprintf(
		    line, "%s %s", is_carver ? "-A" : row.option, row.value);
		for (size_t column = 0, place = 20; column < COLUMNS;
		     column++) {
			const bool is_own = column == i ||
			    (column == MZ_FEATURE_GRID &&
				strcmp(row.option, "--grid") == 0);

			at += sprintf(line + at, "%*s%s", (int)place - at, "",
			    is_own			  ? "." :
				row.refuses >> column & 1 ? "no" :
							    "yes");
			place +=
			    strcspn(mz_trait_row_at(column).option, " ") - 1;
		}
		puts(line);
	}
	return 0;
}
