#include "maze/place.h"

#include "base/number.h"
#include "maze/symbols.h"

const struct mz_place_name mz_place_names[] = {
	{ "top-left", "nearest that corner", MZ_TOP_LEFT },
	{ "top-right", "nearest that corner", MZ_TOP_RIGHT },
	{ "bottom-left", "nearest that corner", MZ_BOTTOM_LEFT },
	{ "bottom-right", "nearest that corner", MZ_BOTTOM_RIGHT },
	{ "center", "nearest the middle", MZ_CENTER },
	{ "centre", "another name for center", MZ_CENTER },
	{ "random", "anywhere, fixed by the maze's seed", MZ_RANDOM },
	{ "farthest", "the most steps from the start", MZ_FARTHEST },
	{ 0 },
};

/* A negative number is a coordinate too, and is outside every maze. */
static bool
parse_coordinate(struct mz_text text, uint32_t *coordinate)
{
	struct mz_whole value;

	if (!mz_parse_whole(text, &value, NULL))
		return false;
	*coordinate = (uint32_t)MZ_MIN(value.size, INT32_MAX);
	if (value.negative)
		*coordinate = 0 - *coordinate;
	return true;
}

static bool
drop_unit(struct mz_text *text)
{
	const bool has_unit =
	    text->len > 2 && memcmp(text->at + text->len - 2, "px", 2) == 0;

	text->len -= has_unit ? 2 : 0;
	return has_unit;
}

bool
mz_parse_place(struct mz_text text, struct mz_place *place)
{
	const char *comma = memchr(text.at, ',', text.len);
	struct mz_text x;

	*place = (struct mz_place){ 0 };
	for (size_t i = 0; mz_place_names[i].name != NULL; i++) {
		if (mz_text_is(text, mz_place_names[i].name)) {
			place->kind = mz_place_names[i].kind;
			return true;
		}
	}
	if (mz_text_take(&text, "char:")) {
		place->kind = MZ_SYMBOL;
		return mz_parse_symbol(text, &place->symbol);
	}
	if (comma == NULL)
		return false;
	place->kind = MZ_EXACT;
	x = (struct mz_text){ text.at, (size_t)(comma - text.at) };
	mz_text_skip(&text, x.len + 1);
	comma = memchr(text.at, ',', text.len);
	if (comma != NULL) {
		const size_t len = (size_t)(comma - text.at);

		place->has_floor = true;
		if (!parse_coordinate(
			(struct mz_text){ comma + 1, text.len - len - 1 },
			&place->floor))
			return false;
		text.len = len;
	} else if (drop_unit(&text)) {
		place->kind = MZ_PIXEL;
		drop_unit(&x);
	}
	return parse_coordinate(x, &place->pos.x) &&
	    parse_coordinate(text, &place->pos.y);
}

bool
mz_check_inside(const struct mz_grid *grid, const char *label,
    struct mz_pos pos, enum mz_status status, struct mz_error *err)
{
	if (mz_grid_has(grid, pos))
		return true;
	return mz_fail(err, status,
	    "%s %ld,%ld is outside the maze, which runs from 0,0 to %lu,%lu",
	    label, (long)(int32_t)pos.x, (long)(int32_t)pos.y,
	    grid->width - 1UL, grid->height - 1UL);
}

bool
mz_check_open(const struct mz_grid *grid, const char *label, struct mz_pos pos,
    enum mz_status status, struct mz_error *err)
{
	if (mz_grid_get(grid, pos))
		return true;
	if (!mz_check_inside(grid, label, pos, status, err))
		return false;
	return mz_fail(err, status, "%s %lu,%lu is in a wall", label,
	    (unsigned long)pos.x, (unsigned long)pos.y);
}

bool
mz_refuse_symbol(const char *label, uint32_t symbol, const char *fault,
    enum mz_status status, struct mz_error *err)
{
	mz_fail(err, status, "%s char:", label);
	mz_put_symbol(&err->message, symbol);
	mz_putf(&err->message, " %s", fault);
	return false;
}
