#include "import/image/subject.h"

/* A pixel has a hue if its channels differ by MIN_CHROMA, which JPEG's fringes
 * do not, and by this percentage of the darkest. So a dark shade of a colour,
 * such as navy, counts as grey. The thin line of a wall needs only half the
 * chroma, since JPEG keeps little of it. */
#define MIN_CHROMA 48
#define MIN_CHROMA_PERCENT 42

/* A colour within this many degrees of the walls' hue is not a mark. */
#define SAME_HUE_DEGREES 45

/* Walls are matched on the channels that have this share of their darkest. */
#define DARKENED_SHARE 0.55

/* The weight of black and grey is multiplied by this, since walls have those
 * far more often than any one colour. */
#define GREY_BONUS 2

/* A colour with less than this share of the greatest weight is no guess. */
#define MIN_WEIGHT_SHARE 0.2

/* Blocks fill at least this share of a picture. */
#define MIN_FILL_SHARE 0.06

/* A bold border may outweigh all the walls within. Those are at most this share
 * as strong, and make up at least this share of the lines. */
#define FAINT_SHARE 0.6
#define MIN_FAINT_LINES 0.15

/* Weaker lines than this are grain. */
#define MIN_FAINT_LEVEL 20

/* Shares of a usual wall's strength. The threshold is under a half because a
 * thin line is weaker where it falls between two pixels. */
#define THRESHOLD_SHARE 0.45
#define VISIBLE_SHARE 0.25
#define GRAIN_SHARE 0.1

/* A stroke under this strength may be print that shows through the page. */
#define MIN_VISIBLE 30

const char *const mz_hue_names[MZ_HUES + 1] = { "grey", "red", "yellow",
	"green", "cyan", "blue", "violet", "of many colours" };

/* Returns the HSV hue, in degrees, of a pixel whose chroma is not 0. With light
 * walls `darkness` has that hue itself, and otherwise it is the complement. */
static int
hue_angle(const uint8_t *darkness, bool is_light)
{
	const int most = mz_max_channel(darkness), chroma = mz_chroma(darkness);
	unsigned top = 0;

	while (darkness[top] != most)
		top++;
	return (120 * (int)top + (is_light ? 360 : 180) +
		   60 * (darkness[(top + 1) % 3] - darkness[(top + 2) % 3]) /
		       chroma) %
	    360;
}

static enum mz_hue
hue_at(int angle)
{
	/* These are where the hues end, in degrees. Red then begins again. */
	static const int ends[MZ_HUES] = { 0, 22, 70, 168, 198, 258, 335 };

	for (enum mz_hue hue = MZ_RED; hue < MZ_HUES; hue++)
		if (angle < ends[hue])
			return hue;
	return MZ_RED;
}

enum mz_hue
mz_hue_of(const uint8_t *rgb)
{
	return hue_at(hue_angle(rgb, true));
}

static inline bool
is_colored(const uint8_t *darkness, int min_chroma)
{
	const int chroma = mz_chroma(darkness);

	return chroma >= min_chroma &&
	    100 * chroma > MIN_CHROMA_PERCENT * mz_max_channel(darkness);
}

static inline enum mz_hue
mark_hue(const struct mz_wall_color *color, const uint8_t *darkness)
{
	int angle, apart;

	if (!is_colored(darkness, MIN_CHROMA) || color->hue == MZ_EVERY_HUE)
		return MZ_NO_HUE;
	angle = hue_angle(darkness, color->is_light);
	apart = (angle - color->angle + 360) % 360;
	if (color->angle >= 0 && MZ_MIN(apart, 360 - apart) < SAME_HUE_DEGREES)
		return MZ_NO_HUE;
	return hue_at(angle);
}

/* A pixel's strength is its least darkness among the channels that the walls
 * darken. So black matches any colour of wall. */
