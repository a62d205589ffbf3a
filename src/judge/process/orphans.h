/* Processes that leave their program's group, as a daemon does. Only Linux lets them be found. */
#ifndef SHMOBLE_JUDGE_PROCESS_ORPHANS_H
#define SHMOBLE_JUDGE_PROCESS_ORPHANS_H

/* Makes such processes children of this one when their parents die. */
void orphans_adopt(void);

/* Kills every remaining child of this process, and their descendants. */
void orphans_end(void);

/* Call in a child, so that it is killed when its parent dies, even of SIGKILL. */
void orphans_prevent(void);

#endif
