/* render/paper.h: the sizes of paper. */
#ifndef MZ_RENDER_PAPER_H
#define MZ_RENDER_PAPER_H

struct mz_paper {
	const char *name, *about;
	double width, height; /* in points */
};

/* The first is the default. */
extern const struct mz_paper mz_papers[];

#endif
