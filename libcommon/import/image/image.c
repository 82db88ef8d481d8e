/* Chooses between the ways of reading an image. The exact reading comes first,
 * and is taken if it is plainly a maze. Otherwise find.c looks for a square
 * grid, and then for walls of any shape. A flat image in which neither is found
 * is a map, and is read exactly. The ends that a user gives play no part in the
 * choice. */
#include "import/image/image.h"

#include "import/conversion.h"
#include "import/foreign.h"
#include "import/image/exact.h"
#include "import/image/explain.h"
#include "import/image/find.h"
#include "import/image/first_release.h"
#include "import/image/hypothesis.h"
#include "import/image/note.h"
#include "maze/counts.h"
#include "maze/ends.h"

/* A grid with doubts in under this share of its positions is taken for a true
 * grid that was damaged. */
#define DAMAGE_SHARE 0.06

/* A grid with this many positions each way is no accident. */
#define SURE_GRID_SIDE 11U

/* An image with a shorter side, in pixels, can only be read exactly. */
#define MIN_PICTURE_SIDE 5U

struct choice {
	struct mz_import *job;
	struct mz_image *image;
	struct mz_image_note note;
	struct mz_tones tones;

	/* Why the exact reading failed. If it did not, it is in job->maze. */
	struct mz_error exact_refusal;
	struct mz_detection detection;
};

static bool
take_exact(struct choice *choice)
{
	struct mz_import *job = choice->job;

	mz_error_move(job->err, &choice->exact_refusal);
	if (job->err->status != MZ_OK)
		return false;
	mz_explain_exact(job, choice->note.wall > 0);
	return true;
}

static bool
take_detection(struct choice *choice)
{
	struct mz_import *job = choice->job;
	struct mz_detection *detection = &choice->detection;

	if (detection->confidence == MZ_NOT_FOUND || detection->has_second_maze)
		return mz_refuse_detection(detection, job->err);
	mz_maze_free(job->maze);
	*job->maze = detection->maze;
	detection->maze = (struct mz_maze){ 0 };
	mz_explain_detection(job, detection);
	return true;
}

static bool
has_exact(const struct choice *choice)
{
	return choice->exact_refusal.status == MZ_OK &&
	    choice->tones.has_one_ink;
}

static bool
choose_with_grid(struct choice *choice)
{
	const struct mz_maze *exact = choice->job->maze;

	if (has_exact(choice) && choice->tones.is_flat &&
	    choice->detection.confidence < MZ_CONNECTED &&
	    exact->picture.is_grid && !choice->detection.light_walls &&
	    mz_has_narrow_corridors(&exact->grid))
		return take_exact(choice);
	return take_detection(choice);
}

static bool
is_damaged_grid(const struct mz_near_miss *miss)
{
	return miss->doubts > 0 &&
	    MZ_MIN(miss->size.x, miss->size.y) >= SURE_GRID_SIDE &&
	    (double)miss->doubts < DAMAGE_SHARE * miss->size.x * miss->size.y;
}

static bool
choose_without_grid(struct choice *choice)
{
	struct mz_detection *detection = &choice->detection;
	const struct mz_maze *exact = choice->job->maze;
	const bool is_flat = has_exact(choice) && choice->tones.is_flat;
	const bool is_damaged = is_damaged_grid(&detection->near_miss);

	if (is_flat &&
	    (mz_has_narrow_corridors(&exact->grid) ||
		(choice->tones.is_walled && !is_damaged)))
		return take_exact(choice);
	if (is_damaged)
		return mz_refuse_detection(detection, choice->job->err);
	detection->near_miss.doubts = 0;
	if (!mz_find_without_grid(
		&choice->image->pixels, detection, choice->job->err))
		return false;

	/* A flat image with no margin has no outside for a route to stray
	 * into. */
	if (detection->confidence == MZ_NOT_FOUND && is_flat &&
	    (!choice->tones.has_margin || exact->picture.is_grid))
		return take_exact(choice);
	return take_detection(choice);
}

/* One of our own pictures that was resized is recognised by the checksum of its
 * walls, and then takes its ends from the note. */
static bool
choose_by_checksum(struct choice *choice)
{
	struct mz_maze *found = &choice->detection.maze;

	if (choice->detection.confidence == MZ_NOT_FOUND ||
	    !mz_image_note_matches(&choice->note, &found->grid))
		return take_exact(choice);
	mz_forget_ends(found);
	return mz_image_note_ends(&choice->note, found, choice->job->err) &&
	    take_detection(choice);
}

/* Prefers a robot's map to a very small grid, which the few long walls of a
 * building can look like. */
static bool
try_robot_map(struct choice *choice)
{
	const struct mz_grid *grid = &choice->detection.maze.grid;
	struct mz_detection map = { 0 };
	bool ok;

	if (MZ_MIN(grid->width, grid->height) >= SURE_GRID_SIDE)
		return true;
	ok = mz_find_robot_map(&choice->image->pixels, &map, choice->job->err);
	if (map.is_robot_map)
		choice->detection.confidence = MZ_NOT_FOUND;
	mz_keep_better(&choice->detection, &map);
	return ok;
}

/* Whether maze-render may have drawn the image. If so, a refusal by the exact
 * reading is final, since its decoration would be read as the walls of a
 * drawing. */
