"""Puts pictures into the editor's fields, and changes those that are there."""

import io
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property, partial
from pathlib import Path

from PySide6.QtCore import QObject
from PySide6.QtGui import QImage

from qtgames.banks.checking import shorten
from qtgames.banks.limits import MOST_PICTURES
from qtgames.content.pictures.adding import PictureError, add_picture
from qtgames.content.pictures.limits import MOST_MEGABYTES, check_pixels, fitted
from qtgames.content.pictures.store import is_present
from qtgames.controllers.shell import Shell
from qtgames.files import read_bytes
from qtgames.models.operation import Report
from qtgames.rules.questions.content import Picture
from qtgames.views.kit.file_choosers import OpenChooser
from qtgames.views.library.content_edit import ContentEdit
from qtgames.views.library.editor import EditorScreen
from qtgames.views.library.picture_sheet import PictureSheet
from qtgames.views.library.picture_sources import PictureSource

_ENDINGS = "*.png *.jpg *.jpeg *.gif *.webp *.svg"


def take_in(source: PictureSource) -> Picture:
    """Slow for a photograph, so it is for a worker."""
    if isinstance(source, QImage):
        return add_picture(_as_png(source))
    if isinstance(source, bytes):
        return add_picture(source)
    try:
        return add_picture(read_bytes(source, MOST_MEGABYTES))
    except PictureError as error:
        raise PictureError(f"{source.name}: {error}") from error


def _as_png(image: QImage) -> bytes:
    from PIL import Image

    size, file = (image.width(), image.height()), io.BytesIO()
    check_pixels(size[0] * size[1])
    image = image.convertToFormat(QImage.Format.Format_RGBA8888)
    pixels = Image.frombytes("RGBA", size, bytes(image.constBits()))
    pixels.resize(fitted(*size), Image.Resampling.LANCZOS).save(file, "PNG")
    return file.getvalue()


class EditorPictures(QObject):
    """A picture that is being changed is the one selected in its field."""

    def __init__(self, app: Shell, view: EditorScreen, parent: QObject) -> None:
        super().__init__(parent)
        self._app, self._view = app, view
        self._replaced: Picture | None = None  # by the file that is being chosen
        view.form.tools.picture_button.clicked.connect(self._open)
        view.form.tools.pictures_given.connect(self.add)
        view.find_button.clicked.connect(self._find)

    @cached_property
    def sheet(self) -> PictureSheet:
        sheet = PictureSheet(self._app.window)
        sheet.replace_button.clicked.connect(self._replace)
        sheet.another_button.clicked.connect(self._add_another)
        sheet.remove_button.clicked.connect(self._remove)
        sheet.cancel_button.clicked.connect(self._close)
        sheet.done_button.clicked.connect(self._describe)
        return sheet

    @cached_property
    def chooser(self) -> OpenChooser:
        chooser = OpenChooser(self._app.window)
        kinds = {self.tr("Pictures"): _ENDINGS, self.tr("All files"): "*"}
        chooser.setNameFilters([f"{name} ({endings})" for name, endings in kinds.items()])
        chooser.fileSelected.connect(self._take_file)
        return chooser

    def add(self, sources: Sequence[PictureSource], replaced: Picture | None = None) -> None:
        """At the cursor of the field that was last typed in."""

        def work(report: Report) -> list[Picture]:
            pictures = []
            for done, source in enumerate(sources):
                report(done / len(sources))
                pictures.append(take_in(source))
            return pictures

        failure = self.tr("The picture was not added")
        if len(self._view.form.draft.pictures) + len(sources) - bool(replaced) > MOST_PICTURES:
            cause = self.tr("A question can have {most} pictures.").format(most=MOST_PICTURES)
            self._app.dialog.ask(failure, cause)
        else:
            then = partial(self._put, self._field, replaced)
            self._app.work.run(self.tr("Adding the picture…"), work, then, failure)

    def take_drop(self, files: Sequence[Path]) -> None:
        """One that is dropped on the open picture replaces it."""
        if self.sheet.isVisible():
            self.add(files[:1], self._describe())
        else:
            self._field.deselect()
            self.add(files)

    @property
    def _field(self) -> ContentEdit:
        return self._view.form.tools.field

    def _put(self, field: ContentEdit, replaced: Picture | None, pictures: list[Picture]) -> None:
        if replaced and (field.select_picture() == replaced or field.select_picture(replaced)):
            pictures[0] = replace(pictures[0], description=replaced.description)
        field.setFocus()
        field.put(*pictures)

    def _open(self) -> None:
        if picture := self._field.select_picture():
            self.sheet.show_picture(picture)
        else:
            self._field.deselect()
            self._choose(None)

    def _choose(self, replaced: Picture | None) -> None:
        self._replaced = replaced
        name = replaced and not is_present(replaced) and shorten(replaced.source)
        title = self.tr("Find “{name}”") if name else self.tr("Choose a picture")
        self.chooser.ask(title.format(name=name))

    def _take_file(self, file: str) -> None:
        self.add([Path(file)], self._replaced)

    def _find(self) -> None:
        for field in self._view.form.edits:
            lost = next((each for each in field.content.pictures if not is_present(each)), None)
            if lost and field.isVisible():
                self._view.form.tools.turn_to(field)
                self._choose(lost)
                return

    def _describe(self) -> Picture:
        self._field.put(picture := self.sheet.picture)
        self._close()
        return picture

    def _replace(self) -> None:
        self._choose(self._describe())

    def _add_another(self) -> None:
        self._describe()
        self._choose(None)

    def _remove(self) -> None:
        self._field.put()
        self._close()

    def _close(self) -> None:
        self.sheet.uncover()
        self._field.setFocus()
        self._field.deselect()
