/* options.h: maze-render's command line, and what is made of its values. */
#ifndef MAZE_RENDER_OPTIONS_H
#define MAZE_RENDER_OPTIONS_H

#include "cli/destination.h"
#include "cli/options/reading.h"
#include "cli/options/writing.h"
#include "render/render.h"

/* lengths.c: the widths of walls and corridors, the paper and the margin. */

/* One of these is set, or neither if the option was not given. */
struct width {
	uint64_t pixels;
	double millimetres;
};

/* The field of the first is a struct width, of the second a struct mz_paper,
 * and of the third a struct mz_page_options. */
bool set_width(const struct cli_value *value, void *field);
bool set_paper(const struct cli_value *value, void *field);
bool set_margin(const struct cli_value *value, void *field);

/* The field is a double, in millimetres. Only a kerf may be 0. */
bool set_length(const struct cli_value *value, void *field);
bool set_kerf(const struct cli_value *value, void *field);

static inline double
millimetres_of(struct width width)
{
	return width.millimetres + (double)width.pixels * MZ_PIXEL_SIZE;
}

/* Converts the widths to the renderer's pixels. A raster picture has 96 to the
 * inch. A vector picture gets a physical size if either width has a unit, and a
 * solid or a marble maze always has one. */
void resolve_widths(struct mz_render_options *options, struct width wall,
    struct width corridor, const struct mz_renderer *renderer);

struct render_args {
	struct cli_reading reading;
	const char *save, *over, *font;
	const char *start_image, *goal_image, *colors, *front, *back;
	const struct mz_renderer *renderer; /* NULL to go by the extension */
	struct mz_render_options render;
	struct cli_look look;
	struct width wall, corridor;
	bool heat, outline;
};

extern const struct cli_command maze_render_command;

/* format.c: goes by --format, else by the extension of --save, else draws text.
 * It returns NULL if there is no such format, or if the format cannot honour
 * the options. */
const struct mz_renderer *choose_renderer(
    struct cli_run *run, const struct render_args *args);

/* matter.c: the plain text of --front and --back. */

/* Writes a text as UTF-8, whose only control characters are newlines and form
 * feeds, and which ends in no white space. */
bool clean_matter(struct mz_source *source, struct mz_sink *text);

/* Reads a file into `store`, which the caller frees, and points *text at it.
 * The destination will not replace the file. A NULL path does nothing. */
bool read_matter(struct cli_destination *destination, const char *path,
    struct mz_sink *store, const char **text);

/* theme.c: the user's colours and images. */

/* Sets every colour of the theme from a list that may be empty, as --colors
 * takes it. A mistake is a usage error. */
bool parse_colors(
    struct mz_theme *theme, struct mz_text list, struct mz_error *err);

/* Checks the colours for any format, and reads the images if it can show them.
 * The destination will not replace those. The caller frees the icons either
 * way. */
bool load_theme(struct mz_theme *theme, const struct render_args *args,
    const struct mz_renderer *renderer, struct cli_destination *destination);

#endif
