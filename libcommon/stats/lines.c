#include "stats/lines.h"

#include "base/number.h"

static void
put_fields(struct mz_sink *sink, const struct mz_stats *stats,
    enum mz_stat stat, enum mz_stat end)
{
	for (; stat < end; stat++) {
		const bool ends_line =
		    stat == MZ_STAT_JUNCTIONS || stat + 1 == end;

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

void
mz_put_stat_lines(struct mz_sink *sink, const struct mz_stats *stats)
{
	put_fields(sink, stats, 0, MZ_BASIC_STATS);
}

void
mz_put_further_lines(struct mz_sink *sink, const struct mz_maze *maze)
{
	struct mz_note names[2];

	put_fields(sink, &maze->stats, MZ_BASIC_STATS, MZ_STATS);
	mz_identify(maze, names);
	for (size_t i = 0; i < MZ_COUNT(names); i++) {
		mz_put_text(sink, names[i].key);
		mz_putc(sink, ' ');
		mz_put_escaped(sink, names[i].value);
		mz_puts(sink, i + 1 < MZ_COUNT(names) ? "   " : "\n");
	}
}
