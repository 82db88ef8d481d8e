/* save/keys.h: the vocabulary that the readers and writers of saves share: the
 * keys that have a meaning in a text save and in JSON, and the cell codes of
 * format 2. Any other key is a user's note. */
#ifndef MZ_SAVE_KEYS_H
#define MZ_SAVE_KEYS_H

#include "base/text.h"
#include "maze/graph.h"

/* In a weave, this bit is set where a passage runs under the cell, between its
 * two closed sides. */
#define MZ_CROSSING_CODE 0x40U

/* Returns the number that format 2 stores for a cell. It has a bit for each
 * open side, in the tiling's order, and then for the stairs up and down. */
static inline unsigned
mz_cell_code(const struct mz_graph *graph, struct mz_pos place)
{
	return mz_open_sides(graph, place) |
	    (mz_is_crossing(graph, place) ? MZ_CROSSING_CODE : 0);
}

/* In a text save, each of these follows "# " and ends in a colon. */
enum mz_comment_key {
	MZ_COMMENT_SEED,
	MZ_COMMENT_EXACT_SEED,
	MZ_COMMENT_SIZE,
	MZ_COMMENT_START,
	MZ_COMMENT_GOAL,
	MZ_COMMENT_GUIDE,
	MZ_COMMENT_DOOR,
	MZ_COMMENT_BOX,
	MZ_COMMENT_QUEST,
	MZ_COMMENT_ROOM,
	MZ_COMMENT_SOLUTION,
	MZ_COMMENT_UNFINISHED,
	MZ_COMMENT_REVEAL,
	MZ_COMMENT_STATS,
	MZ_COMMENT_MODE,
	MZ_COMMENT_EXACT_NOTE,
	MZ_COMMENT_EXACT_COMMENT,
	MZ_COMMENT_OTHER
};

extern const char *const mz_comment_keys[MZ_COMMENT_OTHER];

/* Takes such a key and its colon off the front of a comment, if one is
 * there. */
enum mz_comment_key mz_take_comment_key(struct mz_text *comment);

/* The keys of a JSON document's top-level object. */
enum mz_member_key {
	MZ_MEMBER_VERSION,
	MZ_MEMBER_SEED,
	MZ_MEMBER_ENTRANCE,
	MZ_MEMBER_EXIT,
	MZ_MEMBER_START,
	MZ_MEMBER_GOALS,
	MZ_MEMBER_PICKUPS,
	MZ_MEMBER_SOLUTION,
	MZ_MEMBER_UNFINISHED,
	MZ_MEMBER_REVEAL,
	MZ_MEMBER_STATS,
	MZ_MEMBER_QUEST,
	MZ_MEMBER_GRID,
	MZ_MEMBER_OTHER
};

enum mz_member_key mz_find_member_key(struct mz_text key);

/* A user's own key inside "stats" or "quest" is carried as a note, whose key
 * has one of these in front. */
#define MZ_STATS_PREFIX "maze.stats."
#define MZ_QUEST_PREFIX "maze.quest."

/* These say whether a key has a meaning inside "stats", or inside "quest". */
bool mz_is_stats_key(struct mz_text key);
bool mz_is_quest_key(struct mz_text key);

/* Comments with no key are listed under the first of these, or under the second
 * if a note has that key. */
#define MZ_COMMENTS_KEY "comments"
#define MZ_SPARE_COMMENTS_KEY "maze.comments"

/* So it is with rooms. Each is an object whose only member lists its nodes, and
 * begins as this function says. */
#define MZ_ROOMS_KEY "rooms"
#define MZ_SPARE_ROOMS_KEY "maze.rooms"

static inline const char *
mz_room_opening(bool has_graph)
{
	return has_graph ? "{\"cells\": [" : "{\"corners\": [";
}

#endif
