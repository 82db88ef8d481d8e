/* A cut file: an SVG with one path of closed contours for the walls, and
 * perhaps others for the base and for what is engraved on it. */
#include "render/image/image.h"
#include "render/solid/layers.h"

/* Coordinates have three decimal places, so they are written exactly. */
#define UNITS 1000U

/* Products of two coordinates must fit in 64 bits, with room to add them. */
#define LONGEST_SIDE 1000000000

/* A letter, a space, and two numbers of ten digits and a point. */
#define POINT_ROOM 24U

static inline char *
spell_length(char *at, uint32_t units)
{
	at = mz_spell_uint(at, units / UNITS);
	if (units % UNITS == 0)
		return at;
	*at++ = '.';
	for (units %= UNITS; units > 0; units = units % 100 * 10)
		*at++ = (char)('0' + units / 100);
	return at;
}

static void
put_path(struct mz_sink *out, const struct mz_region *contours,
    struct mz_vertex origin, const char *color)
{
	mz_putf(out, "<path fill=\"%s\" fill-rule=\"evenodd\" d=\"\n", color);
	for (size_t i = 0, next = 0; i < contours->ends.count; i++) {
		for (char letter = 'M', *at; next < contours->ends.items[i] &&
		     (at = mz_sink_room(out, POINT_ROOM)) != NULL;
		     letter = 'L') {
			const struct mz_vertex point = contours->points[next++];

			*at++ = letter;
			at = spell_length(at, (uint32_t)(point.x - origin.x));
			*at++ = ' ';
			at = spell_length(at, (uint32_t)(point.y - origin.y));
			out->len = (size_t)(at - out->data);
		}
		mz_puts(out, "Z\n");
	}
	mz_puts(out, "\"/>\n");
}

/* Inkscape knows a layer by its attributes, and LightBurn by its colour. */
static void
put_layer(struct mz_sink *out, const struct mz_region *contours,
    struct mz_vertex origin, const char *name, const char *color)
{
	mz_putf(out,
	    "<g xmlns:inkscape=\"http://www.inkscape.org/namespaces/inkscape\" "
	    "id=\"%s\" inkscape:groupmode=\"layer\" inkscape:label=\"%s\">\n",
	    name, name);
	put_path(out, contours, origin, color);
	mz_puts(out, "</g>\n");
}

/* With a true size, the paths are in millimetres, because programs disagree on
 * how large a pixel is. */
static void
put_outline(const struct mz_render *render, const struct mz_maze *maze,
    const struct mz_layers *layers)
{
	const struct mz_vertex min = layers->box.min, max = layers->box.max;
	struct mz_sink *out = render->out;

	mz_put_svg_tag(out,
	    (struct mz_point){ (max.x - min.x) / layers->units,
		(max.y - min.y) / layers->units },
	    render->options->pixel_size > 0 ? 1 : 0);
	mz_mark_svg_layers(out, maze);
	if (layers->has_base)
		put_layer(out, &layers->base, min, "base", "#ff8000");
	if (layers->rings.count > 0)
		put_layer(out, &layers->rings, min, "engrave", "#0000ff");
	if (layers->has_rings)
		put_layer(out, &layers->walls, min, "walls", "#000000");
	else
		put_path(out, &layers->walls, min, "#000000");
	mz_puts(out, "</svg>\n");
}

bool
mz_render_outline(struct mz_render *render, const struct mz_drawing *drawing)
{
	const struct mz_solid_options *solid = &render->options->solid;
	struct mz_layers layers = { UNITS, LONGEST_SIDE,
		.has_base = solid->base + solid->ball > 0,
		.has_rings = mz_engraves_ends(solid) };
	const bool ok = mz_make_layers(&layers, render, drawing);

	if (ok)
		put_outline(render, drawing->maze, &layers);
	mz_layers_free(&layers);
	return ok && mz_sink_check(render->out, render->err);
}
