/* quiz.h: deals the monster quiz, plays it and records the game.
 * Its rules and its screen are in quiz/. */
#ifndef MAZE_PLAY_QUIZ_H
#define MAZE_PLAY_QUIZ_H

#include "session.h"

void play_quiz(struct session *session);

#endif
