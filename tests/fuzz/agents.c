/* Targets for what other programs send: attempts and actions. */
#include "game/agents/episode.h"
#include "promises.h"
#include "solve/grade.h"
#include "targets.h"

/* The length of a line or a script picks the maze that it is tried on. */
static struct mz_maze
maze_for(struct mz_text input)
{
	static const char *const saves[] = {
		"# py_maze save 1\n* *****\n*     *\n* *** *\n*     *\n* * * "
		"*\n*     *\n***** *\n",
		"# py_maze save 1\n"
		"# seed: 1\n"
		"# maze.door: 6 5 1\n"
		"# maze.box: 7 1 1\n"
		"# maze.guide: 1 1\n"
		"* *******\n"
		"*     * *\n"
		"***** * *\n"
		"*   *   *\n"
		"* ***** *\n"
		"*       *\n"
		"* *******\n"
		"*       *\n"
		"******* *\n",
		"# py_maze save 2\n"
		"# seed: 1\n"
		"# maze.grid: hex width=2 height=2 floors=2 wrap=none "
		"sides=NE,E,SE,SW,W,NW,UP,DOWN\n"
		"# maze.start: 0 0 0\n"
		"# maze.goal: 1 1 1\n"
		"24 0c\n"
		"21 60\n"
		"\n"
		"02 18\n"
		"03 94\n",
		"# py_maze save 2\n"
		"# seed: 1\n"
		"# maze.grid: octagon width=3 height=3 floors=1 wrap=none "
		"sides=N,NE,E,SE,S,SW,W,NW\n"
		"# maze.start: 0 0\n"
		"# maze.goal: 2 2\n"
		"11 14 40\n"
		"11 11 10\n"
		"05 45 51\n"
	};
	struct mz_sink bytes = { 0 };
	struct mz_maze maze;

	mz_puts(&bytes, saves[input.len % MZ_COUNT(saves)]);
	maze = read_back(&bytes, false);
	mz_sink_free(&bytes);
	return maze;
}

void
fuzz_attempt(struct mz_text input)
{
	struct mz_maze maze = maze_for(input);
	struct mz_grade grade;

	for (int by_cell = 0; by_cell < 2; by_cell++) {
		MUST(mz_grade(&maze, &input, by_cell, &grade, &err));
		MUST(grade.verdict != MZ_OPTIMAL ||
		    grade.steps == grade.shortest);
		MUST(
		    grade.verdict != MZ_LONGER || grade.steps > grade.shortest);
		MUST(grade.failed_at == MZ_NO_COUNT ||
		    (grade.failed_at >= 1 && grade.failed_at <= grade.steps));
	}
	mz_maze_free(&maze);
}

/* A reply is one line of printable ASCII, and JSON always gives one. */
void
fuzz_actions(struct mz_text input)
{
	struct mz_maze maze = maze_for(input);

	for (size_t i = 0; mz_protocols[i] != NULL; i++) {
		const struct mz_protocol *protocol = mz_protocols[i];
		struct mz_episode episode = { .maze = &maze,
			.err = &err,
			.seed = &maze.seed,
			.view = 1,
			.rules = { .mode = maze.quest.present ? &mz_quest_mode :
								&mz_chase_mode,
			    .chase_speed = 2 },
			.id = {
			    MZ_NOTE_TEXT, mz_text_of("id"), mz_text_of("a") } };
		struct mz_sink out = { 0 };
		struct mz_text rest = input;
		const bool begun = protocol->begin(&episode, &out);

		MUST(begun || (maze.graph != NULL && !protocol->plays_games));
		must_be(MZ_REFUSED);
		while (begun && rest.len > 0 && episode.outcome == NULL) {
			out.len = 0;
			MUST(protocol->answer(
			    &episode, mz_text_line(&rest), &out));
			MUST(out.len > 0 ? out.data[out.len - 1] == '\n' :
					   !protocol->plays_games);
			for (size_t at = 0; at + 1 < out.len; at++)
				MUST(
				    out.data[at] >= ' ' && out.data[at] <= '~');
		}
		mz_sink_free(&out);
		mz_episode_free(&episode);
	}
	mz_maze_free(&maze);
}
