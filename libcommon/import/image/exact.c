#include "import/image/reading.h"

#include "maze/moves.h"

#define DRAW_AGAIN "; draw it again from its save"

/* A flat image has fewer colours than this. */
#define FEW_COLORS 8U

/* An outer wall fills at least this share of the edge. */
#define MIN_WALLED_SHARE 0.66

/* With a note that has no checksum, a bitmap's dots and symbols can fill a
 * position of a narrower corridor than this. An end's disc lightens the walls
 * beside it, but leaves over MIN_WALL_DARKNESS of their pixels dark. */
#define MIN_DOTTED_CORRIDOR 5U
#define MIN_WALL_DARKNESS 0.55

static bool
take_number(struct mz_text *text, uint32_t *value)
{
	uint64_t number;

	if (!mz_parse_digits(mz_text_word(text), &number) ||
	    number > UINT32_MAX)
		return false;
	*value = (uint32_t)number;
	return true;
}

static bool
take_pair(struct mz_text *text, struct mz_pos *pair)
{
	return take_number(text, &pair->x) && take_number(text, &pair->y);
}

struct mz_image_note
mz_image_note_parse(struct mz_text text)
{
	struct mz_image_note note = { 0 };
	struct mz_text word;

	if (mz_text_is(mz_text_trim(text), MZ_LAYERED_NOTE))
		return (struct mz_image_note){ .layered = true };
	if (!take_number(&text, &note.wall) || note.wall == 0 ||
	    !take_number(&text, &note.corridor) || note.corridor == 0 ||
	    MZ_MAX(note.wall, note.corridor) > INT32_MAX)
		return (struct mz_image_note){ 0 };
	note.ends = text;
	while ((word = mz_text_word(&text)).len > 0) {
		if (mz_text_is(word, "origin"))
			take_pair(&text, &note.origin);
		else if (mz_text_is(word, "size"))
			take_pair(&text, &note.size);
		else if (mz_text_is(word, "walls"))
			note.has_checksum = take_number(&text, &note.checksum);
		else if (mz_text_is(word, "decorated"))
			note.decorated = true;
	}
	return note;
}

bool
mz_image_note_matches(
    const struct mz_image_note *note, const struct mz_grid *grid)
{
	return note->has_checksum && grid->width == note->size.x &&
	    grid->height == note->size.y &&
	    mz_walls_checksum(grid) == note->checksum;
}

/* Takes the next end off a copy of a note's `ends`. */
static bool
next_end(struct mz_text *ends, struct mz_end *end)
{
	struct mz_text word;
	struct mz_pos pos;

	while ((word = mz_text_word(ends)).len > 0 && take_pair(ends, &pos)) {
		*end = (struct mz_end){ mz_node_at(pos),
			mz_text_is(word, "start") };
		if (end->is_start || mz_text_is(word, "goal"))
			return true;
	}
	return false;
}

bool
mz_image_note_ends(const struct mz_image_note *note, struct mz_maze *maze,
    struct mz_error *err)
{
	struct mz_text ends = note->ends;
	struct mz_end end;

	while (next_end(&ends, &end)) {
		if (!mz_is_open(maze, end.node))
			continue;
		if (end.is_start)
			mz_maze_set_start(maze, end.node);
		else if (!mz_maze_add_goal(maze, end.node, err))
			return false;
	}
	return true;
}

struct mz_tones
mz_survey_tones(const struct mz_image *image)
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
	return (struct mz_tones){ .is_flat = darks <= 1 && count < FEW_COLORS,
		.has_two_tones = darks <= 1 && count - darks <= 1,
		.has_margin = light_edge >= edge,
		.is_walled = (double)light_edge <=
		    (1 - MIN_WALLED_SHARE) * (double)edge };
}

struct reading {
	const struct mz_image *image;
	struct mz_image_note note;
	struct mz_lattice lattice; /* what the pixels show */
	struct mz_maze *maze;
	struct mz_error *err;
};

/* Whether the maze is where the note says, with the walls that it says. */
static bool
read_as_noted(struct reading *reading)
{
	const struct mz_image_note *note = &reading->note;
	const struct mz_grid *light = &reading->image->light;
	struct mz_lattice lattice = { light,
		.from = { note->origin.x, note->origin.y }, .wall = note->wall,
		.corridor = note->corridor };
	const uint64_t width = mz_lattice_edge(&lattice, note->size.x);
	const uint64_t height = mz_lattice_edge(&lattice, note->size.y);

	if (!note->has_checksum || width == 0 || height == 0 ||
	    note->origin.x + width > light->width ||
	    note->origin.y + height > light->height)
		return false;

	/* A plain image that has grown may have had more maze drawn on it. */
	if (!note->decorated &&
	    (width < light->width || height < light->height))
		return false;
	lattice.size[MZ_X_AXIS] = (uint32_t)width;
	lattice.size[MZ_Y_AXIS] = (uint32_t)height;
	return mz_lattice_sample(&lattice, reading->maze, reading->err) &&
	    mz_image_note_matches(note, &reading->maze->grid);
}

