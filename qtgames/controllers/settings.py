"""Connects the settings screen. Each change applies at once."""

from qtgames import __version__
from qtgames.controllers.backups import BackupsController
from qtgames.controllers.shell import ScreenController, Shell
from qtgames.errors import BadInputError
from qtgames.models.settings.language import languages
from qtgames.models.sound.effects import Sound
from qtgames.storage.settings import Intro, Preferences
from qtgames.storage.themes import theme_label, theme_names
from qtgames.views.settings import SettingsScreen, choose, offer


class SettingsController(ScreenController):
    view: SettingsScreen
    is_for_teachers = True

    def __init__(self, app: Shell) -> None:
        super().__init__(app)
        self.view = view = SettingsScreen()
        self.backups = BackupsController(app, view)
        view.version.setText(f"qtgames {__version__}")
        offer(view.language_box, {"": self.tr("Like the system"), **languages()})
        view.home_button.clicked.connect(app.go_home)
        view.escaped.connect(app.go_home)
        view.theme_box.activated.connect(self._change_theme)
        view.back_up_button.clicked.connect(self.backups.choose_target)
        view.restore_button.clicked.connect(self.backups.choose_source)
        view.folder_button.clicked.connect(self.backups.open_folder)
        view.pin_button.clicked.connect(app.manage_pin)
        view.edited.connect(self._change)
        view.intro.edited.connect(self._keep_intro)
        app.preferences.changed.connect(self._show)
        app.latch.changed.connect(self._show)
        app.voice.loaded.connect(self._show)
        self._show()
        view.tray.show_values([5, 3])

    def enter(self) -> None:
        offer(self.view.theme_box, {name: theme_label(name) for name in theme_names()})
        choose(self.view.theme_box, self.app.window.theme)
        self.view.intro.show_intro(self.app.settings.intro)
        self._show()

    def leave(self) -> None:
        self.view.intro.report_changes()
        self.backups.sheet.uncover()

    def _show(self) -> None:
        app, notes = self.app, []
        self.view.show_preferences(app.preferences.values)
        self.view.show_pin(app.latch.has_pin)
        if not app.sounds.is_available:
            notes.append(self.tr("No sound output was found, so the games are silent."))
        # Asked only when wanted: on Linux, asking starts the speech server.
        if app.preferences.values.reads_aloud:
            app.voice.prepare()
            if not app.voice.is_loading and not app.voice.is_available:
                notes.append(self.tr("This computer has no voice, so nothing is read aloud."))
        self.view.sound_note.setText("\n".join(notes))

    def _change(self, values: Preferences) -> None:
        before = self.app.preferences.values
        self.app.preferences.change(**vars(values))
        if (values.volume, values.is_muted) != (before.volume, before.is_muted):
            self.app.sounds.play(Sound.RIGHT)
        if values.speed_percent != before.speed_percent:
            self.view.tray.throw(self.view.tray.values)
        if values.reads_aloud and not before.reads_aloud:
            self.app.voice.read(self.tr("Questions will be read aloud."))

    def _change_theme(self) -> None:
        name = self.view.theme_box.currentData()
        try:
            self.app.window.set_theme(name)
        except BadInputError as error:
            choose(self.view.theme_box, self.app.window.theme)
            self.app.dialog.ask(self.tr("That theme cannot be used"), str(error))
        else:
            self.app.settings.set("theme", name)

    def _keep_intro(self, intro: Intro) -> None:
        self.app.settings.set("intro", intro)
