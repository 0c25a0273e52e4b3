/* header.h: the start of a DEFLATE block, which tells its codes. */
#pragma once
#include "rig/image/png/writer.h"

/* Puts at most DEFLATE_HEADER_BYTES. */
void deflate_put_header(DeflateWriter *writer, const Huffman *symbols, const Huffman *distances,
                        bool is_last);
