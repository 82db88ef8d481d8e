/* import/text/legend_steps.h: the state that the steps of the legend share. */
#ifndef MZ_IMPORT_TEXT_LEGEND_STEPS_H
#define MZ_IMPORT_TEXT_LEGEND_STEPS_H

#include "import/text/conventions.h"
#include "import/text/legend.h"

/* This is no kind, and may index the arrays below. */
#define MZ_NO_KIND MZ_KINDS

enum mz_role {
	MZ_UNSETTLED,
	MZ_IS_WALL,
	MZ_IS_FLOOR,
	MZ_IS_MARKER, /* floor that marks an end, or may */
	MZ_IS_CHOSEN  /* floor that --start or --goal names */
};

struct mz_legend {
	struct mz_import *job;
	struct mz_symbol_grid *sheet;
	struct mz_legend_hints hints;
	uint64_t area, border; /* in positions */

	/* These are indexed by kind. */
	uint64_t count[MZ_KINDS + 1], on_border[MZ_KINDS + 1];
	enum mz_role role[MZ_KINDS + 1];

	unsigned wall;
	const char *wall_reason;
	bool wall_by_border; /* nothing else speaks for it */
	unsigned bulk[2]; /* the two commonest kinds that could be the wall */

	/* Some symbol has a meaning that was worked out, and is not the usual
	 * one. */
	bool is_unusual;
};

static inline uint32_t
mz_symbol_of(const struct mz_legend *legend, unsigned kind)
{
	return kind == MZ_NO_KIND ? MZ_NO_SYMBOL : legend->sheet->symbols[kind];
}

/* Whether the sheet uses the kind, and it has that role. */
static inline bool
mz_has_role(const struct mz_legend *legend, unsigned kind, enum mz_role role)
{
	return legend->count[kind] > 0 && legend->role[kind] == role;
}

/* Whether the kind is a marker, by the legend's choice or by the user's. */
static inline bool
mz_is_marker(const struct mz_legend *legend, unsigned kind)
{
	return mz_has_role(legend, kind, MZ_IS_MARKER) ||
	    mz_has_role(legend, kind, MZ_IS_CHOSEN);
}

static inline unsigned
mz_count_unsettled(const struct mz_legend *legend)
{
	unsigned count = 0;

	for (unsigned kind = 0; kind < legend->sheet->kinds; kind++)
		count += mz_has_role(legend, kind, MZ_UNSETTLED);
	return count;
}

static inline bool
mz_is_bit(uint32_t symbol)
{
	return symbol == '0' || symbol == '1';
}

/* So many positions of the border may be open in an outer wall. */
static inline uint64_t
mz_few_gaps(const struct mz_legend *legend)
{
	return MZ_MAX(2, legend->border / 10);
}

/* Sets legend->wall, to MZ_NO_KIND if nothing settles it. */
void mz_choose_wall(struct mz_legend *legend);

/* Whether the kind is at every post of a grid of cells, and in no cell. */
bool mz_is_lattice_of(const struct mz_legend *legend, unsigned kind);

/* Makes walls of the symbols that only draw a frame around the maze. */
void mz_settle_frame(struct mz_legend *legend);

/* Finds the markers among the unsettled kinds. */
void mz_settle_markers(struct mz_legend *legend);

/* Gives a role to routes, items and second walls, where that is safe. */
bool mz_settle_leftovers(struct mz_legend *legend);

/* Sets the ends of the finished grid, from its markers and gaps. */
bool mz_set_marked_ends(const struct mz_legend *legend);

/* These refuse the sheet, and say which option would settle the doubt. */
bool mz_ask_for_wall(const struct mz_legend *legend);
bool mz_ask_about(const struct mz_legend *legend, struct mz_pos pos);
bool mz_ask_if_maze(const struct mz_legend *legend);

#endif
