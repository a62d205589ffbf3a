/* Packets between the game and a child of its own, over a stream socket. */
#ifndef SHMOBLE_UI_PROMPT_CHANNEL_H
#define SHMOBLE_UI_PROMPT_CHANNEL_H

#include "util/buffer.h"

enum { PACKET_PARTS = 3 };

/* What the members mean is for the two ends to agree on. */
typedef struct {
    int kind;
    unsigned flags;
    size_t number;
    Span parts[PACKET_PARTS];
} Packet;

/* Both return false if the other end has gone, or the socket's time limit has passed. */
bool channel_send(int socket, const Packet *packet);

/* The parts are kept in `store`, each with a NUL after it. A failure changes neither. */
bool channel_receive(int socket, Packet *packet, Buffer *store);

#endif
