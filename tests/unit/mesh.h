/* mesh.h: checks a binary STL as a slicer would. */
#ifndef MESH_H
#define MESH_H

#include "check.h"

/* Fails the test unless the triangles make one closed shell, with outward
 * normals and so many holes through it. It returns the volume. */
double check_mesh(const struct mz_sink *stl, size_t holes);

#endif
