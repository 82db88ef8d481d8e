/* base/sha512.h: SHA-512 (FIPS 180-4), which CPython applies to text seeds. */
#ifndef MZ_BASE_SHA512_H
#define MZ_BASE_SHA512_H

#include "base/text.h"

#define MZ_SHA512_SIZE 64U

void mz_sha512(struct mz_text message, uint8_t digest[MZ_SHA512_SIZE]);

#endif
