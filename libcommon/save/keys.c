/* The names of the keys in text saves and JSON documents. */
#include "save/keys.h"

#include "maze/measurements.h"

const char *const mz_comment_keys[MZ_COMMENT_OTHER] = {
	[MZ_COMMENT_SEED] = "seed",
	[MZ_COMMENT_EXACT_SEED] = "maze.seed",
	[MZ_COMMENT_SIZE] = "maze.size",
	[MZ_COMMENT_START] = "maze.start",
	[MZ_COMMENT_GOAL] = "maze.goal",
	[MZ_COMMENT_GUIDE] = "maze.guide",
	[MZ_COMMENT_DOOR] = "maze.door",
	[MZ_COMMENT_BOX] = "maze.box",
	[MZ_COMMENT_QUEST] = "maze.quest",
	[MZ_COMMENT_ROOM] = "maze.room",
	[MZ_COMMENT_SOLUTION] = "maze.solution",
	[MZ_COMMENT_UNFINISHED] = "maze.unfinished",
	[MZ_COMMENT_REVEAL] = "maze.reveal",
	[MZ_COMMENT_STATS] = "maze.stats",
	[MZ_COMMENT_MODE] = "maze.mode",
	[MZ_COMMENT_EXACT_NOTE] = "maze.note",
	[MZ_COMMENT_EXACT_COMMENT] = "maze.comment",
};

static const char *const member_keys[MZ_MEMBER_OTHER] = {
	[MZ_MEMBER_VERSION] = "py_maze",
	[MZ_MEMBER_SEED] = "seed",
	[MZ_MEMBER_ENTRANCE] = "entrance",
	[MZ_MEMBER_EXIT] = "exit",
	[MZ_MEMBER_START] = "start",
	[MZ_MEMBER_GOALS] = "goals",
	[MZ_MEMBER_PICKUPS] = "collectibles",
	[MZ_MEMBER_SOLUTION] = "solution",
	[MZ_MEMBER_UNFINISHED] = "solution_unfinished",
	[MZ_MEMBER_REVEAL] = "solution_is_picture",
	[MZ_MEMBER_STATS] = "stats",
	[MZ_MEMBER_QUEST] = "quest",
	[MZ_MEMBER_GRID] = "grid",
};

enum mz_comment_key
mz_take_comment_key(struct mz_text *comment)
{
	for (enum mz_comment_key key = 0; key < MZ_COMMENT_OTHER; key++) {
		struct mz_text rest = *comment;

		if (mz_text_take(&rest, mz_comment_keys[key]) &&
		    mz_text_take(&rest, ":")) {
			*comment = rest;
			return key;
		}
	}
	return MZ_COMMENT_OTHER;
}

enum mz_member_key
mz_find_member_key(struct mz_text key)
{
	enum mz_member_key found = 0;

	while (found < MZ_MEMBER_OTHER && !mz_text_is(key, member_keys[found]))
		found++;
	return found;
}

bool
mz_is_stats_key(struct mz_text key)
{
	for (enum mz_stat stat = 0; stat < MZ_STATS; stat++)
		if (mz_text_is(key, mz_stat_names[stat].key))
			return true;
	return mz_text_is(key, MZ_ID_KEY) || mz_text_is(key, MZ_FILE_KEY);
}

bool
mz_is_quest_key(struct mz_text key)
{
	return mz_text_is(key, "doors") || mz_text_is(key, "boxes") ||
	    mz_text_is(key, "guide");
}
