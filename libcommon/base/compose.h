/* base/compose.h: Unicode's canonical composition, for Latin, Greek, Cyrillic,
 * kana and Hangul. */
#ifndef MZ_BASE_COMPOSE_H
#define MZ_BASE_COMPOSE_H

#include <stdint.h>

/* Returns the one character that stands for the two, or 0 if there is none. */
uint32_t mz_compose(uint32_t base, uint32_t mark);

#endif
