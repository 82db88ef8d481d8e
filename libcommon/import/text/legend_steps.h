/* import/text/legend_steps.h: what the legend's own files share.
 *
 * legend.c gives each kind of symbol a role, in this order: the wall
 * (legend_wall.c), the floor, the markers (legend_markers.c), and then routes,
 * items and other extras (legend_extras.c). If any is left without a role,
 * legend_advice.c refuses the maze. */
#ifndef MZ_IMPORT_TEXT_LEGEND_STEPS_H
#define MZ_IMPORT_TEXT_LEGEND_STEPS_H

#include "import/text/conventions.h"
#include "import/text/legend.h"

/* Means "no kind". It is a valid index for the arrays below, with a count of
 * 0. */
#define MZ_NO_KIND MZ_KINDS

enum mz_role {
	MZ_UNASSIGNED,
	MZ_IS_WALL,
	MZ_IS_FLOOR,
	MZ_IS_MARKER, /* floor that marks an end, or may */
	MZ_IS_CHOSEN  /* floor that --start or --goal names */
};

struct mz_legend {
	struct mz_import *job;
	struct mz_symbol_grid *symbols;
	struct mz_legend_hints hints;
	uint64_t area, border; /* in positions */

	/* These are indexed by kind. */
	uint64_t count[MZ_KINDS + 1], on_border[MZ_KINDS + 1];
	enum mz_role role[MZ_KINDS + 1];

	unsigned wall;
	const char *wall_reason; /* for --explain */
	bool wall_by_border; /* its only evidence is that it fills the border */

	/* The two commonest kinds that are not markers, or MZ_NO_KIND. */
	unsigned commonest[2];

	/* Some symbol was given a role that is not its usual one, so the result
	 * must look like a maze to be accepted. */
	bool is_unusual;
};

static inline uint32_t
mz_symbol_of(const struct mz_legend *legend, unsigned kind)
{
	return kind == MZ_NO_KIND ? MZ_NO_SYMBOL :
				    legend->symbols->alphabet[kind];
}

/* Whether the kind occurs in the grid, and has that role. */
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
mz_count_unassigned(const struct mz_legend *legend)
{
	unsigned count = 0;

	for (unsigned kind = 0; kind < legend->symbols->kinds; kind++)
		count += mz_has_role(legend, kind, MZ_UNASSIGNED);
	return count;
}

/* Returns how many positions of the border may be open in an outer wall. */
static inline uint64_t
mz_gap_allowance(const struct mz_legend *legend)
{
	return MZ_MAX(2, legend->border / 10);
}

/* Sets legend->wall, to MZ_NO_KIND if there is too little evidence. */
void mz_choose_wall(struct mz_legend *legend);

/* Whether the kind is at every post of a grid of cells, and in no cell. */
bool mz_is_lattice_of(const struct mz_legend *legend, unsigned kind);

/* Makes walls of the symbols that only draw a frame around the maze. */
void mz_assign_frame(struct mz_legend *legend);

/* Finds the markers among the kinds that have no role yet. */
void mz_assign_markers(struct mz_legend *legend);

/* Gives a role to routes, items and second walls, where that is safe. */
bool mz_assign_extras(struct mz_legend *legend);

/* Sets the ends of the finished grid, from its markers and gaps. */
bool mz_set_marked_ends(const struct mz_legend *legend);

/* These refuse the grid, and name the options that would resolve the doubt:
 * about which symbol is the wall, about the symbol at `pos`, or about whether
 * it is a maze at all. */
bool mz_refuse_unknown_wall(const struct mz_legend *legend);
bool mz_refuse_unassigned(const struct mz_legend *legend, struct mz_pos pos);
bool mz_refuse_unlikely_maze(const struct mz_legend *legend);

#endif
