import pytest
from PySide6.QtCore import Qt
from PySide6.QtGui import QTextLayout
from PySide6.QtWidgets import QLineEdit, QSlider

from qtgames.views.kit.form import Form, FormError
from qtgames.views.live.join_sign import JoinSign
from qtgames.views.live.lobby.panel import LobbyPanel


class Misspelt(Form):
    form_name = "intro"
    name_field: QLineEdit


class Mistyped(Form):
    form_name = "intro"
    name_edit: QSlider


class ContentBlock(Misspelt):
    pass


class Holding(Form):
    form_name = "question_body"
    picture: ContentBlock


@pytest.mark.qt_log_ignore("property alignment could not be read")  # of the widget that stands in
@pytest.mark.parametrize(
    ("view", "cause"),
    [
        (Misspelt, "intro.ui has nothing as name_field"),
        (Holding, "intro.ui has nothing as name_field"),
        (Mistyped, "QLineEdit as name_edit, not a QSlider"),
    ],
)
def test_a_view_that_disagrees_with_its_form_fails_clearly(qapp, view, cause):
    with pytest.raises(FormError, match=cause):
        view()


def test_uneven_margins_change_sides_in_a_mirrored_form(qapp):
    form = LobbyPanel()
    before = form.help_page.layout().contentsMargins()
    form.setLayoutDirection(Qt.LayoutDirection.RightToLeft)
    after = form.help_page.layout().contentsMargins()
    assert after.right() == before.left() != before.right() == after.left()


def test_the_join_code_reads_from_the_left_after_an_arabic_word(qapp, monkeypatch):
    sign = JoinSign()
    sign.setLayoutDirection(Qt.LayoutDirection.RightToLeft)
    monkeypatch.setattr(sign, "tr", lambda text: text.replace("Code", "الرمز"))
    sign.show_lesson("", "123456", 0, is_locked=False)
    layout = QTextLayout(text := sign.code.text())
    layout.beginLayout()
    line = layout.createLine()
    layout.endLayout()
    assert "".join(sorted("2356", key=lambda digit: line.cursorToX(text.index(digit))[0])) == "2356"
