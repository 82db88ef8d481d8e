/* import/image/subject.h: picks out the blobs of ink that may be the maze,
 * leaving out captions, clip art, specks, frames and the table. */
#ifndef MZ_IMPORT_IMAGE_SUBJECT_H
#define MZ_IMPORT_IMAGE_SUBJECT_H

#include "import/image/blobs.h"
#include "import/image/contrast.h"

/* Which blobs join the core. No rule suits every picture, so each is tried. All
 * take only blobs that are within about a corridor of each other. */
enum mz_grouping {
	MZ_OVERLAPPING, /* large blobs that share its box, and are no frame */
	MZ_NEIGHBORS,	/* all large blobs */
	MZ_EVERYTHING,	/* blobs of any size, but no frame */
	MZ_GROUPINGS
};

/* Starts out zeroed. The sizes are in pixels, and rough. */
struct mz_subject {
	struct mz_ink ink;
	struct mz_blobs blobs;	 /* of the walls' ink */
	struct mz_blobs colored; /* whose kinds are of enum mz_hue */

	/* This blob is taken to be wall, and the sizes are measured on it. */
	const struct mz_blob *core;
	uint32_t thickness, corridor;

	/* These describe the blobs that are chosen. */
	enum mz_grouping grouping;
	struct mz_box box;
	uint64_t runs;
};

/* Replaces the subject with one that has no core yet. */
bool mz_subject_init(struct mz_subject *subject,
    const struct mz_paper_tone *paper, const struct mz_wall_color *color,
    struct mz_error *err);

/* Takes the likeliest blob that has not been tried for the core. Returns false
 * if none is so large. */
bool mz_subject_next_core(
    struct mz_subject *subject, uint64_t min_runs, double min_side);

/* Sets `chosen` in the blobs of the maze. */
bool mz_subject_choose(struct mz_subject *subject, enum mz_grouping grouping,
    struct mz_error *err);

/* Whether a blob is a dot, a ring or a letter, and no scrap of wall. */
bool mz_is_blot(const struct mz_subject *subject, const struct mz_blob *blob);

static inline uint32_t
mz_subject_pitch(const struct mz_subject *subject)
{
	return subject->thickness + subject->corridor;
}

void mz_subject_free(struct mz_subject *subject);

/* enclosure.c: parts the pixels of a drawing into wall, floor and the outside.
 * The outside is whatever a disc too wide for any corridor can reach from
 * beyond the picture. */

/* How much stands in the way of a route at a pixel. What lies between the first
 * two is crossed only if nothing else joins the floor on its two sides. */
enum mz_barrier { MZ_CLEAR = 0, MZ_SOLID = 254, MZ_EXTERIOR = 255 };

/* Starts out zeroed. Release `barriers` with mz_plane_free(). */
struct mz_enclosure {
	struct mz_plane barriers; /* of the subject's box, and a margin */
	int64_t left, top;	  /* where they lie in the picture */
	double corridor;	  /* its usual width */
	double shaded;		  /* the share of the floor that is not bare */
};

/* With `is_sealed`, it closes cracks, and bars necks and faint strokes. */
bool mz_enclose(struct mz_enclosure *enclosure,
    const struct mz_subject *subject, bool is_sealed, struct mz_error *err);

#endif
