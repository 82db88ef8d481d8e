#include "import/image/reading.h"

#include "maze/moves.h"

#define DRAW_AGAIN "; draw it again from its save"

/* With a note that has no checksum, a bitmap's dots and symbols can fill a
 * position of a narrower corridor than this. An end's disc lightens the walls
 * beside it, but leaves over MIN_WALL_DARKNESS of their pixels dark. */
#define MIN_DOTTED_CORRIDOR 5U
#define MIN_WALL_DARKNESS 0.55

/* A cell with its walls is this many positions across. */
#define CELL_POSITIONS 3U

struct reading {
	const struct mz_image *image;
	const struct mz_image_note *note;
	struct mz_maze *maze;
	struct mz_error *err;

	/* A row for each axis, set at each column or row of the image that
	 * differs from the one before. */
	struct mz_grid changes;
};

/* A whole-number enlargement of a maze, in pixels. */
struct lattice {
	uint32_t wall, corridor;
	uint32_t size[MZ_AXIS_COUNT], from[MZ_AXIS_COUNT];
};

/* Returns how far from the maze's corner a row or column begins. */
static double
edge_of(const struct lattice *lattice, uint32_t line)
{
	return line / 2 * ((double)lattice->wall + lattice->corridor) +
	    line % 2 * lattice->wall;
}

/* Replaces the maze with one of this size that is all wall, and its map. */
static bool
lay_out(struct reading *reading, const struct lattice *lattice,
    struct mz_point origin, struct mz_pos size)
{
	struct mz_picture_map *map = &reading->maze->picture;

	mz_grid_free(&reading->maze->grid);
	if (!mz_grid_init(&reading->maze->grid, size.x, size.y, reading->err) ||
	    !mz_picture_map_init(map, size.x, size.y, reading->err))
		return false;
	for (uint32_t x = 0; x <= size.x; x++)
		map->column_edges[x] = origin.x + edge_of(lattice, x);
	for (uint32_t y = 0; y <= size.y; y++)
		map->row_edges[y] = origin.y + edge_of(lattice, y);
	map->is_grid = edge_of(lattice, 2) > 2 || reading->note->digits.len > 0;
	map->reach = MZ_REACH_IN_PITCHES * edge_of(lattice, 2);
	return true;
}

/* Replaces the maze with one made from the top-left pixel of each position. */
static bool
sample(struct reading *reading, const struct lattice *lattice)
{
	const struct mz_point origin = { lattice->from[0], lattice->from[1] };
	const uint32_t pitch = lattice->wall + lattice->corridor;
	const struct mz_pos size = { lattice->size[0] / pitch * 2 +
		    (lattice->size[0] % pitch > 0),
		lattice->size[1] / pitch * 2 + (lattice->size[1] % pitch > 0) };
	const struct mz_picture_map *map = &reading->maze->picture;

	if (!lay_out(reading, lattice, origin, size))
		return false;
	for (uint32_t y = 0; y < size.y; y++) {
		const uint64_t *row = mz_grid_row(
		    &reading->image->light, (uint32_t)map->row_edges[y]);
		uint64_t *to = mz_grid_row(&reading->maze->grid, y);

		for (uint32_t x = 0; x < size.x; x++)
			to[x / 64] |= (uint64_t)mz_bit(
					  row, (uint32_t)map->column_edges[x])
			    << x % 64;
	}
	return true;
}

static bool
find_changes(struct reading *reading)
{
	const struct mz_grid *light = &reading->image->light;
	struct mz_grid *changes = &reading->changes;
	uint64_t *columns;

	if (!mz_grid_init(changes, MZ_MAX(light->width, light->height),
		MZ_AXIS_COUNT, reading->err))
		return false;
	columns = mz_grid_row(changes, MZ_X_AXIS);
	for (uint32_t y = 0; y < light->height; y++) {
		const uint64_t *row = mz_grid_row(light, y);

		for (size_t i = 0; i < light->stride; i++)
			columns[i] |=
			    row[i] ^ mz_grid_around(light, row + i).west;
		if (memcmp(row, row - light->stride,
			light->stride * sizeof *row) != 0)
			mz_grid_set(changes, (struct mz_pos){ y, MZ_Y_AXIS });
	}
	return true;
}

/* Returns the next change past `at`, counted from the lattice's corner, or its
 * size if there is none. */
static uint32_t
next_change(const struct reading *reading, const struct lattice *lattice,
    unsigned axis, uint32_t at)
{
	const uint64_t *changes = mz_grid_row(&reading->changes, axis);

	while (++at < lattice->size[axis])
		if (mz_bit(changes, lattice->from[axis] + at))
			return at;
	return lattice->size[axis];
}