static bool
may_be_ours(const struct choice *choice)
{
	return choice->note.wall > 0 || choice->image->is_bitmap ||
	    mz_has_our_palette(choice->image);
}

static bool
is_plainly_exact(const struct choice *choice)
{
	const struct mz_maze *exact = choice->job->maze;
	const struct mz_grid *light = &choice->image->light;

	if ((uint64_t)light->width * light->height > MZ_MAX_COLOR_PIXELS ||
	    choice->exact_refusal.status == MZ_NO_MEMORY)
		return true;
	if (choice->note.wall > 0 ||
	    MZ_MIN(light->width, light->height) < MIN_PICTURE_SIDE)
		return choice->exact_refusal.status == MZ_OK;
	return has_exact(choice) && mz_maze_has_ends(exact) &&
	    mz_has_narrow_corridors(&exact->grid);
}

static bool
read_automatically(struct choice *choice)
{
	struct mz_import *job = choice->job;
	struct mz_image *image = choice->image;

	choice->note = mz_image_note_parse(mz_text_in(&image->note));
	if (choice->note.layered)
		return mz_refuse(job->err,
		    "this is a picture of a maze with crossings, stairs or "
		    "wrapped edges, which cannot be followed in a picture: "
		    "give its save, or use --from drawing to take the lines "
		    "as flat");
	mz_read_exactly(image, job->maze, &choice->exact_refusal);
	if (choice->note.wall == 0)
		choice->tones = mz_survey_tones(image);
	if (is_plainly_exact(choice))
		return take_exact(choice);
	if (!mz_image_need_pixels(image, job->err) ||
	    !mz_find_grid(&image->pixels, &choice->detection, job->err))
		return false;
	if (choice->note.has_checksum && choice->note.decorated)
		return choose_by_checksum(choice);
	if (!try_robot_map(choice))
		return false;
	if (choice->detection.is_robot_map)
		return take_detection(choice);
	if (choice->detection.confidence != MZ_NOT_FOUND)
		return choose_with_grid(choice);
	if (choice->exact_refusal.status != MZ_OK && may_be_ours(choice))
		return take_exact(choice);
	return choose_without_grid(choice);
}

static bool
read_as_drawing(struct choice *choice)
{
	struct mz_error *err = choice->job->err;

	return mz_image_need_pixels(choice->image, err) &&
	    mz_find_without_grid(
		&choice->image->pixels, &choice->detection, err) &&
	    take_detection(choice);
}

static bool
read_as_pixels(struct choice *choice)
{
	return mz_read_pixel_for_position(
		   choice->image, choice->job->maze, choice->job->err) &&
	    take_exact(choice);
}

static bool
read_exactly(struct choice *choice)
{
	return mz_read_exactly(
	    choice->image, choice->job->maze, choice->job->err);
}

static bool
read_by(struct mz_import *job, struct mz_image *image,
    bool (*read_maze)(struct choice *))
{
	struct choice choice = { .job = job, .image = image };
	const bool ok = read_maze(&choice);

	job->maze->picture.image_width = image->light.width;
	job->maze->picture.image_height = image->light.height;
	mz_error_clear(&choice.exact_refusal);
	mz_maze_free(&choice.detection.maze);
	return ok;
}

static bool
import_by(struct mz_import *job, const char *format,
    bool (*read_maze)(struct choice *))
{
	struct mz_image image = { .may_enlarge = read_maze != read_as_pixels };
	bool ok = mz_next_image(job->conversion, job->source, format, &image);

	job->claimed |= image.recognized;
	job->more_follows = image.has_next;
	if (ok) {
		job->format = image.format;
		mz_explain_image(job, &image);
		ok = read_by(job, &image, read_maze);
		mz_undo_zoom(job, &image);
	}
	mz_image_free(&image);
	return ok;
}

bool
mz_import_image(struct mz_import *job)
{
	const struct mz_importer *from = job->options->from;

	return import_by(
	    job, from != NULL ? from->name : NULL, read_automatically);
}

bool
mz_import_drawing(struct mz_import *job)
{
	return import_by(job, NULL, read_as_drawing);
}

bool
mz_import_pixels(struct mz_import *job)
{
	return import_by(job, NULL, read_as_pixels);
}

static bool
has_same_walls(const struct mz_grid *a, const struct mz_grid *b)
{
	if (a->width != b->width || a->height != b->height)
		return false;
	for (uint32_t y = 0; y < a->height; y++)
		if (memcmp(mz_grid_row(a, y), mz_grid_row(b, y),
			(a->width + 63) / 64 * sizeof(uint64_t)) != 0)
			return false;
	return true;
}

bool
mz_locate_maze(struct mz_image *image, const struct mz_grid *walls,
    struct mz_picture_map *map, struct mz_error *err)
{
	static bool (*const readers[])(struct choice *) = { read_automatically,
		read_as_pixels, read_exactly, read_as_drawing };
	const struct mz_read_options options = MZ_READ_DEFAULTS;

	for (size_t i = 0; i < MZ_COUNT(readers) && map->columns == 0; i++) {
		struct mz_maze maze = { 0 };
		struct mz_import job = {
			.options = &options, .maze = &maze, .err = err
		};

		if (read_by(&job, image, readers[i]) &&
		    has_same_walls(&maze.grid, walls)) {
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
