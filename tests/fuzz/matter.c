/* The target for the text of --front and --back. */
#include "maze-render/options.h"

#include "promises.h"
#include "render/render.h"
#include "targets.h"

static void
must_be_set(struct mz_text input, const char *text)
{
	struct mz_sink save = { 0 }, out = { 0 };
	struct mz_typeset fonts = { .count = 0 };
	const struct mz_render_options options = {
		.pages = { .front = text,
		    .paper = { .width = 100 + (double)(input.len % 500),
			.height = 600 } }
	};
	struct mz_render render = {
		.out = &out, .fonts = &fonts, .options = &options, .err = &err
	};
	struct mz_maze maze;

	mz_puts(&save, "* *\n* *\n* *\n");
	maze = read_back(&save, false);
	mz_render_pdf(&render,
	    &(struct mz_drawing){ .maze = &maze, .stats = &maze.stats });
	mz_finish_pdf(&render);
	must_be(MZ_USAGE); /* it may take too many pages */
	mz_maze_free(&maze);
	mz_sink_free(&save);
	mz_sink_free(&out);
}

/* An accepted text has no control but newlines and form feeds, and can be set.
 */
void
fuzz_matter(struct mz_text input)
{
	struct mz_sink text = { 0 };
	struct mz_source source;

	mz_source_memory(&source, input, &err);
	if (clean_matter(&source, &text)) {
		for (struct mz_text rest = mz_text_in(&text); rest.len > 0;) {
			const uint32_t code = mz_text_next(&rest);

			MUST(mz_is_unicode(code) &&
			    (!mz_is_control(code) || code == '\n' ||
				code == '\f'));
		}
		must_be_set(input, text.data);
	}
	must_be(MZ_REFUSED);
	mz_sink_free(&text);
	mz_source_free(&source);
}
