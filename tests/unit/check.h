/* The unit tests' harness. A TEST registers itself; a failed CHECK ends it. */
#ifndef CHECK_H
#define CHECK_H

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "gen/generate.h"
#include "maze/walk.h"

void register_test(const char *file, const char *name, void (*body)(void));
_Noreturn void fail_test(const char *file, int line, const char *what);
void check_text(const char *file, int line, const char *got, const char *want);
void check_number(const char *file, int line, const char *what, long long got,
    long long want);

#define TEST(name) \
	static void name(void); \
	__attribute__((constructor)) static void register_##name(void) \
	{ \
		register_test(__FILE__, #name, name); \
	} \
	static void name(void)

#define CHECK(truth) ((truth) ? (void)0 : fail_test(__FILE__, __LINE__, #truth))
#define CHECK_TEXT(got, want) check_text(__FILE__, __LINE__, got, want)
#define CHECK_EQUAL(got, want) \
	check_number( \
	    __FILE__, __LINE__, #got, (long long)(got), (long long)(want))

#define HAS(text, part) (strstr(text, part) != NULL)

/* For calls that should not fail. It is cleared before each test. */
extern struct mz_error err;

/* From 0 to limit - 1. Every test starts the same sequence afresh. */
uint32_t roll(uint32_t limit);

/* These return mazes for the test to free. */
struct mz_maze maze_from_text(const char *text);
struct mz_maze maze_from_recipe(struct mz_recipe recipe, uint64_t seed);

/* Any size up to the given one, with walls, a start and goals anywhere. */
struct mz_maze random_maze(uint32_t most_width, uint32_t most_height);

static inline struct mz_pos
goal_pos(const struct mz_maze *maze, size_t index)
{
	return mz_pos_of(maze->goals.items[index]);
}

/* This takes what is inflated, for a sink. */
static inline bool
collect(void *sink, struct mz_text piece)
{
	mz_put_text(sink, piece);
	return true;
}

bool same_grid(const struct mz_grid *a, const struct mz_grid *b);

#endif