/* In an image that may have been edited, the gaps stand in for lost ends. */
static bool
ends_from_note_or_gaps(struct reading *reading)
{
	if (!mz_image_note_ends(&reading->note, reading->maze, reading->err))
		return false;
	return mz_end_count(reading->maze) > 0 ||
	    mz_maze_gap_ends(reading->maze, true, reading->err);
}

/* Whether the pixels show a maze with nothing drawn over it. Any image at all
 * fits a lattice of single pixels, so in that one most corners between cells
 * must also be walls, as they are in a carved maze. */
static bool
is_undecorated(const struct mz_maze *maze)
{
	int64_t majority = 0;

	foreach_pos (pos, maze->grid.width, maze->grid.height)
		if (pos.x % 2 == 0 && pos.y % 2 == 0)
			majority += mz_grid_get(&maze->grid, pos) ? -1 : 1;
	return maze->picture.is_grid || majority > 0;
}

/* Returns the share of a position's pixels that are dark. */
static double
darkness_of(const struct reading *reading, struct mz_pos pos)
{
	const struct mz_grid *light = &reading->image->light;
	const double *xs = reading->maze->picture.column_edges + pos.x;
	const double *ys = reading->maze->picture.row_edges + pos.y;
	double dark = 0;

	for (uint32_t y = (uint32_t)ys[0]; y < ys[1]; y++)
		for (uint32_t x = (uint32_t)xs[0]; x < xs[1]; x++)
			dark += !mz_grid_get(light, (struct mz_pos){ x, y });
	return dark / (xs[1] - xs[0]) / (ys[1] - ys[0]);
}

/* Where the note has no checksum, decoration may lie on any pixel. But it never
 * darkens the whole of a position, unless that is an end. */
static bool
read_under_decoration(struct reading *reading, const struct mz_lattice *noted)
{
	struct mz_grid *grid = &reading->maze->grid;
	struct mz_text ends = reading->note.ends;
	struct mz_end end;

	if (!mz_lattice_sample(noted, reading->maze, reading->err))
		return false;
	foreach_pos (pos, grid->width, grid->height)
		if (darkness_of(reading, pos) < 1)
			mz_grid_set(grid, pos);
	while (next_end(&ends, &end)) {
		const struct mz_pos pos = mz_pos_of(end.node);

		if (!mz_grid_has(grid, pos))
			continue;
		for (unsigned dir = 0; dir < MZ_DIRS; dir++) {
			const struct mz_pos next = mz_step(pos, dir);

			if (!mz_is_cell(pos) && noted->corridor > noted->wall &&
			    mz_grid_has(grid, next) &&
			    darkness_of(reading, next) > MIN_WALL_DARKNESS)
				mz_grid_clear(grid, next);
		}
		mz_grid_set(grid, pos);
	}
	return ends_from_note_or_gaps(reading);
}

/* The note's widths do not account for every edge, so the image was resized,
 * given a margin or drawn on. */
static bool
read_despite_note(struct reading *reading)
{
	const struct mz_image_note *note = &reading->note;
	const struct mz_lattice *lattice = &reading->lattice;
	const struct mz_image *image = reading->image;
	struct mz_lattice noted = { &image->light,
		.size = { image->light.width, image->light.height } };

	/* With no changes to fit, the widths need only suit the size. */
	const bool is_drawn_on =
	    mz_lattice_try(&noted, note->wall, note->corridor) &&
	    lattice->wall + lattice->corridor < note->wall + note->corridor;

	if (is_drawn_on && !note->has_checksum &&
	    (!image->is_bitmap || note->corridor >= MIN_DOTTED_CORRIDOR))
		return read_under_decoration(reading, &noted);
	if (!is_drawn_on && is_undecorated(reading->maze))
		return mz_maze_gap_ends(reading->maze, true, reading->err);
	return mz_refuse(reading->err,
	    "the walls cannot be told from what is drawn over them, or the "
	    "image was resized unevenly" DRAW_AGAIN);
}

static bool
refuse_decorated(const struct reading *reading)
{
	if (reading->image->is_bitmap &&
	    reading->note.corridor < MZ_MIN_READABLE_CORRIDOR)
		return mz_refuse(reading->err,
		    "the route or marks hide the walls, in a PBM whose "
		    "corridors are under %u pixels wide" DRAW_AGAIN,
		    MZ_MIN_READABLE_CORRIDOR);
	return mz_refuse(reading->err,
	    "the image has a route, marks or words on it, and its walls fail "
	    "the checksum in its note, so it was edited or resized" DRAW_AGAIN);
}

