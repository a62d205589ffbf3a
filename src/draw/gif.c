#include "draw/gif.h"

#include <stdlib.h>
#include <string.h>

#include <gif_lib.h>

#include "util/common.h"
#include "util/memory.h"

struct Gif {
    GifFileType *file;
    Palette palette;
    int size;
    GifPixelType shown[]; /* the picture as the frames so far leave it */
};

/* The rows and columns, first and last, in which a frame differs from the one before. */
typedef struct {
    int top, bottom, left, right;
} Change;

static int write_bytes(GifFileType *file, const GifByteType *bytes, int count)
{
    return (int)fwrite(bytes, 1, (size_t)count, file->UserData);
}

static bool write_header(Gif *gif)
{
    static const char LOOP_EXTENSION[] = "NETSCAPE2.0";
    static const GifByteType FOR_EVER[] = {1, 0, 0};
    GifColorType colors[PALETTE_SIZE];
    for (int i = 0; i < PALETTE_SIZE; i++) {
        uint32_t color = gif->palette.colors[i];
        colors[i] = (GifColorType){(GifByteType)(color >> 16), (GifByteType)(color >> 8),
                                   (GifByteType)color};
    }
    ColorMapObject map = {
        .ColorCount = PALETTE_SIZE, .BitsPerPixel = GifBitSize(PALETTE_SIZE), .Colors = colors};
    EGifSetGifVersion(gif->file, true);
    return EGifPutScreenDesc(gif->file, gif->size, gif->size, 8, 0, &map) &&
           EGifPutExtensionLeader(gif->file, APPLICATION_EXT_FUNC_CODE) &&
           EGifPutExtensionBlock(gif->file, sizeof LOOP_EXTENSION - 1, LOOP_EXTENSION) &&
           EGifPutExtensionBlock(gif->file, sizeof FOR_EVER, FOR_EVER) &&
           EGifPutExtensionTrailer(gif->file);
}

Gif *gif_begin(FILE *stream, int size, void (*make_palette)(Palette *palette))
{
    size_t pixels = (size_t)size * (size_t)size;
    Gif *gif = xcalloc(1, sizeof *gif + pixels);
    int reason;
    gif->file = EGifOpen(stream, write_bytes, &reason);
    gif->size = size;
    make_palette(&gif->palette);
    memset(gif->shown, PALETTE_SIZE, pixels); /* no colour, so that the first frame is all change */
    if (gif->file && write_header(gif))
        return gif;
    gif_end(gif);
    return NULL;
}

static GifPixelType *row_of(Gif *gif, int y)
{
    return gif->shown + (size_t)y * (size_t)gif->size;
}

static Change take_picture(Gif *gif, cairo_surface_t *surface)
{
    cairo_surface_flush(surface);
    const unsigned char *bytes = cairo_image_surface_get_data(surface);
    Change change = {gif->size, -1, gif->size, -1};
    for (int y = 0; y < gif->size; y++, bytes += cairo_image_surface_get_stride(surface)) {
        GifPixelType *row = row_of(gif, y);
        for (int x = 0; x < gif->size; x++) {
            uint32_t pixel;
            memcpy(&pixel, bytes + sizeof pixel * (size_t)x, sizeof pixel);
            GifPixelType entry = palette_find(&gif->palette, pixel & 0xffffff);
            if (entry != row[x])
                change = (Change){min_int(change.top, y), y, min_int(change.left, x),
                                  max_int(change.right, x)};
            row[x] = entry;
        }
    }
    return change.bottom < 0 ? (Change){0} : change; /* a frame cannot be empty */
}

bool gif_add(Gif *gif, cairo_surface_t *surface, int delay)
{
    Change change = take_picture(gif, surface);
    int width = change.right - change.left + 1;
    GraphicsControlBlock control = {DISPOSE_DO_NOT, false, delay, NO_TRANSPARENT_COLOR};
    GifByteType extension[4];
    EGifGCBToExtension(&control, extension);
    bool ok = EGifPutExtension(gif->file, GRAPHICS_EXT_FUNC_CODE, sizeof extension, extension) &&
              EGifPutImageDesc(gif->file, change.left, change.top, width,
                               change.bottom - change.top + 1, false, NULL);
    for (int y = change.top; ok && y <= change.bottom; y++)
        ok = EGifPutLine(gif->file, row_of(gif, y) + change.left, width);
    return ok && !ferror((FILE *)gif->file->UserData);
}

bool gif_end(Gif *gif)
{
    int reason;
    bool ok = gif->file && EGifCloseFile(gif->file, &reason);
    free(gif);
    return ok;
}
