/* Photographs the page: curve, tilt, perspective, blur, light and noise. */
#include "photograph.h"

/* Returns how far the curve has moved a point of the page. The bend is a
 * parabola that flattens beyond the maze, and is deeper towards the foot. */
static struct mz_point
bend(const struct page *page, const struct camera *camera, struct mz_point at)
{
	const double across = at.x / (page->width / 2 - page->margin.x);
	const double away =
	    (across - camera->crest) / (1 + magnitude(camera->crest));
	const double drop =
	    choices[CURVE] * page->cell * 3 * away * away / (2 + away * away);

	return (struct mz_point){ 0.25 * drop,
		drop * (0.9 + 0.3 * at.y / page->height) };
}

static struct mz_point
to_picture(const struct camera *camera, struct mz_point at)
{
	const struct mz_point turn = camera->turn;
	const double depth = 1 + camera->lean.x * at.x + camera->lean.y * at.y;

	return (struct mz_point){ (at.x * turn.x - at.y * turn.y) / depth,
		(at.x * turn.y + at.y * turn.x) / depth };
}

struct mz_point
on_page(
    const struct page *page, const struct camera *camera, struct mz_point pixel)
{
	const struct mz_point at = { pixel.x - camera->width / 2.0,
		pixel.y - camera->height / 2.0 };
	const double u = at.x * camera->turn.x + at.y * camera->turn.y;
	const double v = at.y * camera->turn.x - at.x * camera->turn.y;
	const double zoom = 1 / (1 - camera->lean.x * u - camera->lean.y * v);
	const struct mz_point moved = choices[CURVE] == 0 ?
	    (struct mz_point){ 0, 0 } :
	    bend(page, camera, (struct mz_point){ u * zoom, v * zoom });

	return (struct mz_point){ u * zoom - moved.x +
		    page->sheet_width / 2.0 / DETAIL,
		v * zoom - moved.y + page->sheet_height / 2.0 / DETAIL };
}

/* An upright camera looks exactly between two samples of the sheet, and without
 * this nudge rounding could pick both sides of a thin wall, and lose it. */
#define NUDGE 1e-6

static uint32_t
seen_at(
    const struct page *page, const struct camera *camera, struct mz_point pixel)
{
	const struct mz_point at = on_page(page, camera, pixel);
	const double x = at.x * DETAIL + NUDGE, y = at.y * DETAIL + NUDGE;

	if (!(x >= 0 && x < page->sheet_width && y >= 0 &&
		y < page->sheet_height))
		return camera->surround;
	return page->sheet[(size_t)y * page->sheet_width + (size_t)x];
}

/* Gives the picture room for the whole page. */
static void
frame(const struct page *page, struct camera *camera)
{
	const double border = choices[TABLE] != 0 ? between(1.06, 1.25) : 1;

	for (int corner = 0; corner < 4; corner++) {
		const struct mz_point flat = { page->width * (corner % 2 - 0.5),
			page->height * (corner / 2 - 0.5) };
		const struct mz_point moved = bend(page, camera, flat);
		const struct mz_point at = to_picture(camera,
		    (struct mz_point){ flat.x + moved.x, flat.y + moved.y });

		camera->width =
		    MZ_MAX(camera->width, (int)(2 * border * magnitude(at.x)));
		camera->height =
		    MZ_MAX(camera->height, (int)(2 * border * magnitude(at.y)));
	}
}

struct camera
aim_camera(const struct page *page)
{
	const struct mz_point lean = direction(between(-180, 180));
	const double slope =
	    2 * choices[PERSPECTIVE] / MZ_MAX(page->width, page->height);
	struct camera camera = { direction(choices[TILT]),
		{ lean.x * slope, lean.y * slope },
		choices[TABLE] != 0 ? mix(0, page->colors.paper & 0xFFDFBF,
					  clamp(choices[TABLE], 0, 1)) :
				      page->colors.paper,
		.crest = extra_between(-0.7, 0.7) };

	frame(page, &camera);
	return camera;
}

