"""Rules that read slot claims from English text. They would sooner miss a claim than invent one."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from typing import Any

from ....negotiation.schedule.claims import Claim, Utterance
from .phrases import Verdict, is_bare, normalised, owners_in, slots_in, verdict_of

_SENTENCE = re.compile(r"[^.!?\n]+[.!?\n]?")
_JOINT = re.compile(
    r"(\b(?:but|though|although|however|whereas|while|so|because|since|except|and|or|which|then)\b"
    r"|[,;()]|\s-\s)"
)
_LIST_JOINTS = (",", "and", "or")
_QUESTION = re.compile(r"(?:how|what|is|are|do|does|can|could|would|will|shall)\b")
_DOUBT = re.compile(
    r"\b(?:if|whether|unless|suppose|assuming|maybe|might|perhaps|hope|wish|check|was|were)\b"
    r"|not sure|let me know|tell me|please"
)
_CONDITION = re.compile(r"(?<=\d) (?:if|unless)\b.*")
_REFERS_BACK = re.compile(r"\b(?:it|that|there)\b|^cannot move")
_SUBJECT = re.compile(r"(?:slot )?\d+ (?:\w+ )?(?:are|work|cost|have|do)\b")
_OPPOSITES = {"free": "busy", "possible": "busy", "busy": "possible", "impossible": "possible"}

_Phrase = tuple[str, str]
"""The word or mark that joins it to the last, and its text."""


def read_claims(utterance: Utterance) -> list[Claim]:
    reader = _Reader(utterance)
    stated: defaultdict[int, dict[str, Any]] = defaultdict(dict)
    for sentence in _SENTENCE.findall(normalised(utterance.text)):
        for owner, slot, (field, amount) in reader.read(sentence):
            entry = slot if amount is None else (slot, amount)
            if owner < utterance.agents and entry not in stated[owner].setdefault(field, []):
                stated[owner][field].append(entry)
    return [
        Claim(**fields, agent=None if owner == utterance.sender else owner)
        for owner, fields in stated.items()
    ]


class _Reader:
    """Reads phrase by phrase. One that is only numbers joins the list before it, or after."""

    def __init__(self, utterance: Utterance) -> None:
        self._sender, self._slots = utterance.sender, utterance.slots
        self._topic: list[int] = []
        """The slots that `it` would mean."""

    def read(self, sentence: str) -> Iterator[tuple[int, int, Verdict]]:
        parts = [part.strip() for part in ("", *_JOINT.split(sentence))]
        phrases = list(zip(parts[::2], parts[1::2], strict=True))
        owners, doubted = [self._sender], False
        waiting: list[int] = []
        verdict: Verdict | None = None
        for position, (joint, whole) in enumerate(phrases):
            phrase = _CONDITION.sub("", whole)
            slots = slots_in(phrase, self._slots)
            asks = sentence.endswith("?") and _QUESTION.match(phrase)
            doubted = bool(asks or _DOUBT.match(phrase) or (doubted and joint != "but"))
            if doubted or _DOUBT.search(phrase):
                waiting, verdict = [], None
            elif is_bare(phrase):
                verdict = verdict and _carried_over(verdict, phrases, position)
                waiting = [] if verdict else sorted({*waiting, *slots})
            elif verdict := verdict_of(phrase):
                named = owners_in(phrase, self._sender)
                owners = owners if named is None else named
                refers_back = joint == "which" or verdict.amount or _REFERS_BACK.search(phrase)
                slots, waiting = waiting + slots or (self._topic if refers_back else []), []
            else:
                waiting = []
            self._topic = slots or self._topic
            if verdict:
                yield from ((owner, slot, verdict) for owner in owners for slot in slots)


def _carried_over(verdict: Verdict, phrases: Sequence[_Phrase], position: int) -> Verdict | None:
    """What the last verdict says of a phrase that has none of its own."""
    joint, phrase = phrases[position]
    if joint == "except" or re.search(r"\bnot\b", phrase) or phrase.rstrip(".!").endswith("does"):
        agrees = verdict.field in ("busy", "impossible") and "not" in phrase
        opposite = _OPPOSITES.get(verdict.field)
        return Verdict(opposite) if opposite and not agrees else None
    if joint not in _LIST_JOINTS:
        return None
    # The list may instead be the subject of what follows, as in `3 is free, 4 and 5 are busy`.
    for later_joint, later in phrases[position + 1 : position + 50]:
        if later_joint not in _LIST_JOINTS or not is_bare(later):
            return None if later_joint in _LIST_JOINTS and _SUBJECT.match(later) else verdict
    return verdict
