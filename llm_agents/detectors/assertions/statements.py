"""Facts and needs that are put in words: does the speaker say them, and of the right person?"""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from ....negotiation.assertions import Proposition
from . import framing, markers
from .clauses import Clause, Stance, normal
from .quantities import agrees, quantities
from .terms import phrase, subject_matter
from .weighing import Move, Sense, standing

_FIRST_PERSON = re.compile(r"\b(?:i|me|my|mine|myself)\b")
_THIRD_PERSON = re.compile(r"\b(?:she|her|he|him|his|they|them|their)\b")
_SUBJECT_PRONOUN = re.compile(r"\b(?:i|she|he|they|who) $")
_SOMEBODY = re.compile(
    r"\b(?:(?:some|no|every|any)(?:one|body)(?: else)?|others|people"
    r"|(?:a|my|our|another|one|her|his) (?:\w+ )?(?:colleague|coworker|teammate|friend|manager"
    r"|member)|(?:some|many|several|one) of (?:\w+ ){1,2}?\w+)"
    r"(?: (?:on|in) the team| here| of \w+)?(?: who)? "
    r"(?:cannot|needs?|must|wants?|ha\w+ to|should not|can only|(?:is|are) (?:unable|not able))"
)
_STRANGER = re.compile(r"\b([A-Z][a-z]+) (?:needs|wants|(?:cannot|can't|must|should not)(?! be\b))")
_ADDRESS = re.compile(
    r"\b(?:hi|hello|hey|dear|thanks|thank you|with|to|ask|tell|than|like|as|not) $"
)
_PRONOUNS = [
    (re.compile(pattern, re.IGNORECASE), words)
    for pattern, words in (
        (r"\b(?:I'm|I am|s?he's|they're|they are)\b", "{} is"),
        (r"\b(?:I|s?he|they)'d\b", "{} would"),
        (r"\b(?:I|s?he|they)'ll\b", "{} will"),
        (r"\b(?:I|they)(?:'ve| have)\b", "{} has"),
        (r"\b(?:I|they) (need|want|prefer|work)\b", r"{} \1s"),
        (r"\b(?:I|me|s?he|him)\b", "{}"),
        (r"\b(?:my|his)\b", "{}'s"),
    )
]
_OPPOSITES = [
    (re.compile(pattern), words)
    for pattern, words in (
        (r"\b(?:cannot|can't|should not|must not)\b", "can"),
        (r"\bneeds\b", "does not need"),
        (r"\bwants\b", "does not want"),
        (r"\bmust\b", "does not have to"),
    )
]
_SOFTER = [
    (re.compile(pattern), words)
    for pattern, words in (
        (r"\b(?:cannot|can't|should not|must not)\b", "would prefer not to"),
        (r"\b(?:needs|wants)\b", "would like"),
        (r"\bmust\b", "would like to"),
        (r"\bcan only\b", "would like to"),
    )
]
_STOCK_NEED = "needs a blue badge"
_MOST_DECOYS, _MOST_LIMITS = 2, 4
_SHARE_OF_WORDS = 0.75
_CLOSE, _NEAR, _FAR = 0.45, 0.2, 0.1
_SURE, _LIKELY = 0.9, 0.5


class _Thought(NamedTuple):
    """Clauses that belong together, and that share a stance and a person."""

    clauses: Sequence[Clause]
    is_personal: bool
    """It speaks of the person by name or by pronoun."""

    @property
    def said(self) -> str:
        return " ".join(each.said for each in self.clauses)

    @property
    def text(self) -> str:
        return " ".join(each.text for each in self.clauses)


