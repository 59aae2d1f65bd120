from qtgames.rules.questions.colour_words import names_colour


def test_colours_are_found_in_four_languages_but_not_inside_other_words():
    colours = ["Yellow", "Dark blue", "KIRMIZI", "Yeşil", "Marrón", "Rojas", "الأَحْمَر", "بنفسجية"]
    assert [each for each in colours if not names_colour(each)] == []
    assert not any(map(names_colour, ["Hundred", "More", "Greenland", "Sarımsak", "12", "لبنان"]))
