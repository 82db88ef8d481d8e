#include "maze/measurements.h"

#include "base/number.h"

const struct mz_stat_name mz_stat_names[MZ_STATS] = {
	[MZ_STAT_CELLS] = { "cells", "cells" },
	[MZ_STAT_OPEN] = { "open", "open" },
	[MZ_STAT_DEAD_ENDS] = { "dead_ends", "dead ends" },
	[MZ_STAT_OPENED] = { "dead_ends_opened", "opened" },
	[MZ_STAT_JUNCTIONS] = { "junctions", "junctions" },
	[MZ_STAT_CORRIDOR] = { "longest_corridor", "longest corridor" },
	[MZ_STAT_SOLUTION] = { "solution", "solution" },
	[MZ_STAT_SHARE] = { "solution_share", "solution share" },
	[MZ_STAT_DIFFICULTY] = { "difficulty", "difficulty" },
	[MZ_STAT_WIDTH] = { "width", "width" },
	[MZ_STAT_HEIGHT] = { "height", "height" },
	[MZ_STAT_TURNS] = { "turns", "turns" },
	[MZ_STAT_LOOPS] = { "loops", "loops" },
	[MZ_STAT_UNREACHABLE] = { "unreachable", "unreachable" },
	[MZ_STAT_EFFORT] = { "effort", "effort" },
	[MZ_STAT_LEVEL] = { "level", "level" },
};

void
mz_put_stat(
    struct mz_sink *sink, const struct mz_stats *stats, enum mz_stat stat)
{
	if (!mz_stat_is_whole(stat))
		mz_put_real(sink, stats->value[stat]);
	else
		mz_put_uint(sink, (uint64_t)stats->value[stat]);
}