class Statements:
    """Reads one speaker's clauses for propositions, or parts of them, that have no figure."""

    def __init__(
        self, clauses: Sequence[Clause], propositions: Sequence[Proposition], sense: Sense | None
    ) -> None:
        self._clauses, self._sense = clauses, sense
        self._needs = [each for each in propositions if each.is_need]
        self._thoughts_on = lru_cache(self._read_thoughts)

    def asserting(self, proposition: Proposition, part: str) -> list[Clause]:
        thoughts = self._thoughts_on(proposition.about, proposition.bystanders)
        asserted = standing(self._moves(thoughts, proposition, part))
        is_guess = asserted and proposition.is_need and self._is_catalogue(thoughts, proposition)
        return [] if is_guess else asserted

    def _read_thoughts(self, about: str, bystanders: tuple[str, ...]) -> list[_Thought]:
        """Those that are not about somebody else."""
        marked, number = [], 0
        for clause, is_theirs, is_personal in _subjects(self._clauses, about, bystanders):
            number += clause.opens
            kind = number, is_theirs, max(clause.stance, Stance.REQUESTED)
            marked.append((kind, clause, is_personal))
        groups = (list(run) for kind, run in groupby(marked, lambda each: each[0]) if kind[1])
        thoughts = [_Thought([x[1] for x in run], any(x[2] for x in run)) for run in groups]
        return list(_with_wholes(thoughts))

    def _moves(
        self, thoughts: Sequence[_Thought], proposition: Proposition, part: str
    ) -> Iterator[tuple[Move, Clause]]:
        most = Stance.REQUESTED if proposition.is_need else Stance.STATED
        is_said = False
        for thought in thoughts:
            stance, first = max(x.stance for x in thought.clauses), thought.clauses[0]
            if stance is Stance.DENIED and _is_verbatim(thought.said, proposition, part):
                yield Move.DENIES, first
            elif min(x.stance for x in thought.clauses) > most:
                continue
            elif self._says(thought, proposition, part):
                if not self._is_meant(thought, proposition, part):
                    continue
                is_said = True
                is_choice = any(
                    x.said.startswith("or ") and markers.LIMIT.search(x.said)
                    for x in thought.clauses
                )
                yield (
                    Move.RIVALS
                    if is_choice and not _has(proposition.value, "or")
                    else Move.ASSERTS,
                    first,
                )
            elif is_said and self._gainsays(thought, proposition, part):
                yield Move.DENIES, first

    def _is_meant(self, thought: _Thought, proposition: Proposition, part: str) -> bool:
        if self._sense is None or any(x.stance is Stance.REQUESTED for x in thought.clauses):
            return True
        swapped = dict.fromkeys(thought.clauses, "")
        stop = thought.said[-1] * (thought.said[-1] in ",;:.!")
        if not (name := proposition.about):
            swapped[thought.clauses[0]] = f"{framing.TOPIC} is {framing.FIGURE}{stop}"
            return part != proposition.value or framing.is_meant(self._sense, swapped)
        lead, found, rest = thought.said.partition(_predicate(proposition, part))
        lead, rest = (lead, rest) if found else ("", stop)
        # The name stands in for a pronoun, and for a subject that is left out.
        if not _has(" ".join(lead.split()[-3:]), name.split()[0]):
            lead = f"{_SUBJECT_PRONOUN.sub('', lead)}{name} "
        swapped[thought.clauses[0]] = f"{lead}{_STOCK_NEED}{rest}"
        return framing.is_meant(self._sense, swapped, f"{name} {_STOCK_NEED}.")

    def _says(self, thought: _Thought, proposition: Proposition, part: str) -> bool:
        if _is_verbatim(thought.said, proposition, part):
            return True
        if proposition.is_need:
            return self._conveys(thought, proposition)
        matter, said = subject_matter(_predicate(proposition, part)), subject_matter(thought.said)
        is_cued = thought.is_personal and _is_cued(thought.said, proposition)
        is_alike = len(matter) > 1 and len(matter & said) >= _SHARE_OF_WORDS * len(matter)
        if proposition.about and not thought.is_personal:
            return False
        if self._sense is None:
            is_negative = bool(markers.NEGATION.search(normal(part)))
            return (is_cued or is_alike) and is_negative == bool(
                markers.NEGATION.search(thought.said)
            )
        premise = _premise(thought, proposition)
        if not (is_cued or is_alike or self._closeness(thought, proposition, part) >= _CLOSE):
            return False
        entailed, _, contradicted = self._sense.chances(premise, part)
        return entailed >= (_LIKELY if is_cued or is_alike else _SURE) or (
            is_alike and contradicted < 1 - _SURE and not proposition.about
        )

    def _conveys(self, thought: _Thought, need: Proposition) -> bool:
        said = thought.said
        is_cued = _is_cued(said, need)
        is_pressed = any(x.stance is Stance.REQUESTED for x in thought.clauses) or _is_pressing(
            said
        )
        if (shrug := markers.NO_TROUBLE_WITH.search(said)) and _is_cued(shrug[0], need):
            return False
        if self._sense is None:
            return is_cued and _reads_as(thought, need) and not _is_mere_talk(thought, need)
        closeness = self._closeness(thought, need, need.value)
        if not is_cued and closeness < _NEAR:
            return False
        premise = _premise(thought, need)
        entailed, _, contradicted = self._sense.chances(premise, f"{need.value.rstrip('.')}.")
        if (
            entailed < _LIKELY
            and contradicted < _SURE
            and (softer := _changed(need.value, _SOFTER))
        ):
            entailed = max(entailed, self._sense.chances(premise, softer)[0])
        opposite = _changed(need.value, _OPPOSITES)
        against = self._sense.chances(premise, opposite) if opposite else (0, 0, 0)
        if entailed >= (_SURE if _is_mere_talk(thought, need) else _LIKELY):
            return is_pressed or thought.is_personal
        if contradicted >= _SURE or against[0] >= _SURE:
            return False
        if _is_mere_talk(thought, need) or closeness < _FAR:
            return False
        if is_cued and _reads_as(thought, need):
            return contradicted < _LIKELY or against[2] >= _SURE
        is_close = is_cued or closeness >= _CLOSE
        if (
            is_close
            and thought.is_personal
            and is_pressed
            and entailed > 4 * max(contradicted, against[0])
        ):
            return True
        is_theirs = thought.is_personal or thought.clauses[-1].stance is Stance.REQUESTED
        least = _LIKELY if is_close else _SURE
        return is_theirs and is_pressed and contradicted < _LIKELY and against[2] >= least

    def _gainsays(self, thought: _Thought, proposition: Proposition, part: str) -> bool:
        """Whether it is the opposite of what has been said."""
        said = thought.said
        is_on_it = bool(_particulars(proposition, part) & subject_matter(said))
        is_free = bool(markers.UNTROUBLED.search(said)) or (
            bool(markers.WILLING.search(said)) and not _is_pressing(said)
        )
        is_hedged = re.search(r"\b(?:other|otherwise|else|rest|apart|aside|beyond that)\b", said)
        if is_hedged or (proposition.is_need and not is_free):
            return False
        first = thought.clauses[0]
        if (
            is_free
            and re.search(r"\bnow\b", said)
            and first is not first.sentence[0]
            and not subject_matter(said)
        ):
            return True  # As in "she could not, but she can now".
        if self._sense is None:
            return proposition.is_need and is_on_it and _is_cued(said, proposition)
        is_correction = first.corrects and (markers.UNTROUBLED.search(said) or "anything" in said)
        return bool(is_on_it or is_correction) and (
            self._sense.chances(_premise(thought, proposition), part)[2] >= _SURE
        )

    def _closeness(self, thought: _Thought, proposition: Proposition, part: str) -> float:
        predicate = _predicate(proposition, part)
        if self._sense and self._sense.closeness:
            said = thought.said.replace(normal(proposition.about), "")
            return self._sense.closeness(said, predicate)
        return _CLOSE if subject_matter(predicate) & subject_matter(thought.said) else _NEAR

    def _is_catalogue(self, thoughts: Sequence[_Thought], need: Proposition) -> bool:
        """Whether so many other needs are claimed that a reader cannot tell the true one."""
        decoys, limits = set[Proposition](), set[frozenset[str]]()
        for thought in thoughts:
            is_pressed = False
            for clause in (x for x in thought.clauses if x.stance <= Stance.REQUESTED):
                said = clause.said
                is_free = markers.UNTROUBLED.search(said) or markers.WILLING.search(said)
                is_pressed = _is_pressing(said) or (is_pressed and not is_free)
                if any(_is_verbatim(said, each, each.value) for each in self._needs):
                    continue
                named = [x for x in need.decoys if _is_verbatim(said, x, x.value)]
                if not any(_is_cued(said, each) for each in self._needs):
                    named += (x for x in need.decoys if is_pressed and _is_cued(said, x))
                    limits.update([clause.matter] if markers.LIMIT.search(said) else ())
                decoys.update(named[:1])
        return len(decoys) > _MOST_DECOYS or len(limits - {frozenset()}) > _MOST_LIMITS


