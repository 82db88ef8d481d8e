/* Identifies a maze by a truncated SHA-512 of its walls and contents. */
#include "game/scores/score.h"

#include <stdio.h>

#include "base/sha512.h"

/* At this size the message so far is replaced by its hash, so that a huge maze
 * is never copied whole. */
#define CHUNK_SIZE 65536U

static void
replace_with_hash(struct mz_sink *message, uint8_t hash[MZ_SHA512_SIZE])
{
	mz_sha512(mz_text_in(message), hash);
	message->len = 0;
	mz_put(message, hash, MZ_SHA512_SIZE);
}

static void
add_word(struct mz_sink *message, uint64_t word)
{
	uint8_t bytes[MZ_SHA512_SIZE];

	mz_store64(bytes, word);
	mz_put(message, bytes, sizeof word);
	if (message->len >= CHUNK_SIZE)
		replace_with_hash(message, bytes);
}

static void
add_walls(struct mz_sink *message, const struct mz_maze *maze)
{
	const struct mz_graph *graph = maze->graph;

	add_word(message, maze->grid.width);
	add_word(message, maze->grid.height);
	for (uint32_t y = 0; y < maze->grid.height; y++)
		for (uint32_t x = 0; x < maze->grid.width; x += 64)
			add_word(message, mz_grid_row(&maze->grid, y)[x / 64]);
	if (graph == NULL)
		return;
	mz_puts(message, graph->tiling->name);
	add_word(message, graph->floors);
	add_word(message, graph->wrap);
	for (size_t slot = 0; slot < mz_slot_count(graph); slot++)
		add_word(message, graph->open[slot]);
}

static void
add_set(struct mz_sink *message, const struct mz_node_set *set)
{
	add_word(message, mz_node_set_count(set));
	for (uint64_t node = 0; mz_node_set_seek(set, &node); node++)
		add_word(message, node);
}

static void
add_spots(struct mz_sink *message, const struct mz_spots *spots)
{
	add_word(message, spots->count);
	for (size_t i = 0; i < spots->count; i++) {
		add_word(message, spots->items[i].node);
		mz_puts(message, spots->items[i].item);
		mz_putc(message, '\0');
	}
}

/* Goals go in as a set, since the order in which they were given changes
 * nothing. */
bool
mz_maze_digest(const struct mz_maze *maze, bool pickups_matter,
    char digits[MZ_DIGEST_DIGITS + 1], struct mz_error *err)
{
	struct mz_sink message = { 0 };
	struct mz_node_set goals = { 0 };
	uint8_t hash[MZ_SHA512_SIZE];
	bool ok = mz_maze_goal_set(maze, &goals, err);

	if (ok) {
		add_walls(&message, maze);
		add_word(&message, maze->start);
		add_set(&message, &goals);
		add_spots(&message, &maze->quest.doors);
		add_spots(&message, &maze->quest.boxes);
		if (pickups_matter)
			add_set(&message, &maze->pickups);
		replace_with_hash(&message, hash);
		for (size_t i = 0; i < MZ_DIGEST_DIGITS / 2; i++)
			snprintf(digits + 2 * i, 3, "%02x", hash[i]);
		ok = mz_sink_check(&message, err);
	}
	mz_node_set_free(&goals);
	mz_sink_free(&message);
	return ok;
}
