/* The warnings and refusals that several readers share. */
#include "save/reader.h"

#include <stdio.h>

#include "maze/walk.h"

/* Says what is wrong with a route. *step is the one at fault, or else 0. */
static const char *
find_fault(const struct mz_maze *maze, uint64_t *step)
{
	const struct mz_route *route = &maze->route;

	*step = 0;
	if (!maze->has_start || !mz_is_open(maze, maze->start) ||
	    route->flaw == MZ_WRONG_START)
		return "step 1 does not leave from the start";
	*step = mz_count_open_steps(maze, route) + 1;
	if (*step <= route->steps)
		return "goes into a wall";
	if (route->flaw != MZ_NO_FLAW)
		return route->flaw == MZ_JUMP ? "jumps" : "cannot be read";
	*step = route->steps;
	return *step > 0 ? "is its last, and reaches no goal" :
			   "it has no steps";
}

void
mz_drop_route(struct mz_reader *reader, struct mz_maze *maze)
{
	uint64_t step;
	const char *fault = find_fault(maze, &step);
	char place[32] = "";

	if (step > 0)
		snprintf(place, sizeof place, "step %llu ",
		    (unsigned long long)step);
	snprintf(reader->route_warning, sizeof reader->route_warning,
	    MZ_ROUTE_DROPPED ": %s%s", place, fault);
	reader->warning = reader->route_warning;
	mz_route_free(&maze->route);
}

bool
mz_refuse_character(
    struct mz_error *err, uint32_t code, unsigned long long line)
{
	if (err->status != MZ_OK)
		return false;
	if (!mz_is_unicode(code))
		return mz_refuse(err, "line %llu is not UTF-8 text", line);
	mz_refuse(err, "unexpected character '");
	mz_put_char(&err->message, code);
	mz_putf(&err->message, "' on line %llu", line);
	return false;
}
