/* render/solid/field.h: a canvas that keeps how far each of its samples is
 * inside the black strokes. A white stroke cuts into them. Edges can then be
 * found between the samples, however the strokes overlap. */
#ifndef MZ_RENDER_SOLID_FIELD_H
#define MZ_RENDER_SOLID_FIELD_H

#include "maze/geometry.h"
#include "render/canvas.h"

struct mz_field {
	struct mz_canvas canvas;
	struct mz_point origin; /* of the first sample */
	double step;		/* between samples */
	uint32_t width, height;
	uint8_t *samples; /* above MZ_FIELD_EDGE is inside */

	struct mz_pen pen;
	struct mz_point at; /* counted in samples */
};

#define MZ_FIELD_EDGE 127.5

/* It takes strokes alone, and none that leaves the extent. Release `samples`
 * with mz_free(). */
bool mz_field_init(struct mz_field *field, struct mz_extent extent, double step,
    struct mz_error *err);

static inline uint8_t
mz_field_at(const struct mz_field *field, struct mz_pos pos)
{
	return pos.x < field->width && pos.y < field->height ?
	    field->samples[(size_t)pos.y * field->width + pos.x] :
	    0;
}

#endif
