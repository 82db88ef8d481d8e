/* session.h: the keyboard and the screen that the games of one run share,
 * whether they are mazes, the quiz or the menu. */
#ifndef MAZE_PLAY_SESSION_H
#define MAZE_PLAY_SESSION_H

#include "game/full_screen/ui.h"
#include "game/scores/score.h"
#include "options.h"
#include "tui/loop.h"

struct session {
	struct cli_run *run;
	const struct play_args *args;
	struct mz_loop loop;

	/* Standard output is redirected to the terminal for the session if the
	 * keys come from there, or if the caller sets `reserves_output`.
	 * `saved_stdout` then holds the original descriptor. */
	bool reserves_output, is_redirected;
	int saved_stdout;

	bool has_full_screen;  /* whether mazes use the full screen */
	struct mz_sink result; /* the JSON for the last game */

	/* This is printed once the alternate screen has been left. */
	struct mz_sink scrollback;

	/* Why a score, or the campaign's progress, could not be saved. */
	struct mz_error score_error, progress_error;
};

/* Refuses a file that cannot be written, or that is the maze or the quiz pack.
 * Call it before the game, so that a bad name cannot cost the player one. NULL
 * and "-" are standard output. */
bool check_output(
    struct cli_run *run, const struct play_args *args, const char *path);

/* Does that for standard output and --result, whose extension must suit
 * JSON. */
bool check_result(struct cli_run *run, const struct play_args *args);

/* Finds a keyboard and a screen. `stdin_is_used` says that standard input has
 * been read already. After a success, call session_close(). */
bool session_open(struct session *session, bool stdin_is_used);

/* Plays a scene to its end. */
bool session_play(struct session *session, const struct mz_scene *scene);

/* Shows a panel, and returns the key that closed it. That is MZ_KEY_ESCAPE if
 * the session is over. */
enum mz_key session_ask(struct session *session, struct mz_panel *panel);

/* Does the same with the panel's text in a sink, and frees that. */
enum mz_key session_ask_with(
    struct session *session, struct mz_panel *panel, struct mz_sink *text);

/* Whether there has been an interrupt or a failure. */
bool session_is_over(const struct session *session);

/* Writes the result of the game that has just ended, if that goes to a file. */
void session_save_result(struct session *session);

/* Replaces `out` with the summary of a scene that has ended, for a panel if
 * `for_panel`, and otherwise for the scrollback. */
void session_put_summary(const struct session *session,
    const struct mz_scene *scene, bool for_panel, struct mz_sink *out);

/* Ends a single game: saves the result and shows the summary. With
 * `offers_retry`, the full screen lets the player ask to play again. Returns
 * whether they did. */
bool session_end(
    struct session *session, const struct mz_scene *scene, bool offers_retry);

/* Leaves the alternate screen, prints the scrollback, restores the keyboard and
 * standard output, and prints any result that goes there. */
void session_close(struct session *session);

/* Begins the two records of a game that has just ended. The caller adds counts
 * to both, and closes the object in session->result. The score borrows the
 * seed, and so is not to be freed. */
struct mz_score session_begin_records(struct session *session, const char *mode,
    enum mz_outcome outcome, const struct mz_seed *seed, int64_t played);

/* round.c: one game in one maze, from its rules to its score. */

/* Set the fields down to `subtitle`, and zero the rest. */
struct round {
	const struct mz_maze *maze;
	struct mz_rules rules;	    /* the session adds its own */
	const struct mz_seed *seed; /* from --seed, so it may be none */
	const char *warning, *title, *subtitle; /* any may be NULL */

	struct mz_game game;
	struct mz_replay ghost;	 /* `rules` points to it, if there is one */
	struct mz_sketch sketch; /* only if the maze has a graph */
	struct mz_plain_ui plain;
	struct mz_game_ui ui;
	struct mz_scene scene;
};

/* Plays in a session that is open, records the game, and fills in the session's
 * result. The scene can then show the ending, and the round may be played
 * again. Free the round whether or not this succeeds. */
bool round_play(struct round *round, struct session *session);
void round_free(struct round *round);

/* maze.c: a single game, in a maze that is loaded or generated for it. */

/* Whether no file was named, and both input and output are a terminal. */
bool has_only_a_terminal(const struct cli_run *run);

/* Returns the mode that --mode named, else the one that the maze was made for.
 * In that case --limit turns a plain game into a timed one. */
const struct mz_mode *mode_for(
    const struct play_args *args, const struct mz_maze *maze);

void play_maze(struct session *session);

/* quiz.c: sets up the monster quiz, plays it and records the game. Its rules
 * and its screen are in quiz/. */

/* The menu's session is open already, and is left so. */
void play_quiz(struct session *session, bool from_menu);

/* scores.c: the score file, and the state folder that holds it and the
 * campaign's progress. */

/* Writes the path of a file in the state folder, as a C string. */
bool state_path(struct mz_sink *path, const char *name, struct mz_error *err);

/* Makes each folder of such a path that is missing. */
bool state_make_folders(char *path, struct mz_error *err);

/* Opens a regular file. A FIFO or a device is refused, since reading it might
 * never end. Returns -1 after a failure, and with none if the file is only to
 * be read and does not exist. */
int state_open(const char *path, int access, struct mz_error *err);

/* Appends a game. Returns whether it was recorded as a win that beats every
 * earlier one in its maze and mode. Only then are its steps stored, for use as
 * a ghost. */
bool scores_add(struct mz_score *score, struct mz_error *err);

/* Looks up the best recorded run of the round's maze, to race against. */
bool scores_find_ghost(struct round *round, struct mz_error *err);

/* Set `only` and zero the rest. Free `path` afterwards. */
struct score_list {
	const struct mz_mode *only; /* NULL for every mode */
	struct mz_sink path;
	uint64_t damaged, too_new; /* lines that were skipped */
};

/* Writes a table of the best results for each mode. */
bool scores_list(
    struct score_list *list, struct mz_sink *out, struct mz_error *err);

/* Prints those tables, with a warning of any lines that were skipped. */
void scores_show(struct cli_run *run, const struct mz_mode *only);

/* agent.c: --agent, which has a program play each maze of the input. */

void play_agent(struct cli_run *run, const struct play_args *args);

#endif
