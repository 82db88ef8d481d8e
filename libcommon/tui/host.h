/* tui/host.h: the clock, entropy, and the terminal's size and abilities. */
#ifndef MZ_TUI_HOST_H
#define MZ_TUI_HOST_H

#include <stdbool.h>
#include <stdint.h>

/* Returns microseconds on a clock that never goes back. */
int64_t term_now(void);
void term_sleep(int64_t microseconds);

uint32_t term_entropy(void);

/* The size comes from COLUMNS and LINES, else from the window, else is 80 by
 * 24. For anything but a terminal it is 0 by 0, and the result is false. */
bool term_size(int fd, uint32_t *columns, uint32_t *rows);

bool term_is_dumb(void);

/* Whether TERM is set and not empty. */
bool term_is_named(void);

/* Colour needs a terminal that has some, and NO_COLOR unset or empty. */
bool term_wants_color(int fd);

/* Whether `fd` is a terminal that is known to lack the 256 colours. */
bool term_has_few_colors(int fd);

/* Whether the locale is UTF-8. As in Python, the C locale counts as that, and
 * so does one that is not installed. */
bool term_is_utf8(void);

#endif
