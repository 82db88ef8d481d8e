/* Gives each cell the stage at which it appears, by a shuffle or by thresholds
 * on value noise. */
#include "game/game.h"

#define NOISE_LEVELS 256U

static const struct {
	unsigned percent, points;
} stages[MZ_FOG_STAGES] = { { 15, 100 }, { 30, 80 }, { 50, 60 }, { 75, 40 },
	{ 100, 20 } };

static uint64_t
index_of(const struct mz_fog *fog, struct mz_pos pos)
{
	return (uint64_t)pos.y * fog->width + pos.x;
}

bool
mz_fog_init(struct mz_fog *fog, uint32_t width, uint32_t height,
    struct mz_random *random, struct mz_error *err)
{
	const uint64_t cells = (uint64_t)width * height;
	uint32_t *order;
	uint64_t done = 0;

	*fog = (struct mz_fog){ .width = width, .height = height };
	if (cells > UINT32_MAX)
		return mz_refuse(err,
		    "fog covers fewer than 2^32 (4,294,967,296) positions");
	fog->first_stage = mz_alloc(cells, sizeof *fog->first_stage, err);
	order = fog->first_stage != NULL ? mz_alloc(cells, sizeof *order, err) :
					   NULL;
	if (order == NULL)
		return false;
	for (uint32_t i = 0; i < cells; i++)
		order[i] = i;
	mz_random_shuffle(random, order, (uint32_t)cells);
	for (uint8_t stage = 0; stage < MZ_FOG_STAGES; stage++)
		for (; done < cells * stages[stage].percent / 100; done++)
			fog->first_stage[order[done]] = stage;
	mz_free(order);
	return true;
}

/* Hashes a point of a coarse lattice to a value under NOISE_LEVELS. */
static uint32_t
lattice_noise(uint32_t salt, uint32_t x, uint32_t y)
{
	uint32_t mix = salt + x * 0x9E3779B1U + y * 0x85EBCA77U;

	mix = (mix ^ mix >> 15) * 0x2C1B3C6DU;
	mix = (mix ^ mix >> 12) * 0x297A2D39U;
	return mix >> 24;
}

/* Interpolates between the four lattice points around a cell. The weights are a
 * smoothstep, in integers, so that the patches come out round. */
static uint8_t
value_noise(uint32_t salt, uint32_t spacing, struct mz_pos pos)
{
	const uint64_t whole = (uint64_t)spacing * spacing * spacing;
	const uint64_t x = pos.x % spacing, y = pos.y % spacing;
	const uint64_t right = x * x * (3 * spacing - 2 * x);
	const uint64_t down = y * y * (3 * spacing - 2 * y);
	uint64_t sum = 0;

	for (uint32_t corner = 0; corner < 4; corner++)
		sum += lattice_noise(salt, pos.x / spacing + corner % 2,
			   pos.y / spacing + corner / 2) *
		    (corner % 2 ? right : whole - right) *
		    (corner / 2 ? down : whole - down);
	return (uint8_t)(sum / (whole * whole));
}

/* `first_stage` holds each cell's noise level at first. The levels then go to
 * the stages, lowest first, so that each clears about its percentage. */
bool
mz_fog_init_patches(struct mz_fog *fog, uint32_t width, uint32_t height,
    uint32_t spacing, struct mz_random *random, struct mz_error *err)
{
	const uint64_t cells = (uint64_t)width * height;
	const uint32_t salt = mz_random_next(random);
	uint64_t histogram[NOISE_LEVELS] = { 0 }, cleared = 0;
	uint8_t stage_of[NOISE_LEVELS], stage = 0;
	uint8_t *first_stage = mz_alloc(cells, sizeof *first_stage, err);

	*fog = (struct mz_fog){ width, height, 0, first_stage };
	if (first_stage == NULL)
		return false;
	foreach_pos (pos, width, height) {
		*first_stage = value_noise(salt, spacing, pos);
		histogram[*first_stage++]++;
	}
	for (size_t level = 0; level < NOISE_LEVELS; level++) {
		while (stage + 1U < MZ_FOG_STAGES &&
		    cleared >= cells * stages[stage].percent / 100)
			stage++;
		stage_of[level] = stage;
		cleared += histogram[level];
	}
	for (uint64_t i = 0; i < cells; i++)
		fog->first_stage[i] = stage_of[fog->first_stage[i]];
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
	    fog->first_stage[index_of(fog, pos)] <= fog->stage;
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

	return pattern[(7 * index_of(fog, pos) + pos.y) % MZ_COUNT(pattern)];
}

void
mz_fog_free(struct mz_fog *fog)
{
	mz_free(fog->first_stage);
	*fog = (struct mz_fog){ 0 };
}
