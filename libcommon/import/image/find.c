#include "import/image/find.h"

#include "import/image/hypothesis.h"
#include "maze/gaps.h"

/* A larger picture is shrunk by a whole number, to no more than this many
 * pixels. */
#define WORKING_PIXELS 2500000U

/* If shrinking leaves walls closer together than this, the picture is tried
 * larger. */
#define MIN_SHRUNK_PITCH 7U

/* lies_on_dark_paper() samples a square of this many points a side, which
 * reaches so many positions beyond the grid. */
#define PAPER_SAMPLES 12U
#define BEYOND_THIN_WALLS (-0.5)
#define BEYOND_THICK_WALLS 1.5

/* These quantiles of brightness stand for the darkest and lightest shades. */
#define DARKEST_QUANTILE 0.03
#define LIGHTEST_QUANTILE 0.97

struct search {
	const struct mz_pixels *whole;
	bool (*detect)(struct mz_hypothesis *hypothesis,
	    struct mz_detection *detection, struct mz_error *err);
	enum mz_confidence enough;
	bool local_first; /* uneven light is assumed before even light */
	struct mz_detection *best;
	struct mz_hypothesis hypothesis;
	uint32_t min_pitch; /* of any hypothesis that had walls */
	struct mz_error *err;
};

static void
add_row_to_sums(const struct mz_pixels *whole, uint32_t y, uint32_t by,
    uint32_t width, uint32_t *sums)
{
	const uint8_t *row =
	    mz_pixel_at(whole, 0, MZ_MIN(y, whole->height - 1));

	for (size_t x = 0; x < (size_t)width * by; sums += 3) {
		for (const size_t end = x + by; x < end; x++) {
			const uint8_t *from =
			    row + 3 * MZ_MIN(x, whole->width - 1);

			sums[0] += from[0];
			sums[1] += from[1];
			sums[2] += from[2];
		}
	}
}

/* Reduces with a box filter. The last row and column are repeated to fill any
 * box that runs over the edge. */
static bool
shrink(const struct mz_pixels *whole, uint32_t by, struct mz_pixels *small,
    struct mz_error *err)
{
	const uint32_t width = (whole->width + by - 1) / by;
	uint32_t *sums = mz_alloc(3 * (uint64_t)width, sizeof *sums, err);

	small->width = width;
	for (uint32_t y = 0; sums != NULL && y < whole->height; y += by) {
		uint8_t *row = mz_pixels_add_row(small, err);

		if (row == NULL)
			break;
		for (uint32_t k = 0; k < by; k++)
			add_row_to_sums(whole, y + k, by, width, sums);
		for (size_t i = 0; i < 3 * (size_t)width; i++) {
			row[i] = (uint8_t)(sums[i] / (by * by));
			sums[i] = 0;
		}
	}
	mz_free(sums);
	return err->status == MZ_OK;
}

static bool
is_done(const struct search *search)
{
	return search->best->confidence >= search->enough ||
	    search->err->status != MZ_OK;
}

static bool
has_solid_cell(const struct mz_detection *detection)
{
	const struct mz_grid *grid = &detection->maze.grid;

	for (struct mz_pos cell = { 1, 1 };
	     detection->maze.picture.is_grid && cell.y < grid->height;
	     cell.y += 2)
		for (cell.x = 1; cell.x < grid->width; cell.x += 2)
			if (!mz_grid_get(grid, cell))
				return true;
	return false;
}

/* The local estimate of the paper can take a wide wall, or one joined to a
 * title bar, for dark paper, and so erase it. This detects that by looking
 * under the maze for paper darker than any shadow. Thick walls may have lost a
 * whole row, so it looks around them too, unless their outer wall has at most
 * two open positions. */
