#include "rig/image/png/bands.h"

#include "platform/os/output.h"
#include "rig/image/png.h"
#include "rig/image/png/chunks.h"
#include "rig/image/png/stream.h"

enum { MOST_WHOLE_PIXELS = 1 << 22, SAMPLES = 16 };

/* Slices from all down the picture choose the code. */
static void fit_code(DeflateCode *code, BandedPicture picture, const Surface *room)
{
    DeflateTally tally = {0};
    PngStream stream = {0};
    Buffer scraps = {0};
    for (int i = 0; i < SAMPLES; i++) {
        int top = picture.height * (2 * i + 1) / (2 * SAMPLES);
        PixelRect all = {0, 0, picture.width, mini(BLOCK_HEIGHT, picture.height - top)};
        Surface slice = surface_view(room, all);
        picture.paint(picture.context, &slice, top);
        png_stream_start(&stream, slice.width, slice.height, (DeflateWriter){.tally = &tally});
        png_stream_update_band(&stream, &slice, 0);
        png_stream_add(&stream, &scraps);
    }
    deflate_code_fit(code, &tally);
    buffer_free(&scraps);
    png_stream_free(&stream);
}

static bool write_in_bands(const char *path, BandedPicture picture, Error *error)
{
    int rows = band_rows(picture.width);
    Surface room = surface_create(picture.width, rows + 1);
    DeflateCode code;
    fit_code(&code, picture, &room);
    PngStream stream = {0};
    png_stream_start(&stream, picture.width, picture.height, (DeflateWriter){.code = &code});
    for (int top = 0; top < picture.height; top += rows) {
        int first = maxi(top - 1, 0), end = mini(top + rows, picture.height);
        Surface band = surface_view(&room, (PixelRect){0, 0, picture.width, end - first});
        picture.paint(picture.context, &band, first);
        png_stream_update_band(&stream, &band, top);
    }
    Buffer file = {0};
    png_add_start(&file, picture.width, picture.height);
    size_t start = png_begin_chunk(&file, "IDAT");
    png_stream_add(&stream, &file);
    png_end_chunk(&file, start);
    png_add_end(&file);
    bool ok = output_whole_file(path, file.bytes, file.length, error);
    buffer_free(&file);
    png_stream_free(&stream);
    surface_free(&room);
    return ok;
}

/* Whole, a picture can be searched for what it repeats, which may halve its file. */
bool png_write_bands(const char *path, BandedPicture picture, Error *error)
{
    if ((int64_t)picture.width * picture.height > MOST_WHOLE_PIXELS)
        return write_in_bands(path, picture, error);
    Surface whole = surface_create(picture.width, picture.height);
    picture.paint(picture.context, &whole, 0);
    bool ok = png_write(path, &whole, error);
    surface_free(&whole);
    return ok;
}
