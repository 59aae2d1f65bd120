import getpass

from qtgames.storage.settings import Intro, Settings


def test_the_name_defaults_to_the_logins():
    assert Settings().intro == Intro(getpass.getuser(), "", "")


def test_two_windows_keep_each_others_settings():
    first, second = Settings(), Settings()
    first.set("intro", Intro("Çağla", "007", "B"))
    second.set("theme", "dark")
    later = Settings()
    assert (later.intro, later.get("theme", str, "")) == (Intro("Çağla", "007", "B"), "dark")


def test_a_value_of_the_wrong_kind_gives_the_default(home):
    (home / "settings.json").write_text('{"theme": 3}')
    assert Settings().get("theme", str, "system") == "system"


def test_a_damaged_file_is_set_aside_and_not_overwritten(home):
    (home / "settings.json").write_text('{"theme": "da')
    Settings().set("theme", "light")
    assert (home / "settings.damaged.json").read_text() == '{"theme": "da'
    assert Settings().get("theme", str, "") == "light"
