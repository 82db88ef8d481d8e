#include "maze/flood.h"

/* Moves pair i of the low 32 bits to nibble i. */
static inline uint64_t
pairs_to_nibbles(uint64_t word)
{
	word &= UINT32_MAX;
	word = (word | word << 16) & UINT64_C(0x0000FFFF0000FFFF);
	word = (word | word << 8) & UINT64_C(0x00FF00FF00FF00FF);
	word = (word | word << 4) & UINT64_C(0x0F0F0F0F0F0F0F0F);
	return (word | word << 2) & UINT64_C(0x3333333333333333);
}

/* Moves bit i of the low 32 bits to bit 2i + 1, where a cell would be. */
static inline uint64_t
bits_to_odd(uint64_t word)
{
	word = pairs_to_nibbles(word);
	return ((word | word << 1) & MZ_EVEN_BITS) << 1;
}

/* Stores the links of 32 nodes, each given in the odd bits, in zeroed bytes. */
static inline void
store_links(uint8_t *to, struct mz_around a)
{
	const uint64_t low = a.north >> 1 | a.east;
	const uint64_t high = a.south >> 1 | a.west;

	mz_store64(to, pairs_to_nibbles(low) | pairs_to_nibbles(high) << 2);
	if ((low | high) >> 32 != 0)
		mz_store64(to + 8,
		    pairs_to_nibbles(low >> 32) |
			pairs_to_nibbles(high >> 32) << 2);
}

static void
link_positions(uint8_t *to, const struct mz_grid *grid, const uint64_t *word)
{
	struct mz_around a = mz_grid_around(grid, word);

	for (unsigned shift = 0; shift < 64; shift += 32)
		store_links(to + shift / 2,
		    (struct mz_around){ bits_to_odd(a.north >> shift),
			bits_to_odd(a.east >> shift),
			bits_to_odd(a.south >> shift),
			bits_to_odd(a.west >> shift) });
}

/* A cell is linked where both the passage and the cell beyond are open. */
static void
link_cells(uint8_t *to, const struct mz_grid *grid, const uint64_t *word,
    bool last_row)
{
	struct mz_around a = mz_grid_around(grid, word);

	a.north &= *(word - 2 * grid->stride) & MZ_ODD_BITS;
	a.south &= last_row ? 0 : word[2 * grid->stride] & MZ_ODD_BITS;
	a.east &= (word[0] >> 2 | word[1] << 62) & MZ_ODD_BITS;
	a.west &= (word[0] << 2 | word[-1] >> 62) & MZ_ODD_BITS;
	store_links(to, a);
}

static void
build_tables(struct mz_flood *flood)
{
	uint64_t arrivals[MZ_DIRS];

	flood->offset[MZ_NORTH] = 0 - flood->pitch;
	flood->offset[MZ_EAST] = 1;
	flood->offset[MZ_SOUTH] = flood->pitch;
	flood->offset[MZ_WEST] = UINT64_MAX;
	for (unsigned dir = 0; dir < MZ_DIRS; dir++)
		arrivals[dir] = flood->offset[dir] * 4 + mz_opposite(dir);
	for (unsigned links = 1; links < 15; links++) {
		struct mz_successors *successors = &flood->successors[links];
		uint64_t count = 0;

		for (unsigned left = links; left != 0; left &= left - 1)
			successors->arrival[count++] =
			    arrivals[mz_lowest_bit(left)];
		successors->count = count;
	}
}

bool
mz_flood_init(struct mz_flood *flood, const struct mz_grid *grid,
    enum mz_scale scale, struct mz_error *err)
{
	size_t bytes_per_word = 32U >> scale;
	uint8_t *to;

	*flood = (struct mz_flood){ .scale = scale,
		.pitch = (uint64_t)grid->stride * bytes_per_word * 2,
		.target = UINT64_MAX };
	build_tables(flood);
	to = flood->links =
	    mz_alloc(flood->pitch / 2 * (grid->height >> scale), 1, err);
	if (to == NULL)
		return false;
	for (uint32_t y = scale; y < grid->height; y += 1U << scale) {
		const uint64_t *row = mz_grid_row(grid, y);

		for (size_t i = 0; i < grid->stride;
		     i++, to += bytes_per_word) {
			if (scale == MZ_BY_CELL)
				link_cells(
				    to, grid, row + i, y + 1 == grid->height);
			else
				link_positions(to, grid, row + i);
		}
	}
	return true;
}

