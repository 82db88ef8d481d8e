/* save/read/rooms.h: the rooms of a save or a document. They may come before
 * the grid, so they are read first and checked later. */
#ifndef MZ_SAVE_READ_ROOMS_H
#define MZ_SAVE_READ_ROOMS_H

#include "codec/json.h"
#include "maze/maze.h"

/* Adds the room of a "maze.room" comment to maze->rooms. It returns false with
 * no error, and adds nothing, if the words are no list of places. */
bool mz_read_room_comment(
    struct mz_maze *maze, struct mz_text words, struct mz_source *source);

/* Call this once the maze has its grid. Returns false if some room does not lie
 * in it. */
bool mz_locate_rooms(struct mz_maze *maze);

/* Takes the value of a key that may hold the rooms. One that begins as a list
 * of them is kept in `spelling`, and any other is a user's note. */
bool mz_read_rooms_member(struct mz_maze *maze, const char *key,
    struct mz_json *json, struct mz_sink *spelling);

/* Gives a maze that has its grid the rooms that were kept. If they are not
 * spelled just as ours are, or do not fit, they are a note after all. */
bool mz_add_spelled_rooms(struct mz_maze *maze, const char *key,
    struct mz_text spelling, struct mz_error *err);

#endif
