/* import/image/reading.h: one way of reading a picture as a maze, and the
 * readers that propose them to the judge. */
#ifndef MZ_IMPORT_IMAGE_READING_H
#define MZ_IMPORT_IMAGE_READING_H

#include "codec/image.h"
#include "import/image/subject.h"
#include "import/importer.h"

/* An end that is given in pixels may be this many pitches from open floor. */
#define MZ_REACH_IN_PITCHES 1.5

/* An outer wall with more gaps than this encloses nothing. */
#define MZ_LISTED_GAPS 8U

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

struct mz_found_mark {
	struct mz_point middle;
	double radius;	 /* of its blob, or 0 */
	double strength; /* 1 if it is just plain to see, and more if bolder */
	struct mz_pos pos; /* the position that it marks */
	enum mz_hue hue;
	bool is_outside; /* beside the gap at `pos` */
};

/* Only the strongest marks are listed, and in that order. */
#define MZ_LISTED_MARKS 16U

struct mz_marks {
	struct mz_found_mark items[MZ_LISTED_MARKS + 1];
	size_t count;

	/* 1 for a hue that the whole picture has only in one dot. */
	uint32_t dots[MZ_HUES];
};

/* Starts out zeroed. Sizes and places are in pixels. */
struct mz_reading {
	enum mz_reading_kind kind;
	struct mz_maze maze; /* with its map */
	struct mz_wall_color color;
	struct mz_box box;
	double pitch, thickness;

	/* The likelier start comes first. The count may be past the array. */
	struct mz_pos gaps[MZ_LISTED_GAPS];
	size_t gap_count;
	bool has_covered_gap; /* by a stroke or art in the walls' ink */

	/* The picture shows no outer wall, on some side at least. */
	bool is_unwalled;

	/* Most of its outer wall has no floor beyond it. */
	bool is_sunken;

	/* Its walls go on beyond its outer one. */
	bool is_part;

	/* What the pixels say against the reading: the shares of its cells that
	 * have ink which it does not explain, and of the core's ink that lies
	 * outside it, and the positions that nothing settles. */
	double unexplained, left_out;
	uint64_t doubts;

	/* Some of its walls cannot be told from the grain. */
	bool is_faint;

	struct mz_marks marks;
	const char *ends; /* how they were found; NULL if by their colours */
	enum mz_hue start_hue, goal_hue;

	/* These last only until the reading has been judged. */
	const struct mz_subject *subject;
	struct mz_plane classes; /* of a grid's positions: see square.h */
	struct mz_plane strokes; /* the strength of any across each passage */
	int usual_wall; /* the strength of the stroke of an inner one */
	double misfits; /* positions whose ink the grid does not explain */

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

/* Returns the whole number by which the picture may be reduced. */
uint32_t mz_choose_reduction(const struct mz_pixels *whole);

/* Has the readers propose to a judge. The best reading's map, pitch and
 * thickness come back in the pixels of the whole picture. */
bool mz_search_picture(const struct mz_pixels *whole, struct mz_judge *judge,
    struct mz_error *err);

/* These propose what they find among the subject's chosen blobs. They fail only
 * for want of memory, and leave that in judge->err. */
void mz_propose_grids(const struct mz_subject *subject, struct mz_judge *judge);
void mz_propose_drawing(
    const struct mz_subject *subject, struct mz_judge *judge);

/* Proposes blocks that fill the whole picture, and need no outer wall. */
void mz_propose_map(const struct mz_subject *subject, struct mz_judge *judge);

/* Replaces the reading if the picture is a robot's map. */
bool mz_read_robot_map(const struct mz_pixels *pixels,
    struct mz_reading *reading, struct mz_error *err);

/* Gives the reading's maze the ends that a person would see, if it has any. */
void mz_find_ends(struct mz_reading *reading);

/* Lists the dots, rings, arrows, words and pictures that stand on the maze's
 * floor, or beside a gap. */
void mz_find_marks(struct mz_reading *reading);

/* judge.c: scores each reading that is proposed by how much of the picture it
 * explains and how like a maze it is, and keeps the best. */

enum mz_sought {
	MZ_GRIDS_AND_DRAWINGS,
	MZ_DRAWINGS,
	MZ_BARE_DRAWINGS /* with walls as they are, and any floor within them */
};

/* Starts out zeroed, but for `search`. The caller frees best.maze. */
struct mz_judge {
	enum mz_sought search;
	struct mz_error *err; /* mz_search_picture() sets this */
	struct mz_reading best;
	bool has_second_maze;

	/* Nothing better is to be expected from the same core. */
	bool is_sure;

	/* The ends of the last good grid, even if it was rejected. */
	struct mz_point grid_ends[2];
	bool has_grid_ends;

	/* A copy of the largest clean grid, which owns nothing. */
	struct mz_reading clean;

	/* Of the readings that were rejected: the best, and the largest. */
	double rival_merit, rival_outline;
	bool is_rival_light;
	const char *fault;  /* why it cannot stand, or NULL */
	bool has_corridors; /* whatever else is wrong with it */
	double fault_extent;
};

/* Whether to stop proposing, because the judge is sure or memory ran out. */
static inline bool
mz_has_heard_enough(const struct mz_judge *judge)
{
	return judge->is_sure || judge->err->status != MZ_OK;
}

/* Finds the reading's ends and weighs it. The judge may take its maze, and
 * leave a zeroed one. */
void mz_judge_reading(struct mz_judge *judge, struct mz_reading *reading);

/* Refuses, with the cause, unless the judge has one maze. */
bool mz_judge_verdict(const struct mz_judge *judge, struct mz_error *err);

/* note.c: the note in our own images, which codec/image.h describes. */

/* Its texts are borrowed from the image. */
struct mz_image_note {
	uint32_t wall, corridor; /* both are 0 if there is no note */
	struct mz_text ends;

	/* The first release wrote none of these. */
	bool has_checksum, decorated, layered;
	uint32_t checksum;
	struct mz_pos size;
	struct mz_point origin; /* outside the image if a shape has no margin */
	struct mz_text digits;	/* the walls, in a note with MZ_DRAWN_WORD */
};

struct mz_image_note mz_image_note_parse(const struct mz_image *image);

/* Whether the note's size and checksum are those of the grid. */
bool mz_image_note_matches(
    const struct mz_image_note *note, const struct mz_grid *grid);

/* Takes the next end off a copy of a note's `ends`. */
bool mz_take_noted_end(struct mz_text *ends, struct mz_end *end);

/* Gives the maze the note's ends. One that is in a wall is left unknown. */
bool mz_image_note_ends(const struct mz_image_note *note, struct mz_maze *maze,
    struct mz_error *err);

/* exact.c: reads an image by sampling one pixel for each position, which suits
 * one that has our note, or is a regular enlargement of dark walls on light
 * floor. At worst each pixel is a position, once any margin is dropped. */
bool mz_read_exactly(const struct mz_image *image,
    const struct mz_image_note *note, struct mz_maze *maze,
    struct mz_error *err);

#endif
