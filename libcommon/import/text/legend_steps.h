/* import/text/legend_steps.h: what the legend's own files share.
 *
 * legend_judge.c proposes each kind of symbol that may be the wall. For each,
 * legend.c gives every other kind a role, with legend_markers.c and
 * legend_extras.c, and builds a maze, whose margin legend_margin.c closes. The
 * judge takes the clearly best legend, or has legend_advice.c refuse. */
#ifndef MZ_IMPORT_TEXT_LEGEND_STEPS_H
#define MZ_IMPORT_TEXT_LEGEND_STEPS_H

#include "import/text/symbol_grid.h"

/* Means "no kind". It is a valid index below, with a count of 0. */
#define MZ_NO_KIND MZ_KINDS

enum mz_role {
	MZ_UNASSIGNED,
	MZ_IS_WALL,
	MZ_IS_FLOOR,
	MZ_IS_MARKER, /* floor that marks an end, or may */
	MZ_IS_CHOSEN  /* floor that --start or --goal names */
};

/* One way of reading a grid. Release `maze` with mz_maze_free(). */
struct mz_legend {
	struct mz_import *job;
	struct mz_symbol_grid *symbols;
	struct mz_legend_hints hints;
	uint64_t area, border, least_side; /* in positions */

	/* These are indexed by kind. A parity is 2 * (y % 2) + x % 2, and
	 * `parities` has a bit for each that the kind is found at. */
	uint64_t count[MZ_KINDS + 1], on_border[MZ_KINDS + 1];
	unsigned parities[MZ_KINDS + 1];
	enum mz_role role[MZ_KINDS + 1];

	unsigned wall;
	struct mz_maze maze;
	struct mz_box box; /* the maze within any margin */
	const char *warning;
	bool has_route;

	/* Some symbol was given a role that is not its usual one, so the result
	 * must look like a maze to be accepted. */
	bool is_unusual;

	/* The judge sets these. */
	double score;
	bool has_ends;		  /* with the user's */
	bool has_way, has_no_way; /* neither, if the ends are unknown */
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

static inline bool
mz_is_marked(const struct mz_legend *legend, struct mz_pos pos)
{
	return mz_is_marker(legend, mz_kind_at(legend->symbols, pos.x, pos.y));
}

/* Counts the positions whose kinds have the role. */
static inline uint64_t
mz_area_of_role(const struct mz_legend *legend, enum mz_role role)
{
	uint64_t area = 0;

	for (unsigned kind = 0; kind < legend->symbols->kinds; kind++)
		area += legend->role[kind] == role ? legend->count[kind] : 0;
	return area;
}

/* Returns how many positions of a border may be open in an outer wall. */
static inline uint64_t
mz_gap_allowance(uint64_t border)
{
	return MZ_MAX(2, border / 10);
}

static inline bool
mz_is_matrix_of_bits(const struct mz_legend *legend)
{
	return legend->hints.origin == MZ_FROM_MATRIX &&
	    mz_is_bit(mz_symbol_of(legend, legend->wall));
}

/* Counts the symbols, and gives their roles to those that options name and to
 * the usual markers. It chooses no wall. */
void mz_begin_legend(struct mz_legend *legend);

/* Given the wall, assigns what other kinds it can, and makes the maze with its
 * ends. A kind that stays unassigned is open. It fails only at a limit. */
bool mz_complete_legend(struct mz_legend *legend);

/* Returns the commonest kind with the role, other than `except`. */
unsigned mz_commonest(
    const struct mz_legend *legend, enum mz_role role, unsigned except);

/* If the wall is at every post of a grid of cells, and in no cell, returns the
 * parity of the cells. */
#define MZ_NO_LATTICE 4U
unsigned mz_lattice_parity(const struct mz_legend *legend);

/* Makes walls of the symbols that only draw a frame around the maze. */
void mz_assign_frame(struct mz_legend *legend);

/* Among spaces, walls that keep to no lattice may be drawn in all of "-|+". */
static inline bool
mz_is_stroke(const struct mz_legend *legend, unsigned kind)
{
	return legend->hints.origin == MZ_FROM_PICTURE &&
	    legend->count[MZ_BLANK] > legend->border / 2 &&
	    mz_is_one_of(mz_symbol_of(legend, kind), "-|+");
}

void mz_assign_strokes(struct mz_legend *legend);

/* Finds the markers among the kinds that have no role yet. */
void mz_assign_markers(struct mz_legend *legend);

/* Gives a role to routes, items and second walls, where that is safe. */
bool mz_assign_extras(struct mz_legend *legend);

/* If floor lies all round an outer wall, makes that a wall but for a way out
 * from each gap, and sets legend->box. */
bool mz_close_margin(struct mz_legend *legend);

/* Sets the ends of the finished grid, from its markers and gaps. */
bool mz_set_marked_ends(struct mz_legend *legend);

/* These refuse the grid, and offer the options that would resolve the doubt.
 * The first is for a symbol that has no role, or else for a rival wall that
 * fits as well. The second is for a grid that may be no maze at all. */
bool mz_refuse_unclear_legend(const struct mz_legend *legend, unsigned rival);
bool mz_refuse_unlikely_maze(const struct mz_legend *legend);

#endif
