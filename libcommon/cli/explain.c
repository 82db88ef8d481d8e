#include "cli/explain.h"

#include "cli/say.h"

#define MOST_GOALS_LISTED 8U

static void
say_line(const struct cli_maze_input *input, struct mz_text line)
{
	cli_meter_clear(&input->file.run->meter);
	cli_say(input->file.run->command->name, "%s: %.*s", input->file.name,
	    (int)line.len, line.at);
}

static void
say_lines(const struct cli_maze_input *input, struct mz_sink *lines)
{
	struct mz_text rest = mz_text_in(lines);

	while (rest.len > 0)
		say_line(input, mz_text_trim_right(mz_text_line(&rest)));
	mz_sink_check(lines, &input->file.run->err);
	mz_sink_free(lines);
}

static const char *
format_of(const struct mz_reader *reader)
{
	static const char *const own[] = { [MZ_FORM_SAVE] =
					       "a text save, or its rows",
		[MZ_FORM_JSON] = "a JSON document",
		[MZ_FORM_PRINTED] = "a printed picture" };

	return reader->form == MZ_FORM_FOREIGN ? reader->format :
						 own[reader->form];
}

static void
put_wall(struct mz_sink *lines, const struct mz_reader *reader)
{
	if (reader->form == MZ_FORM_JSON)
		mz_puts(lines, "wall: true\n");
	else if (reader->form == MZ_FORM_PRINTED)
		mz_puts(lines, "wall: stars, box lines or blocks\n");
	else if (reader->form == MZ_FORM_SAVE)
		mz_putf(lines, "wall: '*'%s\n",
		    reader->options->wall_given ?
			" under a header, and otherwise as --wall-char says" :
			"");
}

void
cli_explain_reading(
    const struct cli_maze_input *input, const struct mz_maze *maze)
{
	const struct mz_reader *reader = &input->reader;
	struct mz_sink lines = { 0 };

	if (maze == NULL && reader->account->len == 0)
		return;
	mz_putf(&lines, "maze %llu\nformat: %s\n",
	    (unsigned long long)reader->number, format_of(reader));
	if (maze == NULL || maze->graph == NULL)
		put_wall(&lines, reader);
	mz_put_sink(&lines, reader->account);
	reader->account->len = 0;
	if (maze != NULL && maze->graph != NULL) {
		mz_puts(&lines, "cells: on ");
		mz_put_grid_kind(&lines, maze->graph);
	} else if (maze != NULL)
		mz_putf(&lines, "size: %lu by %lu positions\n",
		    (unsigned long)maze->grid.width,
		    (unsigned long)maze->grid.height);
	say_lines(input, &lines);
}

static const char *
reason_for(const struct cli_maze_input *input, const struct mz_maze *maze,
    struct mz_end end)
{
	const enum mz_form form = input->reader.form;

	if (end.is_start ? input->ends->has_start : input->ends->goal_count > 0)
		return end.is_start ? ", as --start says" : ", as --goal says";
	if (maze->picture.columns > 0)
		return "";
	if (maze->graph == NULL &&
	    mz_grid_on_border(&maze->grid, mz_pos_of(end.node)))
		return ", a gap in the outer wall";
	if (form != MZ_FORM_FOREIGN &&
	    !(end.is_start ? maze->start_moved : maze->goals_moved))
		return ", by the usual rule";
	return ", as the file marks it or its format has it";
}

void
cli_explain_ends(const struct cli_maze_input *input, const struct mz_maze *maze)
{
	struct mz_sink lines = { 0 };

	if (!maze->has_start)
		mz_puts(&lines, "start: unknown\n");
	for (size_t i = 0;
	     i < MZ_MIN(mz_end_count(maze), MOST_GOALS_LISTED + 1); i++) {
		const struct mz_end end = mz_end_at(maze, i);
		const struct mz_pos pos = mz_pos_of(end.node);

		mz_puts(&lines, end.is_start ? "start: " : "goal: ");
		mz_put_node(&lines, maze, end.node, ",");
		if (maze->picture.columns > 0) {
			const struct mz_point middle =
			    mz_picture_middle(&maze->picture, pos);

			mz_putf(&lines, " at %ld,%ldpx", (long)middle.x,
			    (long)middle.y);
		}
		mz_putf(&lines, "%s\n", reason_for(input, maze, end));
	}
	if (maze->goals.count == 0)
		mz_puts(&lines, "goal: unknown\n");
	else if (maze->goals.count > MOST_GOALS_LISTED)
		mz_putf(&lines, "goals: %zu in all\n", maze->goals.count);
	say_lines(input, &lines);
}
