/* Targets for a player's keys, and for the files that games read. */
#include "game/game.h"
#include "game/scores/score.h"
#include "maze-play/levels/levels.h"
#include "maze-play/quiz/quiz.h"
#include "promises.h"
#include "targets.h"
#include "tui/keys.h"

/* Waiting takes nothing, and giving up always takes something. */
void
fuzz_keys(struct mz_text input)
{
	while (input.len > 0) {
		struct mz_text patient = input;
		const size_t before = input.len;
		const enum mz_key early = mz_take_key(&patient, false),
				  late = mz_take_key(&input, true);

		MUST(late != MZ_KEY_NONE && input.len < before);
		MUST(early == MZ_KEY_NONE ?
			patient.len == before :
			early == late && patient.len == input.len);
	}
}

/* No text of an accepted pack may hold anything for a terminal to obey. */
void
fuzz_pack(struct mz_text input)
{
	struct quiz_pack pack = { 0 };
	struct mz_source source;

	mz_source_memory(&source, input, &err);
	quiz_pack_read(&pack, &source);
	for (uint32_t i = 0; err.status == MZ_OK && i < pack.count; i++) {
		const struct quiz_monster *monster = &pack.monsters[i];
		const struct quiz_span all[] = { monster->name, monster->when,
			monster->origin, monster->portrait };

		MUST(monster->name.len > 0 && monster->name_id <= i);
		MUST(monster->width <= QUIZ_MAX_PORTRAIT_WIDTH &&
		    monster->height <= QUIZ_MAX_PORTRAIT_HEIGHT);
		for (size_t k = 0; k < MZ_COUNT(all); k++) {
			for (struct mz_text text =
				 quiz_pack_text(&pack, all[k]);
			     text.len > 0;) {
				const uint32_t code = mz_text_next(&text);

				MUST(mz_is_unicode(code) &&
				    (!mz_is_control(code) ||
					(k == 3 && code == '\n')));
			}
		}
	}
	must_be(MZ_REFUSED);
	quiz_pack_free(&pack);
	mz_source_free(&source);
}

/* No content is a failure, and a game that is read can be written and read
 * again. */
void
fuzz_scores(struct mz_text input)
{
	struct mz_sink lines[2] = { { 0 } };

	for (size_t pass = 0; pass < 2; pass++) {
		struct mz_source source;
		struct mz_score_reader reader = { .source = &source };

		mz_source_memory(
		    &source, pass == 0 ? input : mz_text_in(&lines[0]), &err);
		while (mz_read_score(&reader))
			mz_put_score(&lines[pass], &reader.score);
		MUST(err.status == MZ_OK && (pass == 0 || reader.damaged == 0));
		mz_score_reader_free(&reader);
		mz_source_free(&source);
	}
	MUST(mz_text_equals(mz_text_in(&lines[0]), mz_text_in(&lines[1])));
	mz_sink_free(&lines[0]);
	mz_sink_free(&lines[1]);
}

/* No content is a failure, and progress that is read can be written and read
 * again. */
void
fuzz_progress(struct mz_text input)
{
	struct progress read[2];
	struct mz_sink file = { 0 };

	for (size_t pass = 0; pass < 2; pass++) {
		struct mz_source source;
		struct mz_sink why = { 0 };

		mz_source_memory(
		    &source, pass == 0 ? input : mz_text_in(&file), &err);
		MUST(progress_read(&read[pass], &source, &why) ==
			PROGRESS_READ ||
		    pass == 0);
		MUST(err.status == MZ_OK);
		mz_source_free(&source);
		mz_sink_free(&why);
		progress_write(&file, &read[pass]);
	}
	MUST(memcmp(&read[0], &read[1], sizeof read[0]) == 0);
	mz_sink_free(&file);
}

/* Whatever a run holds, its ghost ends on the goal. */
void
fuzz_run_of_ghost(struct mz_text input)
{
	struct mz_maze maze = { .has_start = true };
	struct mz_replay replay;
	struct mz_ghost ghost = { .replay = &replay };

	MUST(mz_grid_init(&maze.grid, 3, 2, &err));
	mz_row_fill(mz_grid_row(&maze.grid, 0), 0, 3);
	mz_row_fill(mz_grid_row(&maze.grid, 1), 0, 2);
	MUST(mz_list_push(&maze.goals, 2, &err));
	MUST(mz_replay_of_win(
	    &replay, &maze, MZ_REACH_GOAL, input, MZ_SECOND, &err));
	mz_ghost_advance(&ghost, &maze, mz_ghost_finish(&ghost));
	MUST(ghost.node == 2);
	mz_free(replay.steps);
	mz_maze_free(&maze);
}
