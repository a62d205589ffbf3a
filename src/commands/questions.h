/* Asking before something is done. */
#ifndef SHMOBLE_COMMANDS_QUESTIONS_H
#define SHMOBLE_COMMANDS_QUESTIONS_H

#include "commands/command.h"

/* Asks a question, to which any command but `yes` is a no. */
void question_ask(Game *game, GameFunction *if_yes, const char *question);

/* Calls `write` to write `question.file`. If that file exists, it asks the player first. */
bool question_overwrite(Game *game, GameFunction *write, Error *error);

/* Writes `question.file`, and says so. */
bool question_write_text(Game *game, Span text, Error *error);

#endif