/* A node with no links looks as if it had been reached before. */
void
mz_flood_block(struct mz_flood *flood, struct mz_pos pos)
{
	const uint64_t node = mz_flood_node(flood, pos);

	flood->links[node / 2] &= node % 2 == 0 ? 0xF0 : 0x0F;
}

bool
mz_flood_source(struct mz_flood *flood, struct mz_pos pos, struct mz_error *err)
{
	uint64_t node = mz_flood_node(flood, pos);
	unsigned shift = node % 2 * 4;
	unsigned links = (unsigned)flood->links[node / 2] >> shift & 15;

	flood->links[node / 2] ^= (uint8_t)(links << shift);
	flood->on_target |= node == flood->target;
	flood->reached++;
	for (unsigned dir = 0; dir < MZ_DIRS; dir++)
		if (links >> dir & 1 &&
		    !mz_list_push(&flood->next,
			node * 4 + flood->successors[1U << dir].arrival[0],
			err))
			return false;
	return mz_list_push(&flood->level, node * 4, err);
}

/* No branch in the loop depends on the maze. Each arrival writes three
 * successors to the next level, and `next` then advances past only those that
 * are real. An arrival at a node that was reached before has none. */
bool
mz_flood_advance(struct mz_flood *flood, struct mz_error *err)
{
	struct mz_list level = flood->next;
	uint8_t *const links = flood->links;
	const uint64_t target = flood->target;
	uint64_t *kept = level.items, *next;
	bool on_target = false;

	if (flood->level.cap / 3 <= level.count &&
	    !mz_list_reserve(
		&flood->level, ((uint64_t)level.count + 1) * 3, err))
		return false;
	next = flood->level.items;
	for (size_t i = 0; i < level.count; i++) {
		const uint64_t arrival = level.items[i], node = arrival / 4;
		const unsigned shift = node % 2 * 4, back = arrival % 4;
		const unsigned byte = links[node / 2];
		const unsigned is_new = byte >> shift >> back & 1;
		const unsigned exits =
		    ((byte >> shift & 15) ^ 1U << back) & (0 - is_new);
		const struct mz_successors *successors =
		    &flood->successors[exits];

		links[node / 2] = (uint8_t)(byte ^ exits << shift);
		on_target |= node == target;
		*kept = arrival;
		kept += is_new;
		next[0] = node * 4 + successors->arrival[0];
		next[1] = node * 4 + successors->arrival[1];
		next[2] = node * 4 + successors->arrival[2];
		next += (size_t)successors->count;
	}
	flood->next = flood->level;
	flood->next.count = (size_t)(next - flood->next.items);
	flood->met_loop |= level.count > 0 && kept < level.items + level.count;
	level.count = level.count > 0 ? (size_t)(kept - level.items) : 0;
	flood->level = level;
	flood->on_target = on_target;
	flood->reached += level.count;
	flood->distance++;
	return true;
}

struct mz_pos
mz_flood_pos(const struct mz_flood *flood, size_t index)
{
	uint64_t node = flood->level.items[index] / 4;
	uint32_t x = (uint32_t)(node % flood->pitch);
	uint32_t y = (uint32_t)(node / flood->pitch);
	uint32_t scale = flood->scale;

	return (struct mz_pos){ x << scale | scale, y << scale | scale };
}

void
mz_flood_free(struct mz_flood *flood)
{
	mz_free(flood->links);
	mz_free(flood->level.items);
	mz_free(flood->next.items);
	*flood = (struct mz_flood){ 0 };
}

bool
mz_check_connected(
    const struct mz_grid *cells, bool *is_connected, struct mz_error *err)
{
	struct mz_flood flood;
	struct mz_pos first = { 0, 0 };
	bool ok;

	*is_connected = false;
	if (!mz_grid_seek(cells, &first))
		return true;
	ok = mz_flood_init(&flood, cells, MZ_BY_POSITION, err) &&
	    mz_flood_source(&flood, first, err);
	while (ok && flood.level.count > 0)
		ok = mz_flood_advance(&flood, err);
	*is_connected = flood.reached == mz_grid_count(cells);
	mz_flood_free(&flood);
	return ok;
}
