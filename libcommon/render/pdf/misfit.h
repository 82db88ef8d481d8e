/* render/pdf/misfit.h: refuses a maze that is too fine for a book, and says
 * what would fit. */
#ifndef MZ_RENDER_PDF_MISFIT_H
#define MZ_RENDER_PDF_MISFIT_H

#include "render/pdf/plate.h"

/* The plate has been fitted to one of so many slots of the sheet, and is fitted
 * again in the search for a layout that would do. This always returns false. */
bool mz_refuse_misfit(struct mz_plate *plate,
    const struct mz_page_layout *sheet, uint32_t slots, uint64_t number,
    struct mz_error *err);

#endif
