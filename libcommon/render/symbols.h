/* render/symbols.h: the small shapes for ends, pickups, a quest and links. */
#ifndef MZ_RENDER_SYMBOLS_H
#define MZ_RENDER_SYMBOLS_H

#include "maze/ends.h"
#include "render/canvas.h"

/* Symbols differ in shape or label as well as in colour, so that they survive a
 * black-and-white printer. */
enum mz_shape {
	MZ_DISC,
	MZ_SQUARE,
	MZ_DIAMOND,
	MZ_TRIANGLE,
	MZ_KEY, /* its outline is the shaft's: see mz_key_parts */
	MZ_TOOTH,

	/* These mark links, and have no outline of their own. */
	MZ_UPSTAIRS,
	MZ_DOWNSTAIRS,
	MZ_MOUTH
};

/* A key is several shapes, each with its centre and radius for a key of radius
 * 1. The first is the bow, which has the label. */
#define MZ_KEY_PARTS 4U

extern const struct mz_shape_part {
	enum mz_shape shape;
	struct mz_point at;
	double radius;
} mz_key_parts[MZ_KEY_PARTS];

/* Where an end's icon stands, and any label beside it. */
struct mz_icon_place {
	const struct mz_icon *icon;
	struct mz_point middle, half; /* of its size */
	double arrow; /* its length, or 0 if the icon is in the end's cell */
	struct mz_point label_way; /* from the icon, or zero for no label */
};

struct mz_symbol {
	enum mz_color color;
	enum mz_shape shape;
	const char *label;
	struct mz_pos pos;

	/* A symbol that another would hide is drawn small, at its corner. */
	bool is_badge;
	bool is_crowded;	     /* by one that is only half a cell away */
	struct mz_icon_place *place; /* NULL unless it has an icon */
};

/* These are the kinds of symbol, with no position. */
extern const struct mz_symbol mz_start_symbol, mz_goal_symbol, mz_pickup_symbol,
    mz_guide_symbol, mz_door_symbol, mz_box_symbol, mz_upstairs_symbol,
    mz_downstairs_symbol, mz_mouth_symbol;

/* A legend's words name the symbols of a quest, and then those of links. */
#define MZ_QUEST_WORDS 4U
#define MZ_LEGEND_WORDS 7U
#define MZ_DEFAULT_LEGEND \
	"door,key,guide,bonus,up to the same letter,down to the same letter," \
	"leads to the same letter"
#define MZ_UNLETTERED_LEGEND \
	"door,key,guide,bonus,up to the same place,down to the same place," \
	"a gap leads to the one opposite"

struct mz_named_symbol {
	const struct mz_symbol *symbol;
	struct mz_text words;
};

/* Lists the kinds of symbol that a maze has, and returns how many there are.
 * `words` names them between commas, and one with no name is left out. */
unsigned mz_list_legend(struct mz_named_symbol legend[MZ_LEGEND_WORDS],
    const struct mz_maze *maze, const char *words, bool with_quest);

/* Starts out zeroed. Release `items` and `places` with mz_free(). */
struct mz_symbols {
	struct mz_symbol *items;
	size_t count, cap;
	struct mz_icon_place *places;
};

/* Lists the maze's symbols from the top down. They borrow its labels. */
bool mz_list_symbols(struct mz_symbols *symbols, const struct mz_maze *maze,
    struct mz_error *err);

/* A symbol's label has this size for a radius of 1. It may grow to the second
 * size to be legible. */
#define MZ_SYMBOL_FONT_SIZE 1.4
#define MZ_LARGEST_SYMBOL_FONT 1.8

/* Returns the size of a symbol's label, or 0 if that cannot be `least`. */
double mz_label_size(
    const struct mz_symbol *symbol, double radius, double least);

/* Whether a point is in a shape whose radius is 1 and whose middle is 0,0. */
bool mz_shape_covers(enum mz_shape shape, double x, double y);

/* Adds the outline of a shape to the path. */
void mz_trace_shape(struct mz_path *path, enum mz_shape shape,
    struct mz_point centre, double radius);

/* Draws one symbol by itself. */
void mz_draw_symbol(struct mz_path *path, const struct mz_symbol *symbol,
    struct mz_point at, double radius, double least_font_size);

/* Counts the pickups and the parts of a quest that stand on a node. */
static inline unsigned
mz_count_marks(const struct mz_maze *maze, uint64_t node)
{
	const struct mz_quest *quest = &maze->quest;

	return (unsigned)(mz_node_set_has(&maze->pickups, node) +
	    mz_has_spot(&quest->doors, node) +
	    mz_has_spot(&quest->boxes, node) +
	    (quest->has_guide && quest->guide == node));
}

/* Whether a label has more than one character, and so does not fit a disc. */
static inline bool
mz_is_long_label(const char *label)
{
	struct mz_text rest = mz_text_of(label);

	mz_text_characters(&rest, 1);
	return rest.len > 0;
}

static inline bool
mz_is_end(const struct mz_symbol *symbol)
{
	return symbol->shape == MZ_DISC;
}

/* Symbols are drawn a layer at a time, so that only a badge lies on an end. */
enum mz_layer { MZ_ITEM_LAYER, MZ_END_LAYER, MZ_BADGE_LAYER, MZ_LAYERS };

static inline enum mz_layer
mz_layer_of(const struct mz_symbol *symbol)
{
	if (symbol->is_badge)
		return MZ_BADGE_LAYER;
	return mz_is_end(symbol) ? MZ_END_LAYER : MZ_ITEM_LAYER;
}

#endif
