/* Finds the edges of the walls along scanlines. A wall is a peak in its ink,
 * whatever its height, so that walls may fade and a border may be bold. */
#include "import/image/square.h"

/* Scanlines to a pitch. Below FINE_PITCH pixels, they sample a pixel twice. */
#define LINES_PER_PITCH 4
#define FINE_PITCH 8
#define STRAIGHT_SAMPLES 8U

/* Along a mesh, two scanlines run this share of a pitch from the middles of the
 * cells, where they graze no wall. */
#define OFF_MIDDLE 0.12

/* The strength of the inner walls is this quantile of a lattice of samples over
 * this share of the frame, if that stands out from the floor by this much. */
#define INNER_SAMPLES 80U
#define INNER_SHARE 0.8
#define WALLS_QUANTILE 0.97
#define MIN_FAINT_WALL 12

/* A peak has the first share of that strength. It counts in full from the
 * second, and below that by its square, so ruled paper counts for little. */
#define MIN_HEIGHT 0.3
#define FULL_HEIGHT 0.8

/* Most scanlines cross corridors the short way, so this low quantile of the
 * distances between walls is the rough pitch. */
#define PITCH_QUANTILE 0.3

/* The lattice is skewed, or it could meet only the corridors. */
static int
inner_level(const struct mz_ink *ink, const struct mz_maze_frame *frame)
{
	const double width = frame->to[MZ_X_AXIS] - frame->from[MZ_X_AXIS];
	const double height = frame->to[MZ_Y_AXIS] - frame->from[MZ_Y_AXIS];
	struct mz_histogram strengths = { 0 };
	int floor, walls;

	foreach_pos (at, INNER_SAMPLES, INNER_SAMPLES) {
		const double x =
		    (at.x + (double)at.y / INNER_SAMPLES) / INNER_SAMPLES;
		const double y =
		    (at.y + (double)at.x / INNER_SAMPLES) / INNER_SAMPLES;
		const struct mz_point point = mz_frame_point(frame, MZ_X_AXIS,
		    width * (0.5 + INNER_SHARE * (x - 0.5)),
		    height * (0.5 + INNER_SHARE * (y - 0.5)));

		mz_histogram_add(
		    &strengths, mz_plane_under(&ink->walls, point), 1);
	}
	floor = (int)mz_histogram_median(&strengths);
	walls = (int)mz_histogram_quantile(&strengths, WALLS_QUANTILE);
	if (walls < floor + MIN_FAINT_WALL || floor > ink->threshold)
		return MZ_MAX(ink->color.level, 1);
	return MZ_MIN(walls - floor, MZ_MAX(ink->color.level, 1));
}

struct scanner {
	struct mz_edges *edges;
	const struct mz_subject *subject;
	const struct mz_maze_frame *frame;
	enum mz_axis axis;
	double step;

	/* The samples are from 1 to before `end`, with a 0 on each side. */
	uint8_t *line;
	size_t end;
};

/* Adds the place, one way from a peak, where the scanline falls to a level. */
static void
add_edge(const struct scanner *scanner, struct mz_edge edge, size_t peak,
    double level)
{
	struct mz_edges *edges = scanner->edges;
	const uint8_t *at = scanner->line + peak;
	const int way = edge.enters ? -1 : 1;

	while (at[way] > level)
		at += way;
	edge.along = (float)(0.5 +
	    scanner->step *
		((double)(at - scanner->line - 1) +
		    way * (*at - level) / (*at - at[way])));
	(void)MZ_APPEND(edges->items, edges->count, edges->cap,
	    scanner->subject->err, edge);
}

/* The frame is as good as straight for a few samples at a time. */
static void
sample_line(const struct scanner *scanner, double across)
{
	const struct mz_plane *walls = &scanner->subject->ink.walls;
	struct mz_point to =
	    mz_frame_point(scanner->frame, scanner->axis, 0.5, across);

	for (size_t i = 0; i + 1 < scanner->end; i += STRAIGHT_SAMPLES) {
		const struct mz_point from = to;

		to = mz_frame_point(scanner->frame, scanner->axis,
		    (double)(i + STRAIGHT_SAMPLES) * scanner->step + 0.5,
		    across);
		for (unsigned k = 0;
		     k < STRAIGHT_SAMPLES && i + k + 1 < scanner->end; k++)
			scanner->line[i + k + 1] = mz_plane_bilinear(walls,
			    mz_towards(from, to, (double)k / STRAIGHT_SAMPLES));
	}
}