/* Whether a wall and a corridor meet so far from the corner. */
static bool
is_edge(const struct lattice *lattice, uint32_t at)
{
	const uint32_t phase = at % (lattice->wall + lattice->corridor);

	return phase == 0 || phase == lattice->wall;
}

static bool
fits_changes(const struct reading *reading, const struct lattice *lattice)
{
	for (unsigned axis = 0; axis < MZ_AXIS_COUNT; axis++)
		for (uint32_t at = 0; at < lattice->size[axis];) {
			at = next_change(reading, lattice, axis, at);
			if (!is_edge(lattice, at))
				return false;
		}
	return true;
}

/* Counts the dark pixels in a line of the image that runs along `axis`. */
static uint32_t
count_dark(const struct reading *reading, const struct lattice *lattice,
    unsigned axis, uint32_t line)
{
	const uint32_t from = lattice->from[axis];
	uint32_t dark = 0;

	for (uint32_t i = from; i < from + lattice->size[axis]; i++)
		dark += !mz_grid_get(&reading->image->light,
		    axis == MZ_X_AXIS ? (struct mz_pos){ i, line } :
					(struct mz_pos){ line, i });
	return dark;
}

/* White space is a margin only around an outer wall, which has two sides each
 * way and is at least two thirds dark. Around scattered obstacles it is floor,
 * and cutting it off would change the maze. */
static struct lattice
without_margin(const struct reading *reading, const struct lattice *whole)
{
	struct lattice inner = *whole;
	uint32_t dark = 0;

	for (unsigned axis = 0; axis < MZ_AXIS_COUNT; axis++) {
		const uint64_t *changes = mz_grid_row(&reading->changes, axis);
		uint32_t end = whole->size[axis];

		if (count_dark(reading, whole, !axis, 0) == 0)
			inner.from[axis] = next_change(reading, whole, axis, 0);
		if (count_dark(reading, whole, !axis, end - 1) == 0)
			while (
			    end > inner.from[axis] && !mz_bit(changes, --end))
				continue;
		inner.size[axis] = end - inner.from[axis];
		if (next_change(reading, &inner, axis,
			next_change(reading, &inner, axis, 0)) ==
		    inner.size[axis])
			return *whole;
	}
	for (unsigned axis = 0; axis < MZ_AXIS_COUNT; axis++)
		dark += count_dark(reading, &inner, !axis, inner.from[axis]) +
		    count_dark(reading, &inner, !axis,
			inner.from[axis] + inner.size[axis] - 1);
	return 3 * dark < 4 * (inner.size[0] + inner.size[1]) ? *whole : inner;
}

static uint32_t
gcd(uint32_t a, uint32_t b)
{
	while (b > 0) {
		uint32_t rest = a % b;

		a = b;
		b = rest;
	}
	return a;
}

/* Tries the widths of the outer wall and the first corridor, if there is more
 * than one cell. If the rest of the image does not fit those, both widths
 * become the greatest common divisor of all the changes. At worst each pixel is
 * a position. */
static void
find_widths(const struct reading *reading, struct lattice *lattice)
{
	uint32_t firsts[2] = { UINT32_MAX, UINT32_MAX };
	uint32_t counts[MZ_AXIS_COUNT] = { 0 }, square = 0;

	for (unsigned axis = 0; axis < MZ_AXIS_COUNT; axis++)
		for (uint32_t at = 0; at < lattice->size[axis];
		     counts[axis]++) {
			at = next_change(reading, lattice, axis, at);
			square = gcd(at, square);
			if (counts[axis] < MZ_COUNT(firsts))
				firsts[counts[axis]] =
				    MZ_MIN(firsts[counts[axis]], at);
		}
	lattice->wall = firsts[0];
	lattice->corridor = firsts[1] - firsts[0];
	if (MZ_MIN(counts[0], counts[1]) >= CELL_POSITIONS &&
	    MZ_MAX(counts[0], counts[1]) > CELL_POSITIONS &&
	    fits_changes(reading, lattice))
		return;
	if (MZ_MIN(lattice->size[0], lattice->size[1]) <
	    CELL_POSITIONS * square)
		square = 1;
	lattice->wall = lattice->corridor = square;
}

/* Reads the walls that the note itself holds. */
static bool
read_digits(struct reading *reading, const struct lattice *noted)
{
	const struct mz_image_note *note = reading->note;
	const struct mz_text digits = note->digits;

	if (!lay_out(reading, noted, note->origin, note->size))
		return false;
	foreach_pos (pos, note->size.x, note->size.y) {
		const char *row = digits.at + digits.len / note->size.y * pos.y;

		if ((unsigned)mz_hex_digit(row[pos.x / 4]) >> pos.x % 4 & 1)
			mz_grid_set(&reading->maze->grid, pos);
	}
	return true;
}

