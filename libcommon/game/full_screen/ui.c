/* The keys of the full screen, the help that lists them, and the tracking of
 * the trail and of the way that the player faces. */
#include "game/full_screen/ui.h"

/* This is the width of the help's first column. */
#define KEY_COLUMNS 14

static void
put_row(struct mz_sink *out, const char *key, const char *meaning)
{
	mz_putf(out, "%-*s%s\n", KEY_COLUMNS, key, meaning);
}

static void
put_sprite(struct mz_sink *out, enum mz_mark mark, const char *meaning)
{
	const struct mz_sprite sprite = mz_sprite_of(mark);
	int width = MZ_COUNT(sprite.wide);

	mz_put_char(out, sprite.wide[0]);
	mz_put_char(out, sprite.wide[1]);
	if (sprite.narrow != sprite.wide[0]) {
		mz_puts(out, " or ");
		mz_put_char(out, sprite.narrow);
		width += (int)strlen(" or ") + 1;
	}
	mz_putf(out, "%*s%s\n", KEY_COLUMNS - width, "", meaning);
}

static void
put_legend(struct mz_sink *out, const struct mz_game *game)
{
	put_sprite(out, MZ_MARK_PLAYER, "you");
	put_row(out, "blue, or o", "you, in half blocks");
	put_sprite(out, MZ_MARK_GOAL, "the goal");
	if (game->rules.mode->objective == MZ_TAKE_PICKUPS)
		put_row(out, "red, or g", "the goal while it is shut");
	if (game->player.collectibles > 0)
		put_sprite(out, MZ_MARK_PICKUP, "a pickup");
	if (game->maze->quest.present) {
		put_row(out, "#1 and &1", "a door, and its box");
		put_sprite(out, MZ_MARK_GUIDE, "the guide");
		put_row(out, "+1", "a door that you can open");
	}
	if (game->rules.mode == &mz_chase_mode)
		put_sprite(out, MZ_MARK_CHASER, "the chaser");
	if (game->ghost.replay != NULL)
		put_sprite(out, MZ_MARK_GHOST, "your best run");
}

/* Writes a line for each key that this game has, and then the legend. */
static void
put_help(struct mz_sink *out, const struct mz_game *game)
{
	const struct mz_mode *mode = game->rules.mode;
	const struct mz_graph *graph = game->maze->graph;

	put_row(out, "arrows, wasd", "step");
	put_row(out, "Shift+arrow", "run to the next junction");
	if (game->rules.has_vi_keys)
		put_row(out, "hjkl, HJKL", "step, and run");
	if (graph != NULL)
		put_row(out, "1 to 9", "step as on a keypad");
	if (graph != NULL && graph->floors > 1)
		put_row(out, "< and >", "go upstairs, and down");
	put_row(out, "u", "step back");
	put_row(out, mz_hint_key(game), "hint");
	if (mode->key != '\0')
		put_row(out, mode->key_name, mode->key_help);
	if (graph == NULL)
		put_row(out, "v", "first person, where left and right turn");
	put_row(out, "p", "pause");
	put_row(out, "r", "restart");
	put_row(out, "q", "quit");
	put_row(out, "?", "this list");
	put_row(out, "Ctrl+C", "leave with no summary");
	put_row(out, "Ctrl+Z", "suspend");
	mz_putc(out, '\n');
	put_legend(out, game);
}

static void
visit(struct mz_game_ui *ui, uint64_t node)
{
	const struct mz_pos pixel = mz_ui_scale_pos(ui, mz_ui_pos_of(ui, node),
	    (struct mz_pos){ MZ_MINIMAP_SIDE, MZ_MINIMAP_SIDE });

	if (mz_is_node(ui->game->maze, node))
		mz_node_set_add(&ui->trail, node);
	mz_bit_set(&ui->minimap_trail[pixel.y], pixel.x);
}

/* Clears the trail, and faces the player down a corridor: south if possible. */
static void
begin_walk(struct mz_game_ui *ui)
{
	const struct mz_game *game = ui->game;
	struct mz_move move;

	mz_grid_clear_all(&ui->trail.bits);
	memset(ui->minimap_trail, 0, sizeof ui->minimap_trail);
	ui->trail_end = mz_walk_from_start(game->maze, &game->walk);
	ui->has_scrolled = false;
	visit(ui, game->player.node);
	ui->facing = MZ_SOUTH;
	for (unsigned turns = 0; turns < MZ_DIRS && ui->sketch == NULL &&
	     !mz_move_through(game->maze, game->player.node, ui->facing, &move);
	     turns++)
		ui->facing = (ui->facing + MZ_DIRS - 1) % MZ_DIRS;
}

/* The minimap shows no more goals, pickups and boxes than this, so that its
 * cost does not grow with the maze. */
#define MAX_LANDMARKS 512U

/* Goals may fill half of the list. If there are more, they are sampled
 * evenly. */
static bool
list_landmarks(struct mz_game_ui *ui, struct mz_error *err)
{
	const struct mz_maze *maze = ui->game->maze;
	const size_t stride = maze->goals.count / (MAX_LANDMARKS / 2) + 1;
	struct mz_list *list = &ui->landmarks;

	if (!mz_list_reserve(list, MAX_LANDMARKS, err))
		return false;
	for (size_t i = 0; i < maze->goals.count; i += stride)
		list->items[list->count++] = maze->goals.items[i];
	ui->goal_count = list->count;
	for (size_t i = 0;
	     i < maze->quest.boxes.count && list->count < MAX_LANDMARKS; i++)
		list->items[list->count++] = maze->quest.boxes.items[i].node;
	for (uint64_t node = 0; list->count < MAX_LANDMARKS &&
	     mz_node_set_seek(&maze->pickups, &node);
	     node++)
		list->items[list->count++] = node;
	return true;
}

