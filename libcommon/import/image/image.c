/* Chooses between the exact reading of an image and the judge's. The exact one
 * is taken at once if the image has our note, or is plainly a maze in two
 * tones. It is also the last resort for a flat map, in which the judge finds no
 * maze. The ends that a user gives play no part in the choice. */
#include "import/image/image.h"

#include "import/conversion.h"
#include "import/image/reading.h"
#include "maze/counts.h"

/* The few long walls in a robot's map may make a grid, but none with this many
 * positions each way. */
#define SURE_GRID_SIDE 11U

/* An image with a shorter side, in pixels, can only be read exactly. */
#define MIN_PICTURE_SIDE 5U

/* A flat image has fewer colours than this. */
#define FEW_COLORS 8U

/* An outer wall fills at least this share of the edge. */
#define MIN_WALLED_SHARE 0.66

struct choice {
	struct mz_image *image;
	struct mz_maze *maze;
	struct mz_error *err;
	struct mz_image_note note;

	/* Why the exact reading failed. If it did not, it is in `maze`. */
	struct mz_error exact_refusal;
	struct mz_judge judge;
};

/* Facts about an image that say whether an exact reading can be trusted. */
struct tones {
	bool is_flat;	    /* one dark colour, and very few light ones */
	bool has_two_tones; /* and only one of those */
	bool has_margin;    /* no dark pixel is on the image's edge */
	bool is_walled;	    /* most of the edge is dark */
};

static struct tones
survey_tones(const struct mz_image *image)
{
	const struct mz_pixels *pixels = &image->pixels;
	const struct mz_grid *light = &image->light;
	const uint64_t edge = 2 * ((uint64_t)light->width + light->height - 2);
	const uint64_t light_edge = mz_border_openings(light, light->width);
	uint64_t seen[FEW_COLORS], last = UINT64_MAX;
	size_t count = 0, darks = 0;

	for (struct mz_pos pos = { 0, 0 }; pos.y < pixels->height; pos.y++) {
		for (pos.x = 0; pos.x < pixels->width && count < FEW_COLORS;
		     pos.x++) {
			const uint8_t *rgb = mz_pixel_at(pixels, pos.x, pos.y);
			const uint64_t color = (uint64_t)rgb[0] << 16 |
			    (uint64_t)rgb[1] << 8 | rgb[2];

			if (color != last && !mz_is_among(seen, count, color)) {
				seen[count++] = color;
				darks += !mz_grid_get(light, pos);
			}
			last = color;
		}
	}
	return (struct tones){ .is_flat = darks <= 1 && count < FEW_COLORS,
		.has_two_tones = darks <= 1 && count - darks <= 1,
		.has_margin = light_edge >= edge,
		.is_walled = (double)light_edge <=
		    (1 - MIN_WALLED_SHARE) * (double)edge };
}

static bool
take_exact(struct choice *choice)
{
	choice->judge.best.kind = MZ_NO_READING;
	mz_error_move(choice->err, &choice->exact_refusal);
	return choice->err->status == MZ_OK;
}

static bool
take_best(struct choice *choice)
{
	if (!mz_judge_verdict(&choice->judge, choice->err))
		return false;
	mz_maze_free(choice->maze);
	*choice->maze = choice->judge.best.maze;
	choice->judge.best.maze = (struct mz_maze){ 0 };
	return true;
}

static bool
search(struct choice *choice, enum mz_sought what)
{
	choice->judge.search = what;
	return mz_image_need_pixels(choice->image, choice->err) &&
	    mz_search_picture(
		&choice->image->pixels, &choice->judge, choice->err);
}

static bool
can_be_searched(const struct mz_grid *light)
{
	return (uint64_t)light->width * light->height <= MZ_MAX_COLOR_PIXELS &&
	    MZ_MIN(light->width, light->height) >= MIN_PICTURE_SIDE;
}

/* One of our own pictures that was resized is recognised by the checksum of its
 * walls, and then takes its ends from the note. Without that, its decoration
 * could pass for the walls of a drawing. */
static bool
choose_with_note(struct choice *choice)
{
	struct mz_image_note *note = &choice->note;
	struct mz_reading *best = &choice->judge.best;

	if (choice->exact_refusal.status != MZ_REFUSED)
		return take_exact(choice);
	if (!search(choice, MZ_GRIDS_AND_DRAWINGS))
		return false;
	if (mz_image_note_matches(note, &best->maze.grid)) {
		mz_forget_ends(&best->maze);
		return mz_image_note_ends(note, &best->maze, choice->err) &&
		    take_best(choice);
	}
	if (note->decorated || note->corridor == 1 || !mz_is_square(best))
		return take_exact(choice);
	note->wall = 0;
	return take_best(choice);
}