/* A peak has its edges at half its height. An outer wall may be thicker than
 * the rest, so the first and the last edge are left out. */
static void
scan(const struct scanner *scanner, double across)
{
	struct mz_edges *edges = scanner->edges;
	const size_t first = edges->count;
	const uint8_t *line = scanner->line;
	size_t peak = 0;
	int low = 0;

	sample_line(scanner, across);
	for (size_t i = 1; i <= scanner->end; i++) {
		if (peak == 0 && line[i] < low + MIN_HEIGHT * edges->level) {
			low = MZ_MIN(low, line[i]);
		} else if (peak == 0 || line[i] > line[peak]) {
			peak = i;
		} else if (2 * line[i] <= line[peak] + low) {
			const double half = (line[peak] + low) / 2.0;
			const double share = MZ_MIN(
			    (line[peak] - low) / (FULL_HEIGHT * edges->level),
			    1);
			struct mz_edge edge = { 0, (float)across,
				(float)(share * share), true };

			if (edges->count > first)
				add_edge(scanner, edge, peak, half);
			edge.enters = false;
			add_edge(scanner, edge, peak, half);
			peak = 0;
			low = line[i];
		}
	}
	edges->count -= edges->count > first;
}

bool
mz_scan_frame(struct mz_edges *edges, const struct mz_subject *subject,
    const struct mz_maze_frame *frame, enum mz_axis axis)
{
	const double pitch = edges->rough_pitch;
	const uint32_t apart = (uint32_t)pitch / LINES_PER_PITCH + 1;
	struct scanner scanner = { edges, subject, frame, axis,
		.step = pitch < FINE_PITCH ? 0.5 : 1 };

	edges->count = 0;
	edges->length = frame->to[axis] - frame->from[axis];
	edges->breadth = frame->to[!axis] - frame->from[!axis];
	scanner.end = (size_t)(edges->length / scanner.step) + 2;
	scanner.line = mz_alloc(scanner.end + 1, 1, subject->err);
	if (scanner.line == NULL)
		return false;
	if (frame->mesh.points == NULL)
		for (uint32_t line = apart / 2; line < edges->breadth;
		     line += apart)
			scan(&scanner, line + 0.5);
	else
		for (uint32_t cell = 0; (cell + 0.5) * pitch < edges->breadth;
		     cell++) {
			scan(&scanner, (cell + OFF_MIDDLE) * pitch);
			scan(&scanner, (cell + 1 - OFF_MIDDLE) * pitch);
		}
	mz_free(scanner.line);
	return subject->err->status == MZ_OK;
}

/* The subject's pitch is that of its bold ink alone, so faint walls need theirs
 * measured. */
bool
mz_find_edges(struct mz_edges *edges, const struct mz_subject *subject,
    const struct mz_maze_frame *frame, enum mz_axis axis)
{
	const struct mz_ink *ink = &subject->ink;
	const int level = inner_level(ink, frame);
	const bool is_faint = level < ink->threshold + ink->grain;
	struct mz_histogram pitches = { 0 };

	edges->level = level;
	edges->rough_pitch =
	    is_faint ? 2 * FINE_PITCH : mz_subject_pitch(subject);
	if (!mz_scan_frame(edges, subject, frame, axis))
		return false;
	for (size_t i = 2; is_faint && i < edges->count; i++)
		if (edges->items[i].across == edges->items[i - 2].across)
			mz_histogram_add(&pitches,
			    (uint32_t)MZ_MAX(edges->items[i].along -
				    edges->items[i - 2].along,
				0),
			    1);
	if (is_faint)
		edges->rough_pitch =
		    MZ_MAX(mz_histogram_quantile(&pitches, PITCH_QUANTILE),
			FINE_PITCH);
	edges->sums =
	    mz_alloc(2 * ((uint64_t)(edges->length / MZ_TILE_LENGTH) + 1),
		sizeof *edges->sums, subject->err);
	return edges->sums != NULL;
}
