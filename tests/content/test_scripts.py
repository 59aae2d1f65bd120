import pytest

from qtgames.content import scripts
from qtgames.content.scripts import missing_font, sample_letters
from qtgames.views.kit.fonts import without_font


@pytest.mark.parametrize(
    ("text", "names", "packages"),
    [
        ("पूर्व 四个？", "Chinese, Hindi (Devanagari)", "fonts-noto-cjk, fonts-noto-core"),
        ("漢字とカタカナ", "Japanese", "fonts-noto-cjk"),
        ("தமிழ்", "Tamil", "fonts-noto-core"),
        ("Yes ✅", "emoji", "fonts-noto-color-emoji"),
    ],
)
def test_the_script_and_its_package_are_named(monkeypatch, text, names, packages):
    monkeypatch.setattr(scripts.sys, "platform", "linux")
    monkeypatch.setattr(scripts, "is_debian_like", lambda: True)
    cause, remedy = missing_font(sample_letters([text]))
    assert f"no font for {names}, so" in cause
    assert f"Install {packages}, then" in remedy


def test_every_script_is_sampled_and_unseen_characters_are_not():
    letters = sample_letters(["".join(map(chr, range(0x4E00, 0x6000))), "ก", "a\u200d\ufe0f\xa0"])
    assert len(letters) <= 25
    assert [letter for letter in letters if not "\u4e00" <= letter < "\u6000"] == ["ก"]


def test_only_a_letter_that_no_font_has_is_missing(qapp):
    unassigned = "\U000d0000"
    assert without_font(f"şα{unassigned}") == unassigned
