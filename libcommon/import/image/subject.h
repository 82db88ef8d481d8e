/* import/image/subject.h: picks out the blobs of ink that are the maze, leaving
 * out captions, arrows, specks, frames and the edge of the page. */
#ifndef MZ_IMPORT_IMAGE_SUBJECT_H
#define MZ_IMPORT_IMAGE_SUBJECT_H

#include "import/image/blobs.h"
#include "import/image/ink.h"

/* Starts out zeroed. The sizes are in pixels, and rough. */
struct mz_subject {
	struct mz_blobs blobs;
	uint32_t width, height; /* of the picture */
	size_t core; /* the blob with the most runs, taken to be wall */
	uint32_t thickness, corridor;

	/* These describe the blobs that are chosen. */
	struct mz_box box;
	uint64_t runs;
	bool has_second_maze; /* other ink is much like a second maze */
};

/* Which blobs join the core. No rule suits every picture, so each is tried. */
enum mz_grouping {
	MZ_LARGE_NEIGHBOURS, /* large blobs within about a corridor */
	MZ_OVERLAPPING,	     /* large blobs that overlap the core's box well */
	MZ_ALL_NEIGHBOURS,   /* blobs of any size within about a corridor */
	MZ_GROUPINGS
};

/* If the picture has no ink, subject->blobs is left empty. */
bool mz_subject_init(
    struct mz_subject *subject, const struct mz_ink *ink, struct mz_error *err);

/* Sets `chosen` in the blobs of the maze. There must be some blob. */
bool mz_subject_choose(struct mz_subject *subject, enum mz_grouping grouping,
    struct mz_error *err);

static inline uint32_t
mz_subject_pitch(const struct mz_subject *subject)
{
	return subject->thickness + subject->corridor;
}

#endif