bool
mz_ui_init(struct mz_game_ui *ui, struct mz_error *err)
{
	if (!mz_node_set_init(&ui->trail, ui->game->maze, err))
		return false;
	begin_walk(ui);
	put_help(&ui->help_text, ui->game);
	return mz_sink_check(&ui->help_text, err) && list_landmarks(ui, err);
}

void
mz_ui_free(struct mz_game_ui *ui)
{
	mz_node_set_free(&ui->trail);
	mz_free(ui->landmarks.items);
	mz_sink_free(&ui->help_text);
}

/* In the first person, an arrow's side counts quarter turns to the right. */
enum { AHEAD = MZ_NORTH, BEHIND = MZ_SOUTH };

/* In the first person, left and right turn on the spot, and up and down move
 * relative to the way that the player faces. */
static struct mz_action
from_first_person(struct mz_game_ui *ui, struct mz_action action)
{
	const unsigned side = (ui->facing + action.side) % MZ_DIRS;

	if (action.kind != MZ_ACT_WALK && action.kind != MZ_ACT_RUN)
		return action;
	if (action.side == AHEAD || action.side == BEHIND ||
	    action.kind == MZ_ACT_RUN)
		return (struct mz_action){ action.kind, side };
	ui->facing = side;
	return (struct mz_action){ .kind = MZ_ACT_NOTHING };
}

/* After a step the player faces along it, or against it if it was backwards. */
static void
play_key(struct mz_game_ui *ui, enum mz_key key, int64_t now)
{
	struct mz_game *game = ui->game;
	const uint64_t moves = game->moves;
	struct mz_action action = mz_action_for_key(game, key);
	bool backwards = key == 'u';

	if (key == 'u')
		action.kind = MZ_ACT_BACK;
	if (ui->in_first_person) {
		backwards |=
		    action.kind == MZ_ACT_WALK && action.side == BEHIND;
		action = from_first_person(ui, action);
	}
	if (!mz_game_step(game, action, now - ui->clock_offset))
		return;
	if (key != MZ_KEY_NONE)
		ui->hint_failed =
		    action.kind == MZ_ACT_HINT && !game->has_highlight;
	if (game->moves > moves && ui->sketch == NULL) {
		const unsigned last =
		    mz_route_side(&game->walk, game->walk.steps - 1);

		ui->facing = backwards ? mz_opposite(last) : last;
	}
	while (mz_walk_step(&ui->trail_end))
		visit(ui, ui->trail_end.node);
}

/* Handles the keys that belong to the interface and not to the game. */
static void
handle_ui_key(struct mz_game_ui *ui, enum mz_key key, int64_t now)
{
	if (key == 'p') {
		ui->overlay = MZ_PAUSE_OVERLAY;
		ui->panel = (struct mz_panel){ .title = "Paused",
			.text = mz_text_of(
			    "Any key goes on.\nr restarts, q quits.\n") };
	} else if (key == '?') {
		ui->overlay = MZ_HELP_OVERLAY;
		ui->panel = (struct mz_panel){ .title = "Keys",
			.footer = "any other key goes on",
			.text = mz_text_in(&ui->help_text) };
	} else if (key == 'v' && ui->sketch == NULL) {
		ui->in_first_person = !ui->in_first_person;
	} else if (key == 'r' && mz_game_restart(ui->game)) {
		ui->clock_offset = now;
		begin_walk(ui);
	}
}

/* Handles a key while an overlay is up. Returns the key if it should also have
 * its usual effect, and else MZ_KEY_NONE. */
static enum mz_key
press_on_overlay(struct mz_game_ui *ui, enum mz_key key)
{
	const bool ends = key == MZ_KEY_INTERRUPT || key == MZ_KEY_END_OF_INPUT;

	if (ui->overlay == MZ_HELP_OVERLAY && !ends) {
		if (!mz_panel_press(&ui->panel, key))
			ui->overlay = MZ_NO_OVERLAY;
		return MZ_KEY_NONE;
	}
	if (key != MZ_KEY_NONE)
		ui->overlay = MZ_NO_OVERLAY;
	if (ends || key == 'q' || key == '?' || key == 'r')
		return key;
	return MZ_KEY_NONE;
}

static struct mz_turn
step(void *self, enum mz_key key, int64_t now)
{
	struct mz_game_ui *ui = self;
	const struct mz_game *game = ui->game;
	int64_t due = INT64_MAX;

	if (ui->overlay != MZ_NO_OVERLAY) {
		ui->clock_offset = now - game->now;
		key = press_on_overlay(ui, key);
	}
	play_key(ui, key, now);
	if (game->err->status == MZ_OK && game->outcome == MZ_PLAYING)
		handle_ui_key(ui, key, now);
	if (game->err->status == MZ_OK && ui->overlay == MZ_NO_OVERLAY)
		due = mz_game_due(game) + ui->clock_offset;
	return (struct mz_turn){ mz_scene_state_of(game->outcome), due,
		game->paused };
}

static void
summarise(const void *self, const struct mz_view *view, struct mz_frame *frame)
{
	const struct mz_game_ui *ui = self;

	mz_add_summary(frame, ui->game, view->look.unicode);
}

struct mz_scene
mz_ui_scene(struct mz_game_ui *ui)
{
	return (struct mz_scene){ .self = ui,
		.step = step,
		.summary = summarise,
		.draw = mz_draw_ui };
}
