#include "tileset.h"

#include <sys/stat.h>
#include <unistd.h>

#include "render/export/tileset.h"

bool
has_room_for_tileset(const char *path)
{
	struct stat file;

	return cli_output_replaces(path) &&
	    (stat(path, &file) != 0 || S_ISREG(file.st_mode));
}

bool
write_tileset_beside(struct cli_run *run, const char *path)
{
	const char *slash = strrchr(path, '/');
	struct mz_sink name = { 0 };
	struct cli_output file;

	mz_put(&name, path, slash != NULL ? (size_t)(slash + 1 - path) : 0);
	mz_puts(&name, MZ_TILESET_FILE);
	mz_sink_string(&name);
	if (mz_sink_check(&name, &run->err) && access(name.data, F_OK) != 0 &&
	    cli_output_open(&file, name.data, &run->err))
		cli_output_close(&file,
		    mz_put_tiles(
			&file.sink, MZ_WALL_TILE, MZ_TILE_COUNT, &run->err),
		    &run->err);
	mz_sink_free(&name);
	return run->err.status == MZ_OK;
}
