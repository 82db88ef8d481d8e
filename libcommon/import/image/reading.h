/* import/image/reading.h: one way of reading a picture as a maze, and the
 * readers that propose them to the judge. */
#ifndef MZ_IMPORT_IMAGE_READING_H
#define MZ_IMPORT_IMAGE_READING_H

#include "import/image/subject.h"
#include "maze/maze.h"

/* An end that is given in pixels may be this many pitches from open floor. */
#define MZ_REACH_IN_PITCHES 1.5

/* An outer wall with more gaps than this encloses nothing. */
#define MZ_MAX_READING_GAPS 8U

/* A clean maze has up to this share of its ink unexplained or left out. */
#define MZ_SLIGHT_MISFIT 0.03

enum mz_reading_kind {
	MZ_NO_READING,
	MZ_THIN_WALLS,	/* lines between the cells of a square grid */
	MZ_THICK_WALLS, /* the same, but wide enough to have an inside */
	MZ_BLOCKS,	/* squares of one size, each wall or floor */
	MZ_DRAWING,	/* walls of any shape, with a position for each pixel */
	MZ_ROBOT_MAP	/* an occupancy map, in which grey is unexplored */
};

/* Starts out zeroed. Sizes and places are in pixels. */
struct mz_reading {
	enum mz_reading_kind kind;
	struct mz_maze maze; /* with its map */
	struct mz_wall_color color;
	struct mz_box box;
	double pitch, thickness;

	/* The likelier start comes first. The count may be past the array. */
	struct mz_pos gaps[MZ_MAX_READING_GAPS];
	size_t gap_count;
	bool has_covered_gap; /* by a stroke or art in the walls' ink */

	/* The picture shows no outer wall, on some side at least. */
	bool is_unwalled;

	/* Its walls go on beyond its outer one. */
	bool is_part;

	/* What the pixels say against the reading: the shares of its cells that
	 * have ink which it does not explain, and of the core's ink that lies
	 * outside it, and the positions that nothing settles. */
	double unexplained, left_out;
	uint64_t doubts;

	/* These lie across passages, and may be walls in a fainter ink. */
	uint64_t faint_strokes;

	/* It has a gap or a mark, even if no ends came of that. */
	bool has_sign_of_end;
	const char *ends; /* how they were found; NULL if by their colours */
	enum mz_hue start_hue, goal_hue;

	/* The judge sets these. */
	double connected; /* the share of the floor in its largest piece */
	double attached;  /* the share of the walls that reach its edge */
	double score;	  /* from 0 to 1 */
	double outline;	  /* the length of the floor's */
	double merit;	  /* by which readings are compared */
};

static inline bool
mz_is_square(const struct mz_reading *reading)
{
	return reading->kind >= MZ_THIN_WALLS && reading->kind <= MZ_BLOCKS;
}

struct mz_judge;

/* Has the readers propose to a judge. The best reading's map, pitch and
 * thickness come back in the pixels of the whole picture. */
bool mz_search_picture(const struct mz_pixels *whole, struct mz_judge *judge,
    struct mz_error *err);

/* Each proposes what it finds among the subject's chosen blobs. They fail only
 * for want of memory. */
bool mz_propose_squares(const struct mz_subject *subject,
    struct mz_judge *judge, struct mz_error *err);
bool mz_propose_drawing(const struct mz_subject *subject,
    struct mz_judge *judge, struct mz_error *err);

/* Proposes blocks that fill the whole picture, and need no outer wall. */
bool mz_propose_map(const struct mz_subject *subject, struct mz_judge *judge,
    struct mz_error *err);

/* Replaces the reading if the picture is a robot's map. */
bool mz_read_robot_map(const struct mz_pixels *pixels,
    struct mz_reading *reading, struct mz_error *err);

/* Gives the reading's maze the ends that a person would see, if it has any. */
bool mz_find_ends(struct mz_reading *reading, const struct mz_subject *subject,
    struct mz_error *err);

#endif
