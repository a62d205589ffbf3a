/* The commands that ask the solver for help. */
#ifndef SHMOBLE_GAME_SOLVER_COMMANDS_H
#define SHMOBLE_GAME_SOLVER_COMMANDS_H

#include "game/commands.h"

CommandFunction command_hint, command_solve, command_back;

#endif
