#include "render/render.h"

#include "render/omissions.h"
#include "save/write.h"

/* The save and JSON formats pass a maze on to the next command. */
static bool
save_as(struct mz_render *render, const struct mz_drawing *drawing,
    const struct mz_saver *saver)
{
	const struct mz_save_options saving = { .out = render->out,
		.terminal = render->terminal,
		.progress = render->progress };
	struct mz_maze borrowed = *drawing->maze;

	if (render->options->no_solution)
		borrowed.route = (struct mz_route){ 0 };
	return mz_save(saver, &saving, &borrowed, render->err);
}

static bool
render_save(struct mz_render *render, const struct mz_drawing *drawing)
{
	return save_as(render, drawing, &mz_savers[MZ_SAVE_TEXT]);
}

static bool
render_json(struct mz_render *render, const struct mz_drawing *drawing)
{
	return save_as(render, drawing, &mz_savers[MZ_SAVE_JSON]);
}

const struct mz_renderer mz_renderers[] = {
	{ "text", "characters, as py_maze prints them", ".txt",
	    MZ_MANY | MZ_PICTURE, mz_render_text, NULL, mz_text_omits },
	{ "svg", "a vector picture", ".svg",
	    MZ_PICTURE | MZ_DRAWN | MZ_LABELLED | MZ_TRUE_SIZE | MZ_STYLED,
	    mz_render_svg, NULL, mz_vector_omits },
	{ "png", "an image", ".png",
	    MZ_BINARY | MZ_PICTURE | MZ_DRAWN | MZ_LABELLED | MZ_TYPESET |
		MZ_STYLED,
	    mz_render_png, NULL, mz_png_omits },
	{ "pbm", "a Netpbm bitmap", ".pbm",
	    MZ_BINARY | MZ_PICTURE | MZ_DRAWN | MZ_LABELLED | MZ_TYPESET,
	    mz_render_pbm, NULL, mz_pbm_omits },
	{ "pdf", "worksheets, from any number of mazes", ".pdf",
	    MZ_BINARY | MZ_MANY | MZ_PICTURE | MZ_DRAWN | MZ_PAGED |
		MZ_LABELLED | MZ_TRUE_SIZE | MZ_TYPESET | MZ_STYLED,
	    mz_render_pdf, mz_finish_pdf, mz_vector_omits },
	{ "csv", "1 for wall and 0 for floor", ".csv", MZ_TILED, mz_render_csv,
	    NULL, mz_csv_omits },
	{ "micromouse", "an o---o line drawing", ".txt", MZ_SQUARES_ONLY,
	    mz_render_micromouse, NULL, mz_micromouse_omits },
	{ "save", "each maze as a save file, with all that it carries", ".txt",
	    MZ_MANY | MZ_LOSSLESS, render_save, NULL, NULL },
	{ "json", "the same, as a JSON document", ".json",
	    MZ_MANY | MZ_LOSSLESS, render_json, NULL, NULL },
	/* Its nodes lie where the PNG has them, so a PNG's options apply. */
	{ "graph", "nodes and links in JSON, for other programs", ".json",
	    MZ_MANY | MZ_PICTURE | MZ_DRAWN | MZ_LABELLED | MZ_TYPESET,
	    mz_render_graph, NULL, NULL },
	{ "npy", "a NumPy array, from mazes of one size", ".npy",
	    MZ_BINARY | MZ_MANY, mz_render_npy, mz_finish_npy, mz_npy_omits },
	{ "tokens", "maze-dataset's tokens, a maze to a line", ".txt",
	    MZ_MANY | MZ_SQUARES_ONLY, mz_render_tokens, NULL,
	    mz_tokens_omits },
	{ "dot", "a graph for Graphviz", ".dot", MZ_MANY, mz_render_dot, NULL,
	    mz_dot_omits },
	{ "digits", "a hexadecimal digit of walls for each cell", ".txt",
	    MZ_SQUARES_ONLY, mz_render_digits, NULL, mz_digits_omits },
	{ "maz", "a binary micromouse maze", ".maz",
	    MZ_BINARY | MZ_SQUARES_ONLY, mz_render_maz, NULL, mz_mouse_omits },
	{ "num", "the list of walls of the mms simulator", ".num",
	    MZ_SQUARES_ONLY, mz_render_num, NULL, mz_mouse_omits },
	{ "distances", "the steps from each place to a goal, as CSV", ".csv",
	    MZ_DISTANCES, mz_render_distances, NULL, NULL },
	{ "tmx", "a map for Tiled", ".tmx", MZ_TILED, mz_render_tmx, NULL,
	    mz_tmx_omits },
	{ "stl", "a solid for a 3D printer: walls on a base", ".stl",
	    MZ_BINARY | MZ_DRAWN | MZ_TRUE_SIZE | MZ_PHYSICAL, mz_render_stl,
	    NULL, mz_stl_omits },
	{ 0 },
};
