#include "game/screen/stage.h"

#include "game/screen/controls.h"
#include "game/screen/layout.h"
#include "game/screen/plain.h"
#include "game/screen/status.h"
#include "game/screen/words.h"

/* In the first person, an arrow's side counts quarter turns to the right. */
enum { AHEAD = MZ_NORTH, BEHIND = MZ_SOUTH };

static void
visit(struct mz_stage *stage, uint64_t node)
{
	const struct mz_pos square =
	    mz_shrink_spot(stage, mz_stage_spot(stage, node),
		(struct mz_pos){ MZ_CHART_SIDE, MZ_CHART_SIDE });

	if (mz_is_node(stage->game->maze, node))
		mz_node_set_add(&stage->trail, node);
	mz_bit_set(&stage->charted[square.y], square.x);
}

static void
follow_player(struct mz_stage *stage)
{
	while (mz_walk_on(&stage->followed))
		visit(stage, stage->followed.node);
}

/* The player sets out facing down a corridor, and south if that is one. */
static void
begin_walk(struct mz_stage *stage)
{
	const struct mz_game *game = stage->game;
	struct mz_move move;

	mz_grid_clear_all(&stage->trail.bits);
	memset(stage->charted, 0, sizeof stage->charted);
	stage->followed = mz_walk_from_start(game->maze, &game->walk);
	stage->has_scrolled = false;
	visit(stage, game->player.node);
	stage->facing = MZ_SOUTH;
	for (unsigned turns = 0; turns < MZ_DIRS && stage->sketch == NULL &&
	     !mz_move_through(
		 game->maze, game->player.node, stage->facing, &move);
	     turns++)
		stage->facing = (stage->facing + MZ_DIRS - 1) % MZ_DIRS;
}

/* The map shows no more goals, pickups and boxes than this, so that its cost
 * does not grow with the maze. */
#define MOST_LANDMARKS 512U

/* Half of the room is for goals. If there are more, they are sampled evenly. */
static bool
list_landmarks(struct mz_stage *stage, struct mz_error *err)
{
	const struct mz_maze *maze = stage->game->maze;
	const size_t stride = maze->goals.count / (MOST_LANDMARKS / 2) + 1;
	struct mz_list *list = &stage->landmarks;

	if (!mz_list_reserve(list, MOST_LANDMARKS, err))
		return false;
	for (size_t i = 0; i < maze->goals.count; i += stride)
		list->items[list->count++] = maze->goals.items[i];
	stage->goal_count = list->count;
	for (size_t i = 0;
	     i < maze->quest.boxes.count && list->count < MOST_LANDMARKS; i++)
		list->items[list->count++] = maze->quest.boxes.items[i].node;
	for (uint64_t node = 0; list->count < MOST_LANDMARKS &&
	     mz_node_set_seek(&maze->pickups, &node);
	     node++)
		list->items[list->count++] = node;
	return true;
}

bool
mz_stage_init(struct mz_stage *stage, struct mz_error *err)
{
	if (!mz_node_set_init(&stage->trail, stage->game->maze, err))
		return false;
	begin_walk(stage);
	mz_put_full_help(&stage->help_text, stage->game);
	return mz_sink_check(&stage->help_text, err) &&
	    list_landmarks(stage, err);
}

void
mz_stage_free(struct mz_stage *stage)
{
	mz_node_set_free(&stage->trail);
	mz_free(stage->landmarks.items);
	mz_sink_free(&stage->help_text);
}

/* In the first person, left and right turn, and up and down go by the way that
 * the player faces. */
static struct mz_action
from_first_person(struct mz_stage *stage, struct mz_action action)
{
	const unsigned side = (stage->facing + action.side) % MZ_DIRS;

	if (action.kind != MZ_ACT_WALK && action.kind != MZ_ACT_RUN)
		return action;
	if (action.side == AHEAD || action.side == BEHIND ||
	    action.kind == MZ_ACT_RUN)
		return (struct mz_action){ action.kind, side };
	stage->facing = side;
	return (struct mz_action){ .kind = MZ_ACT_NOTHING };
}

/* The player faces the way of the last step, or away from it after a step back.
 */