/* A flat image is a map unless it has a grid, or is a drawing with ends. One
 * with a margin may have an outside for a route to stray into. */
static bool
is_map(const struct choice *choice, struct tones tones)
{
	const struct mz_reading *best = &choice->judge.best;
	const struct mz_maze *exact = choice->maze;

	if (!tones.is_flat || choice->judge.has_second_maze ||
	    (choice->judge.is_sure && !best->is_unwalled))
		return false;
	if (mz_has_narrow_corridors(&exact->grid))
		return tones.has_two_tones ?
		    !best->color.is_light || best->is_unwalled :
		    best->kind == MZ_NO_READING;
	if (mz_is_square(best) || mz_maze_has_ends(&best->maze))
		return false;
	return tones.is_walled ||
	    (best->kind == MZ_NO_READING &&
		(!tones.has_margin || exact->picture.is_grid));
}

static bool
choose_without_note(struct choice *choice)
{
	const struct mz_maze *exact = choice->maze;
	const struct mz_grid *light = &choice->image->light;
	const uint64_t lit = mz_grid_count(light);
	const struct tones tones = survey_tones(choice->image);
	struct mz_reading *best = &choice->judge.best;
	struct mz_error *err = choice->err;

	if (tones.has_two_tones &&
	    (lit == 0 || lit == (uint64_t)light->width * light->height))
		return mz_refuse(
		    err, "no maze was found in the picture: it is blank");
	if (tones.has_two_tones && mz_maze_has_ends(exact) &&
	    mz_has_narrow_corridors(&exact->grid))
		return take_exact(choice);
	if (!search(choice, MZ_GRIDS_AND_DRAWINGS))
		return false;
	if ((!mz_is_square(best) ||
		MZ_MIN(best->maze.grid.width, best->maze.grid.height) <
		    SURE_GRID_SIDE) &&
	    !mz_read_robot_map(&choice->image->pixels, best, err))
		return false;
	if (best->kind != MZ_ROBOT_MAP && is_map(choice, tones))
		return take_exact(choice);
	if (take_best(choice))
		return true;
	if (tones.has_two_tones && !choice->judge.has_corridors &&
	    best->kind == MZ_NO_READING)
		mz_putf(&err->message,
		    "; if they are obstacles, try --from pixels");
	return false;
}

static bool
read_automatically(struct choice *choice)
{
	struct mz_image *image = choice->image;

	choice->note = mz_image_note_parse(image);
	if (choice->note.layered)
		return mz_refuse(choice->err,
		    "this is a picture of a maze with crossings, stairs or "
		    "wrapped edges, which cannot be followed in a picture: "
		    "give its save, or use --from drawing to take the lines "
		    "as flat");
	mz_read_exactly(
	    image, &choice->note, choice->maze, &choice->exact_refusal);
	if (!can_be_searched(&image->light) ||
	    choice->exact_refusal.status == MZ_NO_MEMORY)
		return take_exact(choice);
	return choice->note.wall > 0 ? choose_with_note(choice) :
				       choose_without_note(choice);
}

static bool
read_as_drawing(struct choice *choice)
{
	return search(choice, MZ_DRAWINGS) && take_best(choice);
}

/* Closes the light pixels that are outside a drawing, or on its pale walls. */
static bool
keep_to_drawing(
    struct mz_maze *maze, const struct mz_maze *drawing, struct mz_error *err)
{
	const uint32_t side = (uint32_t)drawing->picture.column_edges[1];

	for (struct mz_pos pos = { 0, 0 }; mz_grid_seek(&maze->grid, &pos);
	     pos.x++)
		if (!mz_grid_get(&drawing->grid,
			(struct mz_pos){ pos.x / side, pos.y / side }))
			mz_grid_clear(&maze->grid, pos);
	maze->picture.is_unsure = true;
	maze->picture.reach = drawing->picture.reach;
	if (!mz_maze_gap_ends(maze, true, err) || mz_maze_has_ends(maze))
		return err->status == MZ_OK;
	for (size_t i = 0; i < mz_end_count(drawing); i++) {
		const struct mz_end end = mz_end_at(drawing, i);
		const struct mz_pos at = mz_pos_of(end.node);
		const uint64_t node = mz_node_at(mz_grid_nearest(
		    &maze->grid, (struct mz_pos){ at.x * side, at.y * side }));

		if (end.is_start)
			mz_maze_set_start(maze, node);
		else if (!mz_maze_add_goal(maze, node, err))
			return false;
	}
	return true;
}

