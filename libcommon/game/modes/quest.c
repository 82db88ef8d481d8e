/* The quest mode: each door stays shut until its item has been fetched from a
 * box, and a guide says what to do next. A maze that had no room for a quest is
 * played by the plain rules. */
#include "game/game.h"
#include "maze/geometry.h"

#define GUIDE_TIME (6 * MZ_SECOND)

/* The sine of 22.5 degrees, half way from one compass point to the next. */
#define SECTOR_SINE 0.3827

static void
on_approach(struct mz_game *game, uint64_t node)
{
	const struct mz_item *missing =
	    mz_item_missing_for_door(&game->player.quest, node);

	if (missing == NULL)
		return;
	game->guide.missing_item = missing->name;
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
		    &locked, &game->guide.heading, game->err);
	mz_node_set_free(&target);
	mz_free(locked.items);
}

static void
ask_guide(struct mz_game *game)
{
	if (!game->maze->quest.present)
		return;
	game->guide.asked_about = game->player.quest.current;
	game->guide.moves_when_asked = game->moves;
	game->guide.answer_ends = game->now + GUIDE_TIME;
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
	return game->outcome == MZ_PLAYING &&
	    game->now < game->guide.answer_ends &&
	    game->player.quest.current == game->guide.asked_about;
}

static int64_t
due(const struct mz_game *game)
{
	return shows_answer(game) ? game->guide.answer_ends : INT64_MAX;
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
	if (mz_item_in_box(&game->player.quest, node) != NULL)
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
help(struct mz_sink *out, const struct mz_game *game)
{
	const struct mz_quest_progress *progress = &game->player.quest;

	if (!shows_answer(game)) {
		mz_put_controls(out, game, "",
		    game->maze->quest.present ? "'n' for the guide, " : "");
		return;
	}
	mz_puts(out, "The guide says: ");
	if (progress->current == progress->item_count)
		mz_puts(
		    out, "every door is open - the way out is yours to find");
	else if (progress->items[progress->current].held)
		mz_putf(out,
		    "you are carrying item %s, and it opens the door ahead",
		    progress->items[progress->current].name);
	else
		mz_putf(out,
		    "item %s is still in its box, and the box is in the part "
		    "of the maze you can already reach",
		    progress->items[progress->current].name);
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
	const struct mz_nearest_target *heading = &game->guide.heading;
	const struct mz_item *wanted, *boxed;

	if (!shows_answer(game))
		return;
	if (!heading->found || heading->steps == 0) {
		mz_puts(out, "Guide: I know of no way on.");
		return;
	}
	if (game->moves != game->guide.moves_when_asked)
		return;
	wanted = mz_item_for_door(&game->player.quest, heading->target);
	boxed = mz_item_in_box(&game->player.quest, heading->target);
	if (wanted != NULL)
		mz_putf(out, "Guide: door %s", wanted->name);
	else if (boxed != NULL)
		mz_putf(out, "Guide: box %s", boxed->name);
	else
		mz_puts(out, "Guide: exit");
	mz_putf(out, " in %llu step%s. Go %s.",
	    (unsigned long long)heading->steps, heading->steps > 1 ? "s" : "",
	    name_of_way(game, heading->first.side));
}

static void
notice(struct mz_sink *out, const struct mz_game *game, bool brief)
{
	mz_putf(out,
	    brief ? "Needs item %s" : "The door is locked: it needs item %s.",
	    game->guide.missing_item);
}

static void
summary(struct mz_sink *out, const struct mz_game *game)
{
	if (game->maze->quest.present)
		mz_putf(out, "Items: %zu of %zu", game->player.quest.held,
		    game->maze->quest.doors.count);
}

const struct mz_mode mz_quest_mode = {
	.name = "quest",
	.about = "doors bar the way, and boxes open them",
	.objective = MZ_OPEN_DOORS,
	.on_approach = on_approach,
	.on_move = on_move,
	.key = 'n',
	.key_name = "n",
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
