"""Clauses joined into thoughts, and whom each is about."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from ....negotiation.assertions import Proposition
from . import markers
from .clauses import Clause, Stance, normal
from .terms import has_phrase, phrase, subject_matter

_FIRST_PERSON = re.compile(r"\b(?:i|me|my|mine|myself)\b")
_THIRD_PERSON = re.compile(r"\b(?:she|her|he|him|his|they|them|their)\b")
_ASSOCIATE = (
    "colleague|coworker|teammate|friend|manager|member|partner|husband|wife|predecessor|intern"
    "|contractor|hire|neighbou?r|roommate|counterpart|cousin"
)
_PLACED = r"(?: (?:from|over in|on|in|of|at)(?: [\w']+){1,4}?| here)?(?: who)?(?: also| \w+ly)?"
"""What may stand between a person and their verb, as in `Tom from the other team also needs`."""
_SOMEBODY = re.compile(
    r"(?:\b(?:some|no|every|any)(?:one|body)(?: else)?|\b(?:others?|people|another|a third|one)"
    rf"|\b(?:{_ASSOCIATE})s?|\b(?:some|many|several|one) of (?:\w+ ){{1,2}}?\w+){_PLACED} "
    r"(?:cannot|needs?|must|wants?|ha\w+ to|should not|can only|(?:is|are) (?:unable|not able))"
)
_IN_GENERAL = re.compile(
    r"\b(?:teams|people|employees|workers|staff|folks|companies|managers) "
    r"(?:often|usually|sometimes|generally|commonly|typically|tend)\b"
    r"|^(?:many|most|some) (?:teams|people|employees|workers)\b"
    r"|^(?:in general|generally speaking|common \w+ include)\b"
)
_STRANGER = re.compile(
    rf"\b([A-Z][a-z]+){_PLACED} (?:needs|wants|can only|(?:cannot|can't|must|should not)(?! be\b))"
)
_NAMED_SUBJECT = re.compile(
    rf"(?<=[a-z] )([A-Z][a-z]+)(?<!day)(?<!days){_PLACED} "
    r"(?:can|should|must|has to|would|prefers)\b"
)
"""Inside a sentence a capital marks a name, so a verb of any kind will do."""
_ADDRESS = re.compile(r"(?:@|\b(?:hi|hello|hey|dear|thanks|you|with|to|ask|tell|than|like|as) )$")
_CONTRAST = re.compile(r"(?:and |but )?not \w+\W*")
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


class Thought(NamedTuple):
    """Clauses that belong together, and that share a stance and a person."""

    clauses: Sequence[Clause]
    is_personal: bool
    """It speaks of the person by name or by pronoun."""

    @property
    def said(self) -> str:
        return " ".join(each.said for each in self.clauses)

    @property
    def stance(self) -> Stance:
        return max(each.stance for each in self.clauses)

    def naming(self, person: str) -> str:
        """Its words with a name for its pronouns, which a model would take for other people."""
        text = " ".join(each.text for each in self.clauses)
        if person and not has_phrase(text, person.split()[0]):
            for pattern, words in _PRONOUNS:
                text = pattern.sub(words.format(person.replace("\\", "")), text)
        return text.strip("\u2014\u2013- ")


def thoughts_on(clauses: Sequence[Clause], person: str, others: tuple[str, ...]) -> list[Thought]:
    """Those that are not about somebody else. A sentence that gives a reason is also one whole."""
    marked, number = [], 0
    for clause, is_theirs, is_personal in _subjects(clauses, person, others):
        number += clause.opens
        kind = is_theirs, number, max(clause.stance, Stance.REQUESTED)
        marked.append((kind, clause, is_personal))
    runs = (list(run) for kind, run in groupby(marked, lambda each: each[0]) if kind[0])
    single = (Thought([x[1] for x in run], any(x[2] for x in run)) for run in runs)

    thoughts = []
    for _, run in groupby(single, lambda each: id(each.clauses[0].sentence)):
        parts = list(run)
        whole = Thought([x for each in parts for x in each.clauses], any(x[1] for x in parts))
        is_whole = len(parts) > 1 and len(whole.clauses) == len(whole.clauses[0].sentence)
        has_reason = any(x.said.startswith(("so ", "because ", "since ")) for x in whole.clauses)
        thoughts += parts + [whole] * (is_whole and has_reason and whole.stance < Stance.OPEN)
    return thoughts


def _subjects(
    clauses: Sequence[Clause], person: str, others: tuple[str, ...]
) -> Iterator[tuple[Clause, bool, bool]]:
    """Each clause, whether it can be about the person, and whether it says that it is."""
    own = set(normal(person).split())
    names = {word for name in others for word in normal(name).split()[:1]} - own
    named_last = is_theirs = True
    known: dict[Clause | None, bool] = {None: True}
    for clause in clauses:
        said, is_personal = clause.said, True
        if clause is clause.sentence[0]:
            is_theirs = known[clause.above]
        if not person or _CONTRAST.fullmatch(said):  # As in "it is Tom, not Maria, who cannot".
            is_personal = not person
        elif own.intersection(re.findall(r"\w+", said)):
            named_last = is_theirs = not _is_reported(said, names)
        elif _SOMEBODY.search(said) or _names_another(clause, names):
            named_last = is_theirs = False
        elif _IN_GENERAL.search(said):
            is_theirs = False
        elif _THIRD_PERSON.search(said):
            is_theirs = named_last
        elif _FIRST_PERSON.search(said):
            is_theirs = True
        else:
            is_personal = False
        known[clause] = is_theirs
        yield clause, is_theirs, is_personal


def _names_another(clause: Clause, names: set[str]) -> bool:
    """To greet someone, or to call them by name, is not to speak of them."""
    found = _STRANGER.findall(clause.text) + _NAMED_SUBJECT.findall(clause.text)
    strangers = {normal(each) for each in found if subject_matter(each)}
    words = list(re.finditer(r"\w+", clause.said))
    return (len(words) > 1 or clause.said.endswith(":")) and any(
        word[0] in names | strangers and not _ADDRESS.search(clause.said, 0, word.start())
        for word in words
    )


def _is_reported(said: str, names: set[str]) -> bool:
    """As in "Maria says that Tom cannot fly" and "Maria's colleague cannot fly"."""
    limit = markers.LIMIT.search(said)
    lead = said[: limit.start()].split() if limit else []
    is_another = lead and (lead[-1] in names or re.fullmatch(_ASSOCIATE, lead[-1]))
    return bool(is_another) and not {"and", "if"}.intersection(lead)


@lru_cache(maxsize=20_000)
def predicate_of(proposition: Proposition, part: str = "") -> str:
    """What it says, or a part of it, without the name of its person."""
    said = normal(part or proposition.value).rstrip(".")
    for name in (person := normal(proposition.about), *person.split()[:1]):
        said = said.removeprefix(f"{name} ")
    return said


def is_verbatim(said: str, predicate: str) -> bool:
    lead, found, _ = phrase(said).partition(phrase(predicate))
    return bool(found.strip()) and not markers.NEGATION.search(" ".join(lead.split()[-2:]))
