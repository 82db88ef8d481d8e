/* save/write.h: writes a maze as text or JSON, which both lose nothing. */
#ifndef MZ_SAVE_WRITE_H
#define MZ_SAVE_WRITE_H

#include "base/progress.h"
#include "maze/ends.h"

struct mz_saving {
	struct mz_sink *out;
	bool original; /* as py_maze: no route, quest or stats in a text save */
	bool terminal; /* a seed's control characters must be spelled out */
	struct mz_progress *progress;
};

/* A save is its head, each row, then its tail. A row is bits as in a grid. */
struct mz_saver {
	const char *name, *about;
	void (*head)(
	    const struct mz_saving *saving, const struct mz_maze *maze);
	void (*row)(const struct mz_saving *saving, const struct mz_maze *maze,
	    const uint64_t *row, uint32_t y);
	const char *tail;

	/* This takes the place of the rows and the tail, for a maze with a
	 * graph. */
	void (*cells)(
	    const struct mz_saving *saving, const struct mz_maze *maze);
};

enum { MZ_SAVE_TEXT, MZ_SAVE_JSON };
extern const struct mz_saver mz_savers[];

/* Refuses a maze whose ends are unknown. */
bool mz_save(const struct mz_saver *saver, const struct mz_saving *saving,
    const struct mz_maze *maze, struct mz_error *err);

/* Whether the grid's top, bottom or right edge is all spaces as text, which a
 * reader would skip unless told the size. */
bool mz_has_blank_edge(const struct mz_grid *grid);

void mz_save_text_head(
    const struct mz_saving *saving, const struct mz_maze *maze);
void mz_save_text_row(const struct mz_saving *saving,
    const struct mz_maze *maze, const uint64_t *row, uint32_t y);
void mz_save_json_head(
    const struct mz_saving *saving, const struct mz_maze *maze);
void mz_save_json_row(const struct mz_saving *saving,
    const struct mz_maze *maze, const uint64_t *row, uint32_t y);

#endif