/* Whether a route's dots have shut in the ends of a bitmap that has a pixel for
 * each position, and no checksum to tell. */
static bool
dots_block_ends(const struct reading *reading)
{
	const struct mz_grid *grid = &reading->maze->grid;
	struct mz_text ends = reading->note.ends;
	struct mz_end end;
	unsigned blocked = 0;

	while (next_end(&ends, &end)) {
		const struct mz_pos pos = mz_pos_of(end.node);

		if (mz_grid_has(grid, pos) &&
		    mz_is_cell(pos) != mz_grid_get(grid, pos) &&
		    mz_is_cell(pos) == (mz_grid_ways(grid, pos) != 0))
			blocked |= 1U << end.is_start;
	}
	return blocked == 3 && reading->image->is_bitmap &&
	    !reading->note.has_checksum && reading->note.corridor == 1;
}

static bool
read_with_note(struct reading *reading)
{
	const struct mz_image_note *note = &reading->note;
	struct mz_maze *maze = reading->maze;
	struct mz_lattice noted = reading->lattice;
	const bool fits = mz_lattice_try(&noted, note->wall, note->corridor);

	/* The checksum recognises a maze that was only enlarged or moved. */
	if (note->has_checksum || !fits) {
		if (!mz_lattice_find(&reading->lattice, maze, reading->err))
			return false;
		if (mz_image_note_matches(note, &maze->grid))
			return mz_image_note_ends(note, maze, reading->err);
	}
	if (note->decorated)
		return refuse_decorated(reading);
	if (!fits)
		return read_despite_note(reading);
	if (!mz_lattice_sample(&noted, maze, reading->err))
		return false;
	if (dots_block_ends(reading))
		return refuse_decorated(reading);
	return ends_from_note_or_gaps(reading);
}

bool
mz_read_exactly(
    const struct mz_image *image, struct mz_maze *maze, struct mz_error *err)
{
	struct reading reading = { image,
		mz_image_note_parse(mz_text_in(&image->note)), .maze = maze,
		.err = err };

	if (mz_sink_check(&image->note, err) && read_as_noted(&reading))
		return mz_image_note_ends(&reading.note, maze, err);
	if (err->status == MZ_OK &&
	    mz_lattice_init(&reading.lattice, &image->light, err)) {
		if (reading.note.wall > 0)
			read_with_note(&reading);
		else if (mz_lattice_find(&reading.lattice, maze, err))
			mz_maze_gap_ends(maze, true, err);
	}
	mz_free(reading.lattice.changes[MZ_X_AXIS].items);
	mz_free(reading.lattice.changes[MZ_Y_AXIS].items);
	return err->status == MZ_OK;
}

/* The origin may lie outside the image, since a shape's margin is not drawn. */
bool
mz_read_drawn(const struct mz_image *image, struct mz_image_note *note,
    struct mz_maze *maze, struct mz_error *err)
{
	struct mz_text text = mz_text_in(&image->note), digits;
	struct mz_lattice lattice;
	struct mz_point origin;
	struct mz_pos size;
	uint32_t checksum;

	if (!mz_text_take(&text, MZ_DRAWN_WORD) ||
	    !take_number(&text, &checksum) ||
	    !mz_parse_real(mz_text_word(&text), &origin.x) ||
	    !mz_parse_real(mz_text_word(&text), &origin.y) ||
	    !take_pair(&text, &size) ||
	    !(fabs(origin.x) + fabs(origin.y) < UINT32_MAX))
		return false;
	digits = mz_text_word(&text);
	if (digits.len == 0 ||
	    digits.len != ((uint64_t)size.x + 3) / 4 * size.y ||
	    mz_image_note_parse(text).wall == 0 ||
	    checksum != mz_pixels_checksum(&image->pixels) ||
	    !mz_grid_init(&maze->grid, size.x, size.y, err))
		return false;
	*note = mz_image_note_parse(text);
	foreach_pos (pos, size.x, size.y) {
		const char *row = digits.at + digits.len / size.y * pos.y;

		if ((unsigned)mz_hex_digit(row[pos.x / 4]) >> pos.x % 4 & 1)
			mz_grid_set(&maze->grid, pos);
	}
	lattice = (struct mz_lattice){ .wall = note->wall,
		.corridor = note->corridor };
	if (!mz_lattice_map(&lattice, origin, maze, err))
		return false;
	maze->picture.is_grid = true;
	return mz_image_note_ends(note, maze, err);
}
