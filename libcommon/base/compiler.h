/* base/compiler.h: compiler extras, each with a plain fallback. Defining
 * MZ_PLAIN selects the fallbacks, so that they can be tested. */
#ifndef MZ_BASE_COMPILER_H
#define MZ_BASE_COMPILER_H

#if defined(__GNUC__) && !defined(MZ_PLAIN)
#define MZ_BUILTINS 1
#define MZ_PRINTF(at, rest) __attribute__((format(printf, at, rest)))
#define MZ_PREFETCH(address) __builtin_prefetch(address)
#define MZ_ALWAYS_INLINE inline __attribute__((always_inline))
#else
#define MZ_BUILTINS 0
#define MZ_PRINTF(at, rest)
#define MZ_PREFETCH(address) ((void)(address))
#define MZ_ALWAYS_INLINE inline
#endif

#define MZ_COUNT(array) (sizeof(array) / sizeof((array)[0]))
#define MZ_MIN(a, b) ((a) < (b) ? (a) : (b))
#define MZ_MAX(a, b) ((a) > (b) ? (a) : (b))

#endif
