#include "stats/summary.h"

#include "base/number.h"

void
mz_summary_add(struct mz_summary *summary, const struct mz_stats *stats)
{
	summary->mazes++;
	for (enum mz_stat stat = 0; stat < mz_stat_count(summary->is_full);
	     stat++) {
		struct mz_spread *spread = &summary->of[stat];
		const double value = stats->value[stat];

		if (!stats->known[stat])
			continue;
		if (spread->count == 0 || value < spread->least)
			spread->least = value;
		spread->count++;
		spread->most = MZ_MAX(spread->most, value);
		spread->sum += value;
	}
}

void
mz_put_summary_lines(struct mz_sink *out, const struct mz_summary *summary)
{
	mz_putf(out, "%-16s %9s %13s %11s %11s\n", "measurement", "count",
	    "mean", "min", "max");
	for (enum mz_stat stat = 0; stat < mz_stat_count(summary->is_full);
	     stat++) {
		const struct mz_spread *spread = &summary->of[stat];
		const int decimals =
		    stat == MZ_STAT_SHARE ? 3 : !mz_stat_is_whole(stat);

		if (spread->count > 0)
			mz_putf(out, "%-16s %9llu %13.*f %11.*f %11.*f\n",
			    mz_stat_names[stat].key,
			    (unsigned long long)spread->count,
			    MZ_MAX(decimals, 1),
			    spread->sum / (double)spread->count, decimals,
			    spread->least, decimals, spread->most);
	}
}

/* Writes the count, and then the mean, minimum and maximum, each after its
 * label. If the count is 0, `none` is written in place of each. */
static void
put_figures(struct mz_sink *out, const struct mz_spread *spread,
    enum mz_stat stat, const char *const labels[3], const char *none)
{
	const double mean = spread->sum / (double)MZ_MAX(spread->count, 1);
	const double figures[] = { mean, spread->least, spread->most };

	mz_put_uint(out, spread->count);
	for (size_t i = 0; i < MZ_COUNT(figures); i++) {
		mz_puts(out, labels[i]);
		if (spread->count == 0)
			mz_puts(out, none);
		else if (i == 0 || !mz_stat_is_whole(stat))
			mz_put_real(out, figures[i]);
		else
			mz_put_uint(out, (uint64_t)figures[i]);
	}
}

void
mz_put_summary_csv(struct mz_sink *out, const struct mz_summary *summary)
{
	static const char *const labels[] = { ",", ",", "," };

	mz_puts(out, "measurement,count,mean,min,max\n");
	for (enum mz_stat stat = 0; stat < mz_stat_count(summary->is_full);
	     stat++) {
		mz_putf(out, "%s,", mz_stat_names[stat].key);
		put_figures(out, &summary->of[stat], stat, labels, "");
		mz_putc(out, '\n');
	}
}

void
mz_put_summary_json(struct mz_sink *out, const struct mz_summary *summary)
{
	static const char *const labels[] = {
		", \"mean\": ", ", \"min\": ", ", \"max\": "
	};

	mz_putf(out, "{\"count\": %llu", (unsigned long long)summary->mazes);
	for (enum mz_stat stat = 0; stat < mz_stat_count(summary->is_full);
	     stat++) {
		mz_putf(out, ", \"%s\": {\"count\": ", mz_stat_names[stat].key);
		put_figures(out, &summary->of[stat], stat, labels, "null");
		mz_putc(out, '}');
	}
	mz_puts(out, "}\n");
}
