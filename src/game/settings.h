/* What `set` can change. */
#ifndef SHMOBLE_GAME_SETTINGS_H
#define SHMOBLE_GAME_SETTINGS_H

#include "game/commands.h"

#define SETTING_WORDS "animation color coach"

CommandFunction command_set;

#endif
