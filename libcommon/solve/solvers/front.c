#include "solve/solvers/front.h"

bool
mz_front_add_source(
    struct mz_solving *job, struct mz_front *front, uint64_t node)
{
	mz_visit(job, node, MZ_SHADE_FRONTIER);
	*mz_note_of(job, node) |= (uint8_t)front->tag;
	return mz_list_push(&front->nodes, node, job->err);
}

static bool
expand(struct mz_solving *job, struct mz_front *front, uint64_t node)
{
	struct mz_move moves[MZ_MAX_SIDES];
	const unsigned count = mz_moves(job->maze, node, moves);

	mz_trace_shade(job->trace, node, MZ_SHADE_EXPLORED);
	for (unsigned i = 0; i < count; i++) {
		uint8_t *note = mz_note_of(job, moves[i].to);

		if (mz_discover(job, moves[i])) {
			*note |= (uint8_t)front->tag;
			if (!mz_list_push(&front->next, moves[i].to, job->err))
				return false;
		} else if ((*note & MZ_OWN_NOTE) != front->tag &&
		    !front->has_met) {
			front->has_met = true;
			front->meeting = node;
			front->across = moves[i];
		}
	}
	return true;
}

bool
mz_front_advance(struct mz_solving *job, struct mz_front *front)
{
	const struct mz_list nodes = front->nodes;

	front->next.count = 0;
	for (size_t i = 0; i < nodes.count; i++)
		if (!expand(job, front, nodes.items[i]))
			return false;
	front->nodes = front->next;
	front->next = nodes;
	return true;
}

void
mz_front_free(struct mz_front *front)
{
	mz_free(front->nodes.items);
	mz_free(front->next.items);
}
