#include "solve/scenario/cost.h"

#include "base/number.h"
#include "solve/scenario/octile.h"

/* This times MZ_DIAGONAL_COST is 1, modulo 2^32. */
#define DIAGONAL_INVERSE UINT64_C(607259097)

/* With more diagonals than this, two costs could be in the wrong order. */
#define MOST_DIAGONALS 20000U

#define DECIMALS 1e8
#define DOUBLE_EPSILON 0x1p-52

/* While a sum is between two powers of two, each diagonal that is added to it
 * is rounded by the same amount. A few more roundings come with passing each
 * power. */
bool
mz_length_of_cost(uint64_t cost, double *length)
{
	const uint32_t diagonals = (uint32_t)(cost * DIAGONAL_INVERSE);
	const uint64_t straights =
	    (cost - diagonals * MZ_DIAGONAL_COST) / MZ_STRAIGHT_COST;
	double under = 0, over = 0, slack;

	*length = (double)straights + diagonals * MZ_ROOT_2;
	if (diagonals == 0 || diagonals > MOST_DIAGONALS)
		return diagonals == 0;
	for (uint64_t power = 4; (double)power < *length; power *= 2) {
		const double error =
		    ((double)power + MZ_ROOT_2 - (double)power) - MZ_ROOT_2;

		under = MZ_MIN(under, error);
		over = MZ_MAX(over, error);
	}
	slack = 6 * DOUBLE_EPSILON * *length;
	return mz_round((*length + diagonals * under - slack) * DECIMALS) ==
	    mz_round((*length + diagonals * over + slack) * DECIMALS);
}
