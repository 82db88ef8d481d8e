/* jpeg-to-ppm: decodes the JPEG on standard input, and writes a raw PPM. */
#include <stdio.h>
#include <unistd.h>

#include "codec/jpeg/jpeg.h"

static bool
write_ppm(const struct mz_pixels *pixels)
{
	printf("P6\n%lu %lu\n255\n", (unsigned long)pixels->width,
	    (unsigned long)pixels->height);
	fwrite(pixels->rgb, 3 * (size_t)pixels->width, pixels->height, stdout);
	return fflush(stdout) == 0 && !ferror(stdout);
}

int
main(void)
{
	struct mz_error err = { 0 };
	struct mz_image image = { 0 };
	struct mz_source source;
	enum mz_status status;

	mz_source_file(&source, STDIN_FILENO, "standard input", &err);
	if (mz_decode_jpeg(&source, &image) && !write_ppm(&image.pixels))
		mz_error_set(&err, MZ_IO, "cannot write standard output");
	status = err.status;
	if (status != MZ_OK)
		fprintf(
		    stderr, "jpeg-to-ppm: %s\n", mz_sink_string(&err.message));
	mz_image_free(&image);
	mz_source_free(&source);
	mz_error_clear(&err);
	return (int)status;
}