/* Whether the maze is where the note says, with the walls that it says. A plain
 * image that has grown may have had more maze drawn on it. */
static bool
read_as_noted(struct reading *reading, struct lattice noted)
{
	const struct mz_image_note *note = reading->note;
	const double from[] = { note->origin.x, note->origin.y };
	const double size[] = { edge_of(&noted, note->size.x),
		edge_of(&noted, note->size.y) };

	if (note->digits.len > 0)
		return read_digits(reading, &noted);
	for (unsigned axis = 0; axis < MZ_AXIS_COUNT; axis++) {
		if (size[axis] == 0 || from[axis] < 0 ||
		    from[axis] + size[axis] > noted.size[axis] ||
		    (!note->decorated && size[axis] < noted.size[axis]))
			return false;
		noted.from[axis] = (uint32_t)from[axis];
		noted.size[axis] = (uint32_t)size[axis];
	}
	return sample(reading, &noted) &&
	    mz_image_note_matches(note, &reading->maze->grid);
}

/* In an image that may have been edited, the gaps stand in for lost ends. */
static bool
ends_from_note_or_gaps(struct reading *reading)
{
	if (!mz_image_note_ends(reading->note, reading->maze, reading->err))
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
read_under_decoration(struct reading *reading, const struct lattice *noted)
{
	struct mz_grid *grid = &reading->maze->grid;
	struct mz_text ends = reading->note->ends;
	struct mz_end end;

	if (!sample(reading, noted))
		return false;
	foreach_pos (pos, grid->width, grid->height)
		if (darkness_of(reading, pos) < 1)
			mz_grid_set(grid, pos);
	while (mz_take_noted_end(&ends, &end)) {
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
read_despite_note(struct reading *reading, const struct lattice *noted,
    const struct lattice *found)
{
	const struct mz_image_note *note = reading->note;
	const bool is_drawn_on = is_edge(noted, noted->size[0]) &&
	    is_edge(noted, noted->size[1]) &&
	    edge_of(found, 2) < edge_of(noted, 2);

	if (is_drawn_on && !note->has_checksum &&
	    (!reading->image->is_bitmap ||
		note->corridor >= MIN_DOTTED_CORRIDOR))
		return read_under_decoration(reading, noted);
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
	    reading->note->corridor < MZ_MIN_READABLE_CORRIDOR)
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
	struct mz_text ends = reading->note->ends;
	struct mz_end end;
	unsigned blocked = 0;

	while (mz_take_noted_end(&ends, &end)) {
		const struct mz_pos pos = mz_pos_of(end.node);

		if (mz_grid_has(grid, pos) &&
		    mz_is_cell(pos) != mz_grid_get(grid, pos) &&
		    mz_is_cell(pos) == (mz_grid_ways(grid, pos) != 0))
			blocked |= 1U << end.is_start;
	}
	return blocked == 3 && reading->image->is_bitmap &&
	    !reading->note->has_checksum && reading->note->corridor == 1;
}

static bool
read_from_pixels(struct reading *reading, const struct lattice *noted)
{
	const struct mz_image_note *note = reading->note;
	struct lattice found = without_margin(reading, noted);
	struct mz_maze *maze = reading->maze;
	const bool fits = note->wall > 0 && fits_changes(reading, noted);

	find_widths(reading, &found);
	if ((note->has_checksum || !fits) && !sample(reading, &found))
		return false;
	if (note->wall == 0)
		return mz_maze_gap_ends(maze, true, reading->err);

	/* The checksum recognises a maze that was only enlarged or moved. */
	if (mz_image_note_matches(note, &maze->grid))
		return mz_image_note_ends(note, maze, reading->err);
	if (note->decorated)
		return refuse_decorated(reading);
	if (!fits)
		return read_despite_note(reading, noted, &found);
	if (!sample(reading, noted))
		return false;
	return dots_block_ends(reading) ? refuse_decorated(reading) :
					  ends_from_note_or_gaps(reading);
}

bool
mz_read_exactly(const struct mz_image *image, const struct mz_image_note *note,
    struct mz_maze *maze, struct mz_error *err)
{
	struct reading reading = { image, note, maze, .err = err };
	const struct lattice noted = { note->wall, note->corridor,
		.size = { image->light.width, image->light.height } };

	if (mz_sink_check(&image->note, err) && read_as_noted(&reading, noted))
		return mz_image_note_ends(note, maze, err);
	if (err->status == MZ_OK && find_changes(&reading))
		read_from_pixels(&reading, &noted);
	mz_grid_free(&reading.changes);
	return err->status == MZ_OK;
}
