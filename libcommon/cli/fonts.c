/* Loads the font that --font names, or searches the system's font folders for
 * the one that best covers some text. */
#include "cli/fonts.h"

#include <dirent.h>
#include <fcntl.h>
#include <fnmatch.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cli/input.h"

/* The limit on depth also ends a cycle of symbolic links. */
#define MAX_FOLDER_DEPTH 5U

#define FONT_FILES "*.[OoTt][Tt][CcFf]"
#define READ_SIZE 65536U
#define SEMIBOLD 600

/* Fonts are compared by each of these in turn, and less is better. TrueType
 * wins a tie with CFF, so that a seed keeps the maze of its text. */
enum criterion { STYLE, COVERAGE, NAME, WEIGHT, IS_CFF, CRITERIA };
enum style { REGULAR, BOLD_OR_ITALIC, THIN, THIN_AND_VARIABLE };

struct search {
	struct mz_text wanted;

	/* The best font so far: its mapped bytes, its path and its marks. */
	struct mz_text best;
	char best_path[CLI_MAX_PATH];
	size_t marks[CRITERIA];
};

/* Ranks a font by its name, and lower is better: first the preferred fonts,
 * which begin with those that have Helvetica's widths, and then the others by
 * how many styles they name. */
static unsigned
rank_of(const char *name)
{
	static const char *const preferred[] = { "LiberationSans", "ArialMT",
		"Arimo", "DejaVuSans", "NotoSans-Regular", "FreeSans",
		"NimbusSans-Regular" };
	static const char *const styles[] = { "Bold", "Italic", "Oblique",
		"Mono", "Condensed", "Light", "Thin", "Black", "Serif",
		"Math" };
	unsigned rank = MZ_COUNT(preferred);

	for (unsigned i = 0; i < MZ_COUNT(preferred); i++)
		if (strcmp(name, preferred[i]) == 0)
			return i;
	for (size_t i = 0; i < MZ_COUNT(styles); i++)
		rank += strstr(name, styles[i]) != NULL;
	return rank;
}

static enum style
style_of(const struct mz_face *face)
{
	if (face->weight < MZ_LEAST_WEIGHT)
		return face->is_variable ? THIN_AND_VARIABLE : THIN;
	return face->is_italic || face->weight >= SEMIBOLD ? BOLD_OR_ITALIC :
							     REGULAR;
}

/* The path breaks a tie, since readdir() returns entries in no fixed order. */
static bool
is_better(const struct search *search, const char *path, const size_t *marks)
{
	for (size_t i = 0; search->best.len > 0 && i < CRITERIA; i++)
		if (marks[i] != search->marks[i])
			return marks[i] < search->marks[i];
	return search->best.len == 0 || strcmp(path, search->best_path) < 0;
}

/* Returns false if the font cannot be used, or has none of the characters. */
static bool
mark_font(struct mz_text bytes, struct mz_text wanted, size_t marks[CRITERIA])
{
	struct mz_error ignored = { 0 };
	struct mz_face face;
	const bool is_usable =
	    mz_face_open(&face, bytes, &ignored) && face.may_be_embedded;
	size_t coverage = 0;

	mz_error_clear(&ignored);
	while (is_usable && wanted.len > 0)
		coverage +=
		    mz_face_drawn_glyph(&face, mz_text_next(&wanted)) != 0;
	if (coverage == 0)
		return false;
	marks[STYLE] = style_of(&face);
	marks[COVERAGE] = SIZE_MAX - coverage;
	marks[NAME] = rank_of(face.name);
	marks[WEIGHT] = (size_t)abs(face.weight - MZ_REGULAR_WEIGHT);
	marks[IS_CFF] = face.cff.len > 0;
	return true;
}

static void
unmap(struct mz_text bytes)
{
	if (bytes.len > 0)
		munmap((void *)bytes.at, bytes.len);
}

/* The file is mapped, since only a few pages of most fonts are looked at. */
static void
visit_file(struct search *search, const char *path, size_t size)
{
	struct mz_text bytes = { NULL, size };
	size_t marks[CRITERIA];
	const int fd = open(path, O_RDONLY);

	if (fd < 0)
		return;
	bytes.at = mmap(NULL, size, PROT_READ, MAP_PRIVATE, fd, 0);
	close(fd);
	if (bytes.at == MAP_FAILED)
		return;
	if (!mark_font(bytes, search->wanted, marks) ||
	    !is_better(search, path, marks)) {
		unmap(bytes);
		return;
	}
	unmap(search->best);
	search->best = bytes;
	memcpy(search->marks, marks, sizeof marks);
	snprintf(search->best_path, sizeof search->best_path, "%s", path);
}

