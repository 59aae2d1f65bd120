"""Moodle's GIFT format, in and out."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import islice

from qtgames.banks.checking import check
from qtgames.banks.collecting import Collector, other_kind_error, true_or_false
from qtgames.banks.drafts import Draft
from qtgames.banks.formats import moodle
from qtgames.banks.garbage import free_gradually
from qtgames.banks.limits import MOST_COLUMNS, check_count
from qtgames.banks.markup import from_moodle, media_warnings
from qtgames.banks.results import Problem, Reading
from qtgames.banks.source import Format, Source, Writer
from qtgames.messages import translate
from qtgames.rules.questions.content import Content

# While a question is taken apart, control characters stand in for its escaped signs.
# The text has none of its own: `Source.text` has dropped them.
_HIDDEN = dict(zip("\\:#={}~n", "\x01\x02\x03\x04\x05\x06\x07\x08", strict=True))
_SHOWN = str.maketrans({hidden: sign.replace("n", "\n") for sign, hidden in _HIDDEN.items()})
_ESCAPED = re.compile(r"\\([\\:#={}~n])")
_ESCAPES = str.maketrans({sign: f"\\{sign}" for sign in "\\:#={}~"} | {"\n": "\\n"})

_SIGNATURE = re.compile(
    r"(?<!\\)\{\s*+(?://.*+\s*+){0,5}(?:[=~#]|(?:T|F|TRUE|FALSE)\s*[#}])|^\$CATEGORY:|^::.*::",
    re.MULTILINE | re.I,
)
_TITLE = re.compile(r"\s*::(.*?)::", re.DOTALL)
_TEXT_FORMAT = re.compile(r"\s*\[(html|moodle|plain|markdown)\]")
_WEIGHT = re.compile(r"\s*%(-?\d+(?:[.,]\d+)?)%")
_OPTION = re.compile(r"([=~])([^=~]*)")
_TAG = re.compile(r"\[tag:([^\[\]]*)\]")
_TRUTHS = {"T": 0, "TRUE": 0, "F": 1, "FALSE": 1}


def _blocks(source: Source) -> Iterator[tuple[int, str, Draft]]:
    """Each question's line and text, and a draft with its topic and category."""
    lines: list[str] = []
    tags: list[str] = []
    start, topic, depth = 0, "", 0
    check_count(sum(part.count("}\n\n") for part in source.blocks(source.text)))
    typed = [""]
    for block in source.blocks(source.text):
        part = _ESCAPED.sub(lambda match: _HIDDEN[match[1]], block)
        typed[-1:] = map(str.strip, part.split("\n"))  # the part before ended with an empty line
    typed += ["", "::"]
    for number, line in enumerate(islice(source.each(typed), len(typed) - 1), 1):
        # People leave out the blank line between questions, and put one between options.
        is_gap = not line and not (depth > 0 and typed[number].startswith(("=", "~", "#", "}")))
        is_next = depth == 0 and ("{" in line or line.startswith(("::", "//", "$CATEGORY:")))
        if lines and (is_gap or (is_next and lines[-1].endswith(("}", "}.")))):
            yield (
                start,
                "\n".join(lines),
                Draft.plain(category=moodle.category_of(tags), topic=topic),
            )
            lines, tags, depth = [], [], 0
        if line.startswith("//"):
            tags += _TAG.findall(line)
        elif line.startswith("$CATEGORY:"):
            topic = moodle.topic_of(line.partition(":")[2].translate(_SHOWN))
        elif line:
            start = start if lines else number
            lines.append(line)
            depth += line.count("{") - line.count("}")
    free_gradually(typed)


def _split_format(text: str, inherited: str) -> tuple[str, str]:
    match = _TEXT_FORMAT.match(text)
    return (text[match.end() :], match[1]) if match else (text, inherited)


def _plain(text: str, inherited: str) -> str:
    text, text_format = _split_format(text, inherited)
    return from_moodle(text.replace("\n", " ").translate(_SHOWN), text_format)


