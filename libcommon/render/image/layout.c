#include "render/image/image.h"

#include "base/wrap.h"
#include "codec/helvetica.h"
#include "render/draw.h"

/* A picture is widened rather than have smaller letters than these. */
#define SMALLEST_TITLE 12.0
#define SMALLEST_CAPTION 8.0

/* Walls that begin at 0 may come out a little before it. */
#define ROUNDING 1e-9

/* Returns the width that a line needs at size 1, even in a font that is a good
 * deal wider than Helvetica. */
static double
room_for(struct mz_text line, bool in_pixels)
{
	if (in_pixels)
		return (double)(mz_text_width(line) * MZ_FONT_WIDTH) /
		    SMALLEST_CAPTION;
	return 1.2 * mz_helvetica_width(line);
}

static double
fitting_size(double room, double width, double usual, double smallest)
{
	return fmax(room * usual > width ? width / room : usual, smallest);
}

/* The walls are centred, so each margin is the wider of the two on its axis. */
static struct mz_point
margin_around(const struct mz_figure *figure, struct mz_extent all)
{
	const struct mz_point before = mz_along(figure->walls.min, all.min, -1);
	const struct mz_point after = mz_along(all.max, figure->walls.max, -1);

	return (struct mz_point){ floor(MZ_MAX(before.x, after.x) + 3),
		floor(MZ_MAX(before.y, after.y) + 3) };
}

struct mz_layout
mz_lay_out(const struct mz_figure *figure, struct mz_text title,
    struct mz_text caption, bool in_pixels)
{
	const struct mz_extent walls = figure->walls;
	const struct mz_point size = mz_along(walls.max, walls.min, -1);
	const struct mz_point margin =
	    margin_around(figure, mz_figure_extent(figure));
	const double title_room = room_for(title, in_pixels);
	struct mz_layout layout = { title, .caption = caption };
	double caption_room = 0, width;

	for (struct mz_text rest = caption; rest.len > 0;)
		caption_room = fmax(
		    caption_room, room_for(mz_text_line(&rest), in_pixels));
	width = MZ_MAX(
	    title_room * SMALLEST_TITLE, caption_room * SMALLEST_CAPTION);
	width = fmax(floor(size.x + 0.5) + 2 * margin.x, floor(width));
	layout.width = width;
	layout.title_size =
	    fitting_size(title_room, width, width / 16, SMALLEST_TITLE);
	layout.caption_size =
	    fitting_size(caption_room, width, width / 36, SMALLEST_CAPTION);
	layout.origin.x = rint((width - size.x) / 2);
	layout.origin.y = margin_around(figure, mz_extent_but_key(figure)).y;
	if (title.len > 0)
		layout.origin.y += floor(1.6 * layout.title_size + 1);
	layout.caption_top = layout.origin.y + floor(size.y + 0.5) + margin.y;
	layout.origin.x -= floor(walls.min.x + ROUNDING);
	layout.origin.y -= floor(walls.min.y + ROUNDING);
	layout.height = layout.caption_top;
	if (caption.len > 0)
		layout.height += floor(3.4 * layout.caption_size + 1);
	return layout;
}

void
mz_draw_title(struct mz_canvas *canvas, const struct mz_layout *layout)
{
	const double size = layout->title_size;
	const struct mz_point at = { layout->width / 2, 1.25 * size };

	if (layout->title.len > 0)
		canvas->label(canvas, at, size, layout->title);
}

void
mz_draw_caption(struct mz_canvas *canvas, const struct mz_layout *layout)
{
	const double size = layout->caption_size;
	struct mz_point at = { layout->width / 2, layout->caption_top };

	for (struct mz_text rest = layout->caption; rest.len > 0;) {
		at.y += 1.3 * size;
		canvas->label(canvas, at, size, mz_text_line(&rest));
	}
}
