#include "render/paper.h"

const struct mz_paper mz_papers[] = {
	{ "a4", "210 by 297 mm", 595.28, 841.89 },
	{ "letter", "8.5 by 11 inches", 612, 792 },
	{ "a5", "148 by 210 mm", 419.53, 595.28 },
	{ 0 },
};
