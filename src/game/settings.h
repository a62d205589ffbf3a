/* What `set`, `bind` and `unbind` change. */
#ifndef SHMOBLE_GAME_SETTINGS_H
#define SHMOBLE_GAME_SETTINGS_H

#include "game/commands.h"

#define SETTING_WORDS "animation color coach mouse picture speed"

CommandFunction command_set, command_bind, command_unbind;

#endif
