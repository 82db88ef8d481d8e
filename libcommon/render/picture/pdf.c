/* Worksheets. A sheet and its page of answers are filled side by side and
 * written together, so no maze is kept; the list of pages puts the answers
 * last. */
#include "codec/helvetica.h"
#include "render/draw.h"
#include "render/picture/pdf_file.h"

/* These lengths are in points. */
#define MARGIN 42.0
#define HEADER_HEIGHT 36.0
#define FOOTER_HEIGHT 14.0
#define GUTTER 14.0
#define TITLE_SIZE 20.0
#define CAPTION_SIZE 10.0
#define WIDEST_CORRIDOR 48.0

/* A maze is drawn in these proportions unless others are asked for. */
#define USUAL_WALL 2U
#define USUAL_CORRIDOR 18U

/* A caption shows at most this many characters of a seed. */
#define LONGEST_SEED 48U

enum side { SHEET, ANSWERS, SIDES };

struct book {
	struct mz_pdf pdf;
	struct mz_pdf_page pages[SIDES];
	struct mz_list order[SIDES]; /* the object numbers of written pages */
	uint64_t mazes;
	uint32_t per_page, across;
};

struct box {
	double x, y, width, height;
};

/* Returns the box for a maze and its caption. An answer has the same box as its
 * maze has on the sheet. */
static struct box
slot_of(const struct book *book, uint32_t across, uint32_t index)
{
	const uint32_t down = (book->per_page + across - 1) / across;
	const uint32_t column = index % across, row = index / across;
	const struct mz_paper *paper = book->pdf.paper;
	const double body_height =
	    paper->height - 2 * MARGIN - HEADER_HEIGHT - FOOTER_HEIGHT;
	const double width = (paper->width - 2 * MARGIN + GUTTER) / across;
	const double height = (body_height + GUTTER) / down;

	return (struct box){ MARGIN + column * width,
		MARGIN + HEADER_HEIGHT + row * height, width - GUTTER,
		height - GUTTER };
}

/* Finds the number of columns that draws a maze of this shape largest. */
static uint32_t
choose_columns(const struct book *book, const struct mz_maze *maze)
{
	const struct mz_point shape = mz_proportions_of(maze);
	uint32_t best = 1;
	double largest = 0;

	for (uint32_t across = 1; across <= book->per_page; across++) {
		const struct box slot = slot_of(book, across, 0);
		const double size = MZ_MIN(slot.width / shape.x,
		    (slot.height - CAPTION_SIZE) / shape.y);

		if (size > largest) {
			largest = size;
			best = across;
		}
	}
	return best;
}

/* Centres the text in the box's width, with its baseline on the box's y, and
 * shrinks it to fit. */
static void
write_line(
    struct mz_pdf_page *page, struct box box, double size, struct mz_text text)
{
	const double needed = mz_helvetica_width(text) * size;

	page->canvas.label(&page->canvas,
	    (struct mz_point){ box.x + box.width / 2, box.y },
	    needed > box.width ? size * box.width / needed : size, text);
}

/* Writes what `words` holds and empties it. The page inherits its failure. */
static void
write_words(struct mz_pdf_page *page, struct box box, double size,
    struct mz_sink *words)
{
	write_line(page, box, size, mz_text_in(words));
	words->len = 0;
	mz_sink_inherit_error(&page->content, words);
}

static void
begin_page(const struct mz_render *render, struct book *book, enum side side,
    struct mz_sink *words)
{
	const struct mz_paper *paper = book->pdf.paper;
	struct mz_pdf_page *page = &book->pages[side];
	struct box line = { MARGIN, MARGIN + TITLE_SIZE * 0.8,
		paper->width - 2 * MARGIN, 0 };

	mz_pdf_new_page(page, paper->height);
	mz_put_text(words, mz_title_of(render));
	if (side == ANSWERS)
		mz_puts(words, words->len > 0 ? " - Answers" : "Answers");
	write_words(page, line, TITLE_SIZE, words);
	line.y = paper->height - MARGIN;
	mz_putf(words, "%s %zu", side == ANSWERS ? "Key to sheet" : "Sheet",
	    book->order[side].count + 1);
	write_words(page, line, CAPTION_SIZE * 0.8, words);
}

static void
put_maze_label(
    struct mz_sink *words, const struct mz_drawing *drawing, uint64_t number)
{
	const struct mz_maze *maze = drawing->maze;
	const struct mz_text seed = mz_text_in(&maze->seed.spelling);
	struct mz_text rest = seed;

	mz_putf(words, "Maze %llu", (unsigned long long)number);
	for (unsigned i = 0; i < LONGEST_SEED && rest.len > 0; i++)
		mz_text_next(&rest);
	if (maze->seed.kind != MZ_SEED_NONE) {
		mz_puts(words, ", seed ");
		mz_put(words, seed.at, seed.len - rest.len);
		mz_puts(words, rest.len > 0 ? "..." : "");
	}
	if (drawing->stats->known[MZ_STAT_DIFFICULTY])
		mz_putf(words, ", difficulty %.0f",
		    drawing->stats->value[MZ_STAT_DIFFICULTY]);
	else if (mz_maze_has_ends(maze))
		mz_puts(words, ", no way through");
}

