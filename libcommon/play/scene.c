#include "play/scene.h"

#include "play/words.h"

/* The part of the maze that is shown. */
struct window {
	struct mz_pos from;
	uint32_t width, height;
};

static char
quest_mark(const struct mz_game *game, struct mz_pos pos)
{
	const struct mz_quest *quest = &game->maze->quest;
	const struct mz_item *wanted =
	    mz_shut_door(&game->errands, mz_node_at(pos));

	if (wanted != NULL)
		return wanted->held && game->rules.extras ? MZ_MARK_UNLOCKED :
							    MZ_MARK_DOOR;
	if (mz_grid_get(&game->pickups, pos))
		return MZ_MARK_PICKUP;
	if (mz_full_box(&game->errands, mz_node_at(pos)))
		return MZ_MARK_BOX;
	if (quest->has_guide && mz_pos_equals(pos, mz_pos_of(quest->guide)))
		return MZ_MARK_GUIDE;
	return MZ_MARK_FLOOR;
}

/* The texture's blank is drawn light, since a blank would read as floor. */
static char
fog_mark(const struct mz_fog *fog, struct mz_pos pos)
{
	return mz_fog_texture(fog, pos) == 2 ? MZ_MARK_THICK_FOG :
					       MZ_MARK_LIGHT_FOG;
}

static char
mark_at(const struct mz_game *game, struct mz_pos pos)
{
	const struct mz_maze *maze = game->maze;
	char mark;

	if (game->chase.begun && mz_pos_equals(pos, game->chase.pos))
		return MZ_MARK_CHASER;
	if (mz_pos_equals(pos, game->player))
		return MZ_MARK_PLAYER;
	if (game->lit && mz_pos_equals(pos, game->light))
		return MZ_MARK_HINT;
	if (!mz_sight_shows(&game->sight, pos))
		return fog_mark(&game->sight.fog, pos);
	if (!mz_grid_get(&maze->grid, pos))
		return MZ_MARK_WALL;
	mark = quest_mark(game, pos);
	if (mark != MZ_MARK_FLOOR || !mz_maze_shows_ends(maze))
		return mark;
	if (mz_pos_equals(pos, mz_pos_of(maze->start)))
		return MZ_MARK_START;
	return mz_grid_get(&game->goals, pos) ? MZ_MARK_GOAL : MZ_MARK_FLOOR;
}

static void
add_rows(struct mz_frame *frame, const struct mz_game *game,
    const struct mz_look *look, const struct window *window)
{
	struct mz_sink marks = { 0 };
	char *row = mz_sink_room(&marks, window->width);

	for (uint32_t y = 0; row != NULL && y < window->height; y++) {
		const struct mz_pos first = { window->from.x,
			window->from.y + y };

		for (uint32_t x = 0; x < window->width; x++)
			row[x] = mark_at(
			    game, (struct mz_pos){ first.x + x, first.y });
		mz_put_marks(&frame->text, look, &game->maze->grid, first,
		    (struct mz_text){ row, window->width });
		mz_frame_end_line(frame);
	}
	mz_put_sink(&frame->text, &marks);
	mz_sink_free(&marks);
}

static void
add_label(struct mz_frame *frame, const char *word, uint32_t hidden,
    const char *where)
{
	mz_puts(&frame->text, word);
	if (hidden > 0)
		mz_putf(&frame->text, " %lu row%s %s", (unsigned long)hidden,
		    hidden > 1 ? "s" : "", where);
	mz_frame_end_line(frame);
}

static void
add_words(struct mz_frame *frame, const struct mz_game *game, uint32_t columns,
    void (*put)(struct mz_sink *, const struct mz_game *))
{
	struct mz_sink line = { 0 };

	put(&line, game);
	mz_frame_add_padded(frame, mz_text_in(&line), columns);
	line.len = 0;
	mz_put_sink(&frame->text, &line);
	mz_sink_free(&line);
}

static void
add_foot(struct mz_frame *frame, const struct mz_game *game, uint32_t columns,
    uint32_t hidden, bool spaced)
{
	add_label(frame, "end", hidden, "below");
	add_words(frame, game, columns, mz_put_status);
	if (spaced)
		mz_add_notice(frame, game, columns);
	add_words(frame, game, columns, mz_put_last_line);
}

/* The rows of all but the maze, if each label counts this many hidden rows. */
static uint64_t
overhead(struct mz_frame *scratch, const struct mz_game *game, uint32_t columns,
    uint32_t hidden)
{
	uint64_t rows;

	add_label(scratch, "start", hidden, "above");
	add_foot(scratch, game, columns, hidden, true);
	rows = mz_frame_rows(scratch, columns);
	mz_frame_clear(scratch);
	return rows;
}

/* Where a stretch must begin to have the player as near its middle as can be.
 */
static uint32_t
follow(uint32_t player, uint32_t shown, uint32_t whole)
{
	return MZ_MIN(player - MZ_MIN(player, shown / 2), whole - shown);
}

/* With no room for a maze row, the spacer goes, and then lines from the top. */
static void
add_foot_alone(struct mz_frame *frame, const struct mz_game *game,
    const struct mz_view *view)
{
	add_foot(frame, game, view->columns, 0, true);
	if (mz_frame_rows(frame, view->columns) <= mz_view_room(view))
		return;
	mz_frame_clear(frame);
	add_foot(frame, game, view->columns, 0, false);
	mz_frame_fit(frame, view);
}

static void
draw(const void *state, const struct mz_view *view, struct mz_frame *frame)
{
	const struct mz_game *game = state;
	const struct mz_grid *grid = &game->maze->grid;
	const uint64_t room = mz_view_room(view);
	struct window window = { { 0, 0 }, grid->width, grid->height };

	if (view->columns > 0)
		window.width = MZ_MIN(grid->width, view->columns);
	if (grid->height + overhead(frame, game, view->columns, 0) > room) {
		uint64_t most = overhead(
		    frame, game, view->columns, MZ_MAX(grid->height - 1, 1));

		if (most >= room) {
			add_foot_alone(frame, game, view);
			return;
		}
		window.height = (uint32_t)MZ_MIN(room - most, grid->height);
	}
	window.from.x = follow(game->player.x, window.width, grid->width);
	window.from.y = follow(game->player.y, window.height, grid->height);
	add_label(frame, "start", window.from.y, "above");
	add_rows(frame, game, &view->look, &window);
	add_foot(frame, game, view->columns,
	    grid->height - window.from.y - window.height, true);
}

static void
summarise(const void *state, const struct mz_view *view, struct mz_frame *frame)
{
	mz_add_summary(frame, state, view->look.unicode);
}

static bool
step(void *state, enum mz_key key, int64_t now, struct mz_turn *turn,
    struct mz_error *err)
{
	struct mz_game *game = state;
	bool ok = mz_game_step(game, key, now, err);

	*turn =
	    (struct mz_turn){ game->outcome, mz_game_due(game), game->paused };
	return ok;
}

struct mz_scene
mz_maze_scene(struct mz_game *game)
{
	return (struct mz_scene){ game, step, draw, summarise, false };
}
