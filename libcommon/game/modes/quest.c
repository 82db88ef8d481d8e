/* The quest mode: each door stays shut until its item has been fetched from a
 * box, and a guide says what to do next. A maze that had no room for a quest is
 * played by the plain rules. */
#include "game/game.h"
#include "maze/geometry.h"
#include "maze/reach.h"

#define GUIDE_TIME (6 * MZ_SECOND)

/* The sine of 22.5 degrees, half way from one compass point to the next. */
#define SECTOR_SINE 0.3827

struct state {
	const char *missing_item; /* at the door that last refused the player */
	size_t asked_about; /* the current item, when the guide was asked */
	int64_t answer_ends;
	struct mz_nearest_target heading; /* that the guide gave */
	uint64_t moves_when_asked;
};

static void
on_approach(struct mz_game *game, uint64_t node)
{
	struct state *state = game->state;
	const struct mz_item *missing =
	    mz_item_missing_for_door(&game->player.quest, node);

	if (missing == NULL)
		return;
	state->missing_item = missing->name;
	mz_game_notify(game);
}

static void
on_move(struct mz_game *game, const struct mz_move *move)
{
	(void)move;
	game->notice_ends = 0;
}

/* Finds the way to the highlighted node, or else to a goal, without passing a
 * locked door. */
static void
find_heading(struct mz_game *game)
{
	struct state *state = game->state;
	const struct mz_spots *doors = &game->maze->quest.doors;
	struct mz_node_set target = { 0 };
	struct mz_list locked = { 0 };
	bool ok = mz_node_set_init(&target, game->maze, game->err);

	for (size_t i = 0; ok && i < doors->count; i++)
		if (!mz_player_may_enter(&game->player, doors->items[i].node))
			ok = mz_list_push(
			    &locked, doors->items[i].node, game->err);
	if (ok && game->has_highlight)
		mz_node_set_add(&target, game->highlight);
	if (ok)
		mz_find_nearest_target(game->maze, game->player.node,
		    game->has_highlight ? &target : &game->player.goals,
		    &locked, &state->heading, game->err);
	mz_node_set_free(&target);
	mz_free(locked.items);
}

static void
ask_guide(struct mz_game *game)
{
	struct state *state = game->state;

	if (!game->maze->quest.present)
		return;
	state->asked_about = game->player.quest.current;
	state->moves_when_asked = game->moves;
	state->answer_ends = game->now + GUIDE_TIME;
	game->has_highlight =
	    mz_quest_target(&game->player.quest, &game->highlight);
	mz_game_pause(game);
	if (game->rules.extras)
		find_heading(game);
}

/* Whether the guide's answer is shown. It goes as soon as it is out of date. */
static bool
shows_answer(const struct mz_game *game)
{
	const struct state *state = game->state;

	return game->outcome == MZ_PLAYING && game->now < state->answer_ends &&
	    game->player.quest.current == state->asked_about;
}

static int64_t
due(const struct mz_game *game)
{
	const struct state *state = game->state;

	return shows_answer(game) ? state->answer_ends : INT64_MAX;
}

/* On one node, a door is drawn over a pickup, and a pickup over a box or the
 * guide. */
static enum mz_mark
mark(const struct mz_game *game, uint64_t node, enum mz_mark plain)
{
	const struct mz_quest *quest = &game->maze->quest;
	const struct mz_item *needed;

	if (plain == MZ_MARK_PLAYER || plain == MZ_MARK_HINT ||
	    plain == MZ_MARK_WALL)
		return plain;
	needed = mz_item_for_door(&game->player.quest, node);
	if (needed != NULL)
		return needed->held && game->rules.extras ? MZ_MARK_UNLOCKED :
							    MZ_MARK_DOOR;
	if (plain == MZ_MARK_PICKUP)
		return plain;
	if (mz_box_is_full(&game->player.quest, node))
		return MZ_MARK_BOX;
	return quest->has_guide && node == quest->guide ? MZ_MARK_GUIDE : plain;
}

static void
status(struct mz_sink *out, const struct mz_game *game, bool brief)
{
	if (game->maze->quest.present)
		mz_putf(out, "%s %zu/%zu", brief ? "&" : "items",
		    game->player.quest.held, game->maze->quest.doors.count);
}

