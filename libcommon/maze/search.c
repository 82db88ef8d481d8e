/* Among squares, the search is about four times as fast as maze/bfs.h, because
 * no branch in it depends on the maze. Each node has four link bits. At first
 * they are the directions in which it has an open neighbour. Once the node is
 * reached, only the link to its parent is left, so an arrival through a cleared
 * link shows that the node was reached before.
 *
 * In a graph it is two to three times as fast, partly because it never looks
 * across the side of a cell's parent. Each slot has a byte of links, which is 1
 * plus that side, or 0 until the cell is reached. */
#include "maze/search.h"

/* A source or a blocked cell of a graph has this byte. It matches no side. */
#define NO_PARENT 31U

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

static bool
link_grid(struct mz_search *search, struct mz_error *err)
{
	const struct mz_grid *grid = &search->maze->grid;
	const enum mz_scale scale = search->scale;
	const size_t bytes_per_word = 32U >> scale;
	uint8_t *to = search->links =
	    mz_alloc(search->pitch / 2 * (grid->height >> scale), 1, err);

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

static void
list_successors(struct mz_search *search)
{
	const uint64_t down = 4 * search->pitch;
	const uint64_t arrivals[MZ_DIRS] = { MZ_SOUTH - down, MZ_WEST + 4,
		MZ_NORTH + down, MZ_EAST - UINT64_C(4) };

	for (unsigned links = 1; links < MZ_ALL_WAYS; links++) {
		struct mz_successors *successors = &search->successors[links];
		uint64_t count = 0;

		for (unsigned left = links; left != 0; left &= left - 1)
			successors->arrival[count++] =
			    arrivals[mz_lowest_bit(left)];
		successors->count = count;
	}
}

bool
mz_search_init(struct mz_search *search, const struct mz_maze *maze,
    enum mz_scale scale, struct mz_error *err)
{
	*search = (struct mz_search){ .maze = maze,
		.graph = maze->graph,
		.scale = scale,
		.pitch = (uint64_t)maze->grid.stride * 64 >> scale,
		.target = UINT64_MAX };
	if (maze->graph != NULL) {
		search->links = mz_alloc(mz_slot_count(maze->graph), 1, err);
		return search->links != NULL;
	}
	list_successors(search);
	return link_grid(search, err);
}

bool
mz_search_from(struct mz_search *search, const struct mz_maze *maze,
    uint64_t source, struct mz_error *err)
{
	return mz_search_init(search, maze, MZ_BY_POSITION, err) &&
	    mz_search_add_source(search, source, err);
}

/* A square with no links looks as if it had been reached before. */
void
mz_search_block(struct mz_search *search, uint64_t node)
{
	const uint64_t index = mz_search_index(search, node);

	if (search->graph != NULL)
		*mz_links_of_cell(search, node) = NO_PARENT;
	else
		search->links[index / 2] &= index % 2 == 0 ? 0xF0 : 0x0F;
}

bool
mz_search_add_source(
    struct mz_search *search, uint64_t node, struct mz_error *err)
{
	const uint64_t index = mz_search_index(search, node);
	const bool is_square = search->graph == NULL;
	unsigned links = is_square ? mz_links_of_square(search, index) : 0;

	if (!is_square && *mz_links_of_cell(search, node) != 0)
		return true;
	mz_search_block(search, node);
	search->on_target |= index == search->target;
	search->reached++;
	for (; links != 0; links &= links - 1)
		if (!mz_list_push(&search->next,
			index * 4 +
			    search->successors[links & -links].arrival[0],
			err))
			return false;
	return mz_list_push(&search->level, is_square ? index * 4 : node, err);
}

/* No branch in the loop depends on the maze. Each arrival writes three
 * successors to the next level, and `next` then advances past only those that
 * are real. An arrival at a node that was reached before has none. */
static bool
advance_on_grid(struct mz_search *search, struct mz_error *err)
{
	struct mz_list level = search->next;
	uint8_t *const links = search->links;
	const uint64_t target = search->target;
	uint64_t *kept = level.items, *next;
	bool on_target = false;

	if (search->level.cap / 3 <= level.count &&
	    !mz_list_reserve(
		&search->level, ((uint64_t)level.count + 1) * 3, err))
		return false;
	next = search->level.items;
	for (size_t i = 0; i < level.count; i++) {
		const uint64_t arrival = level.items[i], node = arrival / 4;
		const unsigned shift = node % 2 * 4, back = arrival % 4;
		const unsigned byte = links[node / 2];
		const unsigned is_new = byte >> shift >> back & 1;
		const unsigned exits =
		    ((byte >> shift & 15) ^ 1U << back) & (0 - is_new);
		const struct mz_successors *successors =
		    &search->successors[exits];

		links[node / 2] = (uint8_t)(byte ^ exits << shift);
		on_target |= node == target;
		*kept = arrival;
		kept += is_new;
		next[0] = node * 4 + successors->arrival[0];
		next[1] = node * 4 + successors->arrival[1];
		next[2] = node * 4 + successors->arrival[2];
		next += (size_t)successors->count;
	}
	search->next = search->level;
	search->next.count = (size_t)(next - search->next.items);
	search->met_loop |= level.count > 0 && kept < level.items + level.count;
	level.count = level.count > 0 ? (size_t)(kept - level.items) : 0;
	search->level = level;
	search->on_target = on_target;
	return true;
}

static bool
expand_cell(struct mz_search *search, uint64_t node, struct mz_error *err)
{
	const struct mz_graph *graph = search->graph;
	const struct mz_pos place = mz_pos_of(node);
	unsigned open = mz_open_sides(graph, place) &
	    ~(1U << (*mz_links_of_cell(search, node) - 1));

	for (; open != 0; open &= open - 1) {
		struct mz_neighbor next;
		uint8_t *back;

		if (!mz_find_neighbor(graph, place, mz_lowest_bit(open), &next))
			continue;
		back = &search->links[mz_slot_of(graph, next.place)];
		if (*back != 0) {
			search->met_loop = true;
			continue;
		}
		*back = (uint8_t)(next.back + 1);
		if (!mz_list_push(&search->next, mz_node_at(next.place), err))
			return false;
	}
	return true;
}

static bool
advance_in_graph(struct mz_search *search, struct mz_error *err)
{
	const struct mz_list done = search->level;

	search->next.count = 0;
	for (size_t i = 0; i < done.count; i++)
		if (!expand_cell(search, done.items[i], err))
			return false;
	search->level = search->next;
	search->next = done;
	return true;
}

bool
mz_search_advance(struct mz_search *search, struct mz_error *err)
{
	const bool ok = search->graph != NULL ? advance_in_graph(search, err) :
						advance_on_grid(search, err);

	search->reached += search->level.count;
	search->distance++;
	return ok;
}

void
mz_search_free(struct mz_search *search)
{
	mz_free(search->links);
	mz_free(search->level.items);
	mz_free(search->next.items);
	search->links = NULL;
	search->level = search->next = (struct mz_list){ 0 };
}
