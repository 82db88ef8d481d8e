/* save/write.h: writes a maze as a text save or a JSON document. Both are
 * lossless. */
#ifndef MZ_SAVE_WRITE_H
#define MZ_SAVE_WRITE_H

#include "base/progress.h"
#include "maze/ends.h"

struct mz_save_options {
	struct mz_sink *out;
	bool original; /* as py_maze: no route, quest or stats in a text save */
	bool terminal; /* escape control characters in seeds and notes */
	struct mz_progress *progress;
};

typedef void mz_head_writer(
    const struct mz_save_options *saving, const struct mz_maze *maze);
typedef void mz_row_writer(const struct mz_save_options *saving,
    const struct mz_maze *maze, const uint64_t *row, uint32_t y);

/* An output format. A maze is written as its head, each row, and then the tail,
 * so that a generator can stream it. A row is bits, as in a grid, and is not
 * used if the maze has a graph. */
struct mz_saver {
	const char *name, *about;
	mz_head_writer *head;
	mz_row_writer *row;
	const char *tail;
};

enum { MZ_SAVE_TEXT, MZ_SAVE_JSON };
extern const struct mz_saver mz_savers[];

/* Refuses a maze whose ends are unknown. */
bool mz_save(const struct mz_saver *saver, const struct mz_save_options *saving,
    const struct mz_maze *maze, struct mz_error *err);

/* Whether the grid's top, bottom or right edge is all spaces as text, which a
 * reader would skip unless told the size. */
bool mz_has_blank_edge(const struct mz_grid *grid);

/* The functions that mz_savers[] is made of. */
mz_head_writer mz_save_text_head, mz_save_json_head;
mz_row_writer mz_save_text_row, mz_save_json_row;

#endif
