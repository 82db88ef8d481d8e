#include "warnings.h"

#include "cli/fonts.h"
#include "render/omissions.h"
#include "render/pdf/page_layout.h"

static void
warn_of_omissions(struct cli_run *run, const char *format, unsigned omitted)
{
	struct mz_sink words = { 0 };

	if (omitted == 0)
		return;
	mz_put_omissions(&words, omitted);
	mz_sink_string(&words);
	if (mz_sink_check(&words, &run->err))
		cli_warn(run, "%s does not show %s", format, words.data);
	mz_sink_free(&words);
}

static void
warn_of_pages(struct cli_run *run, const struct mz_render_remarks *remarks)
{
	if (remarks->thinnest_maze > 0)
		cli_warn(run,
		    "the walls of maze %llu are %.2g pt thick, and those under "
		    "0.25 pt may not print: give a larger --paper or "
		    "--wall-width, or put fewer on a page",
		    (unsigned long long)remarks->thinnest_maze,
		    remarks->thinnest_wall);
	if (remarks->was_shrunk)
		cli_warn(run,
		    "a maze did not fit its page at the widths given, and was "
		    "made smaller");
	if (remarks->blank_pages > 0 && run->bad_input == MZ_OK)
		cli_warn(run,
		    "a book has at least %u pages, so %llu blank one%s added",
		    MZ_FEWEST_BOOK_PAGES,
		    (unsigned long long)remarks->blank_pages,
		    remarks->blank_pages == 1 ? " was" : "s were");
	if (remarks->unknown_key[0] != '\0')
		cli_warn(run,
		    "{%s} was left empty, since no maze has a note of that "
		    "name",
		    remarks->unknown_key);
}

void
warn_of_drawing(struct cli_run *run, const struct mz_renderer *renderer,
    struct mz_render *render, unsigned omitted)
{
	warn_of_omissions(run, renderer->name, omitted);
	warn_of_pages(run, &render->remarks);
	if (render->lacking != 0)
		render->fonts->lacking = render->lacking;
	cli_warn_of_fonts(run, render->fonts);
}
