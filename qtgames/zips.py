"""What the readers of backups and of `.qtbank` files both need to know about a zip."""

import zipfile
import zlib

ZIP_ERRORS = (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, ValueError, KeyError)


def can_unpack(member: zipfile.ZipInfo) -> bool:
    # zipfile unpacks its other methods with no bound on memory.
    is_known = member.compress_type in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
    is_encrypted = member.flag_bits & 1
    return is_known and not is_encrypted
