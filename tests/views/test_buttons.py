import pytest
from PySide6.QtGui import QPalette
from PySide6.QtWidgets import QListView

from qtgames.views.kit.buttons import set_style_property
from qtgames.views.kit.dialog import Choice
from qtgames.views.kit.search_edit import SearchEdit


def ink(button):
    """How many pixels have the text's colour."""
    image, colour = button.grab().toImage(), button.palette().color(QPalette.ColorRole.ButtonText)
    places = ((x, y) for x in range(image.width()) for y in range(image.height()))
    return sum(image.pixel(*place) == colour.rgb() for place in places)


@pytest.mark.parametrize("size", [(1024, 600), (1920, 1080)])
@pytest.mark.parametrize("glyph", ["", "play"], ids=["own picture", "glyph"])
def test_a_button_asks_for_room_for_its_last_letter(launch, size, glyph):
    game = launch()
    game.window.resize(*size)
    button = game.view.player_button
    button.relabel("Player", glyph)
    game.wait()
    assert button.width() == button.sizeHint().width()
    shown = ink(button)
    button.resize(button.width() + 40, button.height())
    assert shown == ink(button) > 0


def test_a_list_is_restyled_though_its_update_wants_an_index(qapp):
    class AsInOldPySide(QListView):
        def update(self, index):
            super().update(index)

    set_style_property(view := AsInOldPySide(), "few", True)
    assert view.property("few") is True


def test_a_dialogs_buttons_are_as_wide_as_the_widest_that_it_shows(launch):
    game, widths = launch(), []
    dialog = game.app.dialog
    for labels in (("No", "Yes", "Throw all of it away"), ("Keep playing", "Go")):
        dialog.ask("Sure?", "", *map(Choice, labels))
        game.wait()
        assert dialog.first_button.width() == dialog.second_button.width()
        widths.append(dialog.first_button.width())
    assert widths[0] == dialog.third_button.width() > widths[1]


def test_a_search_is_cleared_by_a_button_as_tall_as_its_field(qtbot):
    qtbot.addWidget(field := SearchEdit())
    field.resize(200, 40)
    field.show()
    button, hint = field.clear_button, field.sizeHint()
    field.setText("owl")
    assert (button.geometry().getRect(), field.sizeHint()) == ((160, 0, 40, 40), hint)
    with qtbot.waitSignal(field.textEdited):
        button.click()
    assert (field.text(), button.isVisible()) == ("", False)