static bool
lies_on_dark_paper(const struct mz_detection *detection,
    const struct mz_paper_tone *paper, uint32_t shrunk_by)
{
	const struct mz_picture_map *map = &detection->maze.picture;
	const double beyond = detection->wall_kind == MZ_THIN_WALLS ?
	    BEYOND_THIN_WALLS :
	    BEYOND_THICK_WALLS,
		     scale = shrunk_by * paper->block;

	const struct mz_grid *grid = &detection->maze.grid;

	if (detection->wall_kind != MZ_THIN_WALLS &&
	    mz_border_openings(grid, grid->width) <= 2)
		return false;

	for (unsigned i = 0; i < PAPER_SAMPLES * PAPER_SAMPLES; i++) {
		const unsigned column = i % PAPER_SAMPLES,
			       row = i / PAPER_SAMPLES;
		const struct mz_point at = mz_picture_point(map,
		    (struct mz_point){ (map->columns + 2 * beyond) * column /
				(PAPER_SAMPLES - 1) -
			    beyond,
			(map->rows + 2 * beyond) * row / (PAPER_SAMPLES - 1) -
			    beyond });

		if (mz_paper_is_dark(
			paper, (struct mz_point){ at.x / scale, at.y / scale }))
			return true;
	}
	return false;
}

static void
try_color(struct search *search, const struct mz_paper_tone *paper, bool local,
    const struct mz_wall_color *color)
{
	struct mz_hypothesis *hypothesis = &search->hypothesis;
	const struct mz_subject *subject = &hypothesis->subject;
	struct mz_detection detection = { 0 };

	if (!mz_ink_init(&hypothesis->ink, paper, local, color, search->err) ||
	    !mz_ink_has_contrast(&hypothesis->ink))
		return;
	if (!mz_subject_init(
		&hypothesis->subject, &hypothesis->ink, search->err) ||
	    subject->blobs.count == 0)
		return;
	if (!mz_find_blobs_by_kind(&hypothesis->marks, &hypothesis->ink.hues,
		MZ_4_CONNECTED, search->err))
		return;
	if (8 * mz_box_side(subject->blobs.items[subject->core].box) >
	    MZ_MIN(subject->width, subject->height))
		search->min_pitch =
		    MZ_MIN(search->min_pitch, mz_subject_pitch(subject));
	search->detect(hypothesis, &detection, search->err);
	detection.light_walls = paper->flip != 0;
	detection.uneven_light = local;
	detection.wall_hue = color->hue;

	/* With no outer wall to tell by, the walls are taken to be dark. */
	if (detection.light_walls && detection.confidence == MZ_UNWALLED)
		detection.confidence = MZ_NOT_FOUND;
	if (local && detection.maze.picture.is_grid &&
	    lies_on_dark_paper(&detection, paper, hypothesis->shrunk_by))
		detection.confidence = MZ_NOT_FOUND;

	/* A solid cell may be a deep shadow, so keep searching for a better
	 * reading. */
	if (!local && !paper->is_even && has_solid_cell(&detection))
		detection.confidence =
		    MZ_MIN(detection.confidence, MZ_CONNECTED);
	mz_keep_better(search->best, &detection);
}

static void
try_paper(struct search *search, const struct mz_paper_tone *paper)
{
	for (unsigned turn = 0;
	     turn < (paper->is_even ? 1U : 2U) && !is_done(search); turn++) {
		const bool local =
		    !paper->is_even && (turn == 0) == search->local_first;
		struct mz_wall_color colors[2];

		if (!mz_find_wall_colors(paper, local, colors, search->err))
			return;
		for (unsigned i = 0; i < 2 && !is_done(search); i++) {
			/* Try the colourless candidate first, because a
			 * coloured one would match black walls too. */
			const struct mz_wall_color *color =
			    &colors[colors[1].hue == MZ_NO_HUE ? 1 - i : i];

			if (color->weight > 0 &&
			    5 * color->weight >= colors[0].weight)
				try_color(search, paper, local, color);
		}
	}
}

