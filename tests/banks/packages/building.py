"""Builds small packages, laid out as the programs that export them do."""

import io
import json
import sqlite3
from contextlib import closing
from html import escape

from PIL import Image

from qtgames.banks.packages.apkg.unpacking import zstd
from tests.banks.samples import as_zip


def png(width=8):
    file = io.BytesIO()
    Image.new("RGB", (width, 8), "teal").save(file, "PNG")
    return file.getvalue()


def keys(reading):
    return [
        (each.key.kind.name, [each.key.options[at].text for at in sorted(each.key.right_options)])
        for each in reading.questions
    ]


def reasons(reading):
    return [problem.message for problem in reading.problems if problem.left_out]


def material(text):
    return f'<material><mattext texttype="text/html">{escape(text)}</mattext></material>'


def options(*texts, cardinality="Single"):
    labels = "".join(
        f'<response_label ident="{name}">{material(text)}</response_label>'
        for name, text in zip("abcdef", texts, strict=False)
    )
    choice = f"<render_choice>{labels}</render_choice>"
    return f'<response_lid ident="r" rcardinality="{cardinality}">{choice}</response_lid>'


def equal(value):
    return f'<varequal respident="r">{value}</varequal>'


def rule(test, marks=100, action="Set", name="SCORE", more=""):
    change = f'<setvar action="{action}" varname="{name}">{marks}</setvar>' if marks != "" else ""
    return f"<respcondition><conditionvar>{test}</conditionvar>{change}{more}</respcondition>"


def item(text, response, rules, kind="", more=""):
    field = f"<fieldlabel>question_type</fieldlabel><fieldentry>{kind}</fieldentry>"
    return (
        f"<item><itemmetadata><qtimetadata><qtimetadatafield>{field}</qtimetadatafield>"
        f"</qtimetadata></itemmetadata><presentation>{material(text)}{response}</presentation>"
        f"<resprocessing>{rules}</resprocessing>{more}</item>"
    )


def qti1(*items, title="Space"):
    return (
        '<?xml version="1.0"?><questestinterop xmlns="http://www.imsglobal.org/xsd/ims_qtiasiv1p2">'
        f'<assessment title="{title}"><section ident="root_section">{"".join(items)}</section>'
        "</assessment></questestinterop>"
    )


def qti2(body, right, declared='cardinality="single" baseType="identifier"', more=""):
    values = "".join(f"<value>{each}</value>" for each in right)
    return (
        '<assessmentItem xmlns="http://www.imsglobal.org/xsd/imsqti_v2p1">'
        f'<responseDeclaration identifier="R" {declared}><correctResponse>{values}'
        f"</correctResponse></responseDeclaration><itemBody>{body}</itemBody>{more}</assessmentItem>"
    )


def choices(prompt, *texts):
    listed = "".join(
        f'<simpleChoice identifier="{name}">{text}</simpleChoice>'
        for name, text in zip("abcdef", texts, strict=False)
    )
    inner = f"<prompt>{prompt}</prompt>{listed}"
    return f'<choiceInteraction responseIdentifier="R">{inner}</choiceInteraction>'


def qti_package(files):
    return as_zip({"imsmanifest.xml": "<manifest/>", **files})


def activity(kind, title="", **params):
    return {"library": f"H5P.{kind} 1.0", "params": params, "metadata": {"title": title}}


def multi_choice(question, *answers, **more):
    listed = [{"text": each.lstrip("*"), "correct": each.startswith("*")} for each in answers]
    return activity("MultiChoice", question=question, answers=listed, **more)


def h5p(main, files=()):
    about = {"title": main["metadata"]["title"], "mainLibrary": main["library"].split()[0]}
    content = {"h5p.json": json.dumps(about), "content/content.json": json.dumps(main["params"])}
    return as_zip(content | dict(files))


BASIC = (["Front", "Back"], [("{{Front}}", "{{FrontSide}}<hr id=answer>{{Back}}")])


def _message(*fields):
    """In Protocol Buffers, from pairs of a number and up to 127 bytes."""
    return b"".join(bytes([number * 8 + 2, len(value)]) + value for number, value in fields)


def collection(notes, note_type=BASIC, places=(0,), *, is_new=False, then=""):
    fields, templates = note_type
    with closing(sqlite3.connect(":memory:")) as base:
        base.create_collation("unicase", lambda one, other: (one > other) - (one < other))
        base.executescript(
            "CREATE TABLE notes(id, mid, flds); CREATE TABLE cards(nid, did, odid, ord);"
            "CREATE TABLE col(models, decks);"
        )
        for at, note in enumerate(notes):
            base.execute("INSERT INTO notes VALUES (?, 7, ?)", (at, "\x1f".join(note)))
            base.executemany("INSERT INTO cards VALUES (?, 5, 0, ?)", [(at, n) for n in places])
        if is_new:
            base.executescript(
                "CREATE TABLE notetypes(id); CREATE TABLE fields(ntid, ord, name COLLATE unicase);"
                "CREATE TABLE templates(ntid, ord, config);"
                "CREATE TABLE decks(id, name COLLATE unicase);"
                "CREATE INDEX named ON decks(name, id);"
                "INSERT INTO decks VALUES (5, 'School' || char(31) || 'Words');"
            )
            base.executemany("INSERT INTO fields VALUES (7, ?, ?)", enumerate(fields))
            said = [_message((1, front.encode()), (2, back.encode())) for front, back in templates]
            base.executemany("INSERT INTO templates VALUES (7, ?, ?)", enumerate(said))
        else:
            model = {
                "flds": [{"name": name} for name in fields],
                "tmpls": [{"qfmt": front, "afmt": back} for front, back in templates],
            }
            settings = json.dumps({7: model}), json.dumps({5: {"name": "School::Words"}})
            base.execute("INSERT INTO col VALUES (?, ?)", settings)
        base.executescript(then)
        data = base.serialize()
    return data[:18] + b"\2\2" + data[20:] if is_new else data  # which says: WAL mode


def apkg(notes, note_type=BASIC, places=(0,), media=(), *, is_new=False):
    data, media = collection(notes, note_type, places, is_new=is_new), dict(media)
    files = {str(at): content for at, content in enumerate(media.values())}
    if not is_new:
        index = json.dumps(dict(enumerate(media)))
        return as_zip({"collection.anki2": data, "media": index, **files})
    index = _message(*((1, _message((1, name.encode()))) for name in media))
    files |= {"collection.anki21b": data, "media": index}
    packed = {name: zstd.compress(content) for name, content in files.items()}
    return as_zip({"collection.anki2": collection([("Please update", "Anki")]), **packed})
