#include "mesh.h"

#include "base/union_find.h"

struct vector {
	double x, y, z;
};

/* An edge of a mesh, between two corners that are each packed in a word. */
struct mesh_edge {
	uint64_t from, to;
	uint32_t triangle;
};

static int
compare_edges(const void *left, const void *right)
{
	const struct mesh_edge *a = left, *b = right;

	if (a->from != b->from)
		return a->from < b->from ? -1 : 1;
	return (a->to > b->to) - (a->to < b->to);
}

static struct vector
vector_at(const char *bytes)
{
	float parts[3];

	for (size_t i = 0; i < 3; i++) {
		char word[8] = { 0 };
		uint32_t bits;

		memcpy(word, bytes + 4 * i, 4);
		bits = (uint32_t)mz_load64(word);
		memcpy(&parts[i], &bits, 4);
	}
	return (struct vector){ parts[0], parts[1], parts[2] };
}

static uint64_t
packed(struct vector at)
{
	CHECK(at.x >= 0 && at.x * 1024 == rint(at.x * 1024));
	CHECK(at.y >= 0 && at.y * 1024 == rint(at.y * 1024));
	return mz_round(at.x * 1024) << 40 | mz_round(at.y * 1024) << 16 |
	    mz_round(at.z * 100);
}

/* Checks a triangle's normal, lists its edges, and returns the volume under it.
 */
static double
read_triangle(const char *bytes, uint32_t index, struct mesh_edge edges[3])
{
	const struct vector normal = vector_at(bytes),
			    a = vector_at(bytes + 12),
			    b = vector_at(bytes + 24),
			    c = vector_at(bytes + 36);
	const struct vector u = { b.x - a.x, b.y - a.y, b.z - a.z },
			    v = { c.x - a.x, c.y - a.y, c.z - a.z };
	const struct vector n = { u.y * v.z - u.z * v.y, u.z * v.x - u.x * v.z,
		u.x * v.y - u.y * v.x };
	const double size = sqrt(n.x * n.x + n.y * n.y + n.z * n.z);

	CHECK(size > 0);
	CHECK(fabs((n.x * normal.x + n.y * normal.y + n.z * normal.z) / size -
		  1) < 1e-6);
	CHECK(n.z == 0 || (n.z < 0) == (a.z == 0));
	edges[0] = (struct mesh_edge){ packed(a), packed(b), index };
	edges[1] = (struct mesh_edge){ packed(b), packed(c), index };
	edges[2] = (struct mesh_edge){ packed(c), packed(a), index };
	return n.z / 2 * a.z;
}

/* Euler's formula fails if any vertex is a pinch. */
double
check_mesh(const struct mz_sink *stl, size_t holes)
{
	const uint32_t count = (uint32_t)mz_load64(stl->data + 80);
	struct mesh_edge *edges = mz_alloc(count, 3 * sizeof *edges, &err);
	struct mz_disjoint_sets shells;
	size_t shell_count = count, vertices = 0;
	double volume = 0;

	CHECK_EQUAL(stl->len, 84 + 50 * (size_t)count);
	CHECK(edges != NULL && mz_disjoint_sets_init(&shells, count, &err));
	for (uint32_t i = 0; i < count; i++)
		volume +=
		    read_triangle(stl->data + 84 + 50 * i, i, edges + 3 * i);
	qsort(edges, 3 * count, sizeof *edges, compare_edges);
	for (size_t i = 0; i < 3 * count; i++) {
		const struct mesh_edge back = { edges[i].to, edges[i].from, 0 };
		const struct mesh_edge *twin = bsearch(
		    &back, edges, 3 * count, sizeof *edges, compare_edges);

		CHECK(twin != NULL &&
		    (i == 0 || compare_edges(edges + i - 1, edges + i) != 0));
		shell_count -=
		    mz_merge_sets(&shells, twin->triangle, edges[i].triangle);
		vertices += i == 0 || edges[i - 1].from != edges[i].from;
	}
	CHECK_EQUAL(shell_count, 1);
	CHECK_EQUAL(vertices + 2 * holes, 2 + count / 2);
	mz_free(shells.parents);
	mz_free(edges);
	return volume;
}
