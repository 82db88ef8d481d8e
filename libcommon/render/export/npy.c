/* A stream of mazes as one NumPy array. Its header counts the mazes, so their
 * bytes are kept back until the last has come. */
#include "base/spool.h"
#include "render/export/array.h"

struct stack {
	struct mz_npy_shape shape;
	const struct mz_tiling *tiling;
	struct mz_spool spool;
};

static bool
add_rows(
    struct stack *stack, const struct mz_array *array, struct mz_error *err)
{
	const size_t size = stack->shape.item_size * array->width;
	struct mz_sink *sink = &stack->spool.sink;

	for (struct mz_pos place = { 0, 0 }; place.y < array->open.height;
	     place.y++) {
		uint8_t *row = (uint8_t *)mz_sink_room(sink, size);

		if (row == NULL)
			return mz_sink_check(sink, err);
		if (mz_has_positions(array->maze))
			mz_array_values(array, place.y, row);
		for (place.x = 0;
		     !mz_has_positions(array->maze) && place.x < array->width;
		     place.x++) {
			const unsigned code = mz_array_code(array, place);

			*row++ = (uint8_t)code;
			*row++ = (uint8_t)(code >> 8);
		}
		sink->len += size;
	}
	stack->shape.count++;
	return mz_spool_spill(&stack->spool, err);
}

/* The first maze decides the shape. */
static bool
check_shape(
    struct stack *stack, const struct mz_array *array, struct mz_error *err)
{
	const struct mz_graph *graph = array->maze->graph;
	const struct mz_tiling *tiling =
	    graph != NULL ? graph->tiling : &mz_square_tiling;
	const bool has_positions = mz_has_positions(array->maze);
	struct mz_npy_shape *shape = &stack->shape;

	if (shape->count == 0) {
		stack->tiling = tiling;
		*shape = (struct mz_npy_shape){ .floors = array->floors,
			.height = array->height,
			.width = array->width,
			.item_size = has_positions ? 1 : 2 };
	}
	if (tiling != stack->tiling || array->floors != shape->floors)
		return mz_refuse(err,
		    "maze %llu has another grid or number of floors than the "
		    "first, and an array holds one kind",
		    (unsigned long long)shape->count + 1);
	if (array->width != shape->width || array->height != shape->height)
		return mz_refuse(err,
		    "maze %llu is %lu by %lu %s, and an array holds one size, "
		    "here %llu by %llu",
		    (unsigned long long)shape->count + 1,
		    (unsigned long)array->width, (unsigned long)array->height,
		    has_positions ? "positions" : "cells",
		    (unsigned long long)shape->width,
		    (unsigned long long)shape->height);
	return true;
}

bool
mz_render_npy(struct mz_render *render, const struct mz_drawing *drawing)
{
	struct mz_error *err = render->err;
	struct mz_array array;
	bool ok;

	if (render->state == NULL)
		render->state = mz_alloc(1, sizeof(struct stack), err);
	if (render->state == NULL)
		return false;
	ok = mz_array_init(&array, drawing->maze,
		 MZ_WITH_ENDS |
		     (render->options->no_solution ? 0 : MZ_WITH_ROUTE),
		 err) &&
	    check_shape(render->state, &array, err) &&
	    add_rows(render->state, &array, err);
	mz_array_free(&array);
	return ok;
}

bool
mz_finish_npy(struct mz_render *render)
{
	struct stack *stack = render->state;

	if (stack == NULL)
		return true;
	if (render->err->status == MZ_OK) {
		mz_put_npy_header(render->out, &stack->shape);
		mz_put_spool(render->out, &stack->spool, render->err);
	}
	mz_spool_free(&stack->spool);
	mz_free(stack);
	render->state = NULL;
	return render->err->status == MZ_OK;
}
