/* render/solid/layers.h: a maze as the flat shapes that are cut or printed. */
#ifndef MZ_RENDER_SOLID_LAYERS_H
#define MZ_RENDER_SOLID_LAYERS_H

#include "render/render.h"
#include "render/solid/polygons.h"

/* Set the first four fields and zero the rest. */
struct mz_layers {
	double
	    units; /* to a millimetre, or to a pixel if there is no true size */
	int32_t longest; /* side that the format can hold, in units */
	bool has_base, has_rings;

	struct mz_region walls, base; /* the base has a hole at each goal */
	struct mz_region start;	  /* a spot that shows where the ball goes */
	struct mz_region rings;	  /* to engrave at each end that has no hole */
	struct mz_vertex_box box; /* around them all */
};

/* Free the layers whether or not this succeeds. */
bool mz_make_layers(struct mz_layers *layers, const struct mz_render *render,
    const struct mz_drawing *drawing);
void mz_layers_free(struct mz_layers *layers);

#endif