def _question(block: str, draft: Draft) -> tuple[Draft, str, list[str]]:
    title = _TITLE.match(block)
    block, text_format = _split_format(block[title.end() :] if title else block, "moodle")
    before, opening, rest = block.partition("{")
    answers, closing, after = rest.partition("}")
    if not closing or "{" in rest:
        error = translate("banks", "A question needs its answers inside one pair of { and }.")
        return (
            replace(draft, body=Content((before + opening + rest).translate(_SHOWN).strip())),
            error,
            [],
        )
    answers, _, feedback = answers.partition("####")
    truth = _TRUTHS.get(answers.partition("#")[0].strip().upper())
    if any(map(str.isalnum, after)) or (after.strip() in (".", "?", "!") and truth is None):
        before += "_____" + after
    text = _plain(f"[{text_format}]{before if before.strip() or not title else title[1]}", "")
    draft = replace(draft, body=Content(text), explanation=Content(_plain(feedback, text_format)))
    media = media_warnings(block) if text_format != "plain" else []
    if truth is not None:
        return (
            replace(draft, options=tuple(map(Content, true_or_false())), answers=(truth,)),
            "",
            media,
        )
    draft, error, warnings = _with_options(draft, answers.strip(), text_format)
    return draft, error, warnings + media


def _with_options(draft: Draft, answers: str, text_format: str) -> tuple[Draft, str, list[str]]:
    options, weights, remarks = [], [], []
    for match in islice(_OPTION.finditer(answers), MOST_COLUMNS):
        sign, body = match.groups()
        stated = _WEIGHT.match(body)
        option, _, remark = body[stated.end() if stated else 0 :].partition("#")
        options.append(_plain(option, text_format))
        weights.append(moodle.weight(stated[1]) if stated else moodle.FULL_MARKS * (sign == "="))
        remarks.append(remark)
    draft = replace(draft, options=tuple(map(Content, options)))
    if "~" not in answers or answers.startswith("#"):
        return draft, other_kind_error(_kind(answers)), []
    if not answers.startswith(("=", "~")):
        return draft, translate("banks", "Each option must begin with = or ~."), []
    answer, error, warnings = moodle.judge(weights)
    if answer is not None and not draft.explanation:
        draft = replace(draft, explanation=Content(_plain(remarks[answer], text_format)))
    # In "~2+2=5" the = begins a right option, which its author never meant.
    lines = answers.split("\n")
    is_one_a_line = len(lines) > 1 and all(line[:1] in "=~#" for line in lines)
    if is_one_a_line and any("=" in line.partition("#")[0][1:] for line in lines):
        answer, error = None, translate("banks", "An option holds a bare =. Write it as \\=.")
    return replace(draft, answers=() if answer is None else (answer,)), error, warnings


def _kind(answers: str) -> str:
    if not answers:
        return translate("banks", "essay")
    if answers.startswith("#"):
        return translate("banks", "numerical")
    return translate("banks", "matching") if "->" in answers else translate("banks", "short answer")


def _read(source: Source) -> Reading:
    collector = Collector(source.choices)
    for line, block, draft in _blocks(source):
        collector.add(line, *_question(block, draft))
    return collector.reading()


def _escape(text: str) -> str:
    # A prefix of its own keeps text such as "%50% off" from being read as a weight or a prefix.
    return ("[plain]" if text.startswith(("%", "[")) else "") + text.translate(_ESCAPES)


def _write(drafts: Sequence[Draft]) -> tuple[bytes, list[Problem]]:
    blocks, losses, topic = [], [], ""
    for index, draft in enumerate(drafts):
        if errors := check(draft).errors:
            loss = translate("banks", "GIFT cannot hold an unfinished question. {error}")
            losses.append(Problem(index + 1, loss.format(error=errors[0]), draft, index))
            continue
        if draft.topic != topic:
            topic = draft.topic
            blocks.append("$CATEGORY: " + moodle.path_of(topic).replace("\\", "\\\\"))
        if moodle.topic_of(moodle.path_of(topic)) != topic:
            loss = translate("banks", "GIFT cannot hold the topic “{topic}” as it is.")
            losses.append(Problem(index + 1, loss.format(topic=topic), index=index))
        lines = [
            f"// [tag:{draft.category.name.lower()}]",
            f"[plain]{draft.body.text.translate(_ESCAPES)} {{",
            *(
                f"\t{'=' if at == draft.answer else '~'}{_escape(option)}"
                for at, option in enumerate(draft.option_texts)
            ),
            *([f"\t####{_escape(draft.explanation.text)}"] if draft.explanation else []),
        ]
        blocks.append("\n".join([*lines, "}"]))
    return "".join(f"{block}\n\n" for block in blocks).encode(), losses


FORMAT = Format(
    "GIFT",
    lambda source: bool(_SIGNATURE.search(source.head)),
    _read,
    Writer((".gift", ".txt"), _write),
)
