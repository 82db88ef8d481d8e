/* The table of picture formats. */
#include "render/render.h"

#include "render/omissions.h"

const struct mz_renderer mz_renderers[] = {
	{ "text", "characters, as py_maze prints them", ".txt",
	    MZ_MANY | MZ_PICTURE, mz_render_text, NULL, mz_text_omits },
	{ "svg", "a vector picture", ".svg",
	    MZ_PICTURE | MZ_DRAWN | MZ_LABELLED | MZ_TRUE_SIZE, mz_render_svg,
	    NULL, mz_vector_omits },
	{ "png", "an image", ".png",
	    MZ_BINARY | MZ_PICTURE | MZ_DRAWN | MZ_LABELLED, mz_render_png,
	    NULL, mz_png_omits },
	{ "pbm", "a Netpbm bitmap", ".pbm",
	    MZ_BINARY | MZ_PICTURE | MZ_DRAWN | MZ_LABELLED, mz_render_pbm,
	    NULL, mz_pbm_omits },
	{ "pdf", "worksheets, from any number of mazes", ".pdf",
	    MZ_BINARY | MZ_MANY | MZ_PICTURE | MZ_DRAWN | MZ_PAGED |
		MZ_LABELLED | MZ_TRUE_SIZE,
	    mz_render_pdf, mz_finish_pdf, mz_vector_omits },
	{ "csv", "1 for wall and 0 for floor", ".csv", MZ_SQUARES_ONLY,
	    mz_render_csv, NULL, mz_csv_omits },
	{ "micromouse", "an o---o line drawing", ".txt", MZ_SQUARES_ONLY,
	    mz_render_micromouse, NULL, mz_micromouse_omits },
	{ "save", "each maze as a save file, with all that it carries", ".txt",
	    MZ_MANY | MZ_LOSSLESS, mz_render_save, NULL, NULL },
	{ "json", "the same, as a JSON document", ".json",
	    MZ_MANY | MZ_LOSSLESS, mz_render_json, NULL, NULL },
	{ "graph", "nodes and links in JSON, for other programs", ".json",
	    MZ_MANY | MZ_PICTURE | MZ_DRAWN, mz_render_graph, NULL,
	    mz_graph_omits },
	{ 0 },
};