static inline uint8_t
strength_of(const struct mz_wall_color *color, const uint8_t *darkness)
{
	int strength = UINT8_MAX;

	if (color->hue == MZ_EVERY_HUE)
		return (uint8_t)mz_max_channel(darkness);
	for (unsigned c = 0; c < 3; c++)
		if (color->gain[c] > 0)
			strength =
			    MZ_MIN(strength, darkness[c] * color->gain[c] >> 8);
	return (uint8_t)strength;
}

/* The lines of one hue. */
struct tally {
	uint64_t weight, darkness[3];
};

static void
add_to_tally(const struct mz_paper_tone *paper, struct tally tallies[MZ_HUES],
    const uint8_t *darkness, uint64_t weight)
{
	const enum mz_hue hue = is_colored(darkness, MIN_CHROMA / 2) ?
	    hue_at(hue_angle(darkness, paper->flip != 0)) :
	    MZ_NO_HUE;

	weight *= hue == MZ_NO_HUE ? GREY_BONUS : 1;
	tallies[hue].weight += weight;
	for (unsigned c = 0; c < 3; c++)
		tallies[hue].darkness[c] += darkness[c] * weight;
}

static void
match_color(
    struct mz_wall_color *color, enum mz_hue hue, const struct tally *tally)
{
	uint8_t darkness[3];
	int most;

	for (unsigned c = 0; c < 3; c++)
		darkness[c] = (uint8_t)(tally->darkness[c] / tally->weight);
	color->hue = hue;
	color->level = most = mz_max_channel(darkness);
	if (4 * mz_chroma(darkness) > most)
		color->angle = hue_angle(darkness, color->is_light);
	for (unsigned c = 0; c < 3; c++)
		if (darkness[c] > DARKENED_SHARE * most)
			color->gain[c] = 256 * most / darkness[c];
}

/* Sets the level of the boldest lines, and returns that of the faint ones, or 0
 * if those are few. */
static int
find_levels(const struct mz_paper_tone *paper, struct mz_wall_color *color)
{
	struct mz_histogram bold = { 0 }, all = { 0 };
	double faint_lines = 0, faint_weight = 0;

	for (size_t i = 0; i < paper->crossing_count; i++) {
		const struct mz_crossing *line = &paper->crossings[i];
		const uint8_t strength = strength_of(color, line->peak);

		if (mark_hue(color, line->peak) != MZ_NO_HUE)
			continue;
		mz_histogram_add(&bold, strength, line->weight);
		mz_histogram_add(&all, strength, 1);
	}
	color->level = (int)mz_histogram_median(&bold);
	for (int level = 0; level < FAINT_SHARE * color->level; level++) {
		faint_lines += (double)all.bins[level] / (double)all.total;
		faint_weight += (double)bold.bins[level] / (double)bold.total;
	}
	if (faint_lines < MIN_FAINT_LINES)
		return 0;
	return (int)mz_histogram_quantile(&bold, faint_weight / 2);
}

static enum mz_hue
heaviest(const struct tally tallies[MZ_HUES], enum mz_hue except)
{
	enum mz_hue best = except == MZ_NO_HUE ? MZ_RED : MZ_NO_HUE;

	for (enum mz_hue hue = 0; hue < MZ_HUES; hue++)
		if (hue != except && tallies[hue].weight > tallies[best].weight)
			best = hue;
	return best;
}

/* Outlined blocks have the colour of their outlines wherever a row crosses a
 * line, so their own hue, if any, is found by its area. This tallies afresh. */
static enum mz_hue
find_fill(const struct mz_paper_tone *paper, struct tally tallies[MZ_HUES])
{
	const struct mz_pixels *pixels = &paper->darkness;
	const uint32_t step = mz_row_step(pixels->height);
	double samples = 0;
	enum mz_hue hue;

	memset(tallies, 0, MZ_HUES * sizeof *tallies);
	for (uint32_t y = 0; y < pixels->height; y += step)
		for (uint32_t x = 0; x < pixels->width; x += step, samples++)
			add_to_tally(
			    paper, tallies, mz_pixel_at(pixels, x, y), 1);
	hue = heaviest(tallies, MZ_NO_HUE);
	return (double)tallies[hue].weight < MIN_FILL_SHARE * samples ?
	    MZ_NO_HUE :
	    hue;
}