static void
place_figure(struct book *book, enum side side, const struct mz_figure *figure,
    const struct mz_drawing *drawing, struct mz_sink *words)
{
	struct mz_pdf_page *page = &book->pages[side];
	struct box slot = slot_of(
	    book, book->across, (uint32_t)(book->mazes % book->per_page));
	const double size = MZ_MIN(CAPTION_SIZE, slot.height / 10);
	const double caption_height =
	    size * (drawing->caption.len > 0 ? 3.5 : 1.3);
	const double margin = mz_figure_margin(figure);
	const double width = (double)figure->width + 2 * margin;
	const double height = (double)figure->height + 2 * margin;
	const double fit =
	    MZ_MIN(slot.width / width, (slot.height - caption_height) / height);
	const double scale = MZ_MIN(fit, WIDEST_CORRIDOR / figure->corridor);
	struct mz_point origin;

	slot.y += (slot.height - caption_height - height * scale) / 2;
	origin.x = slot.x + (slot.width - (double)figure->width * scale) / 2;
	origin.y = slot.y + margin * scale;
	mz_pdf_push_transform(page, origin, scale);
	mz_draw_figure(&page->canvas, figure);
	mz_pdf_pop_transform(page);
	slot.y += height * scale + size;
	put_maze_label(words, drawing, book->mazes + 1);
	write_words(page, slot, size, words);

	for (struct mz_text lines = drawing->caption; lines.len > 0;) {
		slot.y += 1.1 * size;
		write_line(page, slot, 0.8 * size, mz_text_line(&lines));
	}
}

/* If there are pages of answers, the heat map goes there with the route, since
 * it too would give the solution away. */
static bool
add_maze(struct mz_render *render, struct book *book, enum side side,
    const struct mz_drawing *drawing)
{
	struct mz_figure_options wanted =
	    mz_figure_options(render->options, drawing);
	struct mz_sink words = { 0 };
	struct mz_figure figure;
	bool ok;

	if (render->options->answers) {
		wanted.route = side == ANSWERS;
		wanted.heat = side == ANSWERS ? drawing->heat : NULL;
	}
	if (wanted.wall == 0 && wanted.corridor == 0) {
		wanted.wall = USUAL_WALL;
		wanted.corridor = USUAL_CORRIDOR;
	}
	if (book->mazes % book->per_page == 0)
		begin_page(render, book, side, &words);
	ok = mz_figure_init(&figure, drawing->maze, wanted, render->err);
	if (ok)
		place_figure(book, side, &figure, drawing, &words);
	render->lacking = MZ_MAX(render->lacking, book->pages[side].lacking);
	ok = ok && mz_sink_check(&words, render->err);
	mz_figure_free(&figure);
	mz_sink_free(&words);
	return ok;
}

static bool
flush_pages(struct book *book, struct mz_error *err)
{
	for (enum side side = SHEET; side < SIDES; side++) {
		struct mz_pdf_page *page = &book->pages[side];

		if (!mz_sink_check(&page->content, err))
			return false;
		if (page->content.len == 0)
			continue;
		if (!mz_pdf_add_page(&book->pdf, page, &book->order[side], err))
			return false;
	}
	return true;
}

/* The first maze's shape decides the layout of every page. */
static struct book *
open_book(const struct mz_render *render, const struct mz_maze *first)
{
	const struct mz_render_options *options = render->options;
	struct book *book = mz_alloc(1, sizeof *book, render->err);

	if (book == NULL)
		return NULL;
	mz_pdf_begin(&book->pdf, render->out,
	    options->paper != NULL ? options->paper : mz_papers);
	book->per_page = (uint32_t)MZ_MAX(options->per_page, 1);
	book->across = choose_columns(book, first);
	return book;
}

bool
mz_render_pdf(struct mz_render *render, const struct mz_drawing *drawing)
{
	struct book *book;

	if (render->state == NULL)
		render->state = open_book(render, drawing->maze);
	book = render->state;
	if (book == NULL || !add_maze(render, book, SHEET, drawing))
		return false;
	if (render->options->answers &&
	    !add_maze(render, book, ANSWERS, drawing))
		return false;
	book->mazes++;
	if (book->mazes % book->per_page == 0)
		return flush_pages(book, render->err);
	return true;
}

/* The mazes before a refused one still make a whole file. */
bool
mz_finish_pdf(struct mz_render *render)
{
	struct book *book = render->state;
	bool ok;

	if (book == NULL)
		return true;
	ok = flush_pages(book, render->err);
	for (size_t i = 0; ok && i < book->order[ANSWERS].count; i++)
		ok = mz_list_push(&book->order[SHEET],
		    book->order[ANSWERS].items[i], render->err);
	if (ok)
		mz_pdf_end(
		    &book->pdf, &book->order[SHEET], mz_title_of(render));
	for (enum side side = SHEET; side < SIDES; side++) {
		mz_sink_free(&book->pages[side].content);
		mz_free(book->order[side].items);
	}
	mz_free(book->pdf.offsets.items);
	mz_free(book);
	render->state = NULL;
	return ok && mz_sink_check(render->out, render->err);
}
