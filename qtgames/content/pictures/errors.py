"""Why a picture cannot be used."""

from qtgames.errors import BadInputError
from qtgames.messages import translate


class PictureError(BadInputError):
    pass


class NotAPictureError(PictureError):
    def __init__(self) -> None:
        cause = translate("pictures", "This is not a PNG, JPEG, GIF, WebP or SVG picture.")
        super().__init__(cause)


class DamagedPictureError(PictureError):
    def __init__(self) -> None:
        super().__init__(translate("pictures", "The picture is damaged or cut short."))