static void
turn_with_walk(struct mz_stage *stage, bool backwards)
{
	const struct mz_route *walk = &stage->game->walk;
	const unsigned side = mz_route_side(walk, walk->steps - 1);

	if (stage->sketch == NULL)
		stage->facing = backwards ? mz_opposite(side) : side;
}

static bool
play_key(
    struct mz_stage *stage, enum mz_key key, int64_t now, struct mz_error *err)
{
	struct mz_game *game = stage->game;
	const uint64_t moves = game->moves;
	struct mz_action action = mz_action_in(game, key);
	bool backwards = key == MZ_BACK_KEY;

	if (key == MZ_BACK_KEY)
		action.kind = MZ_ACT_BACK;
	if (stage->in_first_person) {
		backwards |=
		    action.kind == MZ_ACT_WALK && action.side == BEHIND;
		action = from_first_person(stage, action);
	}
	if (!mz_game_step(game, action, now - stage->time_off, err))
		return false;
	if (key != MZ_KEY_NONE)
		stage->lacked_hint =
		    action.kind == MZ_ACT_HINT && !game->has_highlight;
	if (game->moves > moves)
		turn_with_walk(stage, backwards);
	follow_player(stage);
	return true;
}

static bool
restart(struct mz_stage *stage, int64_t now, struct mz_error *err)
{
	stage->time_off = now;
	stage->cover = MZ_NO_COVER;
	if (!mz_game_restart(stage->game, err))
		return false;
	begin_walk(stage);
	return true;
}

static void
open_help(struct mz_stage *stage)
{
	stage->cover = MZ_HELPING;
	stage->help = (struct mz_panel){ .title = "Keys",
		.footer = "any other key goes on",
		.text = mz_text_in(&stage->help_text) };
}

/* These are the keys that the rules know nothing of. */
static bool
use_stage_key(
    struct mz_stage *stage, enum mz_key key, int64_t now, struct mz_error *err)
{
	if (key == MZ_PAUSE_KEY)
		stage->cover = MZ_PAUSED;
	else if (key == MZ_HELP_KEY)
		open_help(stage);
	else if (key == MZ_VIEW_KEY && stage->sketch == NULL)
		stage->in_first_person = !stage->in_first_person;
	return key != MZ_RESTART_KEY || restart(stage, now, err);
}

/* Returns the key if the game is to get it, and else MZ_KEY_NONE. */
static enum mz_key
press_on_cover(struct mz_stage *stage, enum mz_key key)
{
	const bool ends = key == MZ_KEY_INTERRUPT || key == MZ_KEY_END_OF_INPUT;

	if (stage->cover == MZ_HELPING && !ends) {
		if (!mz_panel_press(&stage->help, key))
			stage->cover = MZ_NO_COVER;
		return MZ_KEY_NONE;
	}
	if (key != MZ_KEY_NONE)
		stage->cover = MZ_NO_COVER;
	if (ends || key == 'q' || key == MZ_HELP_KEY || key == MZ_RESTART_KEY)
		return key;
	return MZ_KEY_NONE;
}

static bool
step(void *self, enum mz_key key, int64_t now, struct mz_turn *turn,
    struct mz_error *err)
{
	struct mz_stage *stage = self;
	const struct mz_game *game = stage->game;
	bool ok;

	if (stage->cover != MZ_NO_COVER) {
		stage->time_off = now - game->now;
		key = press_on_cover(stage, key);
	}
	ok = play_key(stage, key, now, err);
	if (ok && game->outcome == MZ_PLAYING)
		ok = use_stage_key(stage, key, now, err);
	*turn = (struct mz_turn){ mz_scene_state_of(game->outcome), INT64_MAX,
		game->paused };
	if (ok && stage->cover == MZ_NO_COVER)
		turn->due = mz_game_due(game) + stage->time_off;
	return ok;
}

static bool
draw(void *self, struct mz_screen *screen, struct mz_error *err)
{
	return mz_draw_stage(self, screen, err);
}

static void
summarise(const void *self, const struct mz_view *view, struct mz_frame *frame)
{
	const struct mz_stage *stage = self;

	mz_add_summary(frame, stage->game, view->look.unicode);
}

struct mz_scene
mz_stage_scene(struct mz_stage *stage)
{
	return (struct mz_scene){
		.self = stage, .step = step, .summary = summarise, .draw = draw
	};
}
