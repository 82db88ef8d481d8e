/* base/clock.h: the unit of time. */
#ifndef MZ_BASE_CLOCK_H
#define MZ_BASE_CLOCK_H

/* Times are microseconds, on any clock that never goes back. */
#define MZ_SECOND 1000000
#define MZ_MILLISECOND (MZ_SECOND / 1000)

#endif
