/* The JSON protocol: an agent names a side, and gets back its new position. */
#include "game/agents/episode.h"
#include "game/scores/score.h"
#include "solve/grade.h"
#include "solve/win.h"

/* There is no clock. For the chaser and any countdown, each action takes this
 * long. */
#define ACTION_TIME (MZ_SECOND / 4)

static void
put_open_sides(struct mz_sink *out, struct mz_game *game)
{
	const char *separator = "\"";

	mz_puts(out, ", \"open\": [");
	for (unsigned side = 0; side < mz_sides_of(game->maze); side++) {
		struct mz_move move;

		if (!mz_game_may_move(game, side, &move))
			continue;
		mz_puts(out, separator);
		mz_puts(out, mz_name_of_side(game->maze, side));
		mz_putc(out, '"');
		separator = ", \"";
	}
	mz_putc(out, ']');
}

static void
put_goals_and_tasks(struct mz_sink *out, const struct mz_game *game)
{
	mz_puts(out, ", \"goals\": [");
	for (size_t i = 0; i < game->maze->goals.count; i++) {
		mz_put_node_json(out, game->maze, i > 0 ? ", " : "",
		    game->maze->goals.items[i]);
	}
	mz_putc(out, ']');
	if (game->player.collectibles > 0) {
		mz_put_count_member(out, "collected", game->player.collected);
		mz_put_count_member(out, "pickups", game->player.collectibles);
	}
	if (game->rules.mode->objective == MZ_OPEN_DOORS)
		mz_put_count_member(out, "items", game->player.quest.held);
	if (game->chaser.begun) {
		mz_put_node_json(
		    out, game->maze, ", \"chaser\": ", game->chaser.node);
	} else if (game->rules.mode == &mz_chase_mode) {
		mz_puts(out, ", \"chaser\": null");
	}
}

/* A goal is marked even where a screen would show only a gap in the wall. */
static enum mz_mark
mark_in_view(const void *context, uint64_t node)
{
	const struct mz_game *game = context;
	enum mz_mark mark;

	if (!mz_is_node(game->maze, node))
		return MZ_MARK_WALL;
	mark = mz_game_mark(game, node);
	if (mark == MZ_MARK_FLOOR && mz_node_set_has(&game->player.goals, node))
		return MZ_MARK_GOAL;
	return mark;
}

static char
character_at(const struct mz_episode *episode, struct mz_pos pos)
{
	const struct mz_sketch_view view = { &episode->sketch, false,
		mark_in_view, &episode->game };
	char mark = MZ_MARK_WALL;

	if (episode->maze->graph == NULL)
		return (char)mark_in_view(&episode->game, mz_node_at(pos));
	if (pos.x < episode->sketch.width && pos.y < episode->sketch.height)
		mz_sketch_marks(&view, pos, 1, &mark);
	return mark;
}

/* Writes the rows of characters around the player. No mark needs an escape in
 * JSON. A sketch has about four columns and two rows to a cell. */
static void
put_view(struct mz_sink *out, const struct mz_episode *episode)
{
	const bool sketched = episode->maze->graph != NULL;
	const uint32_t radius = (uint32_t)episode->view;
	const struct mz_pos reach = { sketched ? 4 * radius : radius,
		sketched ? 2 * radius : radius };
	const struct mz_pos middle = mz_spot_as_text(
	    episode->maze, &episode->sketch, episode->game.player.node);

	mz_puts(out, ", \"view\": [");
	for (uint32_t y = 0; y <= 2 * reach.y; y++) {
		mz_puts(out, y > 0 ? ", \"" : "\"");
		for (uint32_t x = 0; x <= 2 * reach.x; x++)
			mz_putc(out,
			    character_at(episode,
				(struct mz_pos){ middle.x - reach.x + x,
				    middle.y - reach.y + y }));
		mz_putc(out, '"');
	}
	mz_putc(out, ']');
}

/* Writes the members that every reply has, and closes the object. */
static void
finish_reply(struct mz_sink *out, struct mz_episode *episode, bool moved)
{
	const bool is_done = episode->outcome != NULL;

	mz_put_count_member(out, "step", episode->steps);
	mz_put_node_json(
	    out, episode->maze, ", \"at\": ", episode->game.player.node);
	put_open_sides(out, &episode->game);
	put_goals_and_tasks(out, &episode->game);
	if (episode->view != MZ_NO_VIEW)
		put_view(out, episode);
	mz_puts(out, moved ? ", \"moved\": true" : ", \"moved\": false");
	mz_puts(out, is_done ? ", \"done\": true" : ", \"done\": false");
	if (is_done)
		mz_put_episode_result(out, &mz_json_protocol, episode);
	mz_puts(out, "}\n");
}

static bool
begin(struct mz_episode *episode, struct mz_sink *out)
{
	const struct mz_maze *maze = episode->maze;
	struct mz_rules *rules = &episode->rules;
	struct mz_error *err = episode->err;

	rules->extras = rules->skips_history = true;
	if (!mz_maze_need_ends(maze, err) ||
	    !mz_game_init(&episode->game, maze, rules, episode->seed, err) ||
	    !mz_fewest_moves(
		maze, rules->mode->objective, &episode->shortest, err))
		return false;
	if (episode->view != MZ_NO_VIEW && maze->graph != NULL &&
	    !mz_sketch_init(&episode->sketch, maze, err))
		return false;
	episode->outcome = mz_outcome_name(episode->game.outcome);
	mz_putc(out, '{');
	mz_put_episode_name(out, episode);
	mz_putf(out, ", \"mode\": \"%s\"", rules->mode->name);
	finish_reply(out, episode, false);
	return true;
}

/* An action may come bare, or as a JSON string. */
static struct mz_action
parse_action(const struct mz_maze *maze, struct mz_text line)
{
	struct mz_action action = { MZ_ACT_NOTHING, 0 };
	unsigned side;

	line = mz_text_trim(line);
	if (line.len >= 2 && line.at[0] == '"' && line.at[line.len - 1] == '"')
		line = (struct mz_text){ line.at + 1, line.len - 2 };
	if (mz_find_side(maze, line, &side))
		action = (struct mz_action){ MZ_ACT_WALK, side };
	else if (mz_text_is_any_case(line, "quit"))
		action.kind = MZ_ACT_QUIT;
	return action;
}

static bool
answer(struct mz_episode *episode, struct mz_text line, struct mz_sink *out)
{
	struct mz_game *game = &episode->game;
	const struct mz_action action = parse_action(episode->maze, line);
	const uint64_t moves = game->moves;

	if (!mz_game_step(game, action, game->now + ACTION_TIME))
		return false;
	episode->outcome = mz_outcome_name(game->outcome);
	mz_episode_count_step(episode);
	mz_puts(out, "{\"episode\": ");
	mz_put_uint(out, episode->number);
	if (action.kind == MZ_ACT_NOTHING)
		mz_puts(out, ", \"error\": \"unknown action\"");
	finish_reply(out, episode, game->moves > moves);
	return true;
}

static void
put_counts(struct mz_sink *out, const struct mz_episode *episode)
{
	mz_put_count_member(out, "moves", episode->game.moves);
}

const struct mz_protocol mz_json_protocol = {
	.name = "json",
	.about = "a side's name in, and a line of JSON out",
	.plays_games = true,
	.begin = begin,
	.answer = answer,
	.put_counts = put_counts,
};