/* Guesses whether the walls are light, which decides what is tried first. */
static bool
has_light_lines(const struct mz_pixels *pixels)
{
	const size_t count = (size_t)pixels->width * pixels->height;
	uint64_t lines[2] = { 0, 0 }; /* the dark and the light */

	/* A thin line differs from the pixels on both sides of it, and in the
	 * same way. */
	for (size_t i = 6; i + 6 < count; i += 7) {
		const uint8_t *green = pixels->rgb + 3 * i + 1;
		const int before = green[0] - green[-18],
			  after = green[0] - green[18];

		if (before * after > 0)
			lines[before > 0] += (uint64_t)(before * after);
	}
	return lines[1] > 2 * lines[0];
}

static void
try_size(struct search *search, uint32_t shrunk_by)
{
	struct mz_pixels small = { 0 };
	const struct mz_pixels *pixels = shrunk_by > 1 ? &small : search->whole;
	bool light_first;

	search->hypothesis.shrunk_by = shrunk_by;
	search->min_pitch = UINT32_MAX;
	if (shrunk_by > 1 &&
	    !shrink(search->whole, shrunk_by, &small, search->err)) {
		mz_pixels_free(&small);
		return;
	}
	light_first = has_light_lines(pixels);
	for (unsigned turn = 0; turn < 2 && !is_done(search); turn++) {
		struct mz_paper_tone paper;

		if (mz_paper_tone_init(&paper, pixels,
			(turn == 0) == light_first, search->err))
			try_paper(search, &paper);
		mz_paper_tone_free(&paper);
	}
	mz_pixels_free(&small);
}

/* Whether under a fifth of the pixels are midtones, as in a drawing even where
 * its lines are close together. */
static bool
is_two_toned(const struct mz_pixels *pixels)
{
	const size_t count = (size_t)pixels->width * pixels->height;
	struct mz_histogram shades = { 0 };
	uint32_t darkest, lightest, third;
	uint64_t midtones = 0;

	for (size_t i = 0; i < count; i += 101)
		mz_histogram_add(&shades, pixels->rgb[3 * i + 1], 1);
	darkest = mz_histogram_quantile(&shades, DARKEST_QUANTILE);
	lightest = mz_histogram_quantile(&shades, LIGHTEST_QUANTILE);
	third = (lightest - darkest) / 3;
	for (uint32_t shade = darkest + third; shade < lightest - third;
	     shade++)
		midtones += shades.bins[shade];
	return 5 * midtones < shades.total;
}

/* Whether shrinking may have run the walls together. */
static bool
is_shrunk_too_far(const struct search *search, uint32_t by)
{
	if (by == 1 || search->err->status != MZ_OK)
		return false;
	if (search->best->confidence != MZ_NOT_FOUND)
		return search->best->pitch < MIN_SHRUNK_PITCH * by;
	return search->min_pitch < MIN_SHRUNK_PITCH &&
	    is_two_toned(search->whole);
}

static bool
run(struct search *search)
{
	const struct mz_pixels *whole = search->whole;
	uint32_t by = 1;

	while ((uint64_t)(whole->width / by) * (whole->height / by) >
		WORKING_PIXELS &&
	    MZ_MIN(whole->width, whole->height) / by > 16)
		by++;
	try_size(search, by);
	if (is_shrunk_too_far(search, by)) {
		mz_maze_free(&search->best->maze);
		*search->best = (struct mz_detection){ 0 };
		try_size(search, by / 2);
	}
	mz_ink_free(&search->hypothesis.ink);
	mz_blobs_free(&search->hypothesis.subject.blobs);
	mz_blobs_free(&search->hypothesis.marks);
	return search->err->status == MZ_OK;
}

bool
mz_find_grid(const struct mz_pixels *pixels, struct mz_detection *detection,
    struct mz_error *err)
{
	struct search search = { .whole = pixels,
		.detect = mz_find_square_maze,
		.enough = MZ_CERTAIN,
		.best = detection,
		.err = err };

	return run(&search);
}

bool
mz_find_without_grid(const struct mz_pixels *pixels,
    struct mz_detection *detection, struct mz_error *err)
{
	struct search search = { .whole = pixels,
		.detect = mz_find_freeform_maze,
		.enough = MZ_WALLED,
		.local_first = true,
		.best = detection,
		.err = err };

	return run(&search);
}
