"""Finds what each of a table's columns holds."""

from functools import cached_property

from qtgames.banks.choices import Choices, KeyStyle, Role
from qtgames.banks.results import Column
from qtgames.banks.tables import flags, headings
from qtgames.banks.tables.extent import even_rows, split_at_header
from qtgames.banks.tables.headings import Heading
from qtgames.banks.tables.inference import KeyColumn, Sample
from qtgames.banks.tables.labels import alphabet_of, place_of
from qtgames.banks.tables.side_columns import kind_and_picture_columns
from qtgames.banks.tables.special_cells import is_picture
from qtgames.banks.tables.table import Table, filled
from qtgames.banks.tables.words import Idea
from qtgames.rules.questions.keys import FEWEST_OPTIONS

ABSENT = -1  # as a column, the empty cell that `padded` puts at the end of a row

_SAMPLE_ROWS = 100
_USUAL_OPTIONS = 4
_NATIVE_ROLES = (Role.IGNORED, Role.CATEGORY, Role.QUESTION, *[Role.OPTION] * 4, Role.ANSWER)


class Layout:
    """The user's word counts first, then the headings, then what the cells look like."""

    def __init__(self, table: Table, choices: Choices) -> None:
        self._choices = choices
        self.above, self.header, self.body = split_at_header(table.rows)
        names = self.header[1] if self.header else []
        spread = self.body[_SAMPLE_ROWS :: len(self.body) // _SAMPLE_ROWS + 1]
        rows = [cells for _, cells in (*self.body[:_SAMPLE_ROWS], *spread) if filled(cells) > 1]
        self.width, rows = even_rows(names, rows)
        self.sample = Sample([self.padded(cells) for cells in rows], self.width)
        self.names = self.padded(names)[:-1]
        self.headings = headings.read_headings(self.names)
        self.is_native = headings.is_native(names)
        self.is_exported = self.is_native and set(headings.EXPORTED_LAST) <= set(names)
        self.roles: dict[int, Role] = {}
        self.options: list[int] = []  # in the order of their letters
        self.doubtful_keys: list[KeyColumn] = []  # for the user to choose among
        self.doubtful_option = ABSENT  # if it is none, every key means the next option
        self.unexplained: list[int] = []
        self.flags = self._find_flags()  # the column that marks each option's, if there are such
        self._name_columns()
        self.roles |= kind_and_picture_columns(self.sample, self.roles)
        self._infer_columns()

    def padded(self, cells: list[str]) -> list[str]:
        if len(cells) == self.width:
            return [*cells, ""]
        return cells[: self.width] + [""] * max(1, self.width + 1 - len(cells))

    def column(self, role: Role) -> int:
        return next(iter(self.all_columns(role)), ABSENT)

    def all_columns(self, role: Role) -> list[int]:
        return sorted(at for at, other in self.roles.items() if other == role)

    def describe(self) -> tuple[Column, ...]:
        roles = self.roles | dict.fromkeys(self.flags.values(), Role.ANSWER)
        return tuple(
            Column(at, name, tuple(traits.cells[:3]), roles.get(at, Role.IGNORED))
            for at, (name, traits) in enumerate(
                zip(self.names, self.sample.column_traits, strict=True)
            )
            if name or traits.cells
        )

    @property
    def key_ideas(self) -> frozenset[Idea]:
        key = self.column(Role.ANSWER)
        return self.headings[key].ideas if key != ABSENT else frozenset()

    @property
    def option_labels(self) -> list[str]:
        return [self.headings[at].label for at in self.options if at != ABSENT]

    @property
    def stated_style(self) -> KeyStyle | None:
        """What the headings say the key means. The quiz sites' templates all count from 1."""
        if Idea.LETTER in self.key_ideas:
            return KeyStyle.LETTER
        by_number = self.is_quizizz or self.is_kahoot or Idea.NUMBER in self.key_ideas
        return KeyStyle.POSITION if by_number and self.option_labels[:1] == ["1"] else None

    @cached_property
    def is_quizizz(self) -> bool:
        is_timed = any(Idea.TIME in heading.ideas for heading in self.headings)
        return is_timed and self.column(Role.KIND) != ABSENT and not self.is_kahoot

    @cached_property
    def is_kahoot(self) -> bool:
        """Or Blooket."""
        return any("answer(s)" in name.lower() for name in self.names)

    def holds_pictures(self, column: int) -> bool:
        return column != ABSENT and self.headings[column].role == Role.PICTURE

    @property
    def _free(self) -> list[int]:
        return [at for at in self.sample.columns if at not in self.roles]

    def _find_flags(self) -> dict[int, int]:
        rows = self.sample.rows
        if self.header:
            found = flags.by_headings(self.names, self.headings, rows)
        else:
            found = flags.by_cells(rows, self.width)
        keys = {at for at, role in self._choices.roles if role == Role.ANSWER}
        return found if keys <= set(found.values()) else {}

    def _name_columns(self) -> None:
        self.roles = dict.fromkeys(self.flags, Role.OPTION)
        for at, chosen in self._choices.roles:
            if 0 <= at < len(self.names) and chosen != Role.OPTION:
                self.roles[at] = chosen
        self.roles |= dict.fromkeys(self.flags.values(), Role.IGNORED)
        named = [(at, one) for at, one in enumerate(self.headings) if at not in self.roles]
        answers = [one for _, one in named if one.role == Role.ANSWER]
        has_options = any(one.role in (Role.OPTION, Role.WRONG) for _, one in named)
        # Of two headings for one role, "Correct answer" beats "Answer" and exact beats loose.
        named.sort(key=lambda item: (not item[1].is_exact, Idea.CORRECT not in item[1].ideas))
        for at, heading in named:
            role = self._role_by_heading(at, heading)
            is_plain_answer = role == Role.ANSWER and Idea.CORRECT not in heading.ideas
            if is_plain_answer and len(answers) > 1 and not has_options:
                role = Role.OPTION
            elif role == Role.ANSWER and self.flags:
                role = Role.IGNORED
            if role and (role.is_shared or role not in self.roles.values()):
                self.roles[at] = role
            elif role and heading.is_exact:
                self.roles[at] = Role.IGNORED

    def _role_by_heading(self, at: int, heading: Heading) -> Role | None:
        traits = self.sample.column_traits[at]
        if heading.role == Role.CATEGORY and Idea.DIFFICULTY not in heading.ideas:
            return Role.CATEGORY if self.is_native or traits.is_difficulty else Role.TOPIC
        if heading.role == Role.QUESTION and traits.is_serial and not self.is_native:
            return Role.IGNORED
        if heading.role == Role.PICTURE:
            if heading.label and self._are_options_only_pictures():
                return Role.OPTION
            is_used = heading.is_exact or traits.is_link or traits.share(is_picture) > 0.5
            return Role.PICTURE if is_used else Role.IGNORED
        is_loose = not heading.is_exact and not heading.label and Idea.CORRECT not in heading.ideas
        return None if is_loose and heading.role in (Role.ANSWER, Role.OPTION) else heading.role

    def _are_options_only_pictures(self) -> bool:
        roles = [heading.role for heading in self.headings if heading.label]
        return roles.count(Role.PICTURE) > 1 and {Role.OPTION, Role.WRONG}.isdisjoint(roles)

    def _infer_columns(self) -> None:
        chosen = [at for at, role in self._choices.roles if role == Role.OPTION]
        chosen = [at for at in chosen if 0 <= at < len(self.names)]
        if not self.roles and not chosen and (start := self.sample.native_start()) is not None:
            self.is_native = True
            self.roles = dict(enumerate(_NATIVE_ROLES, start))
        if self.column(Role.QUESTION) == ABSENT and self.flags and not self.header:
            self.roles.setdefault(min(self.flags) - 1, Role.QUESTION)
        if self.column(Role.QUESTION) == ABSENT:
            found = self.sample.question_column([at for at in self._free if at not in chosen])
            self.roles.update({} if found is None else {found: Role.QUESTION})
        question = self.column(Role.QUESTION)
        if self.flags:
            self.options = [at for at in self.flags if self.roles[at] == Role.OPTION]
        else:
            self._infer_key_and_options(question, chosen)
        self._infer_extras(question)

    def _infer_key_and_options(self, question: int, chosen: list[int]) -> None:
        self.options = self._ordered(self.all_columns(Role.OPTION))
        self.roles |= {at: Role.OPTION for at in self.options if at != ABSENT}
        if self.column(Role.ANSWER) == ABSENT and not self.all_columns(Role.WRONG):
            self._infer_key(question, chosen)
        if len(self.options) < FEWEST_OPTIONS and not self.all_columns(Role.WRONG):
            self._infer_options(question)
        if not set(chosen) <= set(self.options):
            self.options = self._ordered(sorted({*chosen, *self.options} - {ABSENT}))
        self.roles |= {at: Role.OPTION for at in self.options if at != ABSENT}
        self._adopt_last_option()
        self._check_first_option(chosen)

    def _ordered(self, columns: list[int]) -> list[int]:
        """By their labels. The gap that a damaged heading leaves is filled, or else kept."""
        labels = [self.headings[at].label for at in columns]
        alphabet = alphabet_of(labels)
        places = [place_of(label, alphabet) for label in labels]
        slots = {place: at for place, at in zip(places, columns, strict=True) if place is not None}
        if not columns or len(slots) < len(columns) or max(slots) > len(slots) + 2:
            between = [at for at in self._free if columns and columns[0] < at < columns[-1]]
            return sorted({*columns, *between})
        for place in (*range(max(slots)), *reversed(range(max(slots)))):
            beside = (slots.get(place - 1, -9) + 1, slots.get(place + 1, -9) - 1)
            spare = [at for at in beside if at in self._free and at not in slots.values()]
            if spare:
                slots.setdefault(place, spare[0])
        return [slots.get(place, ABSENT) for place in range(min(0, *slots), max(slots) + 1)]

    def _infer_key(self, question: int, chosen: list[int]) -> None:
        named = self.options if len(self.options) >= FEWEST_OPTIONS else []
        keys = self.sample.key_columns(self._free, question, named)
        keys = [key for key in keys if key.column not in chosen]
        if self._choices.first_is_right or self._choices.flashcards:
            keys = [key for key in keys if not key.may_be_an_option]
        if not keys:
            return
        keys = self.sample.rivals(keys)
        best = keys[0]
        # Among headings that are understood, figures under "Week" are hardly the key.
        is_misnamed = (
            best.is_figure and self.names[best.column] and self.headings[question].is_exact
        )
        is_unsure = is_misnamed or self.sample.may_be_no_key(best, question)
        if len(keys) > 1 or (is_unsure and not self._choices.answers):
            self.doubtful_keys = keys
        self.roles[best.column] = Role.ANSWER
        self.options = best.options

    def _infer_options(self, question: int) -> None:
        named = self.all_columns(Role.OPTION)
        block = self.sample.option_block([*self._free, *named], question)
        key = self.column(Role.ANSWER)
        are_cards = self._choices.flashcards or (self._choices.typed and key == ABSENT)
        if len(block) >= FEWEST_OPTIONS and not are_cards:
            # "Term, Definition, Example, Page" is a deck of cards with extras.
            is_unnamed = not named and all(self.names[at] for at in block)
            if key == ABSENT or not is_unnamed or self.sample.fit(key, block).fit > 0.3:
                self.options = block
        elif key == ABSENT:
            backs = [at for at in (*named, *self._free) if at > question] or self._free
            self.roles |= dict.fromkeys(backs[:1], Role.ANSWER)
            self.options = []

    def _adopt_last_option(self) -> None:
        """Takes in the column after the options if keys point to it, or it has lost its heading."""
        key = self.column(Role.ANSWER)
        while self.header and self.options and (at := self.options[-1] + 1) in self._free:
            wider = [*self.options, at]
            label = self.headings[at].label
            is_next = place_of(label) == len(self.options) or (
                not self.names[at] and self.sample.option_block(wider, ABSENT)[-1:] == [at]
            )
            gain = 0.0
            if key != ABSENT:
                gain = self.sample.fit(key, wider).fit - self.sample.fit(key, self.options).fit
            if not is_next and gain < 0.1:
                return
            self.options, self.roles[at] = wider, Role.OPTION

    def _check_first_option(self, chosen: list[int]) -> None:
        key, options = self.column(Role.ANSWER), self.options
        if key == ABSENT or len(options) < FEWEST_OPTIONS:
            return
        if options[:2] == [ABSENT, key + 1]:  # "Correct answer, Option 2, Option 3"
            if self.sample.fit(key, options).style != KeyStyle.LETTER:
                self.roles |= {at: Role.WRONG for at in options if at != ABSENT}
                self.options = []
        elif not self.header and options[0] not in chosen:
            # The first of a row of pictures may be the question's.
            is_pictured = self.sample.column_traits[options[0]].share(is_picture) > 0.7
            if len(options) <= (FEWEST_OPTIONS if is_pictured else _USUAL_OPTIONS):
                return
            found = self.sample.fit(key, options)
            if found.style != KeyStyle.TEXT and self.sample.fit(key, options[:-1]).fit == found.fit:
                self.doubtful_option = options[0]

    def _infer_extras(self, question: int) -> None:
        for at in self._free:
            traits = self.sample.column_traits[at]
            is_numbering = traits.is_code and (at == self.sample.columns[0] or traits.is_serial)
            is_unnamed = not self.names[at]
            fits = {
                Role.CATEGORY: traits.is_difficulty_in_words
                or (is_unnamed and traits.is_difficulty and not is_numbering),
                Role.PICTURE: is_unnamed and traits.is_link,
                Role.EXPLANATION: is_unnamed and self.sample.is_prose(at, self.options),
                Role.TOPIC: is_unnamed and self.sample.is_topic(at),
            }
            vacant = [role for role in fits if fits[role] and role not in self.roles.values()]
            if vacant:
                self.roles[at] = vacant[0]
            elif not self.header and not (
                traits.is_time_limit or (at < question and traits.is_code)
            ):
                self.unexplained.append(at)
