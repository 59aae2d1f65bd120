import getpass
from concurrent.futures import ThreadPoolExecutor

from qtgames.storage.settings import Intro, Settings


def test_the_name_defaults_to_the_logins():
    assert Settings().intro == Intro(getpass.getuser(), "", "")


def test_two_windows_keep_each_others_settings():
    first, second = Settings(), Settings()
    first.set("intro", Intro("Çağla", "007", "B"))
    second.set("theme", "dark")
    later = Settings()
    assert (later.intro, later.get("theme", str, "")) == (Intro("Çağla", "007", "B"), "dark")


def test_windows_that_write_at_once_lose_nothing():
    def save(name):
        Settings().set_entry("presets", name, 1)

    with ThreadPoolExecutor(6) as pool:
        list(pool.map(save, map(str, range(30))))
    assert len(Settings().get("presets", dict, {})) == 30


def test_one_bad_preference_costs_no_other(home):
    (home / "settings.json").write_text('{"preferences": {"volume": 900, "language": "tr"}}')
    assert (Settings().preferences.volume, Settings().preferences.language) == (70, "tr")


def test_a_value_of_the_wrong_kind_gives_the_default(home):
    (home / "settings.json").write_text('{"theme": 3}')
    assert Settings().get("theme", str, "system") == "system"


def test_a_damaged_file_is_set_aside_and_not_overwritten(home):
    for damaged in ('{"theme": "da', "{"):
        (home / "settings.json").write_text(damaged)
        Settings().set("theme", "light")
    kept = sorted(home.glob("settings.damaged-*.json"))
    assert [path.read_text() for path in kept] == ['{"theme": "da', "{"]
    assert Settings().get("theme", str, "") == "light"
