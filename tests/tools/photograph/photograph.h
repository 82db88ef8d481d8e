/* A picture is made in three steps: choices, a page, and the camera. */
#ifndef PHOTOGRAPH_H
#define PHOTOGRAPH_H

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "maze/geometry.h"

/* Zero turns any choice after WALL off. */
enum choice {
	SCALE,	     /* pixels a cell */
	WALL,	     /* the share of a cell that is wall; 0.5 makes blocks */
	SMOOTH,	     /* 1 for anti-aliasing */
	BLUR,	     /* passes of a 1-2-1 filter */
	TILT,	     /* degrees clockwise */
	PERSPECTIVE, /* how much the scale changes from the middle to an edge */
	TABLE,	     /* the brightness of a table under the page, up to 1 */
	NOISE,	     /* the standard deviation, in levels of 255 */
	LIGHT,	     /* the share of the light lost across the picture */
	SHADOW,	     /* the share of the light lost in a shadow */
	COLORS,	     /* a row of `palettes` */
	BACKDROP,    /* 1 for a faint grid, 2 for a checkerboard */
	TEXT,	     /* 1 for a title and a caption */
	ARROWS,	     /* 1 for arrows outside the gaps */
	SPECKS,	     /* how many */
	DOTS,	     /* 1 for a green start and red goals */
	SOLUTION,    /* 1 to draw the route, if the save has one */

	/* The rest are the extras, which are rarer. */
	CURVE,	  /* how many cells the page bends across the maze */
	GRAIN,	  /* the deviation of grey noise, which comes with more blur */
	FAINT,	  /* the strength of thin inner walls, within a bold border */
	OUTLINE,  /* 1 to outline the blocks of wall, 2 for every block */
	GREY,	  /* the strength of one odd wall */
	TINT,	  /* 1, 2 or 3 for an odd wall that is blue, red or green */
	DASHED,	  /* 1 for an odd wall of three dashes */
	BOWED,	  /* how many cells an odd wall's middle lies off its line */
	FRAME,	  /* 1 for a frame round the maze, 2 round the page */
	CLIPART,  /* how many shapes lie beside the maze, up to 6 */
	POINTERS, /* solid arrows in place of ARROWS: 1 black, 2 coloured */
	INGAP,	  /* 1 to put the pointers in the gaps, not beside them */
	TWINS,	  /* like marks in place of DOTS: 1 for discs, 2 for rings */
	PAIR,	  /* 1 for DOTS, on ends that tests/photos makes neighbours */
	CHOICES
};

struct palette {
	uint32_t wall, paper, route;
};

#define PALETTES 8
extern const struct palette palettes[PALETTES];

#define GREEN 0x10B030
#define RED 0xF01818
#define BLUE 0x2060F0

#define TINTS 3
extern const uint32_t tints[TINTS];

/* An image, with red, green and blue from 0 to 255 for each pixel. */
struct image {
	int width, height;
	float *rgb;
};

/* The page is drawn upright, in units of the picture's pixels, on a sheet that
 * has DETAIL times as many each way. It is then photographed. */
#define DETAIL 3
struct page {
	const struct mz_maze *maze;
	struct palette colors;
	double cell, wall, width, height;
	struct mz_point margin; /* between the maze and the edges */
	double frame_gap;	/* between the maze and a frame round it */
	double
	    rim; /* outside the text and clip art, for a frame round the page */
	double letter_dot; /* the side of one dot of the font */
	uint32_t *sheet;
	int sheet_width, sheet_height;
};

extern double choices[CHOICES];

/* Makes the choices that the arguments leave open, and prints them all. */
void make_choices(uint64_t seed, int count, char *const arguments[]);

/* Draws a number from `low` up to `high`. */
double between(double low, double high);

/* Does the same for the extras. They have their own stream of numbers, so that
 * they leave the rest of a seed's picture as it is. */
double extra_between(double low, double high);

/* Chooses the extras, to suit the choices before them. */
void choose_extras(void);

/* Returns the point at an angle on the unit circle. */
struct mz_point direction(double degrees);

void fill_box(struct page *page, double left, double top, double right,
    double bottom, uint32_t color);
void fill_disc(
    struct page *page, struct mz_point at, double radius, uint32_t color);
void draw_line(struct page *page, struct mz_point from, struct mz_point to,
    double width, uint32_t color);
void fill_polygon(struct page *page, const struct mz_point *corners, int count,
    uint32_t color);

/* Draws lines that are centred on the sides of a box. */
void outline_box(
    struct page *page, struct mz_extent box, double width, uint32_t color);

/* These give where a position of the maze lies on the page. */
struct mz_extent box_of(const struct page *page, struct mz_pos pos);
struct mz_point middle(const struct page *page, uint64_t node);

struct page blank_page(const struct mz_maze *maze);
void draw_page(struct page *page);
void draw_walls(struct page *page);
void draw_ends(struct page *page);
void draw_frame(struct page *page);

/* Clip art takes a strip this many cells wide on each side of the page. */
#define ART_CELLS 3.5
void draw_clip_art(struct page *page);

/* Returns an inner wall to draw oddly, if possible one that lengthens the
 * route. With no such choice or no inner wall, it returns a position outside
 * the maze. */
struct mz_pos pick_odd_wall(const struct mz_maze *maze);
void draw_odd_wall(struct page *page, struct mz_pos pos);

/* The page is measured from its middle here. */
struct camera {
	struct mz_point turn; /* the cosine and sine of the tilt */
	struct mz_point lean; /* how fast the depth grows across the page */
	uint32_t surround;
	double crest;	   /* where a curved page is level, from -1 to 1 */
	int width, height; /* of the picture */
};

struct camera aim_camera(const struct page *page);

/* Takes a point of the picture to the page. */
struct mz_point on_page(const struct page *page, const struct camera *camera,
    struct mz_point pixel);

/* Whether a route through the picture's pixels joins the ends of the page's
 * maze, and crosses none of its walls. */
bool route_holds(const struct page *page, const struct mz_maze *answer);

/* Writes a photograph of the page to standard output, as a PPM. */
void photograph(const struct page *page);

_Noreturn static inline void
die(const char *message)
{
	fprintf(stderr, "photograph: %s\n", message);
	exit(2);
}

static inline void *
allocate(size_t count, size_t size)
{
	void *items = calloc(count, size);

	if (items == NULL)
		die("out of memory");
	return items;
}

static inline double
blur_passes(void)
{
	return choices[BLUR] +
	    (choices[GRAIN] == 0	? 0 :
		    choices[SCALE] < 20 ? 1 :
					  2);
}

/* The width of the inner walls, if they are faint. */
static inline double
faint_width(void)
{
	return MZ_MAX(choices[SCALE] * MZ_MIN(choices[WALL], 0.08), 1.2);
}

static inline double
magnitude(double value)
{
	return value < 0 ? -value : value;
}

static inline double
clamp(double value, double low, double high)
{
	return value < low ? low : value > high ? high : value;
}

static inline double
channel(uint32_t color, int index)
{
	return color >> (16 - 8 * index) & 255;
}

/* Returns black, or white if the paper is dark. */
static inline uint32_t
black_ink(const struct page *page)
{
	return channel(page->colors.paper, 1) < 128 ? 0xFFFFFF : 0x000000;
}

static inline uint32_t
mix(uint32_t from, uint32_t to, double share)
{
	uint32_t color = 0;

	for (int c = 0; c < 3; c++)
		color = color << 8 |
		    (uint32_t)(channel(from, c) * (1 - share) +
			channel(to, c) * share);
	return color;
}

#endif
