/* The formats that list the walls of each cell: micromouse .maz files, the mms
 * simulator's .num files and pyamaze's CSV. All three fill a struct
 * mz_cell_list. */
#include "import/text/matrix.h"

bool
mz_cell_list_add(
    struct mz_cell_list *list, uint64_t column, uint64_t row, unsigned ways)
{
	const struct mz_listed_cell cell = { (uint32_t)column, (uint32_t)row,
		ways, (uint32_t)list->job->line };
	struct mz_error *err = list->job->err;

	if (column >= MZ_MAX_SIDE_CELLS || row >= MZ_MAX_SIDE_CELLS)
		return mz_refuse(err, "a cell is numbered past " MZ_SIDE_LIMIT);
	if (list->count == MZ_MAX_LISTED_CELLS)
		return mz_refuse(
		    err, "the list goes on past " MZ_LISTED_CELLS_LIMIT);
	list->width = MZ_MAX(list->width, cell.column + 1);
	list->height = MZ_MAX(list->height, cell.row + 1);
	return MZ_APPEND(list->cells, list->count, list->cap, err, cell);
}

static struct mz_pos
position(const struct mz_cell_list *list, size_t index)
{
	const struct mz_listed_cell *cell = &list->cells[index];

	return mz_cell_pos(cell->column,
	    list->upwards ? list->height - 1 - cell->row : cell->row);
}

/* The cell has a wall where a neighbour has none. Either may be at fault. */
static bool
refuse_disagreement(const struct mz_cell_list *list, size_t index)
{
	const struct mz_import *job = list->job;
	const struct mz_pos pos = position(list, index);
	const unsigned dir = mz_lowest_bit(
	    mz_grid_ways(&job->maze->grid, pos) ^ list->cells[index].ways);
	const struct mz_pos next = mz_step(mz_step(pos, dir), dir);
	const unsigned long place = list->cells[index].place;
	unsigned long other = place;

	for (size_t i = 0; i < list->count; i++)
		if (mz_pos_equals(position(list, i), next))
			other = list->cells[i].place;
	if (other == place)
		return mz_refuse(job->err,
		    "two cells on %s %lu disagree about the wall between them",
		    list->unit, place);
	return mz_refuse(job->err,
	    "%ss %lu and %lu disagree about the wall between two cells",
	    list->unit, MZ_MIN(place, other), MZ_MAX(place, other));
}

bool
mz_cell_list_build(struct mz_cell_list *list)
{
	const struct mz_import *job = list->job;
	struct mz_grid *grid = &job->maze->grid;

	if (list->count != (uint64_t)list->width * list->height)
		return mz_refuse(job->err,
		    "it lists %zu cells, for a maze of %lu by %lu", list->count,
		    (unsigned long)list->width, (unsigned long)list->height);
	if (!mz_grid_init(
		grid, 2 * list->width + 1, 2 * list->height + 1, job->err))
		return false;
	for (size_t i = 0; i < list->count; i++) {
		struct mz_pos pos = position(list, i);

		if (mz_grid_get(grid, pos))
			return mz_refuse(job->err, "%s %lu repeats a cell",
			    list->unit, (unsigned long)list->cells[i].place);
		mz_grid_set(grid, pos);
		for (unsigned dir = 0; dir < MZ_DIRS; dir++)
			if (list->cells[i].ways >> dir & 1)
				mz_grid_set(grid, mz_step(pos, dir));
	}
	for (size_t i = 0; i < list->count; i++)
		if (mz_grid_ways(grid, position(list, i)) !=
		    list->cells[i].ways)
			return refuse_disagreement(list, i);
	return true;
}

/* The micromouse .maz file: a byte for each cell, with a bit for each of its
 * walls. It goes up each column in turn, from the bottom left. */

#define CLASSIC_SIDE 16U
#define HALF_SIZE_SIDE 32U

/* The byte of a cell with walls on its south and west alone. */
#define SOUTH_WEST_CORNER (1 << MZ_SOUTH | 1 << MZ_WEST)

/* The left column has a wall on its west all the way up, and the bottom row one
 * on its south. No text has such bytes in just those places. */
static bool
has_outer_walls(struct mz_text bytes, size_t side)
{
	size_t missing = 0;

	for (size_t i = 0; i < side; i++)
		missing += (size_t) !((uint8_t)bytes.at[i] >> MZ_WEST & 1) +
		    (i * side < bytes.len &&
			!((uint8_t)bytes.at[i * side] >> MZ_SOUTH & 1));
	return missing <= MZ_MAX_GAPS;
}

