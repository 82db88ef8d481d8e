/* term/host.h: what the machine and the environment have to say. */
#ifndef TERM_HOST_H
#define TERM_HOST_H

#include <stdbool.h>
#include <stdint.h>

/* Microseconds on a clock that never goes back. */
int64_t term_now(void);
void term_sleep(int64_t microseconds);

uint32_t term_entropy(void);

/* COLUMNS and LINES, else the window's size, else 80 by 24. False, and both
 * zero, if the descriptor is no terminal. */
bool term_size(int fd, uint32_t *columns, uint32_t *rows);

bool term_is_dumb(void);

/* Whether TERM names any terminal at all. */
bool term_is_named(void);

/* A terminal, not a dumb one, and no NO_COLOR. */
bool term_wants_color(int fd);

/* As for Python, the C locale and one that is not installed count as UTF-8. */
bool term_is_utf8(void);

#endif
