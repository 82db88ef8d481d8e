#include "save/reader.h"

void
mz_drop_route(struct mz_reader *reader, struct mz_maze *maze)
{
	mz_route_free(&maze->route);
	reader->warning = MZ_ROUTE_DROPPED;
}

bool
mz_refuse_character(struct mz_error *err, uint32_t code, uint64_t line)
{
	struct mz_sink *message = &err->message;

	if (err->status != MZ_OK)
		return false;
	if (!mz_is_unicode(code))
		return mz_refuse(err, "line %llu is not UTF-8 text",
		    (unsigned long long)line);
	mz_refuse(err, "unexpected character '");
	mz_put_char(message, code);
	mz_putf(message, "' on line %llu", (unsigned long long)line);
	return false;
}
