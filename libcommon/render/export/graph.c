/* Any maze as one line of node-link JSON, which NetworkX and others load. */
#include "maze/walk.h"
#include "render/image/image.h"

struct listing {
	struct mz_sink *out;
	const struct mz_maze *maze;
	struct mz_image_job png; /* says where each node is drawn */
	uint32_t *ids;		 /* for each place of the grid, row by row */
};

/* Moves *pos to the first node that is not before it. */
static bool
seek_node(const struct mz_maze *maze, struct mz_pos *pos)
{
	for (; pos->y < maze->grid.height; pos->y++, pos->x = 0)
		for (; pos->x < maze->grid.width; pos->x++)
			if (mz_has_node_at(maze, *pos))
				return true;
	return false;
}

static uint32_t *
id_of(const struct listing *listing, uint64_t node)
{
	const struct mz_pos pos = mz_pos_of(node);

	return &listing->ids[(size_t)pos.y * listing->maze->grid.width + pos.x];
}

static void
put_id(const struct listing *listing, const char *before, uint64_t node)
{
	mz_puts(listing->out, before);
	mz_put_uint(listing->out, *id_of(listing, node));
}

/* An end that the original's rule puts in a wall is no node. */
static void
put_ends_and_route(const struct listing *listing)
{
	const struct mz_maze *maze = listing->maze;
	struct mz_walk walk = mz_walk_from_start(maze, &maze->route);
	const char *before = "";

	if (maze->has_start && mz_is_open(maze, maze->start))
		put_id(listing, "\"start\": ", maze->start);
	else
		mz_puts(listing->out, "\"start\": null");
	mz_puts(listing->out, ", \"goals\": [");
	for (size_t i = 0; i < maze->goals.count; i++) {
		if (mz_is_open(maze, maze->goals.items[i])) {
			put_id(listing, before, maze->goals.items[i]);
			before = ", ";
		}
	}
	if (!listing->png.figure.route) {
		mz_puts(listing->out, "], \"route\": null");
		return;
	}
	put_id(listing, "], \"route\": [", walk.node);
	while (mz_walk_step(&walk))
		put_id(listing, ", ", walk.node);
	mz_putc(listing->out, ']');
}

static void
put_item(struct mz_sink *out, const char *key, const struct mz_spots *spots,
    uint64_t node)
{
	const size_t index = mz_spots_find(spots, node);

	if (index < spots->count)
		mz_putf(out, ", \"%s\": %s", key, spots->items[index].item);
}

static void
put_node(const struct listing *listing, struct mz_pos pos)
{
	const struct mz_maze *maze = listing->maze;
	const uint64_t node = mz_node_at(pos);
	const struct mz_point at =
	    mz_along(mz_point_of(&listing->png.figure, pos, false),
		listing->png.origin, 1);

	put_id(listing,
	    *id_of(listing, node) > 0 ? ", {\"id\": " : "{\"id\": ", node);
	mz_put_node_json(listing->out, maze, ", \"at\": ", node);
	mz_puts(listing->out, ", \"x\": ");
	mz_put_real(listing->out, rint(at.x * 100) / 100);
	mz_puts(listing->out, ", \"y\": ");
	mz_put_real(listing->out, rint(at.y * 100) / 100);
	if (maze->graph != NULL && mz_is_under(maze->graph, pos))
		mz_puts(listing->out, ", \"under\": true");
	if (mz_node_set_has(&maze->pickups, node))
		mz_puts(listing->out, ", \"pickup\": true");
	put_item(listing->out, "door", &maze->quest.doors, node);
	put_item(listing->out, "box", &maze->quest.boxes, node);
	if (maze->quest.has_guide && node == maze->quest.guide)
		mz_puts(listing->out, ", \"guide\": true");
	mz_putc(listing->out, '}');
}

static void
put_links(const struct listing *listing)
{
	const char *before = "{\"source\": ";

	for (struct mz_pos pos = { 0, 0 }; seek_node(listing->maze, &pos);
	     pos.x++) {
		struct mz_move moves[MZ_MAX_SIDES];
		const unsigned count =
		    mz_moves(listing->maze, mz_node_at(pos), moves);

		for (unsigned i = 0; i < count; i++) {
			if (moves[i].to < mz_node_at(pos))
				continue;
			put_id(listing, before, mz_node_at(pos));
			put_id(listing, ", \"target\": ", moves[i].to);
			mz_putc(listing->out, '}');
			before = ", {\"source\": ";
		}
	}
}

static void
put_graph(const struct listing *listing)
{
	uint32_t count = 0;

	for (struct mz_pos pos = { 0, 0 }; seek_node(listing->maze, &pos);
	     pos.x++)
		*id_of(listing, mz_node_at(pos)) = count++;
	mz_puts(listing->out,
	    "{\"directed\": false, \"multigraph\": false, \"graph\": {");
	put_ends_and_route(listing);
	mz_puts(listing->out, "}, \"nodes\": [");
	for (struct mz_pos pos = { 0, 0 }; seek_node(listing->maze, &pos);
	     pos.x++)
		put_node(listing, pos);
	/* Older releases of NetworkX read the first key, newer the second. */
	mz_puts(listing->out, "], \"links\": [");
	put_links(listing);
	mz_puts(listing->out, "], \"edges\": [");
	put_links(listing);
	mz_puts(listing->out, "]}\n");
}

bool
mz_render_graph(struct mz_render *render, const struct mz_drawing *drawing)
{
	const struct mz_grid *grid = &drawing->maze->grid;
	struct listing listing = { .out = render->out, .maze = drawing->maze };

	if (mz_image_job_init(&listing.png, render, drawing, MZ_PALETTE_IMAGE))
		listing.ids = mz_alloc((uint64_t)grid->width * grid->height,
		    sizeof *listing.ids, render->err);
	if (listing.ids != NULL)
		put_graph(&listing);
	mz_free(listing.ids);
	mz_image_job_free(&listing.png);
	return listing.ids != NULL && mz_sink_check(render->out, render->err);
}
