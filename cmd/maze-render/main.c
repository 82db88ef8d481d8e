#include "cli/input.h"
#include "cli/mazes.h"

static bool
draw_one(struct cli_input *input, struct mz_maze *maze, void *context)
{
	struct mz_render *render = context;

	if (!cli_measure(input->run, maze))
		return false;
	render->progress = cli_writing(input->run);
	return mz_render_text(render, maze);
}

static void
draw(struct cli_run *run)
{
	struct mz_render_options options = { 0 };
	struct mz_render render = {
		.out = run->out, .options = &options, .err = &run->err
	};

	if (!cli_redirect(run))
		return;
	options.look = cli_look(&run->args, run->out->fd);
	cli_each_maze(run, draw_one, &render);
}

int
main(int argc, char *argv[])
{
	return cli_main(CLI_RENDER, argc, argv, draw);
}
