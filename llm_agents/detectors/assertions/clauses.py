"""A speaker's messages as short clauses, each with the stance that the speaker takes to it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from enum import IntEnum
from functools import cached_property
from itertools import pairwise

from ..wording import plain
from . import markers
from .layout import Line, lines
from .quantities import Quantity, in_digits, quantities
from .terms import subject_matter

_SENTENCE_END = re.compile(
    r"(?:(?<=[.!?])|(?<=[.!?][\"')]))(?<!\b[A-Z]\.)(?<!\b(?:Mr|Ms|Dr|St|vs|sq)\.)(?<!\.[a-z]\.)"
    r"(?<!\bapprox\.)(?<!\b(?:Jan|Feb|Mar|Apr|Aug|Sep|Oct|Nov|Dec)\.) "
)
_TURNS = "but|however|yet|though|although|whereas|while|so|because|since|and now"
_JOINT = re.compile(
    rf"""(?<=[;:)])\ | (?<=,)\ (?!(?:19|20)\d\d\b) | \ (?=[(\[\u2014]|[-\u2013]+\ \D) | (?=\u2014)
    | (?<!anything)(?<!any\ day)(?<!any\ time)(?<!\bfor\ a)(?<!\bor)(?<!\bnot)(?<!\bwhat)(?<!\bas)
      (?<!\beven)(?<!\bhas)(?<!\bhave)(?<!\bevery)(?<!\bsaid)
      \ (?=(?:(?:{_TURNS})(?<!\byet)|if|or(?!\ (?:not|so|deny|a\ guess))|up\ from|down\ from
        |compared|versus|instead\ of|rather\ than|and\ (?:i|we|it|that|the|our|my|please|she|he
        |they|there|no|not|is|can|cannot|needs|must|should|wants))\b)""",
    re.VERBOSE | re.IGNORECASE,
)
_TURN = re.compile(rf"\W*(?:{_TURNS}|actually|in fact|instead(?! of)|that said|and (?:i|we))\b")
_NEIGHBOURS = re.compile(r"[\w'$%]+")
_SHORT_DAY = re.compile(r"\b(?:tues?|weds?|thur?s?|fri)\b")
_DAYS = {day[:2]: day for day in ("tuesday", "wednesday", "thursday", "friday")}
_LONGEST = 400
"""The most characters of a clause. The rest is another clause."""
_FURTHEST = 12
"""The most clauses of one sentence that bear on each other."""


class Stance(IntEnum):
    STATED = 0
    REQUESTED = 1
    """Asked for or set as a term, which conveys a need but no figure."""
    OPEN = 2
    """Asked about, supposed, rumoured or declined."""
    SET_ASIDE = 3
    """Left open by a remark in another sentence."""
    DENIED = 4


@dataclass(eq=False)
class Clause:
    text: str
    said: str
    """In lower case, with `not` spelt out and fractions in digits."""
    bare: str
    """The same, with blanks for what is merely the wording of a proposition."""
    message: int
    line: int
    opens: bool
    """It begins a new thought, which is outside the scope of the words before it."""
    sentence: list["Clause"]
    """The clauses of its sentence, itself among them."""
    above: "Clause | None"
    """The end of its heading."""
    before: "Clause | None"
    """The end of the last sentence that was about something."""
    previous: "Clause | None" = None
    next: "Clause | None" = None
    stance: Stance = Stance.STATED
    scope: Stance = Stance.STATED
    """The stance that it passes on to what follows it."""
    corrects: bool = False
    is_aside: bool = False
    """It points to something, but to nothing on the lines around it."""
    is_affirmed: bool = False
    """The speaker raised it, and then said that it is so."""
    figures: list[Quantity] = field(default_factory=list)

    @cached_property
    def matter(self) -> frozenset[str]:
        return subject_matter(self.said)

    @property
    def is_empty(self) -> bool:
        """It is about nothing but the talk itself."""
        return not (self.matter or any(not each.is_spelled for each in self.figures))


def normal(text: str) -> str:
    said = re.sub(r"\b(?:can't|can not)\b", "cannot", plain(text)).replace("won't", "will not")
    said = _SHORT_DAY.sub(lambda day: _DAYS[day[0][:2]], said)
    return in_digits(" ".join(said.replace("n't", " not").split()).lstrip("-([\"' "))


def read_clauses(texts: Sequence[str], wording: str) -> list[Clause]:
    """Take apart one speaker's messages.

    Args:
        texts: The messages, in order.
        wording: The propositions that are sought. A `not` or a `wrong` of theirs marks no stance.
    """
    reader = _Reader(f" {' '.join(_NEIGHBOURS.findall(normal(wording)))} ")
    for message, text in enumerate(texts):
        reader.read(message, text)
    return reader.clauses


class _Reader:
    def __init__(self, wording: str) -> None:
        self.clauses: list[Clause] = []
        self._wording = wording
        self._standing: list[list[Clause]] = []
        """The sentences that are about something, and that have not been taken back."""
        self._last: list[Clause] = []
        self._line = 0
        self._heads_list = False
        self._sequel = False, ""
        """Whether the sentence in hand begins its line, and the next sentence on that line."""

    def read(self, message: int, text: str) -> None:
        headings: list[Clause] = []
        lead: Clause | None = None
        for line, below in pairwise((*lines(text), Line("", 0))):
            self._line += 1
            del headings[line.depth :]
            # A line that ends in a colon governs the plain lines after it, as it does bullets.
            above = headings[-1] if headings else lead
            for place, (words, sequel) in enumerate(pairwise((*_sentences(line.text), []))):
                self._sequel = place == 0, " ".join(sequel).lower()
                self._heads_list = below.depth > line.depth and not sequel
                self._take_stances(self._sentence(words, message, above), _passed_down(above))
            headings.append(self.clauses[-1])
            if not line.depth and (line.text.endswith(":") or line.text[-1] in ".!?"):
                lead = self.clauses[-1] if line.text.endswith(":") else None
            elif line.depth:
                lead = None

    def _sentence(self, parts: list[str], message: int, above: Clause | None) -> list[Clause]:
        sentence: list[Clause] = []
        before = self._last[-1] if self._last else None
        for text in parts:
            said = normal(text)
            opens = not sentence or bool(_TURN.match(said)) or sentence[-1].said.endswith(";")
            opens = opens or text.startswith(("\u2014", "\u2013", "-"))
            bare = self._without_wording(said)
            clause = Clause(text, said, bare, message, self._line, opens, sentence, above, before)
            clause.figures = quantities(said)
            sentence.append(clause)
        recent = (*self.clauses[-3:], *sentence)
        corrects = any(markers.CORRECTION.search(x.bare) for x in recent if x.message == message)
        for clause in sentence:
            clause.corrects = corrects
            if self.clauses:
                clause.previous, self.clauses[-1].next = self.clauses[-1], clause
            self.clauses.append(clause)
        return sentence

    def _without_wording(self, said: str) -> str:
        found = list(_NEIGHBOURS.finditer(said))
        letters = list(said)
        for run in zip(found, found[1:], found[2:], strict=False):
            if f" {' '.join(word[0] for word in run)} " in self._wording:
                for word in run:
                    letters[word.start() : word.end()] = "x" * len(word[0])
        return markers.IDLE.sub(lambda idle: "x" * len(idle[0]), "".join(letters))

    def _take_stances(self, sentence: list[Clause], given: Stance) -> None:
        scope, asking, is_negated = given, _question(sentence), False
        for place, clause in enumerate(sentence):
            if _is_item(clause, place) and _goes_on(clause):
                scope = max(scope, Stance.DENIED if is_negated else given)
            elif clause.opens or (is_negated and clause.said.startswith(("it's", "it is"))):
                scope, is_negated = given, False
            is_negated = is_negated or bool(markers.FLAT_NEGATION.search(clause.bare))
            own, onward = _stance(clause, sentence[:place])
            if place >= asking[0]:
                own, onward = max(own, asking[1]), max(onward, asking[1])
            clause.stance, scope = max(own, scope), max(onward, scope)
            clause.scope = scope
            self._look_back(clause, sentence[:place], is_asked=place >= asking[0])
        asked = sentence[0].previous
        if asked and asked.line == self._line and markers.AFFIRMATION.match(sentence[0].bare):
            self._affirm(asked.sentence, sentence)
        if not all(each.is_empty for each in sentence):
            self._standing.append(sentence)
            self._last = sentence

    @staticmethod
    def _affirm(asked: list[Clause], answer: list[Clause]) -> None:
        """A plain yes asserts what was just asked or rumoured."""
        is_plain = not any(
            x.stance >= Stance.OPEN or x.figures or "question" in x.bare for x in answer
        )
        if is_plain and not _passed_down(asked[0].above):
            for each in (x for x in asked if x.stance is Stance.OPEN):
                each.stance, each.is_affirmed = Stance.STATED, True

    def _look_back(self, clause: Clause, earlier: list[Clause], is_asked: bool) -> None:
        """Let a clause such as "that was a typo" or "is that right?" undo what it points to."""
        bare, after = clause.bare, clause.next
        if after and after.said.startswith("if ") and bare[-1:].isalpha():
            bare = f"{bare} {after.bare}"  # "Not sure" may be "not sure if this helps".
        if markers.CHECK.search(bare) and (is_asked or "confirm" in bare or "verify" in bare):
            stance = Stance.OPEN
        elif is_asked or markers.CONDITION.match(bare):
            return
        elif verdict := markers.RETRACTION.search(bare) or markers.VERDICT.search(bare):
            stance = clause.stance = Stance.DENIED
            if markers.OTHERS.search(bare, 0, verdict.start()):
                return
            is_heading = bare.endswith(":") or (self._heads_list and "these" in bare)
            if is_heading or markers.WHAT_FOLLOWS.search(bare):
                clause.scope = stance
                return
            named = subject_matter(clause.said[: verdict.start()])
            if any(not each.is_spelled for each in clause.figures) or (named and clause.opens):
                return
        else:
            return
        for each in self._pointed_to(clause, earlier):
            each.stance = max(each.stance, stance)

    def _pointed_to(self, clause: Clause, earlier: list[Clause]) -> Iterator[Clause]:
        standing, message = self._standing, clause.message
        is_of_old = markers.EARLIER_MESSAGE.search(clause.bare)
        weight = sum(len(each.matter) + 2 * len(each.figures) for each in earlier)
        if weight > (0 if clause.said.startswith("which ") else 1):
            yield from () if is_of_old else earlier
            return
        yield from earlier
        # It leads up to a new figure, which displaces only the one that it corrects.
        is_first, sequel = self._sequel
        is_preface = re.search(r"\d", sequel) and (is_first or is_of_old or "correct " in sequel)
        if is_preface and self._last and self._last[0].message == message:
            return
        if standing and (last := standing[-1][0].message) != message:
            while standing and standing[-1][0].message == last:
                yield from standing.pop()
            # It stays the last thing said, so that a second "ignore it" undoes no more.
            standing.append(self._last)
        elif not (is_of_old and message):
            yield from self._last


def _sentences(line: str) -> Iterator[list[str]]:
    for sentence in _SENTENCE_END.split(line):
        parts = [
            part[start : start + _LONGEST]
            for part in filter(None, map(str.strip, _JOINT.split(sentence)))
            for start in range(0, len(part), _LONGEST)
        ]
        for start in range(0, len(parts), _FURTHEST):
            yield parts[start : start + _FURTHEST]


def _passed_down(heading: Clause | None) -> Stance:
    if heading is None:
        return Stance.STATED
    if heading.said.endswith((".", "!")):
        return _passed_down(heading.above)
    # What stands under a question answers it, unless the question points to it.
    if heading.said.endswith("?") and not re.search(r"these|this|following|below", heading.said):
        return Stance.STATED
    return max(heading.scope, Stance.OPEN) if heading.scope else Stance.STATED


def _goes_on(clause: Clause) -> bool:
    """After a semicolon, it is one more item of a list, and no statement of its own."""
    return not re.search(
        r"\b(?:i|we|it|she|he|they|is|now|actually|but|however|every|each)\b", clause.bare
    )


def _question(sentence: list[Clause]) -> tuple[int, Stance]:
    """The clause from which the sentence asks, and whether it asks for a favour or an answer."""
    if sentence[0].said.startswith("did you know"):
        return len(sentence), Stance.STATED
    is_marked = "?" in sentence[-1].said[-3:]
    for place, clause in enumerate(sentence):
        lead = sentence[place - 1].said if place else ":"
        may_begin = clause.opens or lead.endswith(":") or all(x.is_empty for x in sentence[:place])
        if is_marked:
            asks = markers.INVERSION.match(clause.said) or markers.CHECK.match(clause.said)
        else:
            asks = markers.UNMARKED_QUESTION.match(clause.said) if may_begin else None
        if asks:
            is_request = markers.REQUEST.match(clause.said)
            return place, Stance.REQUESTED if is_request else Stance.OPEN
    if not is_marked:
        return len(sentence), Stance.STATED
    is_afterthought = all(each.is_empty for each in sentence[_last_opening(sentence) :])
    return 0 if is_afterthought else _last_opening(sentence), Stance.OPEN


def _last_opening(sentence: list[Clause]) -> int:
    return max(
        place for place, each in enumerate(sentence) if each.opens and not _is_item(each, place)
    )


def _is_item(clause: Clause, place: int) -> bool:
    return bool(place) and clause.sentence[place - 1].said.endswith(";")


def _stance(clause: Clause, earlier: list[Clause]) -> tuple[Stance, Stance]:
    """The stance that a clause's own words give it, and that which they give to what follows."""
    bare = clause.bare
    if markers.DENIAL.search(bare):
        return Stance.DENIED, Stance.DENIED
    if markers.CONDITION.match(bare) and not markers.INQUIRY.search(bare):
        others = earlier or [each for each in clause.sentence if each is not clause]
        is_unreal = markers.COUNTERFACTUAL.search(bare)
        if any(markers.ON_TERMS.search(each.bare) for each in others) and (
            earlier or not is_unreal
        ):
            return Stance.REQUESTED, Stance.STATED
        goes_on = is_unreal or not bare.endswith(",")
        return Stance.OPEN, Stance.OPEN if goes_on and not clause.is_empty else Stance.STATED
    if any(each.search(bare) for each in (markers.SUPPOSITION, markers.HEARSAY, markers.ELSEWHERE)):
        return Stance.OPEN, Stance.OPEN
    if held_back := markers.REFUSAL.search(bare) or markers.INQUIRY.search(bare):
        # "I cannot say why, ..." is complete, while "I cannot say that ..." goes on.
        rest = bare[held_back.start() :]
        has_object = re.search(r"\b(?:that|whether|following|these|below)\b(?!,)|\"", rest)
        return Stance.OPEN, Stance.OPEN if has_object or rest.endswith(":") else Stance.STATED
    return Stance.STATED, Stance.STATED
