"""A `data:` address, which spells out a picture's bytes in the middle of a text."""

import binascii

from qtgames.content.pictures.errors import DamagedPictureError
from qtgames.content.pictures.limits import check_bytes


def data_in(address: str) -> bytes:
    """The bytes of a `data:` address."""
    from urllib.parse import unquote_to_bytes

    check_bytes(len(address) // 3)  # no way of spelling a byte takes more than three letters
    heading, _, spelled = address.partition(",")
    data = unquote_to_bytes(spelled.encode(errors="replace"))
    if not heading.lower().rstrip().endswith(";base64"):
        return data
    try:
        return binascii.a2b_base64(data + b"==")  # some programs leave the padding out
    except binascii.Error:
        raise DamagedPictureError from None
