"""Words the questions that a table leaves open, each with an example from the file."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from qtgames.banks.checking import shorten
from qtgames.banks.choices import Choices, KeyStyle, Role
from qtgames.banks.results import Ambiguity, Resolution
from qtgames.banks.tables.keys import Meanings, places_in
from qtgames.banks.tables.layout import ABSENT, Layout
from qtgames.banks.tables.table import column_name
from qtgames.conventions import list_text
from qtgames.messages import translate


class Example(NamedTuple):
    line: int
    text: str
    key: str
    options: tuple[str, ...]
    meanings: Meanings

    def showing(self, right: str) -> str:
        return f"{shorten(self.text)} → {shorten(right)}"


def which_style(styles: Sequence[KeyStyle], example: Example, choices: Choices) -> Ambiguity:
    question = translate("banks", "The answers can be read in more than one way. What is “{key}”?")
    return Ambiguity(
        example.line,
        question.format(key=shorten(example.key)),
        tuple(_style_resolution(style, example, choices) for style in styles),
    )


def _style_resolution(style: KeyStyle, example: Example, choices: Choices) -> Resolution:
    label = {
        KeyStyle.LETTER: translate("banks", "The letter of the right option"),
        KeyStyle.POSITION: translate("banks", "The number of the right option, counting from 1"),
        KeyStyle.POSITION0: translate("banks", "The number of the right option, counting from 0"),
        KeyStyle.TEXT: translate("banks", "The text of the right option"),
    }[style]
    right = [example.options[place] for place in places_in(example.meanings.by(style))]
    shown = example.showing(" + ".join(right)) if right else ""
    return Resolution(label, shown, replace(choices, answers=style), f"--answers {style}")


def _first_is_right(example: Example, first: str, choices: Choices) -> Resolution:
    return Resolution(
        translate("banks", "The first option is always the right one"),
        example.showing(first),
        replace(choices, first_is_right=True),
        "--first-is-right",
    )


def is_first_right(example: Example, choices: Choices) -> Ambiguity:
    no = translate("banks", "No, I will mark the right answers myself")
    return Ambiguity(
        example.line,
        translate("banks", "No column gives the right answer. Is it always the first option?"),
        (
            _first_is_right(example, example.options[0], choices),
            Resolution(no, "", replace(choices, first_is_right=False), ""),
        ),
    )


def which_column(layout: Layout, example: Example, choices: Choices) -> Ambiguity:
    label = translate("banks", "Column {name}")
    first = _first_is_right(example, example.options[0], choices)
    resolutions = [
        Resolution(
            label.format(name=column_name(key.column)),
            list_text(map(shorten, layout.sample.column_traits[key.column].cells[:5])),
            choices.with_role(key.column, Role.ANSWER),
            f"--column {column_name(key.column)}={Role.ANSWER}",
        )
        for key in layout.doubtful_keys
    ]
    return Ambiguity(
        example.line,
        translate("banks", "Which column gives the right answer?"),
        (*resolutions, *([first] if layout.doubtful_keys[0].may_be_an_option else [])),
    )


def is_key_an_option(
    layout: Layout, style: KeyStyle, example: Example, choices: Choices
) -> Ambiguity:
    columns = [at for at in layout.options if at != ABSENT]
    as_wrong = choices.with_role(layout.column(Role.ANSWER), Role.ANSWER)
    for at in columns:
        as_wrong = as_wrong.with_role(at, Role.WRONG)
    yes = Resolution(
        translate("banks", "The right option itself; the other options are all wrong"),
        example.showing(example.key),
        as_wrong,
        " ".join(f"--column {column_name(at)}={Role.WRONG}" for at in columns),
    )
    question = translate("banks", "The answers are not among the options. What is “{key}”?")
    return Ambiguity(
        example.line,
        question.format(key=shorten(example.key)),
        (yes, _style_resolution(style, example, choices)),
    )


def is_an_option(layout: Layout, example: Example, choices: Choices) -> Ambiguity:
    column, name = layout.doubtful_option, column_name(layout.doubtful_option)
    place = places_in(example.meanings.letter or example.meanings.position or 0)[0]
    answers = (
        (Role.OPTION, translate("banks", "Yes, it is the first option")),
        (Role.IGNORED, translate("banks", "No, the options begin after it")),
    )
    rights = (*example.options[place:], "", "")
    question = translate("banks", "Is column {name}, which holds “{text}”, one of the options?")
    return Ambiguity(
        example.line,
        question.format(name=name, text=shorten(example.options[0])),
        tuple(
            Resolution(
                label,
                example.showing(right),
                choices.with_role(column, role),
                f"--column {name}={role}",
            )
            for (role, label), right in zip(answers, rights, strict=False)
        ),
    )
