/* render/render.h: pictures of mazes, behind one table. */
#ifndef MZ_RENDER_RENDER_H
#define MZ_RENDER_RENDER_H

#include "base/progress.h"
#include "codec/truetype/typeset.h"
#include "maze/ends.h"
#include "render/palette.h"
#include "render/text/style.h"

struct mz_paper {
	const char *name, *about;
	double width, height; /* in points */
};

/* The first is the default. */
extern const struct mz_paper mz_papers[];

/* The most bytes in the label of an end or a floor. */
#define MZ_LONGEST_LABEL 80U

/* These are for an MZ_PAGED format. Each text is NULL for its default, and the
 * first six are templates: see render/pdf/book.h. */
struct mz_page_options {
	const char *caption, *header, *footer, *answers_title, *title_page,
	    *section_page;
	const char *front, *back; /* pages of plain text, in UTF-8 */
	const char *legend; /* words between commas; any picture has these */
	struct mz_paper paper;
	bool landscape, book, has_margin;
	double margin; /* in points */
	uint64_t per_page, answers_per_page;
};

/* These are for an MZ_PHYSICAL format, in millimetres. Each is 0 if not given.
 */
struct mz_solid_options {
	double wall_height, base, ball, kerf;
};

/* Whether an outline has layers, of which one marks the ends. */
static inline bool
mz_engraves_ends(const struct mz_solid_options *solid)
{
	return solid->base + solid->ball + solid->kerf > 0;
}

/* In millimetres: a pixel at 96 to the inch, and how far the polygon that is
 * cut or printed for a curve may stray from it. */
#define MZ_PIXEL_SIZE (25.4 / 96)
#define MZ_CURVE_TOLERANCE 0.025

/* Returns the corridor that a ball rolls freely in, in millimetres. The spare
 * room allows for a printer whose walls come out a little thick. */
static inline double
mz_corridor_for(double ball)
{
	return ball + MZ_MAX(ball / 8, 1);
}

/* Zeroed, every option has its default. */
struct mz_render_options {
	const char *title;
	const char *start_label, *goal_label, *floor_label;
	bool no_solution, marks, no_marks, answers, inset;
	bool as_original;      /* text is to be as py_maze prints it */
	bool has_tileset_file; /* it lies beside the output */
	uint64_t wall_width, corridor_width; /* in pixels, or in tiles */
	double pixel_size; /* in millimetres, if the picture has a true size */
	const struct mz_theme *theme; /* for an MZ_STYLED format, or NULL */
	double doorway; /* in pixels; cells grow until no way is narrower */
	struct mz_page_options pages;
	struct mz_solid_options solid;
};

/* A renderer leaves these for its caller to warn of. */
struct mz_render_remarks {
	double thinnest_wall; /* in points, if that is too thin to print */
	uint64_t thinnest_maze;
	uint64_t blank_pages; /* that were added to make a book long enough */
	bool was_shrunk;      /* a maze did not fit its page at its true size */
	char unknown_key[48]; /* of a template, which no maze had a note for */
	double solid_width, solid_depth; /* of the widest STL, in millimetres */
};

struct mz_pixels;

/* A maze, and all that was worked out for drawing it. A renderer neither solves
 * nor measures. */
struct mz_drawing {
	/* Only mz_over_renderer has these, and it paints on the pixels. */
	struct mz_pixels *backdrop;
	const struct mz_picture_map *map;

	const struct mz_maze *maze;
	/* This is NULL, or a byte for each position, row by row: from 1 to
	 * MZ_HEAT_LEVELS, or 0 for no heat. */
	const uint8_t *heat;
	const uint64_t *distances; /* from mz_goal_distances(), or NULL */
	struct mz_text caption; /* whole lines to go under the maze, or none */
	const struct mz_stats *stats; /* only an MZ_PAGED format needs them */
};

/* One output file in the making. */
struct mz_render {
	struct mz_sink *out;
	const struct mz_render_options *options;
	bool terminal;		  /* whether `out` is one */
	struct mz_look look;	  /* for text */
	struct mz_typeset *fonts; /* may be NULL, except for PDF */
	struct mz_progress *progress;
	struct mz_error *err;

	void *state;	  /* the renderer's own, between mazes */
	uint32_t lacking; /* a character that the bitmap font lacks, or 0 */
	struct mz_render_remarks remarks;
};

static inline struct mz_text
mz_title_of(const struct mz_render *render)
{
	return mz_text_of(render->options->title ? render->options->title : "");
}

/* Whether the maze has a route, and the options let it be drawn. */
static inline bool
mz_shows_route(
    const struct mz_render_options *options, const struct mz_maze *maze)
{
	return maze->route.known && !options->no_solution;
}

