#include "stats/lines.h"

#include "base/number.h"

void
mz_put_stat_lines(struct mz_sink *sink, const struct mz_stats *stats)
{
	for (enum mz_stat stat = 0; stat < MZ_STATS; stat++) {
		bool ends_line =
		    stat == MZ_STAT_JUNCTIONS || stat == MZ_STAT_DIFFICULTY;

		if (stat == MZ_STAT_OPENED && !stats->known[stat])
			continue;
		mz_putf(sink, "%s ", mz_stat_names[stat].label);
		if (!stats->known[stat]) {
			mz_puts(sink, "none");
		} else if (stat == MZ_STAT_SHARE) {
			mz_put_uint(sink, mz_round(stats->value[stat] * 100));
			mz_putc(sink, '%');
		} else {
			mz_put_stat(sink, stats, stat);
		}
		mz_puts(sink, ends_line ? "\n" : "   ");
	}
}
