import pytest
from PySide6.QtWidgets import QLineEdit, QSlider

from qtgames.views.kit.form import Form, FormError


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
