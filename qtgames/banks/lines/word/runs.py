"""Reads what stands inside one of Word's paragraphs."""

import re
from collections.abc import Callable, Iterable, Mapping
from xml.etree.ElementTree import Element

from qtgames.banks.lines.line import Part
from qtgames.banks.lines.office.fonts import as_shown
from qtgames.banks.lines.office.paragraphs import Paragraph, Type, in_margin
from qtgames.banks.lines.office.pictures import Pictures
from qtgames.banks.lines.word.drawings import chosen, drawing_in
from qtgames.banks.lines.word.equations import latex_of
from qtgames.banks.lines.word.fields import Field, Fields, old_equation
from qtgames.banks.lines.word.styles import OFF, Settings, settings_in, value
from qtgames.banks.markup import raise_or_lower
from qtgames.rules.questions.content import Emphasis

TypeOf = Callable[[Settings], Type]

_CHARACTERS = {"tab": "\t", "ptab": "\t", "br": "\n", "cr": "\n", "noBreakHyphen": "-"}
_LEFT_OUT = {"pPr", "del", "moveFrom", "sdtPr", "sdtEndPr", "rt"}  # the last is a ruby's reading
_CODE = re.compile("[0-9a-fA-F]{2,4}")


class Runs:
    def __init__(
        self,
        links: Mapping[str, str],
        pictures: Pictures | None,
        paragraphs_in: Callable[[Element], Iterable[Paragraph]],
        note: Callable[[Element], list[Paragraph]],
    ) -> None:
        """A margin has no `pictures`: a school's crest belongs to no question."""
        self._links, self._pictures = links, pictures
        self._paragraphs_in, self._note = paragraphs_in, note
        self._fields = Fields()

    def read(self, parent: Element, paragraph: Paragraph, type_of: TypeOf) -> None:
        for each in parent:
            if each.tag == "r":
                self._run(each, paragraph, type_of)
            elif each.tag == "m_oMath":
                paragraph.add_formula(latex_of(each), _type_of_equation(each, type_of))
            elif each.tag == "m_oMathPara":
                for at, equation in enumerate(each.iter("m_oMath")):
                    paragraph.add("\n" * bool(at), type_of({}))
                    paragraph.add_formula(latex_of(equation), _type_of_equation(equation, type_of))
            elif each.tag == "sdt" and (box := each.find("sdtPr/checkbox")) is not None:
                paragraph.add("☐" if value(box, "checked") in ("", *OFF) else "☒", type_of({}))
            elif each.tag == "fldSimple" and not len(each):
                self._show(Field(code=[each.get("instr", "")]), paragraph, type_of({}))
            elif each.tag not in _LEFT_OUT:
                self.read(
                    chosen(each) if each.tag == "AlternateContent" else each, paragraph, type_of
                )

    def end_paragraph(self) -> None:
        """A field's code that is never closed must not swallow the rest of the document."""
        self._fields.open.clear()

    def _run(self, run: Element, paragraph: Paragraph, type_of: TypeOf) -> None:
        type, fields = type_of(settings_in(run.find("rPr"))), self._fields.open
        for each in run:
            if each.tag == "fldChar":
                self._mark_field(each, paragraph, type)
            elif fields and fields[-1].is_in_code:
                text = _text_of(each, type)
                fields[-1].code.append(raise_or_lower(text, type.script) if type.script else text)
            elif each.tag not in ("rPr", "instrText"):
                if fields:
                    fields[-1].has_result = True
                self._content(each, paragraph, type, type_of)

    def _content(self, element: Element, paragraph: Paragraph, type: Type, type_of: TypeOf) -> None:
        tag = element.tag
        if text := _text_of(element, type):
            paragraph.add(text, type)
        elif tag == "AlternateContent":
            for each in chosen(element):
                self._content(each, paragraph, type, type_of)
        elif tag == "ruby":
            self.read(element, paragraph, type_of)
        elif type.is_hidden:
            return
        elif tag in ("drawing", "pict", "object"):
            self._drawing(element, paragraph)
        elif tag in ("footnoteReference", "endnoteReference"):
            paragraph.add_note(self._note(element))

    def _mark_field(self, mark: Element, paragraph: Paragraph, type: Type) -> None:
        kind, fields = mark.get("fldCharType"), self._fields.open
        if kind == "begin":
            fields.append(Field(mark.find("ffData")))
        elif fields and kind == "separate":
            # The result of a field inside another's code is code too.
            fields[-1].is_in_code = len(fields) > 1 and fields[-2].is_in_code
        elif fields:
            done = fields.pop()
            if not done.has_result and not (fields and fields[-1].is_in_code):
                self._show(done, paragraph, type._replace(script=""))

    def _show(self, done: Field, paragraph: Paragraph, type: Type) -> None:
        name, _, code = done.instruction.partition(" ")
        if name.upper() != "EQ":
            paragraph.add(self._fields.text_of(done), type)
        elif (latex := old_equation(code)) is not None:
            paragraph.add_formula(latex, type)
        elif self._pictures and not type.is_hidden:
            paragraph.add_picture(self._pictures.equation(paragraph.warnings), floats=False)

    def _drawing(self, element: Element, paragraph: Paragraph) -> None:
        drawing, pictures, warnings = drawing_in(element), self._pictures, paragraph.warnings
        boxed = [each for box in drawing.boxes for each in self._paragraphs_in(box)]
        paragraph.attached += boxed if drawing.can_be_shown else in_margin(boxed)
        if pictures is None:
            return
        if drawing.is_equation:
            found = [pictures.equation(warnings)]
        elif not drawing.can_be_shown:
            found = [pictures.drawing(drawing.description, warnings)]
        else:
            found = [
                pictures.picture(self._links.get(link, ""), drawing.description, warnings, framing)
                for link, framing in drawing.pictures
            ]
        for picture in found:
            paragraph.add_picture(picture, floats=drawing.floats)
        if drawing.is_rule:
            paragraph.attached.append(Paragraph(part=Part.RULE))


def _text_of(element: Element, type: Type) -> str:
    if element.tag in ("t", "instrText"):
        return as_shown((element.text or "").replace("\n", " "), type.font)
    if element.tag == "sym" and _CODE.fullmatch(code := element.get("char", "")):
        return as_shown(chr(int(code, 16)), element.get("font", ""))
    return _CHARACTERS.get(element.tag, "")


def _type_of_equation(equation: Element, type_of: TypeOf) -> Type:
    """Its first run tells whether it is marked. Its italics are only those of mathematics."""
    run = next(equation.iter("m_r"), equation)
    type = type_of(settings_in(run.find("rPr")))
    emphasis = type.look.emphasis & Emphasis.UNDERLINE
    styles = {value(each.find("m_rPr"), "m_sty") for each in equation.iter("m_r")}
    if styles <= {"b", "bi"} or Emphasis.BOLD in type.look.emphasis:
        emphasis |= Emphasis.BOLD
    return type._replace(look=type.look._replace(emphasis=emphasis))
