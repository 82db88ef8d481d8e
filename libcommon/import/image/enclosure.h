/* import/image/enclosure.h: parts the pixels of a drawing into wall, floor and
 * the outside. The outside is whatever a disc too wide for any corridor can
 * reach from beyond the picture. */
#ifndef MZ_IMPORT_IMAGE_ENCLOSURE_H
#define MZ_IMPORT_IMAGE_ENCLOSURE_H

#include "import/image/subject.h"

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
