#include "cli/suggest.h"

/* No name is longer than this, and nothing longer is near one. */
#define LONGEST 32U

static bool
is_alike(char typed, char wanted)
{
	return typed == wanted ||
	    (typed >= 'A' && typed <= 'Z' && typed - 'A' + 'a' == wanted);
}

/* Counts the letters to add, drop, change or swap to turn one into the other.
 */
static size_t
edit_distance(struct mz_text typed, struct mz_text name)
{
	size_t cost[LONGEST + 1][LONGEST + 1] = { { 0 } };

	for (size_t i = 0; i <= typed.len; i++) {
		for (size_t k = 0; k <= name.len; k++) {
			size_t best = MZ_MAX(i, k);

			if (i > 0 && k > 0) {
				best = cost[i - 1][k - 1] +
				    !is_alike(typed.at[i - 1], name.at[k - 1]);
				best = MZ_MIN(best, cost[i - 1][k] + 1);
				best = MZ_MIN(best, cost[i][k - 1] + 1);
			}
			if (i > 1 && k > 1 &&
			    typed.at[i - 1] == name.at[k - 2] &&
			    typed.at[i - 2] == name.at[k - 1])
				best = MZ_MIN(best, cost[i - 2][k - 2] + 1);
			cost[i][k] = best;
		}
	}
	return cost[typed.len][name.len];
}

static struct mz_text
without_dashes(struct mz_text text)
{
	while (mz_text_take(&text, "-"))
		continue;
	return text;
}

/* A name is near if a third of its letters at most are wrong, or if one of the
 * two begins with three or more letters that are all of the other. */
void
cli_consider(struct cli_suggestion *suggestion, const char *name)
{
	const struct mz_text typed = without_dashes(suggestion->typed);
	const struct mz_text wanted = without_dashes(mz_text_of(name));
	const size_t shorter = MZ_MIN(typed.len, wanted.len);
	size_t distance;

	if (typed.len > LONGEST || wanted.len > LONGEST)
		return;
	distance = edit_distance(typed, wanted);
	if (distance > (wanted.len + 1) / 3 &&
	    (shorter < 3 || memcmp(typed.at, wanted.at, shorter) != 0))
		return;
	if (suggestion->best == NULL || distance < suggestion->distance) {
		suggestion->best = name;
		suggestion->distance = distance;
	}
}

void
cli_suggest(const struct cli_suggestion *suggestion,
    const struct cli_command *command, struct mz_error *err)
{
	if (suggestion->best != NULL && !command->is_original)
		mz_putf(
		    &err->message, "; did you mean '%s'?", suggestion->best);
}

void
cli_suggest_choice(const struct cli_value *value)
{
	struct cli_suggestion suggestion = { .typed = mz_text_of(value->text) };
	const char *name;

	for (size_t i = 0;
	     (name = cli_choice_at(value->option, i).name) != NULL; i++)
		cli_consider(&suggestion, name);
	cli_suggest(&suggestion, value->command, value->err);
}