/* The guesses are the two heaviest hues of lines, that of blocks, every hue at
 * once, black, and the first again at a faint level. Black may be only at the
 * edges of the picture, where no row crosses it, and shade dims light walls. */
size_t
mz_guess_wall_colors(const struct mz_paper_tone *paper,
    struct mz_wall_color colors[MZ_MAX_WALL_COLORS])
{
	static const struct tally black = { 1, { 255, 255, 255 } };
	struct tally tallies[MZ_HUES] = { 0 };
	enum mz_hue hues[2], fill;
	size_t count = 0;
	int faint[2] = { 0 };

	for (size_t i = 0; i < paper->crossing_count; i++)
		add_to_tally(paper, tallies, paper->crossings[i].peak,
		    paper->crossings[i].weight);
	hues[0] = heaviest(tallies, MZ_EVERY_HUE);
	hues[1] = heaviest(tallies, hues[0]);
	for (size_t i = 0; i < MZ_MAX_WALL_COLORS; i++)
		colors[i] = (struct mz_wall_color){ MZ_EVERY_HUE, -1,
			.is_light = paper->flip != 0,
			.is_local = paper->is_local };
	for (; count < 2 &&
	     (double)tallies[hues[count]].weight >
		 MIN_WEIGHT_SHARE * (double)tallies[hues[0]].weight;
	     count++) {
		match_color(&colors[count], hues[count], &tallies[hues[count]]);
		faint[count] = find_levels(paper, &colors[count]);
	}
	fill = count > 0 ? find_fill(paper, tallies) : MZ_NO_HUE;
	if (fill != MZ_NO_HUE && fill != hues[0] && fill != hues[count - 1])
		match_color(&colors[count++], fill, &tallies[fill]);
	if (count >= 2)
		find_levels(paper, &colors[count++]);
	if (hues[0] != MZ_NO_HUE && hues[1] != MZ_NO_HUE)
		match_color(&colors[count++], MZ_NO_HUE, &black);
	if (faint[0] == 0 && colors[0].is_light && count > 0)
		faint[0] = colors[0].level / 2;
	if (faint[0] >= MIN_FAINT_LEVEL) {
		colors[count] = colors[0];
		colors[count++].level = faint[0];
	}
	return count;
}

bool
mz_ink_init(struct mz_ink *ink, const struct mz_paper_tone *paper,
    const struct mz_wall_color *color)
{
	const uint32_t width = paper->pixels->width,
		       height = paper->pixels->height;
	const struct mz_wall_color own = *color;
	const uint8_t *darkness = paper->darkness.rgb;
	uint8_t *walls, *any, *hues;

	ink->pixels = paper->pixels;
	ink->color = own;
	ink->threshold = (uint8_t)(THRESHOLD_SHARE * own.level);
	ink->grain = (uint8_t)(GRAIN_SHARE * own.level);
	ink->visible = (uint8_t)MZ_MAX(
	    VISIBLE_SHARE * own.level, MZ_MIN(MIN_VISIBLE, ink->threshold));
	if (!mz_plane_init(&ink->walls, width, height, paper->err) ||
	    !mz_plane_init(&ink->any, width, height, paper->err) ||
	    !mz_plane_init(&ink->hues, width, height, paper->err))
		return false;
	walls = ink->walls.bytes;
	any = ink->any.bytes;
	hues = ink->hues.bytes;
	for (size_t i = 0; i < (size_t)width * height; i++, darkness += 3) {
		const enum mz_hue hue = mark_hue(&own, darkness);

		any[i] = (uint8_t)mz_max_channel(darkness);
		hues[i] = (uint8_t)hue;
		walls[i] = hue == MZ_NO_HUE ? strength_of(&own, darkness) : 0;
	}
	return true;
}
