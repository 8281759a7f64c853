"""Decodes the tile numbers of a layer, in each of Tiled's layer formats."""

import base64
import struct
import zlib
from xml.etree.ElementTree import Element

from game.base.errors import DataError
from game.levels.tmx.document import whole_number

_ZLIB_OR_GZIP = zlib.MAX_WBITS | 32


def read_gids(layer: Element, count: int) -> list[int]:
    data = layer.find("data")
    try:
        gids = [] if data is None else _decode(data, count)
    except (ValueError, zlib.error, struct.error) as error:
        raise DataError("data.unreadable", cause=error) from error
    if len(gids) != count:
        raise DataError("levels.layer_size", count=count)
    return gids


def _decode(data: Element, count: int) -> list[int]:
    encoding, compression = data.get("encoding"), data.get("compression")
    if data.find("chunk") is not None:
        raise DataError("levels.infinite")
    if compression == "zstd":
        raise DataError("levels.zstd")
    if encoding not in (None, "csv", "base64") or compression not in (None, "", "zlib", "gzip"):
        raise DataError("levels.layer_format")
    if encoding is None:
        return [whole_number(tile, "gid", 0) for tile in data.iterfind("tile")]
    text = data.text or ""
    if encoding == "csv":
        return [int(gid) for gid in text.split(",")] if text.count(",") < count else []
    packed = base64.b64decode("".join(text.split()), validate=True)
    if compression:
        packed = _inflate(packed, 4 * count)
    return list(struct.unpack(f"<{count}L", packed)) if len(packed) == 4 * count else []


def _inflate(packed: bytes, size: int) -> bytes:
    """Decompress at most `size` bytes. Return no bytes if the stream is cut off."""
    stream = zlib.decompressobj(_ZLIB_OR_GZIP)
    content = stream.decompress(packed, size + 1)
    if len(content) > size:
        raise DataError("levels.inflates", most=size)
    return content if stream.eof else b""
