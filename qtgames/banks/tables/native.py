"""The native layout, as rows to write, and what they cannot hold."""

from collections.abc import Callable, Iterator, Sequence

from qtgames.banks.drafts import Draft
from qtgames.banks.results import Problem
from qtgames.banks.tables import keys
from qtgames.banks.tables.contents import content_of
from qtgames.banks.tables.headings import EXPORTED_LAST, NATIVE
from qtgames.banks.tables.labels import LATIN
from qtgames.banks.tables.special_cells import RichCell, alt_text, within_cell
from qtgames.banks.tables.typed_rows import listed_answers
from qtgames.messages import translate
from qtgames.rules.questions.content import Code, Content, Picture, Words
from qtgames.rules.questions.keys import Kind

KIND, TOLERANCE, PICTURE, DESCRIPTION = "type", "tolerance", "picture", "picture description"
KIND_NAMES = {
    Kind.ONE: "multiple choice",
    Kind.SEVERAL: "several right",
    Kind.TEXT: "typed text",
    Kind.NUMBER: "typed number",
}
ONE_FORM, ANY_ACCENTS = ", one form", ", ignore accents"

CanEmbed = Callable[[Picture], bool]


def native_rows(
    drafts: Sequence[Draft], can_embed: CanEmbed | None = None, always: Sequence[str] = ()
) -> list[list[str]]:
    """The eight classic columns come first, so that older readers of the format can cope.

    A workbook gives `can_embed`, and gets a `RichCell` for emphasis and for pictures.
    The columns for kinds and pictures are there only if they are needed, or `always` names them.
    """
    most = max((len(draft.options) for draft in drafts if not draft.kind.is_typed), default=0)
    more = [f"option {letter}" for letter in LATIN[4:most]]
    extras = [_extras(draft, can_embed) for draft in drafts]
    names = sorted({*always, *(name for each in extras for name in each)}, key=_column_order)
    rows = [[*NATIVE, *more, *EXPORTED_LAST, *names]]
    for number, (draft, extra) in enumerate(zip(drafts, extras, strict=True), 1):
        body, *options, why = (_cell(each, can_embed) for each in draft.contents)
        key, options = (
            _accepted(options) if draft.kind.is_typed else (_key(draft, options), options)
        )
        options = [*options, *[""] * len(LATIN)][: 4 + len(more)]
        start = [str(number), str(int(draft.category)), body, *options[:4], key, *options[4:]]
        rows.append([*start, draft.topic, why, *(extra.get(name, "") for name in names)])
    return rows


def _column_order(name: str) -> tuple[bool, bool, bool, str]:
    return name != KIND, name != TOLERANCE, not name.startswith(PICTURE), name.replace(" ", "~")


def _cell(content: Content, can_embed: CanEmbed | None) -> str:
    if not content.rich:
        return content.text
    runs = _runs(content)
    text = "".join(run.text for run in runs)
    return RichCell(text, runs) if can_embed and any(run.emphasis for run in runs) else text


def _runs(content: Content) -> list[Words]:
    """Code goes between fences, by which it is known again."""
    runs = [
        part
        if isinstance(part, Words)
        else Words(f"\n```\n{part.text}\n```\n" if isinstance(part, Code) else "\n")
        for part in content.parts
    ]
    return [part for part in Content.of(runs).parts if isinstance(part, Words)]


def _extras(draft: Draft, can_embed: CanEmbed | None) -> dict[str, str]:
    extras = {}
    if draft.kind is not Kind.ONE:
        settings = ONE_FORM * draft.one_form + ANY_ACCENTS * draft.ignores_accents
        extras[KIND] = KIND_NAMES[draft.kind] + settings
    if draft.tolerance:
        extras[TOLERANCE] = repr(draft.tolerance).removesuffix(".0")
    if not draft.pictures:
        return extras
    letters = LATIN[: len(draft.options)]
    owners = [("", draft.body), ("explanation ", draft.explanation)]
    owners += [(f"option {x} ", each) for x, each in zip(letters, draft.options, strict=False)]
    for owner, content in owners:
        if not (pictures := content.pictures):
            continue
        if can_embed and all(map(can_embed, pictures)):
            extras[owner + PICTURE] = RichCell("", (), pictures)
            continue
        # With its name there, the question is not played without it.
        names = (each.name or each.source or "missing.png" for each in pictures)
        extras[owner + PICTURE] = "\n".join(names)
        if any(each.description for each in pictures):
            lines = (" ".join(each.description.split()) or "-" for each in pictures)
            extras[owner + DESCRIPTION] = "\n".join(lines)
    return extras


def _accepted(answers: list[str]) -> tuple[str, list[str]]:
    """One to a line as the key. A lone answer that would read as a list is an option instead."""
    key = "\n".join(answers)
    return (
        ("", answers) if len(answers) == 1 and list(listed_answers(key)) != answers else (key, [])
    )


def _key(draft: Draft, options: list[str]) -> str:
    """The answers' letters, in a spelling that is not also the text of another option."""
    answers = draft.answers
    if not answers or min(answers) < 0 or max(answers) >= min(len(options), len(LATIN)):
        return ""
    if len(answers) > 1:
        lists = [
            mark.join(LATIN[at] for at in answers)
            for mark in (", ", "; ", " & ", " + ", " / ", " | ", " ")
        ]
        filled = [option or "?" for option in options]
        return next(
            (k for k in lists if keys.read_key(k, filled, LATIN).letter == answers), lists[0]
        )
    letter = LATIN[answers[0]]
    if letter not in options or (options[answers[0]] == letter and options.count(letter) == 1):
        return letter
    spellings = [form.format(letter) for form in ("option {}", "{})", "({})", "{}.", "[{}]", "{}:")]
    return next((key for key in spellings if key not in options), letter)


def native_losses(drafts: Sequence[Draft], can_embed: CanEmbed | None = None) -> list[Problem]:
    losses = []
    for index, draft in enumerate(drafts):
        rich = [content for content in draft.contents if content.rich]
        if rich and (told := [loss for each in rich for loss in _losses(each, can_embed)]):
            losses.append(Problem(index + 1, " ".join(dict.fromkeys(told)), index=index))
    return losses


def _losses(content: Content, can_embed: CanEmbed | None) -> Iterator[str]:
    pictures, runs = content.pictures, _runs(content)
    if pictures and not can_embed:
        yield translate("banks", "CSV holds only a picture's name. To keep it, save as .qtbank.")
    elif can_embed and not all(map(can_embed, pictures)):
        yield translate(
            "banks", "An SVG or a missing picture is only named. To keep an SVG, save as .qtbank."
        )
    elif any(alt_text(each.description) != each.description for each in pictures):
        yield translate("banks", "A picture's description is not kept as it is.")
    kept = within_cell(runs) if can_embed else [Words(run.text) for run in runs]
    if kept != runs:
        yield (
            translate("banks", "Emphasis on the whole of a cell is not read back.")
            if can_embed
            else translate("banks", "Bold, italic, underline and code in a line become plain text.")
        )
    if pictures and content.parts[-len(pictures) :] != pictures:
        yield translate("banks", "A picture moves to the end of its text.")
    elif kept == runs and content_of(kept, pictures) != content:
        yield translate("banks", "Code is saved as plain text, between lines of ```.")
