/* Chooses the rarer hardships. Each is left out where a person would then be in
 * doubt about a wall or an end. */
#include "photograph.h"

static bool
chance(double share)
{
	return extra_between(0, 1) < share;
}

/* Estimates by how many levels a line in the walls' ink stands out, in the
 * darkest part of the picture. */
static double
contrast(double width)
{
	const struct palette colors = palettes[(int)choices[COLORS]];
	const double spread = 1 + 0.7 * blur_passes();
	double ink = 0;

	for (int c = 0; c < 3; c++)
		ink += magnitude(
			   channel(colors.wall, c) - channel(colors.paper, c)) /
		    3;
	return ink * MZ_MIN(width / spread, 1) * (1 - choices[LIGHT]) *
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

	if (chance(0.11))
		choices[CURVE] = chance(0.5) ? cells : -cells;
}

static void
choose_grain(void)
{
	if (choices[SCALE] >= 10 && chance(0.14))
		choices[GRAIN] = extra_between(10, 22);
	if (!shows(wall_width(), 0.8))
		choices[GRAIN] = 0;
}

void
choose_extras(void)
{
	choose_curve();
	choose_grain();
}