/* Some programs keep flags of their own in the upper four bits. */
bool
mz_import_maz(struct mz_import *job)
{
	const size_t most = HALF_SIZE_SIDE * HALF_SIZE_SIDE;
	const struct mz_text bytes = mz_source_ahead(job->source, most + 1);
	const size_t side =
	    bytes.len > most / 2 ? HALF_SIZE_SIDE : CLASSIC_SIDE;
	const bool has_walls = bytes.len > side && has_outer_walls(bytes, side);
	struct mz_cell_list list = { job, "byte", .upwards = true };
	bool ok = true;

	job->claimed = has_walls && mz_has_byte(bytes, SOUTH_WEST_CORNER);
	for (size_t i = 0; job->claimed && i < bytes.len; i++)
		job->claimed = (uint8_t)bytes.at[i] <= MZ_ALL_WAYS;
	if (bytes.len != side * side)
		return mz_refuse(job->err,
		    "it has %s%zu bytes, and should have 256 or 1,024",
		    bytes.len > most ? "over " : "", MZ_MIN(bytes.len, most));
	if (!has_walls && job->options->from == NULL)
		return mz_refuse(job->err, "it has no outer wall");
	for (job->line = 0; ok && job->line < bytes.len; job->line++)
		ok = mz_cell_list_add(&list, job->line / side, job->line % side,
		    ~(unsigned)bytes.at[job->line] & MZ_ALL_WAYS);
	ok = ok && mz_cell_list_build(&list);
	mz_free(list.cells);
	return ok && mz_maze_gap_ends(job->maze, false, job->err) &&
	    mz_micromouse_ends(job->maze, job->err);
}

/* The two text formats have a line of six numbers for each cell. */

#define NOT_A_CELL "is not a cell and four sides of 0 or 1"

/* Takes off the next word, and any punctuation before it. */
static struct mz_text
take_word(struct mz_text *line)
{
	struct mz_text word = { line->at, 0 };

	while (line->len > 0) {
		const uint32_t code = mz_text_next(line);

		if (!mz_is_space(code) && !mz_is_one_of(code, ",;|\"'()"))
			word.len = (size_t)(line->at - word.at);
		else if (word.len > 0)
			break;
		else
			word.at = line->at;
	}
	return word;
}

/* The indexes of the numbers on each line. */
struct columns {
	size_t cell; /* of the first coordinate; the other comes next */
	size_t side[MZ_DIRS];
};

/* Reads a line of six numbers, with any punctuation between them: a cell's two
 * coordinates, and 0 or 1 for each of its sides, which become bits. */
static bool
parse_cell_line(struct mz_text line, const struct columns *columns,
    uint64_t cell[2], unsigned *sides)
{
	struct mz_text words[6];

	for (size_t i = 0; i < MZ_COUNT(words); i++)
		words[i] = take_word(&line);
	*sides = 0;
	for (unsigned dir = 0; dir < MZ_DIRS; dir++) {
		uint64_t bit;

		if (!mz_parse_digits(words[columns->side[dir]], &bit))
			bit = mz_field_symbol(words[columns->side[dir]]) - '0';
		if (bit > 1)
			return false;
		*sides |= (unsigned)bit << dir;
	}
	return mz_parse_digits(words[columns->cell], &cell[0]) &&
	    mz_parse_digits(words[columns->cell + 1], &cell[1]) &&
	    take_word(&line).len == 0;
}

/* The mms simulator's .num files: "X Y N E S W" for each cell, where 1 is a
 * wall and Y counts up from the bottom. */

#define MAX_MMS_TITLES 3U

/* A matrix has values from 0 to 3, so a maze with more cells a side than this
 * has coordinates that tell the two formats apart. */
#define MATRIX_VALUES 4U
#define MIN_SIDE_CELLS 3U

/* Whether the rows so far could not be a matrix's. The first cells of a list
 * differ in their first two numbers, which count up from 0 0. */
static bool
is_plainly_a_list(const struct mz_cell_list *list)
{
	const size_t side = MZ_MAX(list->width, list->height);

	if (side > MATRIX_VALUES)
		return list->count >= side;
	if (list->count < 4 || list->count > side * side ||
	    list->cells[0].column + list->cells[0].row > 0)
		return false;
	for (size_t i = 0; i < list->count; i++)
		for (size_t k = 0; k < i; k++)
			if (list->cells[i].column == list->cells[k].column &&
			    list->cells[i].row == list->cells[k].row)
				return false;
	return true;
}

