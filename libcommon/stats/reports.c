#include "stats/reports.h"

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
	mz_maze_id_and_file(maze, names);
	for (size_t i = 0; i < MZ_COUNT(names); i++) {
		mz_put_text(sink, names[i].key);
		mz_putc(sink, ' ');
		mz_put_escaped(sink, names[i].value);
		mz_puts(sink, i + 1 < MZ_COUNT(names) ? "   " : "\n");
	}
}

void
mz_put_table_header(struct mz_sink *out, bool is_full)
{
	mz_puts(out, "seed");
	for (enum mz_stat stat = 0; stat < mz_stat_count(is_full); stat++)
		mz_putf(out, ",%s", mz_stat_names[stat].key);
	mz_puts(out, is_full ? "," MZ_ID_KEY "," MZ_FILE_KEY "\n" : "\n");
}

/* A spreadsheet skips white space, and runs a field as a formula if it then
 * starts with =, +, - or @. An apostrophe in front keeps it text. A field that
 * starts with an apostrophe gets one too, so that removing the first always
 * gives the text back. */
static bool
needs_apostrophe(struct mz_text text)
{
	struct mz_text rest = mz_text_trim_left(text);

	return text.len > 0 &&
	    (mz_is_control((uint8_t)*text.at) || *text.at == '\'' ||
		(rest.len > 0 && strchr("=+-@", *rest.at) != NULL));
}

static void
put_text_field(struct mz_sink *out, struct mz_text text, bool terminal)
{
	bool quoted = false;

	for (size_t i = 0; i < text.len; i++)
		quoted |= strchr("\",;\t\r\n", text.at[i]) != NULL;
	mz_puts(out, quoted ? "\"" : "");
	mz_puts(out, needs_apostrophe(text) ? "'" : "");
	while (text.len > 0) {
		struct mz_text character = text;
		uint32_t code = mz_text_next(&text);

		character.len -= text.len;
		if (code == '"')
			mz_putc(out, '"');
		if (terminal || !mz_is_unicode(code))
			mz_put_escaped(out, character);
		else
			mz_put_text(out, character);
	}
	mz_puts(out, quoted ? "\"" : "");
}

void
mz_put_note_field(struct mz_sink *out, struct mz_note note, bool terminal)
{
	double number;

	if (note.kind == MZ_NOTE_JSON && mz_parse_real(note.value, &number))
		mz_put_text(out, note.value);
	else
		put_text_field(out, note.value, terminal);
}

void
mz_put_table_row(struct mz_sink *out, const struct mz_maze *maze, bool terminal)
{
	const bool is_full = maze->stats.is_full;
	struct mz_note names[2];

	if (maze->seed.kind == MZ_SEED_TEXT)
		put_text_field(out, mz_text_in(&maze->seed.spelling), terminal);
	else
		mz_put_sink(out, &maze->seed.spelling);
	for (enum mz_stat stat = 0; stat < mz_stat_count(is_full); stat++) {
		mz_putc(out, ',');
		if (maze->stats.known[stat])
			mz_put_stat(out, &maze->stats, stat);
	}
	mz_maze_id_and_file(maze, names);
	for (size_t i = 0; is_full && i < MZ_COUNT(names); i++) {
		mz_putc(out, ',');
		mz_put_note_field(out, names[i], terminal);
	}
	mz_putc(out, '\n');
}

void
mz_summary_add(struct mz_summary *summary, const struct mz_stats *stats)
{
	summary->mazes++;
	for (enum mz_stat stat = 0; stat < mz_stat_count(summary->is_full);
	     stat++) {
		struct mz_aggregate *all = &summary->of[stat];
		const double value = stats->value[stat];

		if (!stats->known[stat])
			continue;
		if (all->count == 0 || value < all->min)
			all->min = value;
		all->count++;
		all->max = MZ_MAX(all->max, value);
		all->sum += value;
	}
}

void
mz_put_summary_lines(struct mz_sink *out, const struct mz_summary *summary)
{
	mz_putf(out, "%-16s %9s %13s %11s %11s\n", "measurement", "count",
	    "mean", "min", "max");
	for (enum mz_stat stat = 0; stat < mz_stat_count(summary->is_full);
	     stat++) {
		const struct mz_aggregate *all = &summary->of[stat];
		const int decimals =
		    stat == MZ_STAT_SHARE ? 3 : !mz_stat_is_whole(stat);

		if (all->count > 0)
			mz_putf(out, "%-16s %9llu %13.*f %11.*f %11.*f\n",
			    mz_stat_names[stat].key,
			    (unsigned long long)all->count, MZ_MAX(decimals, 1),
			    all->sum / (double)all->count, decimals, all->min,
			    decimals, all->max);
	}
}

/* Writes the count, and then the mean, minimum and maximum, each after its
 * label. If the count is 0, `none` is written in place of each. */
static void
put_figures(struct mz_sink *out, const struct mz_aggregate *all,
    enum mz_stat stat, const char *const labels[3], const char *none)
{
	const double mean = all->sum / (double)MZ_MAX(all->count, 1);
	const double figures[] = { mean, all->min, all->max };

	mz_put_uint(out, all->count);
	for (size_t i = 0; i < MZ_COUNT(figures); i++) {
		mz_puts(out, labels[i]);
		if (all->count == 0)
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
