/* save/read/comments.h: the comment lines of a text save. They come before the
 * rows, so what depends on the grid is kept until mz_comments_finish(). */
#ifndef MZ_SAVE_READ_COMMENTS_H
#define MZ_SAVE_READ_COMMENTS_H

#include "save/read/parts.h"
#include "save/reader.h"

/* Set the first three fields and zero the rest. Release it with
 * mz_comments_free(). */
struct mz_comments {
	struct mz_reader *reader;
	struct mz_maze *maze;
	struct mz_error *err;
	bool has_json_seed; /* "maze.seed:" overrides the original's "seed:" */
	bool unfinished;
	uint64_t steps;	    /* of the route, whether or not it is kept */
	struct mz_pos size; /* zero unless stated */

	/* For format 2, whose route can be read only once its grid is known. */
	bool is_format_2;
	struct mz_cell_table table;
	struct mz_list row_lines;  /* the line that each of its rows is on */
	struct mz_sink side_names; /* the route, separated by spaces */

	/* These positions are checked once there is a grid. */
	struct mz_comment_place *places;
	size_t place_count, place_cap;
};

/* Takes the comment on line reader->line. One with no known key is a note. */
bool mz_comments_add(struct mz_comments *comments, struct mz_text line);

/* Checks the comments against the finished grid, and applies their places. */
bool mz_comments_finish(struct mz_comments *comments);

void mz_comments_free(struct mz_comments *comments);

#endif
