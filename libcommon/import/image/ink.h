/* import/image/ink.h: guesses which ink the walls are drawn in, and separates
 * that from the floor and from coloured marks. */
#ifndef MZ_IMPORT_IMAGE_INK_H
#define MZ_IMPORT_IMAGE_INK_H

#include "import/image/paper.h"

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

/* Starts out zeroed. */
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
    const struct mz_wall_color *color, struct mz_error *err);
void mz_ink_free(struct mz_ink *ink);

#endif
