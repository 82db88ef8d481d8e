#include "render/image/layout.h"

#include "base/wrap.h"
#include "codec/bitmap_font.h"
#include "codec/helvetica.h"
#include "render/arrows.h"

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
room_for_lines(struct mz_text lines, bool in_pixels)
{
	double widest = 0;

	while (lines.len > 0) {
		const double room = room_for(mz_text_line(&lines), in_pixels);

		widest = MZ_MAX(widest, room);
	}
	return widest;
}

static double
fitting_size(double room, double width, double usual, double smallest)
{
	const double size = room * usual > width ? width / room : usual;

	return MZ_MAX(size, smallest);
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
	const struct mz_figure_key key = mz_key_of_figure(figure);
	const struct mz_point margin = margin_around(figure, key.extent);
	const double title_room = room_for(title, in_pixels);
	const double caption_room = room_for_lines(caption, in_pixels);
	const double least_width = floor(MZ_MAX(
	    title_room * SMALLEST_TITLE, caption_room * SMALLEST_CAPTION));
	const double width =
	    MZ_MAX(floor(size.x + 0.5) + 2 * margin.x, least_width);
	struct mz_layout layout = {
		.width = width,
		.title_size =
		    fitting_size(title_room, width, width / 16, SMALLEST_TITLE),
		.caption_size = fitting_size(
		    caption_room, width, width / 36, SMALLEST_CAPTION),
		.origin = { rint((width - size.x) / 2),
		    margin_around(figure, key.without).y },
	};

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

struct mz_layout
mz_lay_out_image(const struct mz_figure *figure, struct mz_text title,
    const struct mz_coverage *banner, struct mz_text caption)
{
	struct mz_layout layout = mz_lay_out(figure,
	    banner->pixels != NULL ? mz_text_of("") : title, caption, true);
	const double wider = MZ_MAX(banner->width - layout.width, 0);

	layout.width += wider;
	layout.origin.x += floor(wider / 2);
	layout.origin.y += banner->height;
	layout.caption_top += banner->height;
	layout.height += banner->height;
	return layout;
}

void
mz_draw_title(struct mz_canvas *canvas, const struct mz_layout *layout,
    struct mz_text title)
{
	const struct mz_point at = { layout->width / 2,
		1.25 * layout->title_size };

	if (title.len > 0)
		canvas->label(canvas, at, layout->title_size, title);
}

void
mz_draw_caption(struct mz_canvas *canvas, const struct mz_layout *layout,
    struct mz_text caption)
{
	struct mz_point at = { layout->width / 2, layout->caption_top };

	while (caption.len > 0) {
		at.y += 1.3 * layout->caption_size;
		canvas->label(
		    canvas, at, layout->caption_size, mz_text_line(&caption));
	}
}