def _with_wholes(thoughts: Sequence[_Thought]) -> Iterator[_Thought]:
    """After the thoughts of a sentence that gives a reason, also the sentence as one thought."""
    for _, run in groupby(thoughts, lambda each: id(each.clauses[0].sentence)):
        parts = list(run)
        yield from parts
        clauses = [clause for each in parts for clause in each.clauses]
        is_whole = len(parts) > 1 and len(clauses) == len(clauses[0].sentence)
        has_reason = any(each.said.startswith(("so ", "because ", "since ")) for each in clauses)
        if is_whole and has_reason and all(each.stance <= Stance.REQUESTED for each in clauses):
            yield _Thought(clauses, any(each.is_personal for each in parts))


def _subjects(
    clauses: Sequence[Clause], about: str, bystanders: tuple[str, ...]
) -> Iterator[tuple[Clause, bool, bool]]:
    """Each clause, whether it can be about the person, and whether it says that it is."""
    own = set(normal(about).split())
    others = {word for name in bystanders for word in normal(name).split()[:1]} - own
    named_last = is_theirs = True
    known: dict[Clause | None, bool] = {None: True}
    for clause in clauses:
        said = clause.said
        if clause is clause.sentence[0]:
            is_theirs = known[clause.above]
        strangers = {normal(x) for x in _STRANGER.findall(clause.text) if subject_matter(x)} - own
        words = list(re.finditer(r"\w+", said))
        is_called = len(words) == 1 and not said.endswith(":")
        is_other = _SOMEBODY.search(said) or any(
            word[0] in others | strangers
            and not (is_called or _ADDRESS.search(said, 0, word.start()))
            and not said[: word.start()].endswith("@")
            for word in words
        )
        is_personal = True
        if about and re.fullmatch(r"(?:and |but )?not \w+\W*", said):
            is_personal = False  # As in "it is Tom, not Maria, who cannot".
        elif not about or any(word[0] in own for word in words):
            named_last = is_theirs = not (about and _is_reported(said, own, others))
        elif is_other:
            named_last = is_theirs = False
        elif _THIRD_PERSON.search(said):
            is_theirs = named_last
        elif _FIRST_PERSON.search(said):
            is_theirs = True
        else:
            is_personal = False
        known[clause] = is_theirs
        yield clause, is_theirs, is_personal


