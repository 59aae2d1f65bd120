"""Makes questions and cards of H5P's activities."""

import html
import json
import random
import re
from dataclasses import replace
from functools import partial

from qtgames.banks.collecting import other_kind_error, true_or_false
from qtgames.banks.drafts import Draft
from qtgames.banks.explanations import with_explanation
from qtgames.banks.flashcards import Card, read_with_cards
from qtgames.banks.limits import MOST_MEGABYTES, check_count
from qtgames.banks.markup import content_from_html
from qtgames.banks.markup.pictures import finder_of
from qtgames.banks.moodle.keys import gaps_error
from qtgames.banks.packages.archive import Archive, DamagedArchiveError
from qtgames.banks.packages.h5p.activities import Activity, Value, activities_in
from qtgames.banks.packages.items import GAP, Items, with_marks, with_texts
from qtgames.banks.packages.pictures import PackedPictures
from qtgames.banks.results import Reading
from qtgames.banks.source import Source
from qtgames.rules.questions.content import Content

_BLANK = re.compile(r"\*([^*]++)\*")
_OR = re.compile(r"(?<=[^\W\d]{3}) ?/ ?(?=[^\W\d]{3})")  # in colour/color, but not 3/4 or km/h


def read_package(source: Source, root: str) -> Reading:
    archive, name = Archive(source), f"{root}content/content.json"
    try:
        about, content = (
            Value(json.loads(archive.read(each, MOST_MEGABYTES)))
            for each in (f"{root}h5p.json", name)
        )
        activities = activities_in(about["mainLibrary"].text, content, about["title"].text)
    except (ValueError, RecursionError) as error:
        raise DamagedArchiveError from error
    reader = _Reader(source, PackedPictures(archive), name)
    for at, activity in enumerate(activities):
        source.report(0.6 * at / len(activities))
        reader.read(activity)
    return read_with_cards(reader.items.finish(), reader.cards, source)


def _picture(file: Value, description: Value) -> str:
    path = file["path"].text.removesuffix("#tmp")
    described = html.escape(html.unescape(description.text))
    return f'<img src="{html.escape(path)}" alt="{described}">' if path else ""


def _media(media: Value) -> str:
    params = media["params"]
    is_played = params["sources"].raw or params["files"].raw
    return "<video></video>" if is_played else _picture(params["file"], params["alt"])


class _Reader:
    def __init__(self, source: Source, pictures: PackedPictures, name: str) -> None:
        self.items = Items(source.choices)
        self.cards: list[Card] = []
        self._source, self._warnings = source, self.items.warnings
        self._find = finder_of(partial(pictures.load, name), self._warnings)
        self._topic = ""

    def read(self, activity: Activity) -> None:
        params, self._topic = activity.params, activity.topic
        match activity.kind:
            case "MultiChoice":
                self._choice(params, [each["text"].text for each in params["answers"]], "answers")
            case "MultiMediaChoice":
                self._choice(
                    params, [_media(each["media"]) for each in params["options"]], "options"
                )
            case "TrueFalse":
                self._true_or_false(params)
            case "SingleChoiceSet":
                for each in params["choices"]:
                    self._first_is_right(each["question"].text, each["answers"])
            case "Summary":
                for each in params["summaries"]:
                    self._first_is_right(params["intro"].text, each["summary"])
            case "Blanks":
                for each in params["questions"]:
                    self._blanks(params, each.text)
            case "Flashcards" | "Dialogcards":
                for each in (*params["cards"], *params["dialogs"]):
                    self._card(each, is_typed=activity.kind == "Flashcards")
            case _:
                self._other(activity)

    def _shown(self, text: str) -> Content:
        self._source.report(0)
        return content_from_html(text, self._find, self._warnings)

    def _asking(self, text: str, params: Value) -> Draft:
        media = _media(params["media"]["type"]) or _media(params["media"])  # as older files have it
        return Draft(self._shown(text + media), topic=self._topic)

    def _add(self, draft: Draft, feedback: str) -> None:
        self.items.add(with_explanation(draft, self._shown(feedback), self._warnings))

    def _choice(self, params: Value, options: list[str], key: str) -> None:
        draft = self._asking(params["question"].text, params)
        draft = replace(draft, options=tuple(map(self._shown, options)))
        marks = [float(each["correct"].is_true) for each in params[key]]
        kind = params["behaviour"]["type"].text or params["behaviour"]["questionType"].text
        single = kind == "single" or (kind != "multi" and sum(marks) <= 1)
        draft = with_marks(draft, marks, self._warnings, single=single).draft
        feedback = (
            each["tipsAndFeedback"]["chosenFeedback"].text or each["chosenFeedback"].text
            for each in params[key]
            if each["correct"].is_true
        )
        self._add(draft, "<br>".join(dict.fromkeys(filter(None, feedback))))

    def _true_or_false(self, params: Value) -> None:
        named = (params["l10n"][name].text for name in ("trueText", "falseText"))
        options = [
            self._shown(a) or Content(b) for a, b in zip(named, true_or_false(), strict=True)
        ]
        answers = {"true": (0,), "false": (1,)}.get(params["correct"].text.lower(), ())
        draft = self._asking(params["question"].text, params)
        draft = replace(draft, options=tuple(options), answers=answers)
        self._add(draft, params["behaviour"]["feedbackOnCorrect"].text)

    def _first_is_right(self, text: str, answers: Value) -> None:
        options = [self._shown(each.text) for each in answers]
        if not options:  # the editor leaves an empty one at the end, and in every video
            self.items.pass_over(self._shown(text).text)
            return
        right, *others = options
        options = list(filter(None, others))
        # H5P shuffles them. The seed makes the same file always give the same bank.
        at = random.Random(text + right.text).randint(0, len(options))
        options.insert(at, right)
        self.items.add(Draft(self._shown(text), tuple(options), (at,), topic=self._topic))

    def _blanks(self, params: Value, line: str) -> None:
        gaps = _BLANK.findall(line)
        text = f"<div>{params['text'].text}</div><div>{_BLANK.sub(GAP, line)}</div>"
        draft = self._asking(text, params)
        if len(gaps) != 1:
            self.items.add(draft, gaps_error(len(gaps)))
            return
        accepted = self._shown(gaps[0]).text.partition(":")[0].split("/")  # a tip follows the colon
        minds_case = params["behaviour"]["caseSensitive"].is_true
        self.items.add(with_texts(draft, accepted, self._warnings, minds_case=minds_case))

    def _card(self, card: Value, *, is_typed: bool) -> None:
        check_count(len(self.cards))
        front = self._shown(card["text"].text + _picture(card["image"], card["imageAltText"]))
        back = self._shown(card["answer"].text)
        if is_typed and not back.rich:
            back = Content(_OR.sub(" | ", back.text).replace("\\/", "/"))
        draft = Draft(front, (back,) if back else (), (0,) if back else (), topic=self._topic)
        number, warnings = self.items.number(draft)
        self.cards.append(Card(number, draft, warnings))

    def _other(self, activity: Activity) -> None:
        names = ("question", "taskDescription", "text", "description")
        said = next(filter(None, (activity.params[name].text for name in names)), "")
        # Pictures are not taken in for what will never be shown.
        text = self._shown(re.sub(r"<img\b[^<>]*+>", "", said)).text or activity.title
        if activity.is_only_shown:
            self.items.pass_over(text or activity.kind)
        else:
            kind = re.sub("(?<=[a-z])(?=[A-Z])", " ", activity.kind)
            self.items.add(Draft.plain(text, topic=self._topic), other_kind_error(kind))
