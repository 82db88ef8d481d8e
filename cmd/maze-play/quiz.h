/* quiz.h: sets up the monster quiz, plays it and records the game. Its rules
 * and its screen are in quiz/. */
#ifndef MAZE_PLAY_QUIZ_H
#define MAZE_PLAY_QUIZ_H

#include "session.h"

void play_quiz(struct session *session);

/* Does the same in a session that is open, and leaves it open. */
void play_quiz_from_menu(struct session *session);

#endif