/* What a format can do. */
enum mz_render_trait {
	MZ_BINARY = 1,	  /* it must not go to a terminal */
	MZ_MANY = 2,	  /* one file holds any number of mazes */
	MZ_PICTURE = 4,	  /* it is for eyes, and can have a title and heat */
	MZ_DRAWN = 8,	  /* its walls and corridors have widths */
	MZ_PAGED = 16,	  /* it lays mazes out on sheets of paper */
	MZ_LOSSLESS = 32, /* it is the save or JSON format */
	MZ_SQUARES_ONLY = 64, /* it cannot hold a maze that has a graph */
	MZ_LABELLED = 128,    /* its ends and floors have labels */
	MZ_TRUE_SIZE = 256,   /* its size can be given in millimetres */
	MZ_TILED = 512,	      /* its widths count tiles */
	MZ_DISTANCES = 1024,  /* it needs the distances to the goals */
	MZ_TYPESET = 2048,    /* it depends on the font that is given */
	MZ_STYLED = 4096,     /* it can have the user's colours and images */
	MZ_PHYSICAL = 8192    /* it is a thing to be cut or printed */
};

/* What a format may leave out of a maze, so that the user can be told. */
enum mz_omission {
	MZ_OMITS_BLOCKS = 1, /* solid cells, and missing posts */
	MZ_OMITS_ENDS = 2,   /* some or all */
	MZ_OMITS_ALL_STAIRS = 4,
	MZ_OMITS_WRAP = 8,	  /* which gaps lead to which */
	MZ_OMITS_INNER_ENDS = 16, /* those that are not gaps */
	MZ_OMITS_ROUTE = 32,
	MZ_OMITS_QUEST = 64,
	MZ_OMITS_PICKUPS = 128,
	MZ_OMITS_STATS = 256,
	MZ_OMITS_COVERED = 512, /* marks that lie under others */
	MZ_OMITS_STAIRS = 1024, /* that an end stands on */
	MZ_OMITS_GOAL_ON_START = 2048,
	MZ_OMITS_LACK_OF_ENDS = 4096, /* a reader would find ends */
	MZ_OMITS_WALL_VALUE = 8192,   /* a reader would swap wall and floor */
	MZ_OMITS_UNLESS_MARKS = 16384 /* --marks would bring some of it back */
};

/* Words a set of omissions, to follow "FORMAT does not show ". */
void mz_put_omissions(struct mz_sink *sink, unsigned omissions);

struct mz_renderer {
	const char *name, *about, *extension;
	unsigned traits;

	bool (*draw)(
	    struct mz_render *render, const struct mz_drawing *drawing);

	/* If this is set, call it after the last maze, even after a failure. */
	bool (*finish)(struct mz_render *render);

	/* If this is set, it returns what drawing the maze leaves out, as a set
	 * of enum mz_omission. */
	unsigned (*omits)(
	    const struct mz_render *render, const struct mz_drawing *drawing);
};

/* This draws on a picture that the maze was read from, and is in no table. */
extern const struct mz_renderer mz_over_renderer;

/* This is the SVG of --outline, and is in no table either. */
extern const struct mz_renderer mz_outline_renderer;

/* The first is the default. */
extern const struct mz_renderer mz_renderers[];

bool mz_render_text(struct mz_render *render, const struct mz_drawing *drawing);
bool mz_render_svg(struct mz_render *render, const struct mz_drawing *drawing);
bool mz_render_png(struct mz_render *render, const struct mz_drawing *drawing);
bool mz_render_pbm(struct mz_render *render, const struct mz_drawing *drawing);
bool mz_render_pdf(struct mz_render *render, const struct mz_drawing *drawing);
bool mz_finish_pdf(struct mz_render *render);
bool mz_render_csv(struct mz_render *render, const struct mz_drawing *drawing);
bool mz_render_micromouse(
    struct mz_render *render, const struct mz_drawing *drawing);

bool mz_render_graph(
    struct mz_render *render, const struct mz_drawing *drawing);
bool mz_render_npy(struct mz_render *render, const struct mz_drawing *drawing);
bool mz_finish_npy(struct mz_render *render);
bool mz_render_tokens(
    struct mz_render *render, const struct mz_drawing *drawing);
bool mz_render_dot(struct mz_render *render, const struct mz_drawing *drawing);
bool mz_render_digits(
    struct mz_render *render, const struct mz_drawing *drawing);
bool mz_render_maz(struct mz_render *render, const struct mz_drawing *drawing);
bool mz_render_num(struct mz_render *render, const struct mz_drawing *drawing);
bool mz_render_distances(
    struct mz_render *render, const struct mz_drawing *drawing);
bool mz_render_tmx(struct mz_render *render, const struct mz_drawing *drawing);
bool mz_render_stl(struct mz_render *render, const struct mz_drawing *drawing);
bool mz_render_outline(
    struct mz_render *render, const struct mz_drawing *drawing);

/* Whether a reader needs the letters S and G to find the ends of the maze. */
bool mz_text_needs_letters(const struct mz_maze *maze, struct mz_error *err);

#endif
