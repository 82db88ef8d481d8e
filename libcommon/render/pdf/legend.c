#include "render/pdf/legend.h"

#include "render/draw.h"

/* These are multiples of the type's size. */
#define RADIUS (1 / MZ_SYMBOL_TYPE)
#define AFTER_SYMBOL 0.4
#define BETWEEN_ENTRIES 1.4
#define ROW_HEIGHT 1.9

static bool
has_symbol(const struct mz_figure *figure, enum mz_color color)
{
	for (size_t i = 0; i < figure->symbols.count; i++)
		if (figure->symbols.items[i].color == color)
			return true;
	return false;
}

static void
list_entries(struct mz_pdf_legend *legend, const struct mz_figure *figure,
    const char *words)
{
	static const struct mz_symbol *const kinds[MZ_LEGEND_WORDS] = {
		&mz_door_symbol, &mz_box_symbol, &mz_guide_symbol,
		&mz_pickup_symbol
	};

	for (size_t i = 0; i < MZ_LEGEND_WORDS && figure->maze->quest.present;
	     i++) {
		const size_t length = strcspn(words, ",");
		const struct mz_text name =
		    mz_text_trim((struct mz_text){ words, length });

		if (name.len > 0 && has_symbol(figure, kinds[i]->color))
			legend->entries[legend->count++] =
			    (struct mz_legend_entry){ *kinds[i], name, 0, 0 };
		words += length + (words[length] == ',');
	}
}

void
mz_make_legend(struct mz_pdf_legend *legend, const struct mz_figure *figure,
    struct mz_pdf_fonts *fonts, const char *words, double size, double width)
{
	double used = 0;

	*legend = (struct mz_pdf_legend){ .size = size };
	list_entries(legend, figure, words);
	for (unsigned i = 0; i < legend->count; i++) {
		struct mz_legend_entry *entry = &legend->entries[i];

		entry->width = size *
		    (2 * RADIUS + AFTER_SYMBOL +
			mz_pdf_text_width(fonts, entry->words));
		used += size * BETWEEN_ENTRIES + entry->width;
		if (i == 0 || used > width) {
			legend->rows++;
			used = entry->width;
		}
		entry->row = legend->rows - 1;
	}
}

double
mz_legend_height(const struct mz_pdf_legend *legend)
{
	return legend->rows * ROW_HEIGHT * legend->size;
}

static double
row_width(const struct mz_pdf_legend *legend, unsigned row)
{
	double width = -BETWEEN_ENTRIES * legend->size;

	for (unsigned i = 0; i < legend->count; i++)
		if (legend->entries[i].row == row)
			width += BETWEEN_ENTRIES * legend->size +
			    legend->entries[i].width;
	return width;
}

void
mz_draw_legend(struct mz_pdf_page *page, const struct mz_pdf_legend *legend,
    struct mz_point top)
{
	const double size = legend->size,
		     lead = size * (2 * RADIUS + AFTER_SYMBOL);
	struct mz_path path = { .canvas = &page->canvas };
	double x = 0;

	for (unsigned i = 0; i < legend->count; i++) {
		const struct mz_legend_entry *entry = &legend->entries[i];
		const double y = top.y + (entry->row + 0.6) * ROW_HEIGHT * size;

		if (i == 0 || entry->row != entry[-1].row)
			x = top.x - row_width(legend, entry->row) / 2;
		mz_draw_symbol(&path, &entry->symbol,
		    (struct mz_point){ x + RADIUS * size, y }, RADIUS * size,
		    0);
		mz_path_end(&path);
		page->canvas.label(&page->canvas,
		    (struct mz_point){
			x + (lead + entry->width) / 2, y + 0.35 * size },
		    size, entry->words);
		x += entry->width + BETWEEN_ENTRIES * size;
	}
}