static void
put_answer(struct mz_sink *out, const struct mz_quest_progress *progress)
{
	const struct mz_item *item = progress->items + progress->current;

	mz_puts(out, "The guide says: ");
	if (progress->current == progress->item_count)
		mz_puts(
		    out, "every door is open - the way out is yours to find");
	else if (item->held)
		mz_putf(out,
		    "you are carrying item %s, and it opens the door ahead",
		    item->name);
	else
		mz_putf(out,
		    "item %s is still in its box, and the box is in the part "
		    "of the maze you can already reach",
		    item->name);
}

static void
help(struct mz_sink *out, const struct mz_game *game)
{
	if (shows_answer(game))
		put_answer(out, &game->player.quest);
	else
		mz_put_controls(out, game, "",
		    game->maze->quest.present ? "'n' for the guide, " : "");
}

static void
put_target(struct mz_sink *out, const struct mz_game *game, uint64_t node)
{
	const struct mz_item *wanted =
	    mz_item_for_door(&game->player.quest, node);
	const struct mz_item *boxed = mz_item_in_box(&game->player.quest, node);

	if (wanted != NULL)
		mz_putf(out, "door %s", wanted->name);
	else if (boxed != NULL)
		mz_putf(out, "box %s", boxed->name);
	else
		mz_puts(out, "exit");
}

/* Returns the nearest of eight compass points, or the way that stairs go. */
static const char *
name_of_way(const struct mz_game *game, unsigned side)
{
	static const char *const ways[3][3] = {
		{ "north-west", "north", "north-east" }, { "west", "", "east" },
		{ "south-west", "south", "south-east" }
	};
	const struct mz_graph *graph = game->maze->graph;
	struct mz_point way = mz_unit_vector(side % MZ_DIRS);

	if (graph != NULL && side >= mz_side_up(graph))
		return side == mz_side_up(graph) ? "upstairs" : "downstairs";
	if (graph != NULL) {
		struct mz_cell_outline outline;

		mz_outline_at(graph, mz_pos_of(game->player.node), &outline);
		way = mz_way(
		    outline.centre, mz_side_midpoint_of(&outline, side).middle);
	}
	return ways[(way.y > -SECTOR_SINE) + (way.y > SECTOR_SINE)]
		   [(way.x > -SECTOR_SINE) + (way.x > SECTOR_SINE)];
}

/* The guide's directions hold only until the player moves. */
static void
advice(struct mz_sink *out, const struct mz_game *game)
{
	const struct state *state = game->state;
	const struct mz_nearest_target *heading = &state->heading;

	if (!shows_answer(game))
		return;
	if (!heading->found || heading->steps == 0) {
		mz_puts(out, "Guide: I know of no way on.");
		return;
	}
	if (game->moves != state->moves_when_asked)
		return;
	mz_puts(out, "Guide: ");
	put_target(out, game, heading->target);
	mz_putf(out, " in %llu step%s. Go %s.",
	    (unsigned long long)heading->steps, heading->steps > 1 ? "s" : "",
	    name_of_way(game, heading->first.side));
}

static void
notice(struct mz_sink *out, const struct mz_game *game, bool brief)
{
	const struct state *state = game->state;

	if (brief)
		mz_putf(out, "Needs item %s", state->missing_item);
	else
		mz_putf(out, "The door is locked: it needs item %s.",
		    state->missing_item);
}

static void
summary(struct mz_sink *out, const struct mz_game *game)
{
	if (game->maze->quest.present)
		mz_putf(out, "Items: %llu of %zu",
		    (unsigned long long)game->player.quest.held,
		    game->maze->quest.doors.count);
}

const struct mz_mode mz_quest_mode = {
	.name = "quest",
	.about = "doors bar the way, and boxes open them",
	.objective = MZ_OPEN_DOORS,
	.state_size = sizeof(struct state),
	.on_approach = on_approach,
	.on_move = on_move,
	.key = 'n',
	.key_help = "ask the guide",
	.on_key = ask_guide,
	.due = due,
	.mark = mark,
	.status = status,
	.help = help,
	.notice = notice,
	.summary = summary,
	.advice = advice,
};
