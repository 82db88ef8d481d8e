#include "game/reveal.h"

#define THICKNESSES 256U

static const struct {
	unsigned percent, points;
} stages[MZ_FOG_STAGES] = { { 15, 100 }, { 30, 80 }, { 50, 60 }, { 75, 40 },
	{ 100, 20 } };

static uint64_t
number_of(const struct mz_fog *fog, struct mz_pos pos)
{
	return (uint64_t)pos.y * fog->width + pos.x;
}

static void
assign_stages(uint8_t *appears, const uint32_t *order, uint64_t cells)
{
	uint64_t done = 0;

	for (uint8_t stage = 0; stage < MZ_FOG_STAGES; stage++)
		for (; done < cells * stages[stage].percent / 100; done++)
			appears[order[done]] = stage;
}

bool
mz_fog_init(struct mz_fog *fog, uint32_t width, uint32_t height,
    struct mz_random *random, struct mz_error *err)
{
	const uint64_t cells = (uint64_t)width * height;
	uint32_t *order;
	uint8_t *appears;

	*fog = (struct mz_fog){ 0 };
	if (cells > UINT32_MAX)
		return mz_refuse(err,
		    "fog covers fewer than 2^32 (4,294,967,296) positions");
	order = mz_alloc(cells, sizeof *order, err);
	if (order == NULL)
		return false;
	appears = mz_alloc(cells, sizeof *appears, err);
	if (appears != NULL) {
		for (uint32_t i = 0; i < cells; i++)
			order[i] = i;
		mz_random_shuffle(random, order, (uint32_t)cells);
		assign_stages(appears, order, cells);
		*fog = (struct mz_fog){ width, height, 0, appears };
	}
	mz_free(order);
	return appears != NULL;
}

/* Returns a random thickness, under 256, for a point of a coarse lattice. */
static uint32_t
lattice_thickness(uint32_t salt, uint32_t x, uint32_t y)
{
	uint32_t mix = salt + x * 0x9E3779B1U + y * 0x85EBCA77U;

	mix = (mix ^ mix >> 15) * 0x2C1B3C6DU;
	mix = (mix ^ mix >> 12) * 0x297A2D39U;
	return mix >> 24;
}

/* Blends the four points of the lattice around a cell, along a curve that is
 * level at each of them, so that the patches come out round. */
static uint8_t
thickness_at(uint32_t salt, uint32_t spacing, struct mz_pos pos)
{
	const uint64_t whole = (uint64_t)spacing * spacing * spacing;
	const uint64_t x = pos.x % spacing, y = pos.y % spacing;
	const uint64_t right = x * x * (3 * spacing - 2 * x);
	const uint64_t down = y * y * (3 * spacing - 2 * y);
	uint64_t sum = 0;

	for (uint32_t corner = 0; corner < 4; corner++)
		sum += lattice_thickness(salt, pos.x / spacing + corner % 2,
			   pos.y / spacing + corner / 2) *
		    (corner % 2 ? right : whole - right) *
		    (corner / 2 ? down : whole - down);
	return (uint8_t)(sum / (whole * whole));
}

/* Given how many cells have each thickness, finds the stage at which each
 * thickness lifts. The thinnest fog goes first. */
static void
stage_thicknesses(const uint64_t counts[THICKNESSES], uint64_t cells,
    uint8_t stage_of[THICKNESSES])
{
	uint64_t thinner = 0;
	uint8_t stage = 0;

	for (size_t i = 0; i < THICKNESSES; i++) {
		while (stage + 1U < MZ_FOG_STAGES &&
		    thinner >= cells * stages[stage].percent / 100)
			stage++;
		stage_of[i] = stage;
		thinner += counts[i];
	}
}

/* `appears` holds each cell's thickness, until the stages are known. */
bool
mz_fog_init_banks(struct mz_fog *fog, uint32_t width, uint32_t height,
    uint32_t spacing, struct mz_random *random, struct mz_error *err)
{
	const uint64_t cells = (uint64_t)width * height;
	const uint32_t salt = mz_random_next(random);
	uint64_t counts[THICKNESSES] = { 0 };
	uint8_t stage_of[THICKNESSES];
	uint8_t *appears = mz_alloc(cells, sizeof *appears, err);

	*fog = (struct mz_fog){ 0 };
	if (appears == NULL)
		return false;
	*fog = (struct mz_fog){ width, height, 0, appears };
	for (struct mz_pos pos = { 0, 0 }; pos.y < height; pos.y++)
		for (pos.x = 0; pos.x < width; pos.x++, appears++) {
			*appears = thickness_at(salt, spacing, pos);
			counts[*appears]++;
		}
	stage_thicknesses(counts, cells, stage_of);
	for (uint64_t i = 0; i < cells; i++)
		fog->appears[i] = stage_of[fog->appears[i]];
	return true;
}

void
mz_fog_lift(struct mz_fog *fog)
{
	if (fog->stage + 1 < MZ_FOG_STAGES)
		fog->stage++;
}

bool
mz_fog_shows(const struct mz_fog *fog, struct mz_pos pos)
{
	return pos.x >= fog->width || pos.y >= fog->height ||
	    fog->appears[number_of(fog, pos)] <= fog->stage;
}

unsigned
mz_fog_points(const struct mz_fog *fog)
{
	return stages[fog->stage].points;
}

enum mz_fog_shade
mz_fog_texture(const struct mz_fog *fog, struct mz_pos pos)
{
	static const enum mz_fog_shade pattern[] = { MZ_FOG_LIGHT, MZ_FOG_THICK,
		MZ_FOG_LIGHT, MZ_FOG_BLANK, MZ_FOG_LIGHT };

	return pattern[(7 * number_of(fog, pos) + pos.y) % MZ_COUNT(pattern)];
}

void
mz_fog_free(struct mz_fog *fog)
{
	mz_free(fog->appears);
	*fog = (struct mz_fog){ 0 };
}
