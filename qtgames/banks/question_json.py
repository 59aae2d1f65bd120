"""A question as JSON, exactly: in records, in the library and in a `.qtbank`.

A question of plain text with one right option has only the keys that the first release wrote.
"""

from dataclasses import replace

from qtgames.banks.drafts import Draft
from qtgames.documents import Document, DocumentError, decode, encode, take
from qtgames.messages import translate
from qtgames.rules.questions.category import Category
from qtgames.rules.questions.content import Code, Content, Emphasis, Part, Picture, Words
from qtgames.rules.questions.keys import Kind

_EMPHASES = {str(each.name).lower(): each for each in Emphasis}
_SETTINGS = ("tolerance", "one_form", "ignores_accents")


def draft_to_document(draft: Draft) -> Document:
    document: Document = {"text": draft.body.text, "options": list(draft.option_texts)}
    if draft.answers:
        document["answer"] = draft.answer
    document |= {
        "category": draft.category.value,
        "topic": draft.topic,
        "explanation": draft.explanation.text,
    }
    if draft.id is not None:
        document["id"] = draft.id
    if draft.kind is not Kind.ONE or len(draft.answers) > 1:
        document |= {"kind": draft.kind.value, "answers": list(draft.answers)}
        document |= {name: value for name in _SETTINGS if (value := getattr(draft, name))}
    if any(each.rich for each in draft.contents):
        text, *options, why = map(content_to_document, draft.contents)
        document["content"] = {"text": text, "options": options, "explanation": why}
    return document


def is_as_in_first_release(document: Document) -> bool:
    return "kind" not in document and "content" not in document


def draft_from_document(document: Document) -> Draft:
    """Raises DocumentError for a value of the wrong type. The draft may be unfinished."""
    draft = Draft.plain(
        take(document, "text", str),
        take(document, "options", tuple[str, ...]),
        take(document, "answer", int) if document.get("answer") is not None else None,
        take(document, "category", Category) if "category" in document else Category.MODERATE,
        decode(document.get("topic", ""), str, "topic"),
        decode(document.get("explanation", ""), str, "explanation"),
        take(document, "id", str) if document.get("id") is not None else None,
    )
    if "kind" in document:
        draft = _with_kind(draft, document)
    return _with_content(draft, take(document, "content", dict)) if "content" in document else draft


def _with_kind(draft: Draft, document: Document) -> Draft:
    answers = decode(document.get("answers", list(draft.answers)), frozenset[int], "answers")
    return replace(
        draft,
        kind=take(document, "kind", Kind),
        answers=tuple(sorted(answers)),
        tolerance=decode(document.get("tolerance", 0), float, "tolerance"),
        one_form=decode(document.get("one_form", False), bool, "one_form"),
        ignores_accents=decode(document.get("ignores_accents", False), bool, "ignores_accents"),
    )


def _with_content(draft: Draft, content: Document) -> Draft:
    options = take(content, "options", list)
    if len(options) != len(draft.options):
        raise DocumentError(translate("documents", '"content" and "options" differ in length.'))
    return replace(
        draft,
        body=content_from_document(take(content, "text", list)),
        options=tuple(map(content_from_document, options)),
        explanation=content_from_document(take(content, "explanation", list)),
    )


def content_to_document(content: Content) -> list[Document]:
    return [*map(_part_to_document, content.parts)]


def content_from_document(parts: object) -> Content:
    return Content.of(map(_part, decode(parts, tuple[Document, ...], "content")))


def _part_to_document(part: Part) -> Document:
    match part:
        case Words(text=text, emphasis=emphasis):
            names = [name for name, each in _EMPHASES.items() if each in emphasis]
            return {"words": text, **({"emphasis": names} if names else {})}
        case Code(text=text):
            return {"code": text}
        case Picture():
            return {
                "picture": {
                    key: each for key, each in encode(part).items() if each or key == "name"
                }
            }


def _part(document: Document) -> Part:
    if "picture" in document:
        return take(document, "picture", Picture)
    if "code" in document:
        return Code(take(document, "code", str))
    emphasis = Emphasis.NONE
    for name in decode(document.get("emphasis", []), tuple[str, ...], "emphasis"):
        emphasis |= _EMPHASES.get(name, Emphasis.NONE)
    return Words(take(document, "words", str), emphasis)
