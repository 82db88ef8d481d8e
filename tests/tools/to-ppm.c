/* Decodes the image on standard input, and writes its pixels as a raw PPM. With
 * --light it writes the light and dark instead, and with --about it writes the
 * format's name and whether the decoder kept the colours. */
#include <stdio.h>

#include "codec/image.h"

static bool
write_pixels(struct mz_image *image, struct mz_error *err)
{
	const struct mz_pixels *pixels = &image->pixels;

	if (!mz_image_need_pixels(image, err))
		return false;
	printf("P6\n%lu %lu\n255\n", (unsigned long)pixels->width,
	    (unsigned long)pixels->height);
	fwrite(pixels->rgb, 3, (size_t)pixels->width * pixels->height, stdout);
	return true;
}

int
main(int argc, char *argv[])
{
	const char *option = argc > 1 ? argv[1] : "";
	struct mz_error err = { 0 };
	struct mz_image image = { 0 };
	struct mz_source source;
	int status;

	mz_source_file(&source, 0, "standard input", &err);
	if (mz_decode_image(&source, &image)) {
		if (strcmp(option, "--light") == 0)
			mz_pixels_free(&image.pixels);
		if (strcmp(option, "--about") == 0)
			printf("%s in %s\n", image.format,
			    image.pixels.rgb != NULL ? "colour" : "bits");
		else
			write_pixels(&image, &err);
	}
	status = (int)err.status;
	if (err.status != MZ_OK)
		fprintf(stderr, "to-ppm: %s\n", mz_sink_string(&err.message));
	mz_error_clear(&err);
	mz_image_free(&image);
	mz_source_free(&source);
	return status;
}
