/*
 * The line to the terminal. What is written may wait in buffers that nobody can see into, so after
 * each frame the terminal is asked whether it is there. Its answer shows that it has caught up, and
 * until then frames are dropped. A terminal that never answers is taken to be fast.
 */
#ifndef SHMOBLE_UI_LINK_H
#define SHMOBLE_UI_LINK_H

#include <stdbool.h>
#include <stdint.h>

/* What the terminal sends back. */
#define LINK_ANSWER "\033[0n"

/* Call before the first frame. `can_ask` says that the question is safe to send. */
void link_start(bool can_ask);

/* When the next frame may be sent. An answer that is awaited may bring that forward. */
int64_t link_next_frame_ms(void);

/* A frame `is_large` if it redraws the whole box. */
void link_note_frame(bool is_large);
void link_note_answer(void);
void link_note_key(void);

/* Is it so slow that a frame must be as small as it can be, and motion left out? */
bool link_is_slow(void);

/* How long to wait for answers before the terminal is given back, lest the shell get them; or 0. */
int link_patience_ms(void);
void link_forget_questions(void);

#endif