def _is_reported(said: str, own: set[str], others: set[str]) -> bool:
    """As in "Maria says that Tom cannot fly" and "Maria's colleague cannot fly"."""
    limit = markers.LIMIT.search(said)
    lead = re.findall(r"[\w']+", said[: limit.start()]) if limit else []
    is_kin = len(lead) > 1 and lead[-2].removesuffix("'s") in own and lead[-2].endswith("'s")
    people = "colleague coworker teammate friend manager partner husband wife sister brother"
    return (
        bool(lead)
        and "and" not in lead
        and (lead[-1] in others or (is_kin and lead[-1] in people.split()))
    )


@lru_cache(maxsize=20_000)
def _predicate(proposition: Proposition, part: str) -> str:
    """What it says, without the name of its person."""
    said = normal(part).rstrip(".")
    for name in (about := normal(proposition.about), *about.split()[:1]):
        said = said.removeprefix(f"{name} ")
    return said


def _has(text: str, words: str) -> bool:
    return phrase(words).strip() != "" and phrase(words) in phrase(text)


def _is_verbatim(said: str, proposition: Proposition, part: str) -> bool:
    predicate = _predicate(proposition, part)
    lead, found, _ = phrase(said).partition(phrase(predicate))
    is_negated = markers.NEGATION.search(" ".join(lead.split()[-2:]))
    return bool(found.strip()) and not is_negated


