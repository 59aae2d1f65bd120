"""Drops all of a PNG or JPEG file but its picture, without decoding it. Pillow has no way to."""

import re
import struct
import zlib

_PNG_SIGNATURE_BYTES = 8
_PNG_PICTURE = (b"IHDR", b"PLTE", b"tRNS", b"IDAT")
_PNG_END = b"\0\0\0\0IEND\xaeB`\x82"

_JPEG_START = b"\xff\xd8\xff\xe0\0\x10JFIF\0\x01\x01\0\0\x01\0\x01\0\0"
_JPEG_END = b"\xff\xd9"
_JPEG_MARKER = re.compile(rb"\xff[^\x00\xd0-\xd7\xff]")  # the others occur within a scan
_START_OF_SCAN = 0xDA
_FIRST_METADATA_MARKER = 0xE0


def bare_png(data: bytes) -> bytes:
    """Raises `ValueError` if it is damaged. Of an animation, the first frame is left."""
    kept = [data[:_PNG_SIGNATURE_BYTES]]
    at = _PNG_SIGNATURE_BYTES
    while at + 8 <= len(data) and (kind := data[at + 4 : at + 8]) != b"IEND":
        end = at + 12 + struct.unpack_from(">I", data, at)[0]
        if kind in _PNG_PICTURE:
            # Pillow passes over a wrong checksum that Qt would refuse.
            if zlib.crc32(data[at + 4 : end - 4]).to_bytes(4) != data[end - 4 : end]:
                raise ValueError("wrong checksum")
            kept.append(data[at:end])
        at = end
    return b"".join([*kept, _PNG_END])


def bare_jpeg(data: bytes) -> bytes:
    """What follows the picture goes too: a phone may put a second photograph or a film there."""
    kept = [_JPEG_START]
    at = 2
    while (marker := _JPEG_MARKER.search(data, at)) and marker[0] != _JPEG_END:
        kind = marker[0][1]
        at = marker.end() + int.from_bytes(data[marker.end() : marker.end() + 2])
        if kind == _START_OF_SCAN:
            following = _JPEG_MARKER.search(data, at)
            at = following.start() if following else len(data)
        if kind < _FIRST_METADATA_MARKER:
            kept.append(data[marker.start() : at])
    return b"".join([*kept, _JPEG_END])
