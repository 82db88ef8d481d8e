#include "render/floor_plan.h"

#define MAX_IN_ONE_ROW 3U

static struct mz_point
size_with(const struct mz_floor_plan *plan, uint32_t across)
{
	const uint32_t down = (plan->graph->floors + across - 1) / across;

	return (
	    struct mz_point){ plan->pitch.x * (across - 1) + plan->floor_size.x,
		plan->pitch.y * (down - 1) + plan->floor_size.y };
}

static double
scale_in(struct mz_point room, struct mz_point size)
{
	return MZ_MIN(room.x / size.x, room.y / size.y);
}

/* Floors make a row or a square, unless another shape fills the room better. */
static uint32_t
floors_across(const struct mz_floor_plan *plan, struct mz_point room)
{
	const uint32_t floors = plan->graph->floors;
	uint32_t best =
	    floors <= MAX_IN_ONE_ROW ? floors : (uint32_t)ceil(sqrt(floors));

	for (uint32_t across = 1; across <= floors; across++)
		if (scale_in(room, size_with(plan, across)) >
		    scale_in(room, size_with(plan, best)))
			best = across;
	return best;
}

struct mz_floor_plan
mz_plan_floors(const struct mz_graph *graph, struct mz_plan_spacing spacing)
{
	const struct mz_extent extent = mz_floor_extent(graph);
	const struct mz_point scale = spacing.scale;
	const double label = graph->floors > 1 ? spacing.label : 0;
	struct mz_floor_plan plan = { .graph = graph, .scale = scale };

	plan.origin =
	    (struct mz_point){ spacing.padding - extent.min.x * scale.x,
		    label + spacing.padding - extent.min.y * scale.y };
	plan.floor_size = (struct mz_point){
		rint(plan.origin.x + extent.max.x * scale.x + spacing.padding),
		rint(plan.origin.y + extent.max.y * scale.y + spacing.padding)
	};
	plan.pitch = mz_along(plan.floor_size, spacing.gap, 1);
	plan.across = floors_across(&plan, spacing.room);
	plan.size = size_with(&plan, plan.across);
	return plan;
}

struct mz_point
mz_floor_corner(const struct mz_floor_plan *plan, uint32_t floor)
{
	const uint32_t column = floor % plan->across,
		       row = floor / plan->across;

	return (struct mz_point){ column * plan->pitch.x, row * plan->pitch.y };
}

static void
put_on_page(
    struct mz_point *point, struct mz_point origin, struct mz_point scale)
{
	*point = (struct mz_point){ origin.x + point->x * scale.x,
		origin.y + point->y * scale.y };
}

void
mz_plan_outline(const struct mz_floor_plan *plan, struct mz_pos place,
    struct mz_cell_outline *outline)
{
	const struct mz_address address = mz_address_of(plan->graph, place);
	struct mz_point origin = plan->origin;

	if (address.floor > 0)
		origin =
		    mz_along(origin, mz_floor_corner(plan, address.floor), 1);
	plan->graph->tiling->outline(plan->graph, address.cell, outline);
	put_on_page(&outline->centre, origin, plan->scale);
	put_on_page(&outline->arc_centre, origin, plan->scale);
	for (unsigned i = 0; i < outline->count; i++)
		put_on_page(&outline->corners[i], origin, plan->scale);
}

struct mz_point
mz_plan_centre(const struct mz_floor_plan *plan, struct mz_pos place)
{
	struct mz_cell_outline outline;

	mz_plan_outline(plan, place, &outline);
	return outline.centre;
}

bool
mz_draws_wall(const struct mz_graph *graph, struct mz_pos place, unsigned side)
{
	struct mz_neighbor next;

	if (mz_open_sides(graph, place) >> side & 1)
		return false;
	return mz_look_across(graph, place, side, &next) != MZ_NEXT_CELL ||
	    mz_node_at(place) < mz_node_at(next.place);
}