/* Visits the file or folder `name` in `parent`, unless it cannot be read. */
static void
visit(struct search *search, struct mz_text parent, const char *name,
    unsigned depth)
{
	char path[CLI_MAX_PATH];
	const int length = snprintf(
	    path, sizeof path, "%.*s/%s", (int)parent.len, parent.at, name);
	const struct dirent *entry;
	struct stat status;
	DIR *folder;

	if ((size_t)length >= sizeof path || stat(path, &status) != 0)
		return;
	if (S_ISREG(status.st_mode) && fnmatch(FONT_FILES, name, 0) == 0 &&
	    (uint64_t)status.st_size <= MZ_MAX_FONT_BYTES)
		visit_file(search, path, (size_t)status.st_size);
	if (!S_ISDIR(status.st_mode) || depth == MAX_FOLDER_DEPTH ||
	    (folder = opendir(path)) == NULL)
		return;
	while ((entry = readdir(folder)) != NULL)
		if (entry->d_name[0] != '.')
			visit(
			    search, mz_text_of(path), entry->d_name, depth + 1);
	closedir(folder);
}

/* Visits `folder` under each absolute path in a colon-separated list. */
static void
visit_under(struct search *search, const char *list, const char *folder)
{
	while (list != NULL && *list != '\0') {
		const struct mz_text parent = { list, strcspn(list, ":") };

		if (*list == '/')
			visit(search, parent, folder, 0);
		list += parent.len + (list[parent.len] == ':');
	}
}

/* Fills `file` with the best font that may be embedded. The file stays empty if
 * no font has any of the characters. */
static bool
find_system_font(
    struct mz_text wanted, struct mz_sink *file, struct mz_error *err)
{
	const char *home = getenv("HOME"), *shared = getenv("XDG_DATA_DIRS");
	struct search search = { .wanted = wanted, .best = { "", 0 } };

	if (shared == NULL || *shared == '\0')
		shared = "/usr/local/share:/usr/share";
	visit_under(&search, getenv("XDG_DATA_HOME"), "fonts");
	visit_under(&search, home, ".local/share/fonts");
	visit_under(&search, home, ".fonts");
	visit_under(&search, shared, "fonts");
	visit_under(&search, home, "Library/Fonts");
	visit_under(&search, "/Library:/System/Library", "Fonts");
	mz_put_text(file, search.best);
	unmap(search.best);
	return mz_sink_check(file, err);
}

static bool
read_whole(struct mz_source *source, struct mz_sink *file)
{
	struct mz_text bytes;

	mz_source_forget(source);
	while ((bytes = mz_source_ahead(source, READ_SIZE)).len > 0) {
		if (file->len > MZ_MAX_FONT_BYTES)
			return mz_refuse(
			    source->err, "a font has at most 256 MiB");
		mz_put_text(file, bytes);
		source->pos += bytes.len;
		mz_source_renew(source);
		if (!mz_sink_check(file, source->err))
			return false;
	}
	return source->err->status == MZ_OK;
}

bool
cli_open_fonts(struct cli_run *run, const char *path, struct mz_typeset *set)
{
	struct mz_sink file = { 0 };
	struct cli_input input;

	set->seek = find_system_font;
	set->was_given = path != NULL;
	if (path == NULL)
		return true;
	if (!cli_input_open(&input, run, path))
		return false;
	if (read_whole(&input.source, &file))
		mz_typeset_add(set, &file, &run->err);
	mz_sink_free(&file);
	return cli_input_close(&input);
}

void
cli_warn_of_fonts(struct cli_run *run, const struct mz_typeset *set)
{
	if (set->lacking != 0)
		cli_warn(run,
		    "the font lacks U+%04lX, and has ? in place of any such "
		    "character: give --font %s that has it",
		    (unsigned long)set->lacking,
		    set->was_given ? "another" : "a font");
	for (size_t i = 0; i < set->count; i++)
		if (style_of(&set->faces[i]) == THIN_AND_VARIABLE)
			cli_warn(run,
			    "the variable font %s is read only in its "
			    "default weight, %d, which is thin: give --font a "
			    "static font of regular weight",
			    set->faces[i].name, (int)set->faces[i].weight);
	if (set->unshaped != 0)
		cli_warn(run,
		    "U+%04lX is of a script that needs shaping or runs "
		    "right to left, and its letters are only set one by one "
		    "from the left",
		    (unsigned long)set->unshaped);
}