static bool
take_mms_lines(struct mz_import *job, struct mz_cell_list *list)
{
	static const struct columns columns = { 0, { 2, 3, 4, 5 } };
	struct mz_text line;
	size_t titles = 0;
	uint64_t cell[2];
	unsigned walls;

	while (job->err->status == MZ_OK && mz_take_nonblank_line(job, &line))
		if (parse_cell_line(line, &columns, cell, &walls))
			mz_cell_list_add(
			    list, cell[0], cell[1], walls ^ MZ_ALL_WAYS);
		else if (!mz_is_fence(line) &&
		    (list->count > 0 || titles++ >= MAX_MMS_TITLES))
			mz_refuse_line(job, NOT_A_CELL);
	if (list->count == 0)
		return mz_refuse_line(job, NOT_A_CELL);
	return job->err->status == MZ_OK;
}

bool
mz_import_mms(struct mz_import *job)
{
	struct mz_cell_list list = { job, "line", .upwards = true };
	const bool ok = take_mms_lines(job, &list) && mz_cell_list_build(&list);

	/* With --wall-char or --open-char, a small file is likelier to be a
	 * matrix. */
	job->claimed |= ((ok && list.count > 1) || is_plainly_a_list(&list)) &&
	    (MZ_MAX(list.width, list.height) > MATRIX_VALUES ||
		!(job->options->wall_given || job->options->open_given));
	mz_free(list.cells);
	if (ok && job->options->from == NULL &&
	    MZ_MIN(list.width, list.height) < MIN_SIDE_CELLS) {
		mz_offer_format(job, "if it is whole");
		return mz_refuse(job->err,
		    "it stops on line %lu after only %lu by %lu cells, so it "
		    "may be cut short",
		    job->line, (unsigned long)list.width,
		    (unsigned long)list.height);
	}
	return ok && mz_maze_gap_ends(job->maze, false, job->err) &&
	    mz_micromouse_ends(job->maze, job->err);
}

/* pyamaze's CSV: a cell as "(ROW, COLUMN)" from 1, and E, W, N and S, where 1
 * is open. Its mazes run from the bottom-right cell to the top-left. */

#define MAX_LINES_ABOVE_HEADING 5U

/* Returns the direction that a heading names, or else MZ_DIRS. */
static unsigned
direction_of(struct mz_text word)
{
	static const char *const names[MZ_DIRS][2] = { { "n", "north" },
		{ "e", "east" }, { "s", "south" }, { "w", "west" } };
	unsigned dir = 0;

	while (dir < MZ_DIRS && !mz_text_is_any_case(word, names[dir][0]) &&
	    !mz_text_is_any_case(word, names[dir][1]))
		dir++;
	return dir;
}

/* The five headings may come in any order and case. */
static bool
parse_heading(struct mz_text line, struct columns *columns)
{
	unsigned seen = 0; /* a bit for each side, and then one for the cell */
	size_t place = 0;

	for (struct mz_text word; (word = take_word(&line)).len > 0;) {
		const unsigned dir = direction_of(word);

		if (seen >> dir & 1 ||
		    (dir == MZ_DIRS && !mz_text_is_any_case(word, "cell")))
			return false;
		seen |= 1U << dir;
		*(dir < MZ_DIRS ? &columns->side[dir] : &columns->cell) = place;
		place += dir < MZ_DIRS ? 1 : 2;
	}
	return place == 6;
}

static bool
take_pyamaze_lines(struct mz_import *job, struct mz_cell_list *list)
{
	struct columns columns = { 0 };
	struct mz_text line;

	for (size_t titles = 0; !mz_take_nonblank_line(job, &line) ||
	     !parse_heading(line, &columns);
	     titles++)
		if (titles == MAX_LINES_ABOVE_HEADING)
			return mz_refuse(
			    job->err, "it does not begin with 'cell,E,W,N,S'");
	job->claimed = true;
	mz_source_forget(job->source);
	while (mz_take_nonblank_line(job, &line)) {
		struct mz_text rest = line;
		uint64_t cell[2];
		unsigned ways;

		if (mz_is_fence(line) || take_word(&rest).len == 0)
			continue;
		if (!parse_cell_line(line, &columns, cell, &ways))
			return mz_refuse_line(job, NOT_A_CELL);
		if (cell[0] == 0 || cell[1] == 0)
			return mz_refuse_line(job, "has a cell numbered 0");
		if (!mz_cell_list_add(list, cell[1] - 1, cell[0] - 1, ways))
			return false;
	}
	return true;
}

bool
mz_import_pyamaze(struct mz_import *job)
{
	struct mz_maze *maze = job->maze;
	struct mz_cell_list list = { job, .unit = "line" };
	const bool ok =
	    take_pyamaze_lines(job, &list) && mz_cell_list_build(&list);
	mz_free(list.cells);
	if (!ok || list.width == 0)
		return ok;
	mz_maze_set_start(
	    maze, mz_node_at(mz_cell_pos(list.width - 1, list.height - 1)));
	return mz_maze_add_goal(maze, mz_node_at(mz_cell_pos(0, 0)), job->err);
}