static struct image
shoot(const struct page *page)
{
	const struct camera camera = aim_camera(page);
	const struct image image = { camera.width, camera.height,
		allocate(
		    (size_t)camera.width * camera.height * 3, sizeof(float)) };
	const int side =
	    choices[SMOOTH] != 0 || choices[CURVE] != 0 ? DETAIL : 1;
	float *rgb = image.rgb;

	for (int y = 0; y < image.height; y++)
		for (int x = 0; x < image.width; x++, rgb += 3)
			for (int i = 0; i < side * side; i++) {
				const struct mz_point at = { x +
					    (i % side + 0.5) / side,
					y + (i / side + 0.5) / side };
				const uint32_t color =
				    seen_at(page, &camera, at);

				for (int c = 0; c < 3; c++)
					rgb[c] +=
					    channel(color, c) / (side * side);
			}
	return image;
}

static void
blur_line(float *values, int count, size_t stride)
{
	float before = *values;

	for (int i = 0; i < count; i++, values += stride) {
		const float here = *values;

		*values =
		    (before + 2 * here + values[i + 1 < count ? stride : 0]) /
		    4;
		before = here;
	}
}

static void
blur(struct image *image)
{
	const size_t row = (size_t)image->width * 3;

	for (int y = 0; y < image->height; y++)
		for (int c = 0; c < 3; c++)
			blur_line(image->rgb + y * row + c, image->width, 3);
	for (size_t i = 0; i < row; i++)
		blur_line(image->rgb + i, image->height, row);
}

static void
dim(struct image *image)
{
	const struct mz_point fade = direction(between(-180, 180));
	const struct mz_point shade = direction(between(-180, 180));
	const double offset = between(-0.1, 0.3),
		     softness = between(0.03, 0.15);
	float *rgb = image->rgb;

	for (int y = 0; y < image->height; y++)
		for (int x = 0; x < image->width; x++, rgb += 3) {
			const double u = (double)x / image->width - 0.5;
			const double v = (double)y / image->height - 0.5;
			const double faded =
			    clamp(0.5 + u * fade.x + v * fade.y, 0, 1);
			const double depth = clamp(
			    (u * shade.x + v * shade.y - offset) / softness, 0,
			    1);
			const double shaded = depth * depth * (3 - 2 * depth);

			for (int c = 0; c < 3; c++)
				rgb[c] *= (1 - choices[LIGHT] * faded) *
				    (1 - choices[SHADOW] * shaded);
		}
}

/* The sum of three even draws is near enough to a normal one. */
static double
noise(void)
{
	double sum = 0;

	for (int i = 0; i < 3 && choices[NOISE] != 0; i++)
		sum += between(-1, 1);
	return sum * choices[NOISE];
}

/* Grain is alike in the three channels, so a JPEG does not smooth it away. */
static void
add_grain(struct image *image)
{
	for (size_t i = 0; i < (size_t)image->width * image->height; i++) {
		double sum = 0;

		for (int draws = 0; draws < 3; draws++)
			sum += extra_between(-1, 1);
		for (int c = 0; c < 3; c++)
			image->rgb[3 * i + c] += sum * choices[GRAIN];
	}
}

static void
write_with_noise(const struct image *image)
{
	printf("P6\n%d %d\n255\n", image->width, image->height);
	for (size_t i = 0; i < (size_t)image->width * image->height * 3; i++)
		putchar((int)clamp(image->rgb[i] + noise() + 0.5, 0, 255));
	if (fflush(stdout) != 0 || ferror(stdout))
		die("cannot write the picture");
}

void
photograph(const struct page *page)
{
	struct image image = shoot(page);

	for (int i = 0; i < blur_passes(); i++)
		blur(&image);
	dim(&image);
	if (choices[GRAIN] != 0)
		add_grain(&image);
	write_with_noise(&image);
	free(image.rgb);
}
