#include "rig/image/png/bands.h"

#include "platform/os/output.h"
#include "rig/image/png/chunks.h"
#include "rig/image/png/rows.h"

typedef struct {
    BandedPicture picture;
    Surface room;
} Bands;

static void read_row(const void *source, int y, uint8_t *rgba)
{
    const Bands *bands = source;
    Surface band = bands->room;
    int row = y % band.height;
    band.height = mini(band.height, bands->picture.height - y + row);
    if (row == 0) bands->picture.paint(bands->picture.context, &band, y);
    surface_export_row(&band, row, rgba);
}

bool png_write_bands(const char *path, BandedPicture picture, Error *error)
{
    Bands bands = {picture, surface_create(picture.width, band_rows(picture.width))};
    Buffer file = {0};
    png_add_start(&file, picture.width, picture.height);
    size_t start = png_begin_chunk(&file, "IDAT");
    png_rows_compress(&file, (PngRows){picture.width, picture.height, read_row, &bands});
    png_end_chunk(&file, start);
    png_add_end(&file);
    bool ok = output_whole_file(path, file.bytes, file.length, error);
    buffer_free(&file);
    surface_free(&bands.room);
    return ok;
}