/* An image of two tones whose edge is wall has neither an outside nor pale
 * walls, and one in which no drawing is found is a field of obstacles. */
static bool
read_as_pixels(struct choice *choice)
{
	const struct mz_grid *light = &choice->image->light;
	const struct tones tones = survey_tones(choice->image);
	struct mz_reading *best = &choice->judge.best;
	struct mz_maze *maze = choice->maze;
	struct mz_error *err = choice->err;

	if (!mz_grid_copy(&maze->grid, light, err) ||
	    !mz_picture_map_squares(&maze->picture, light, 1, err))
		return false;
	if (can_be_searched(light) &&
	    !(tones.has_two_tones && tones.is_walled) &&
	    !search(choice, MZ_BARE_DRAWINGS))
		return false;
	if (best->kind == MZ_NO_READING)
		return mz_maze_gap_ends(maze, true, err);
	if (best->color.is_light)
		return mz_refuse(err,
		    "the walls are lighter than the floor, and --from pixels "
		    "takes dark for wall: leave it out");
	return keep_to_drawing(maze, &best->maze, err) && take_exact(choice);
}

static bool
read_exactly(struct choice *choice)
{
	choice->note = mz_image_note_parse(choice->image);
	return mz_read_exactly(
	    choice->image, &choice->note, choice->maze, choice->err);
}

/* A reader leaves the details of its reading in the choice, for --explain. */
static bool
choose(struct choice *choice, bool (*reader)(struct choice *))
{
	const bool ok = reader(choice);

	mz_error_clear(&choice->exact_refusal);
	mz_maze_free(&choice->judge.best.maze);
	return ok;
}

/* What --explain is told. */

/* This much is added where a coordinate just under zero would print as -0. */
#define NUDGE 0.01

static void
explain_wall(const struct mz_import *job, const struct mz_reading *reading)
{
	const struct mz_wall_color *color = &reading->color;

	if (reading->kind == MZ_NO_READING)
		mz_explain(job, "wall: the pixels of under half brightness");
	else if (reading->kind == MZ_ROBOT_MAP)
		mz_explain(job,
		    "wall: all but the white, as in a robot's map, whose grey "
		    "was never seen");
	else
		mz_explain(job, "wall: %s%s%s than the floor%s",
		    color->hue != MZ_NO_HUE ? mz_hue_names[color->hue] : "",
		    color->hue != MZ_NO_HUE ? ", " : "",
		    color->is_light ? "lighter" : "darker",
		    color->is_local ? " around it, since the light is uneven" :
				      "");
}

static void
explain_grid(const struct mz_import *job, const struct mz_reading *reading,
    double zoom, bool by_note)
{
	const struct mz_picture_map *map = &job->maze->picture;
	const double *edges = map->column_edges;

	if (reading->kind == MZ_DRAWING)
		mz_explain(job,
		    "grid: none, so a position is %.2g by %.2g pixels, with "
		    "cracks closed and the outside sealed",
		    edges[1], edges[1]);
	else if (reading->kind == MZ_BLOCKS)
		mz_explain(
		    job, "grid: blocks of %.1f pixels", reading->pitch / zoom);
	else if (mz_is_square(reading))
		mz_explain(job,
		    "grid: cells every %.1f pixels, with walls of %.1f",
		    reading->pitch / zoom, reading->thickness / zoom);
	else if (map->is_grid && map->columns >= 2)
		mz_explain(job,
		    "grid: walls of %g pixels and corridors of %g, %s",
		    edges[1] - edges[0], edges[2] - edges[1],
		    by_note ? "by the image's own note" :
			      "since every edge keeps to those");
	else
		mz_explain(job, "grid: a position for each pixel");
}

/* The maze is job->maze. A reading of no kind stands for the exact one. Its
 * sizes are `zoom` times those of the maze's map. */
