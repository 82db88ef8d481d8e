/* Chooses the rarer hardships. Each is left out where a person would then be in
 * doubt about a wall or an end. */
#include "photograph.h"

static bool
chance(double share)
{
	return extra_between(0, 1) < share;
}

/* Returns the mean over the channels, in levels. */
static double
difference(uint32_t one, uint32_t other)
{
	double sum = 0;

	for (int c = 0; c < 3; c++)
		sum += magnitude(channel(one, c) - channel(other, c));
	return sum / 3;
}

/* Estimates by how many levels a line in the walls' ink stands out, in the
 * darkest part of the picture. */
static double
contrast(double width)
{
	const struct palette colors = palettes[(int)choices[COLORS]];
	const double spread = 1 + 0.7 * blur_passes();

	return difference(colors.wall, colors.paper) *
	    MZ_MIN(width / spread, 1) * (1 - choices[LIGHT]) *
	    (1 - choices[SHADOW]);
}

/* Whether a line of this width and share of the ink's strength is plain to see.
 */
static bool
shows(double width, double strength)
{
	return contrast(width) * strength >=
	    25 + 1.5 * (choices[NOISE] + choices[GRAIN]);
}

static double
wall_width(void)
{
	return choices[SCALE] * choices[WALL];
}

static void
choose_curve(void)
{
	const double cells = extra_between(0.4, 1);

	if (chance(0.09))
		choices[CURVE] = chance(0.5) ? cells : -cells;
}

static void
choose_grain(void)
{
	if (choices[SCALE] >= 10 && chance(0.11))
		choices[GRAIN] = extra_between(10, 22);
	if (!shows(wall_width(), 0.8))
		choices[GRAIN] = 0;
}

/* A pale wall could be taken for a part of the backdrop. */
static bool
can_be_pale(double width, double strength)
{
	return choices[BACKDROP] == 0 && shows(width, strength);
}

/* The tint must be unlike both the ink and the paper. A thick wall in red or
 * green would look like an end, so it can only be blue. */
static void
choose_tint(bool is_thin)
{
	const struct palette colors = palettes[(int)choices[COLORS]];
	const int tint = is_thin ? (int)extra_between(0, TINTS) : 0;

	if (difference(tints[tint], colors.wall) > 60 &&
	    difference(tints[tint], colors.paper) > 80)
		choices[TINT] = 1 + tint;
}

static void
choose_odd_wall(void)
{
	const bool is_thin = choices[WALL] < 0.2;
	const bool has_room =
	    is_thin && choices[SCALE] >= 12 + 3 * blur_passes();
	const double kind = extra_between(0, 4);
	const double strength = extra_between(0.35, 0.6);

	if (kind < 1.3 && has_room && choices[SCALE] >= 16 &&
	    shows(wall_width(), 0.6))
		choices[DASHED] = 1;
	else if (kind < 2.2 && has_room)
		/* A deep bow would touch the route. */
		choices[BOWED] =
		    extra_between(0.2, choices[SOLUTION] != 0 ? 0.25 : 0.4);
	else if (kind < 3.2 && can_be_pale(wall_width(), strength))
		choices[GREY] = strength;
	else if (shows(wall_width(), 0.5))
		choose_tint(is_thin);
}

static void
choose_walls(void)
{
	const double strength = extra_between(0.3, 0.45);

	if (choices[WALL] == 0.5) {
		if (choices[SCALE] >= 14 && chance(0.4))
			choices[OUTLINE] = (int)extra_between(1, 3);
	} else if (choices[SCALE] >= 10 &&
	    can_be_pale(faint_width(), strength) && chance(0.18))
		choices[FAINT] = strength;
	else if (chance(0.26))
		choose_odd_wall();
}

static void
choose_ornaments(void)
{
	if (chance(0.06))
		choices[FRAME] = (int)extra_between(1, 3);
	if (chance(0.06))
		choices[CLIPART] = (int)extra_between(3, 7);
}

static void
choose_ends(void)
{
	/* This is the width of a corridor, less what blur takes from it. */
	const double room = choices[SCALE] - wall_width() - blur_passes();
	const double kind = extra_between(0, 1);

	if (kind < 0.1) {
		choices[POINTERS] = (int)extra_between(1, 3);
		choices[INGAP] = room >= 9 && choices[DOTS] == 0 && chance(0.7);
	} else if (kind < 0.14 && room >= 9 && choices[WALL] < 0.25)
		/* Among thicker walls, a disc would look like a lone post. */
		choices[TWINS] = 1;
	else if (kind < 0.18 && room >= 12)
		choices[TWINS] = 2;
	else if (kind > 0.94 && room >= 6)
		choices[PAIR] = 1;
}

void
choose_extras(void)
{
	choose_curve();
	choose_grain();
	choose_walls();
	choose_ornaments();
	choose_ends();
}
