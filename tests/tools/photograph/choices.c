/* The hardships of a picture, by chance or by name. */
#include "photograph.h"

static const char *const names[CHOICES] = { "scale", "wall", "smooth", "blur",
	"tilt", "perspective", "table", "noise", "light", "shadow", "colors",
	"backdrop", "text", "arrows", "specks", "dots", "solution", "curve",
	"grain", "faint", "outline", "grey", "tint", "dashed", "bowed", "frame",
	"clipart", "pointers", "ingap", "twins", "pair" };

double choices[CHOICES];
static uint64_t random_state, extra_state;

/* The generator is SplitMix64. */
static double
draw(uint64_t *state, double low, double high)
{
	uint64_t z = *state += UINT64_C(0x9E3779B97F4A7C15);

	z = (z ^ z >> 30) * UINT64_C(0xBF58476D1CE4E5B9);
	z = (z ^ z >> 27) * UINT64_C(0x94D049BB133111EB);
	return low + (high - low) * (double)((z ^ z >> 31) >> 11) * 0x1p-53;
}

double
between(double low, double high)
{
	return draw(&random_state, low, high);
}

double
extra_between(double low, double high)
{
	return draw(&extra_state, low, high);
}

/* Returns the value in a little over a quarter of the calls, and else zero. */
static double
sometimes(double value)
{
	return between(0, 1) < 0.28 ? value : 0;
}

static void
choose(void)
{
	const double scale = choices[SCALE] = between(6, 40);
	const double kind = between(0, 3), thin = between(0.05, 0.14);
	const double thick = between(0.2, 0.38);

	choices[WALL] = kind < 1.5 ? MZ_MAX(thin, 1.2 / scale) :
	    kind < 2.3		   ? thick :
				     0.5;
	choices[BLUR] = sometimes((int)between(1, 1 + scale / 8));
	choices[TILT] = sometimes(between(-10, 10));
	choices[PERSPECTIVE] = sometimes(between(0.03, 0.14));
	choices[SMOOTH] = between(0, 1) < 0.5 || choices[TILT] != 0 ||
	    choices[PERSPECTIVE] != 0;
	choices[TABLE] = sometimes(between(0.15, 0.6));
	choices[NOISE] = sometimes(between(3, 12));
	choices[LIGHT] = sometimes(between(0.2, 0.45));
	choices[SHADOW] = sometimes(between(0.2, 0.45));
	choices[COLORS] = sometimes((int)between(1, PALETTES));
	choices[BACKDROP] = sometimes((int)between(1, 3));
	choices[TEXT] = sometimes(1);
	choices[ARROWS] = sometimes(1);
	choices[SPECKS] = sometimes((int)between(10, 80));
	choices[DOTS] = sometimes(1);
	choices[SOLUTION] = sometimes(1);
	choose_extras();
	/* The printed choices are exact, so they can be given back. */
	for (int i = 0; i < CHOICES; i++)
		choices[i] = (int)(choices[i] * 1000) / 1000.0;
}

static void
fix_choice(const char *argument)
{
	const size_t length = strcspn(argument, "=");

	for (int i = 0; i < CHOICES && argument[length] == '='; i++) {
		const char *value = argument + length + 1;
		char *end;

		if (strlen(names[i]) != length ||
		    strncmp(argument, names[i], length) != 0)
			continue;
		choices[i] = strtod(value, &end);
		if (end == value || *end != '\0')
			die("a value must be a number");
		return;
	}
	die("an argument must be NAME=VALUE, with a name that it prints");
}

static void
check_choices(void)
{
	if (!(choices[SCALE] >= 2 && choices[SCALE] <= 400))
		die("scale must be from 2 to 400");
	if (!(choices[WALL] > 0 && choices[WALL] < 1))
		die("wall must be between 0 and 1");
	if (!(choices[COLORS] >= 0 && choices[COLORS] < (int)PALETTES))
		die("colors names no palette");
	if (!(magnitude(choices[TILT]) <= 180))
		die("tilt must be from -180 to 180");
	if (!(magnitude(choices[PERSPECTIVE]) <= 0.3))
		die("perspective must be 0.3 at most");
	if (!(magnitude(choices[CURVE]) <= 3))
		die("curve must be from -3 to 3");
}

void
make_choices(uint64_t seed, int count, char *const arguments[])
{
	random_state = seed;
	extra_state = ~seed;
	choose();
	for (int i = 0; i < count; i++)
		fix_choice(arguments[i]);
	check_choices();
	for (int i = 0; i < CHOICES; i++)
		if (choices[i] != 0)
			fprintf(stderr, "%s%s=%g", i > 0 ? " " : "", names[i],
			    choices[i]);
	fputc('\n', stderr);
}
