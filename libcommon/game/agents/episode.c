/* The parts of an episode that both protocols share. */
#include "game/agents/episode.h"

#include "game/scores/score.h"
#include "save/notes.h"

void
mz_episode_count_step(struct mz_episode *episode)
{
	if (++episode->steps == episode->max_steps && episode->outcome == NULL)
		episode->outcome = "max-steps";
}

void
mz_put_episode_name(struct mz_sink *out, const struct mz_episode *episode)
{
	mz_puts(out, "\"episode\": ");
	mz_put_uint(out, episode->number);
	mz_puts(out, ", \"id\": ");
	mz_put_note_value_json(out, episode->id);
}

void
mz_put_episode_result(struct mz_sink *out, const struct mz_protocol *protocol,
    const struct mz_episode *episode)
{
	mz_putf(out, ", \"outcome\": \"%s\"", episode->outcome);
	protocol->put_counts(out, episode);
	mz_put_count_member(out, "shortest", episode->shortest);
}

void
mz_episode_free(struct mz_episode *episode)
{
	mz_game_free(&episode->game);
	mz_sketch_free(&episode->sketch);
	mz_maze_free(&episode->mouse.maze);
}