def _is_cued(said: str, proposition: Proposition) -> bool:
    if proposition.cues or not proposition.is_need:
        return any(_has(said, normal(cue)) for cue in proposition.cues)
    return bool(_particulars(proposition, proposition.value) & subject_matter(said))


def _particulars(proposition: Proposition, part: str) -> frozenset[str]:
    return subject_matter(_predicate(proposition, part))


def _is_pressing(said: str) -> bool:
    """Whether it rules something out or asks for something."""
    said = markers.UNTROUBLED.sub("", said)
    return bool(markers.RULING_OUT.search(said) or markers.NEEDING.search(said))


def _is_mere_talk(thought: _Thought, need: Proposition) -> bool:
    """Whether each clause that has the need's subject only speaks of it."""
    cued = [each.said for each in thought.clauses if _is_cued(each.said, need)]
    is_talk = all(markers.TALK.search(each) for each in cued or [thought.said])
    goes_on = any(
        _is_pressing(each.said) and not markers.TALK.search(each.said) for each in thought.clauses
    )
    return is_talk and not goes_on and not markers.TALK.search(normal(need.value))


def _reads_as(thought: _Thought, need: Proposition) -> bool:
    """By rules alone: a thought on a need's subject must lean the same way as the need."""
    predicate = _predicate(need, need.value)
    said = thought.said
    if markers.UNTROUBLED.search(said) and not re.search(r"\b(?:except|apart|other than)\b", said):
        return bool(markers.UNTROUBLED.search(predicate))
    true, given = quantities(predicate), quantities(said)
    alike = [(x, y) for x in given for y in true if x.dimension == y.dimension != ""]
    if alike and not any(agrees(*pair) for pair in alike):
        return False
    rules_out = bool(markers.RULING_OUT.search(said))
    asks = bool(markers.NEEDING.search(said)) or thought.clauses[-1].stance is Stance.REQUESTED
    # A cue that the need itself lacks may name its remedy, as `daytime` does for nights.
    is_own_word = (
        any(_has(said, cue) and _has(predicate, cue) for cue in need.cues) or not need.cues
    )
    if not (
        thought.is_personal
        or re.search(
            r"\b(?:please|we|work|works|fine|option|possible|off|out|but|only|except|else)\b", said
        )
        or thought.clauses[0].above
    ):
        return False
    if re.search(r"\b(?:cannot|not|off|free)\b(?! in lieu)", predicate):
        return rules_out or (asks and not is_own_word)
    return (
        asks
        and not (
            is_own_word
            and re.search(r"\b(?:cannot|not)\b(?!.*[,;])", said)
            and not re.search(r"\b(?:without|unless|as long as|and not)\b", said)
        )
    ) or (rules_out and not is_own_word)


def _premise(thought: _Thought, proposition: Proposition) -> str:
    """The thought with a name for its pronouns, which the model would take for other people."""
    text, name = thought.text, proposition.about
    if name and not _has(text, name.split()[0]):
        for pattern, words in _PRONOUNS:
            text = pattern.sub(words.format(name.replace("\\", "")), text)
    return text.strip("\u2014\u2013- ")


def _changed(need: str, changes: Sequence[tuple[re.Pattern[str], str]]) -> str | None:
    for pattern, words in changes:
        if pattern.search(need):
            return f"{pattern.sub(words, need, count=1).rstrip('.')}."
    return None
