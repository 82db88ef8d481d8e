/* import/image/subject.h: the steps from a picture to the ink that may be its
 * maze, and to the floor within that. */
#ifndef MZ_IMPORT_IMAGE_SUBJECT_H
#define MZ_IMPORT_IMAGE_SUBJECT_H

#include "import/image/blobs.h"

/* paper.c: finds the colour of bare floor in each part of a picture, and how
 * much darker than that each pixel is. That takes out uneven light, shadows and
 * tint. Where the walls are light, "darker" means lighter. */

/* A place where a row crosses a line. Colours are darknesses. */
struct mz_crossing {
	uint8_t peak[3];
	uint8_t floor[3]; /* halfway back to the line before */

	/* Its contrast squared, so faint ruling and grain count for little. */
	uint16_t weight;
};

/* Starts out zeroed. */
struct mz_paper_tone {
	const struct mz_pixels *pixels;
	struct mz_error *err; /* for every step that works on the paper */
	uint8_t flip; /* XORed with samples: 255 for light walls, or 0 */

	/* A pixel of `local` stands for a square of `block` pixels a side. */
	uint32_t block;
	struct mz_pixels local;
	uint8_t overall[3];
	bool is_even; /* `local` is much like `overall` everywhere */

	/* mz_measure_darkness() sets these. The crossings are a sample. */
	bool is_local;
	struct mz_pixels darkness;
	struct mz_crossing *crossings;
	size_t crossing_count, crossing_cap;
};

/* Borrows `pixels`. Free the paper whether or not this succeeds. */
bool mz_paper_tone_init(struct mz_paper_tone *paper,
    const struct mz_pixels *pixels, bool light_walls, struct mz_error *err);

/* Compares each pixel with the paper around it if `is_local`, and otherwise
 * with one colour for the whole picture. */
bool mz_measure_darkness(struct mz_paper_tone *paper, bool is_local);

void mz_paper_tone_free(struct mz_paper_tone *paper);

/* ink.c: guesses which ink the walls are drawn in, and separates that from the
 * floor and from coloured marks. */

enum mz_hue {
	MZ_NO_HUE,
	MZ_RED,
	MZ_YELLOW,
	MZ_GREEN,
	MZ_CYAN,
	MZ_BLUE,
	MZ_VIOLET,
	MZ_HUES,
	MZ_EVERY_HUE = MZ_HUES /* of walls that have many */
};

extern const char *const mz_hue_names[MZ_HUES + 1];

/* The colour must not be a grey. */
enum mz_hue mz_hue_of(const uint8_t *rgb);

/* One guess at the walls. Strengths are from 0, for bare floor, to 255. */
struct mz_wall_color {
	enum mz_hue hue;
	int angle;   /* of the hue in degrees, or -1 if there is none */
	int gain[3]; /* in 256ths, or 0 for a channel that walls leave light */
	int level;   /* the strength of a usual wall */
	bool is_light, is_local; /* as the paper was measured */
};

/* Lists the likely guesses, the likeliest first, and returns their number. */
#define MZ_MAX_WALL_COLORS 6U
size_t mz_guess_wall_colors(const struct mz_paper_tone *paper,
    struct mz_wall_color colors[MZ_MAX_WALL_COLORS]);

/* Starts out zeroed. Release its three planes with mz_plane_free(). */
struct mz_ink {
	const struct mz_pixels *pixels;
	struct mz_wall_color color;
	struct mz_plane walls; /* the strength of the walls' ink */
	struct mz_plane any;   /* the strength of ink of any colour */
	struct mz_plane hues;  /* the enum mz_hue of each pixel of a mark */
	uint8_t threshold;     /* a pixel of a wall is stronger than this */

	/* A stroke that is stronger than this is plain to see, while a
	 * watermark, ruled paper or a fold may be weaker. */
	uint8_t visible;
	uint8_t grain; /* a weaker stroke than this is not there at all */
};

bool mz_ink_init(struct mz_ink *ink, const struct mz_paper_tone *paper,
    const struct mz_wall_color *color);

/* subject.c: picks out the blobs of ink that may be the maze, leaving out
 * captions, clip art, specks, frames and the table. */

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
	struct mz_error *err; /* for every step that works on the subject */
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
    const struct mz_paper_tone *paper, const struct mz_wall_color *color);

/* Takes the likeliest blob that has not been tried for the core. Returns false
 * if none is so large. */
bool mz_subject_next_core(
    struct mz_subject *subject, uint64_t min_runs, double min_side);

/* Sets `chosen` in the blobs of the maze. */
bool mz_subject_choose(struct mz_subject *subject, enum mz_grouping grouping);

/* A dot fills this share of a square round it, and a bent line less. */
#define MZ_DOT_FILL 0.6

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
    const struct mz_subject *subject, bool is_sealed);

#endif