static void
explain_reading(const struct mz_import *job, const struct mz_reading *reading,
    double zoom, bool by_note)
{
	const struct mz_picture_map *map = &job->maze->picture;
	struct mz_point at[] = { { 0, 0 }, { map->columns, 0 },
		{ map->columns, map->rows }, { 0, map->rows } };

	explain_wall(job, reading);
	explain_grid(job, reading, zoom, by_note);
	for (size_t i = 0; i < MZ_COUNT(at); i++)
		at[i] = mz_picture_point(map, at[i]);
	mz_explain(job,
	    "corners: %.0f,%.0fpx %.0f,%.0fpx %.0f,%.0fpx %.0f,%.0fpx",
	    at[0].x + NUDGE, at[0].y + NUDGE, at[1].x, at[1].y + NUDGE, at[2].x,
	    at[2].y, at[3].x + NUDGE, at[3].y);
	if (mz_end_count(job->maze) == 0)
		mz_explain(job, "ends: neither marks nor gaps settle them");
	else if (by_note)
		mz_explain(job, "ends: by the image's own note");
	else if (reading->kind == MZ_NO_READING)
		mz_explain(job, "ends: the two gaps in the outer wall");
	else if (reading->ends != NULL)
		mz_explain(job, "ends: %s", reading->ends);
	else
		mz_explain(job, "ends: from the %s mark to the %s",
		    mz_hue_names[reading->start_hue],
		    mz_hue_names[reading->goal_hue]);
}

/* The maze's map is in the picture's own pixels, even if that was enlarged. */
static bool
read_decoded(struct mz_import *job, struct mz_image *image,
    bool (*reader)(struct choice *))
{
	const unsigned zoom = MZ_MAX(image->zoom, 1);
	const uint32_t width = (image->light.width + zoom - 1) / zoom;
	const uint32_t height = (image->light.height + zoom - 1) / zoom;
	struct choice choice = { image, job->maze, .err = job->err };
	struct mz_picture_map *map = &job->maze->picture;

	job->format = image->format;
	if (job->conversion->program != NULL)
		mz_explain(job, "converter: %s", job->conversion->program);
	mz_explain(job, "image: %lu by %lu pixels", (unsigned long)width,
	    (unsigned long)height);
	if (zoom > 1)
		mz_explain(job, "zoom: read at %u times that size", zoom);
	if (!choose(&choice, reader))
		return false;
	if (zoom > 1 && map->columns > 0)
		mz_picture_map_enlarge(map, 1.0 / zoom);
	map->image_width = width;
	map->image_height = height;
	explain_reading(job, &choice.judge.best, zoom, choice.note.wall > 0);
	return true;
}

bool
mz_import_image(struct mz_import *job)
{
	const char *from = job->options->from != NULL ? job->format : NULL;
	bool (*reader)(struct choice *) = read_automatically;
	struct mz_image image = { 0 };
	bool ok;

	if (from != NULL && strcmp(from, "drawing") == 0)
		reader = read_as_drawing;
	if (from != NULL && strcmp(from, "pixels") == 0)
		reader = read_as_pixels;
	image.may_enlarge = reader != read_as_pixels;
	ok = mz_next_image(job->conversion, job->source,
	    reader == read_automatically ? from : NULL, &image);
	job->claimed |= image.recognized;
	job->more_follows = image.has_next;
	ok = ok && read_decoded(job, &image, reader);
	mz_image_free(&image);
	return ok;
}

bool
mz_locate_maze(struct mz_image *image, const struct mz_grid *walls,
    struct mz_picture_map *map, struct mz_error *err)
{
	static bool (*const readers[])(struct choice *) = { read_automatically,
		read_as_pixels, read_exactly, read_as_drawing };
	const struct mz_image_note wanted = { .has_checksum = true,
		.checksum = mz_walls_checksum(walls),
		.size = { walls->width, walls->height } };

	for (size_t i = 0; i < MZ_COUNT(readers) && map->columns == 0; i++) {
		struct mz_maze maze = { 0 };
		struct choice choice = { image, &maze, .err = err };

		if (choose(&choice, readers[i]) &&
		    mz_image_note_matches(&wanted, &maze.grid)) {
			*map = maze.picture;
			maze.picture = (struct mz_picture_map){ 0 };
		}
		mz_maze_free(&maze);
		if (err->status == MZ_NO_MEMORY)
			return false;
		mz_error_clear(err);
	}
	if (map->columns == 0)
		return mz_refuse(err,
		    "the maze of %lu by %lu positions is not the one in this "
		    "picture",
		    (unsigned long)walls->width, (unsigned long)walls->height);
	return true;
}
