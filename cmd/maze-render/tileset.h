/* tileset.h: puts the picture of the tiles beside a Tiled map. */
#ifndef MAZE_RENDER_TILESET_H
#define MAZE_RENDER_TILESET_H

#include "cli/run.h"

/* Whether the map will be an ordinary file, and so can have another beside it.
 */
bool has_room_for_tileset(const char *path);

/* Writes the picture in the folder of the map at `path`. The map must have been
 * closed. A picture that is there already is left alone, since the user may
 * have repainted it. */
bool write_tileset_beside(struct cli_run *run, const char *path);

#endif
