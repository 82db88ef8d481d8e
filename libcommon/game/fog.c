#include "game/fog.h"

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
