#include "game/outcome.h"

const char *
mz_outcome_name(enum mz_outcome outcome)
{
	static const char *const outcomes[] = { [MZ_WON] = "won",
		[MZ_CAUGHT] = "caught",
		[MZ_TIMED_OUT] = "timeout",
		[MZ_QUIT] = "quit",
		[MZ_INTERRUPTED] = "interrupted" };

	return outcomes[outcome];
}
