#include "ui/prompt/channel.h"

#include <errno.h>
#include <stdlib.h>
#include <unistd.h>

#include "ui/terminal/signals.h"
#include "util/reader.h"

/* Sends or receives all the bytes. It gives up if the game is ending: the peer may be stopped. */
static bool transfer(int socket, char *bytes, size_t length, bool sends)
{
    for (size_t done = 0; done < length;) {
        ssize_t count = sends ? write(socket, bytes + done, length - done)
                              : read(socket, bytes + done, length - done);
        if (count > 0)
            done += (size_t)count;
        else if (count == 0 || errno != EINTR || signals_are_ending())
            return false;
    }
    return true;
}

/* Both ends are the same program, so a packet goes as it lies in memory, and then its parts. */
bool channel_send(int socket, const Packet *packet)
{
    Buffer bytes = {0};
    buffer_add(&bytes, (Span){(const char *)packet, sizeof *packet});
    for (size_t i = 0; i < PACKET_PARTS; i++) {
        if (packet->parts[i].length > 0)
            buffer_add(&bytes, packet->parts[i]);
        buffer_add_byte(&bytes, '\0');
    }
    bool ok = transfer(socket, bytes.bytes, bytes.length, true);
    buffer_free(&bytes);
    return ok;
}

bool channel_receive(int socket, Packet *packet, Buffer *store)
{
    Packet fresh;
    if (!transfer(socket, (char *)&fresh, sizeof fresh, false))
        return false;
    size_t length = 0;
    for (size_t i = 0; i < PACKET_PARTS; i++) {
        if (fresh.parts[i].length > READER_MAX_BYTES)
            return false;
        length += fresh.parts[i].length + 1;
    }
    char *bytes = xcalloc(length, 1);
    if (!transfer(socket, bytes, length, false)) {
        free(bytes);
        return false;
    }
    buffer_free(store);
    *store = (Buffer){.bytes = bytes, .length = length - 1, .capacity = length};
    for (size_t i = 0; i < PACKET_PARTS; i++) {
        fresh.parts[i].at = bytes;
        bytes += fresh.parts[i].length;
        *bytes++ = '\0';
    }
    *packet = fresh;
    return true;
}
