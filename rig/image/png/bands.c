#include "rig/image/png/bands.h"

#include "rig/image/png.h"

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
    bool ok =
        png_write_rows(path, (PngRows){picture.width, picture.height, read_row, &bands}, error);
    surface_free(&bands.room);
    return ok;
}
