#include "render/export/tmx.h"

#include "codec/bitmap_font.h"
#include "render/image/image.h"
#include "render/image/pixel_canvas.h"

#define BRICK 0x4A5263U
#define MORTAR 0x2B303BU
#define GROUND 0xF2EDE0U
#define SPOT 0x2F7FD6U
#define STONE 0xA8B0C0U

const struct mz_tileset mz_tilesets[2] = {
	{ "maze", "maze-tiles.png", MZ_WALL_TILE,
	    MZ_UPSTAIRS_TILE - MZ_WALL_TILE },
	{ "marks", "maze-marks.png", MZ_UPSTAIRS_TILE,
	    MZ_TILES - MZ_UPSTAIRS_TILE },
};

size_t
mz_tilesets_for(const struct mz_maze *maze)
{
	return maze->quest.present ||
		(maze->graph != NULL && maze->graph->floors > 1) ?
	    2 :
	    1;
}

/* Whether a pixel is in a stage's digit, whose top left is at `corner`. */
static bool
is_in_digit(uint32_t stage, struct mz_pos corner, struct mz_pos at)
{
	const uint32_t x = at.x - corner.x, y = at.y - corner.y;

	return x < 5 && y < 7 &&
	    mz_font_row('1' + stage, MZ_FONT_TOP + y) >> (4 - x) & 1;
}

/* A door and its key have the same colour and the same digit. A key has its
 * digit on its bow, at the left. */
static uint32_t
color_of_stage(uint32_t tile, struct mz_pos at)
{
	static const uint32_t colors[MZ_MAX_STAGES] = { 0xF0645A, 0x5AA9F0,
		0xF5C828, 0x5CC868, 0xC08AF0, 0xF59A3C, 0x48D0C8, 0xF58CC0,
		0xB4B4B4 };
	static const uint16_t key[MZ_TILE_SIZE] = { 0, 0, 0x3E00, 0x7F00,
		0xFF80, 0xFF80, 0xFFFF, 0xFFFF, 0xFF9B, 0xFF9B, 0xFF83, 0x7F00,
		0x3E00 };
	const uint32_t stage = (tile - MZ_DOOR_TILE) % MZ_MAX_STAGES;
	const bool is_key = tile >= MZ_KEY_TILE;

	if (is_in_digit(stage, (struct mz_pos){ is_key ? 2 : 5, 4 }, at))
		return MORTAR;
	if (is_key)
		return key[at.y] >> (MZ_TILE_SIZE - 1 - at.x) & 1 ?
		    colors[stage] :
		    GROUND;
	return at.x % (MZ_TILE_SIZE - 1) == 0 ||
		at.y % (MZ_TILE_SIZE - 1) == 0 ?
	    MORTAR :
	    colors[stage];
}

/* A wall is two courses of bricks, and the route a spot on the floor. Steps up
 * rise from the floor, and steps down sink into the dark. */
static uint32_t
color_at(uint32_t tile, struct mz_pos at)
{
	const uint32_t half = MZ_TILE_SIZE / 2, margin = MZ_TILE_SIZE / 3,
		       step = MZ_TILE_SIZE / 4;

	switch (tile) {
	case MZ_WALL_TILE:
		return at.y % half == 0 || at.x == at.y / half * half ? MORTAR :
									BRICK;
	case MZ_FLOOR_TILE:
		return GROUND;
	case MZ_ROUTE_TILE:
		return MZ_MIN(at.x, at.y) >= margin &&
			MZ_MAX(at.x, at.y) < MZ_TILE_SIZE - margin ?
		    SPOT :
		    GROUND;
	case MZ_UPSTAIRS_TILE:
		return at.x / step + at.y / step >= 3 ? STONE : GROUND;
	case MZ_DOWNSTAIRS_TILE:
		return at.x / step <= at.y / step ? STONE : 0;
	default:
		return color_of_stage(tile, at);
	}
}

bool
mz_put_tiles(
    struct mz_sink *out, uint32_t first, uint32_t count, struct mz_error *err)
{
	struct mz_pixels pixels = { 0 };
	bool ok =
	    mz_pixels_init(&pixels, count * MZ_TILE_SIZE, MZ_TILE_SIZE, err);

	for (uint32_t y = 0; ok && y < pixels.height; y++) {
		for (uint32_t x = 0; x < pixels.width; x++) {
			const uint32_t rgb = color_at(first + x / MZ_TILE_SIZE,
			    (struct mz_pos){ x % MZ_TILE_SIZE, y });

			mz_blend_pixel(
			    mz_pixel_at(&pixels, x, y), rgb, UINT8_MAX);
		}
	}
	ok = ok && mz_put_rgb_png(out, &pixels, err);
	mz_pixels_free(&pixels);
	return ok;
}

/* Tiled loads an embedded picture only if it is of one tile. */
static bool
embed_tile(
    struct mz_sink *out, uint32_t first, uint32_t index, struct mz_error *err)
{
	struct mz_sink picture = { 0 };
	const bool ok = mz_put_tiles(&picture, first + index, 1, err);

	mz_putf(out,
	    "  <tile id=\"%u\"><image width=\"%u\" height=\"%u\" "
	    "format=\"png\"><data encoding=\"base64\">",
	    (unsigned)index, MZ_TILE_SIZE, MZ_TILE_SIZE);
	mz_put_base64(out, mz_text_in(&picture));
	mz_puts(out, "</data></image></tile>\n");
	mz_sink_free(&picture);
	return ok;
}

/* An object is placed by its top left, whether or not it has a tile. */
bool
mz_put_tileset(struct mz_sink *out, const struct mz_tileset *tileset,
    bool has_file, struct mz_error *err)
{
	const unsigned count = (unsigned)tileset->count;

	mz_putf(out,
	    " <tileset firstgid=\"%u\" name=\"%s\" tilewidth=\"%u\" "
	    "tileheight=\"%u\" tilecount=\"%u\" columns=\"%u\"%s>\n",
	    (unsigned)tileset->first, tileset->name, MZ_TILE_SIZE, MZ_TILE_SIZE,
	    count, has_file ? count : 0,
	    tileset != mz_tilesets ? " objectalignment=\"topleft\"" : "");
	if (has_file)
		mz_putf(out,
		    "  <image width=\"%u\" height=\"%u\" source=\"%s\"/>\n",
		    count * MZ_TILE_SIZE, MZ_TILE_SIZE, tileset->file);
	for (uint32_t i = 0; !has_file && i < count; i++)
		if (!embed_tile(out, tileset->first, i, err))
			return false;
	mz_puts(out, " </tileset>\n");
	return true;
}
