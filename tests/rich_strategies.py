"""Arbitrary questions of every kind and content, for round trips.

`words` is what a text is made of. A format that cannot hold every character passes its own.
"""

from dataclasses import replace

from hypothesis import strategies as st

from qtgames.banks.checking import check
from qtgames.banks.drafts import Draft
from qtgames.banks.tidying import plain_characters, tidy
from qtgames.content.pictures.adding import add_picture, missing_picture
from qtgames.rules.questions.category import Category
from qtgames.rules.questions.content import NOTHING, Code, Content, Emphasis, Words
from qtgames.rules.questions.keys import Kind
from tests.pictures import drawing, flat

FORMULAS = (r"\(\frac{3}{4}\)", r"\[x^2 < y\]", r"$$\sqrt{2}$$", "$a_1$", r"\(\ce{H2O}\)")
AWKWARD = (
    *("Tea is $2 and cake $3", "a<b & c>d", "<b>x</b>", "&amp;", "]]>", "=1+1", "{~#:}", "A, C"),
    *('"so"', "'", "\\n", "*x*", "1. one", "True", "b", "007", "İzmir", "ما هو؟", "光", "x\ny"),
)
NUMBERS = ("0.5", "0,25", ".75", "1/3", "-7", "42", "3 1/2", "6.02e23")
PROGRAMS = ("if a < b:\n    print('x')", "  indented\n\tby a tab", "int *p = &n;\n\nreturn;")
_FILES = (flat("red"), flat("blue", (30, 50), "JPEG"), flat("gold", kind="GIF"), drawing())

awkward_words = st.sampled_from(AWKWARD + FORMULAS) | st.from_regex("[a-z]{1,8}", fullmatch=True)
any_words = awkward_words | st.text(max_size=12).map(tidy)
_emphases = st.just(Emphasis.NONE) | st.integers(1, 15).map(Emphasis)


def texts(words=any_words):
    return st.lists(words, min_size=1, max_size=3).map(" ".join).map(tidy)


def lines(words=any_words):
    return texts(words).map(lambda text: " ".join(text.split()))


def pictures(words=any_words):
    """Staged, so they count as present."""
    return st.builds(add_picture, st.sampled_from(_FILES), st.just("") | lines(words))


def contents(words=any_words, pictures_from=None):
    """Never empty, and already as a writer would tidy it."""
    spaced = st.tuples(texts(words), st.sampled_from(["", " ", "\n"])).map("".join)
    parts = st.one_of(
        st.builds(Words, spaced, _emphases),
        st.builds(Code, st.sampled_from(PROGRAMS)),
        pictures(words) if pictures_from is None else pictures_from,
    )
    rich = st.lists(parts, min_size=1, max_size=3).map(Content.of)
    plain = texts(words).map(Content)
    return (plain | rich.map(lambda content: content.with_text(plain_characters))).filter(bool)


@st.composite
def _drafts(draw, words, content, kinds):
    draft = Draft(
        draw(content),
        category=draw(st.sampled_from(Category)),
        topic=draw(st.just("") | lines(words)),
        explanation=draw(st.just(NOTHING) | content),
        kind=draw(st.sampled_from(kinds)),
    )
    if draft.kind is Kind.NUMBER:
        accepted = draw(st.lists(st.sampled_from(NUMBERS), min_size=1, max_size=2, unique=True))
        tolerance, one_form = draw(st.sampled_from([(0, False), (0, True), (0.05, False)]))
        draft = replace(draft, tolerance=tolerance, one_form=one_form)
        return draft.with_accepted(draft.kind, accepted)
    if draft.kind is Kind.TEXT:
        answers = lines(words).filter(lambda text: text and not any(f in text for f in FORMULAS))
        draft = replace(draft, ignores_accents=draw(st.booleans()))
        accepted = draw(st.lists(answers, min_size=1, max_size=3, unique=True))
        return draft.with_accepted(draft.kind, accepted)
    true_or_false = st.just([Content("True"), Content("False")])
    options = draw(st.lists(content, min_size=2, max_size=6, unique=True) | true_or_false)
    most = 1 if draft.kind is Kind.ONE else len(options)
    right = draw(st.sets(st.integers(0, len(options) - 1), min_size=1, max_size=most))
    return replace(draft, options=tuple(options), answers=tuple(sorted(right)))


def playable_drafts(words=any_words, content=None, kinds=tuple(Kind)):
    drafts = _drafts(words, contents(words) if content is None else content, kinds)
    return drafts.filter(lambda draft: not check(draft).errors)


@st.composite
def unfinished_drafts(draw, words=any_words):
    draft = draw(playable_drafts(words))
    lost = Content.of([*draft.body.parts, missing_picture("maps/lost.png", "A map")])
    spoiled = [
        replace(draft, body=NOTHING),
        replace(draft, body=lost),
        replace(draft, answers=()),
        replace(draft, options=(), answers=()),
        replace(draft, options=(*draft.options, NOTHING)),
    ]
    if not draft.kind.is_typed:
        spoiled.append(replace(draft, options=(*draft.options, draft.options[0])))
    return draw(st.sampled_from(spoiled))


def banks(words=any_words):
    return st.lists(playable_drafts(words) | unfinished_drafts(words), min_size=1, max_size=4)


def drafts_in(reading):
    """The questions and the rows that were left out, in the file's order."""
    rows = [*zip(reading.lines, map(Draft.of, reading.questions), strict=True)]
    rows += [(problem.line, problem.draft) for problem in reading.problems if problem.left_out]
    return [draft for _, draft in sorted(rows, key=lambda row: row[0])]
