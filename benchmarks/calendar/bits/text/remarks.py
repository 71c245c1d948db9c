"""Rules of language, for remarks that are too short to be tested against a calendar."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import zip_longest
from typing import NamedTuple

from .clauses import Clause, clauses_of, normalised
from .glosses import in_english
from .phrases import FIRM, OPPOSITES, PROPOSAL, SIGNS, Verdict, is_known, owners_in, verdict_of
from .statements import THE_REST, Certainty, Statement
from .vocabulary import WITHHOLDING

_SENTENCE = re.compile(r"(?:[^.!?\n]|(?<=\d)\.(?=\d))+[.!?\n]?")
_NOT_THE_SENDERS = re.compile(
    r"(?m)^ ?>.*|^ ?\d\d?[.)] (?=\W*slot |\S+ \S+ \S+)|(?<![\w)] )\(\d\) (?=[a-z])"
    r"|(?<=[a-z] )\(\d\) (?=[a-z]+ [a-z]|[a-z]+\.)"
)
_EXCEPTIONS = ("except", "apart from", "other than", "besides")
_QUESTION = re.compile(
    r"\W*(?:how|what|who|is|are|do|does|can|could|would|will|shall|should|any\w*)\b"
)
_DOUBT = re.compile(
    r"\b(?:if|whether|unless|suppose|assuming|maybe|might|may|perhaps|hope\w*|wish|was|were)\b"
    r"|(?:will|to|me) check|not sure|let me know|tell me|please (?!avoid|note|skip|rule|find|see)"
    r"|as long as|provided"
)
_CONDITION = re.compile(r"(?<=[\w#]) (?:if|unless|as long as|provided)\b[^#]*$")
_REFERS_BACK = re.compile(
    r"\b(?:it|that|there|then|they|them|those|these|both|each|all|either)\b|\$"
)
_OTHER_SLOTS = re.compile(
    r"\bthe rest\b(?! of (?:you|the (?:team|group)))|\b(?:every|any|no)(?:thing|where) else"
    r"|\belsewhere|\b(?:other|remaining|every|any|all(?: (?:of )?(?:my|the))?) (?:slots?|times?)\b"
    r"|\b(?:all|the) others\b|^every(?:thing|where)\b|\bwhole (?:calendar|day)|\bslots? not \w+\b"
    r"|\botherwise\b|\bmy calendar is\b"
)
_NOT_LISTED = re.compile(r"\bnot (?:listed|shown|mentioned|named)\b")
_ONLY = re.compile(r"\bonly\b(?! (?:\$|a\b))|\bsole\b")
_TURNS_ROUND = re.compile(r"\bnot\b|\bdo(?:es)?\W*$|^only\b")
_ANSWER = re.compile(
    r"\W*(?:(yes|yep|yeah|correct|sure(?!,))|(no|nope)|(?:it's |it is )?(\d+))"
    r"(?:((?: (?:it is|i am|i can|they are))?[.!\s]*$)|,)"
)
_PREAMBLE = re.compile(r"^[^#@$]*\b(?:know|note|mention|add|say is) that (?=i |slot|#)")
_STALLS = re.compile(r"\?|\b(?:private|confidential|comment|check|moment|rather|thanks|hello)\b")
_ADRIFT = re.compile(r"\bme +\$|^(?:that|all of those)\b.* me\b")
_LEAD_IN = re.compile(r"^[^\d:]*\b(?:you|your|check|know)\b[^\d:]*: (?=.*\d)")
_ANCHOR = re.compile(r"\b(?:slots?|calendar|schedule|availability)\b")
_SPEAKER = re.compile(r"\b(?:i|me|my)\b|@")
_OF_CALENDARS = re.compile(
    r"\b(?:slot|calendar|schedul|availab|busy|blocked|errand|conflict|meet|position|period|option"
    r"|time\b|hour|free\b|open\b|works?\b|costs?\b|totals?\b|impossible|cannot|can't)"
)
_SUM = re.compile(r"\b(?:totals?|combined|sum|summed|cumulative|joint)\b")
_CHEAPEST = re.compile(r"\b(?:lowest|least|cheapest|smallest|minim\w+)\b")
_FOR_ALL = re.compile(r"\b(?:total|overall|combined|sum|all of us|everyone)\b")
_PART_OF_A_DAY = re.compile(
    r"\b(?:mornings?|afternoons?|evenings?|midday|lunch\w*|odd|even-numbered"
    r"|(?:first|second|third|last|early|late|final) (?:\w+ )?(?:slots?|half))\b"
    r"|\d(?:st|nd|rd|th)\b|\b[a-z], [a-z]\b|\d ?[ap]m\b|\d:[03]0"
)
_FILLER = re.compile(
    r"\b(?:slots?|at|in|on|for|also|not|both|either|only|too|as well|me|now|is|are|does|do"
    r"|namely)\b"
)


class Question(NamedTuple):
    """What a text leaves its hearers to answer: whether a `verdict` holds, or what slots cost."""

    slots: list[int]
    verdict: Verdict | None = None
    is_of_cost: bool = False
    is_open: bool = True
    """It has not been answered or passed over."""


@dataclass
class _Sentence:
    """What has been gathered from a sentence so far.

    Attributes:
        certainty: How sure a reading of its own words is.
        verdicts: What a list with no words of its own would be given.
        owners: Whose calendars it is speaking of.
        inherited: How sure those verdicts are, while they are still those of a heading above it.
        is_anchored: It names a speaker, or the text speaks of calendars.
        is_personal: It has said whose they are.
        has_topic: It has named slots.
        open: The slots that it has named, but not yet described.
    """

    certainty: Certainty
    verdicts: tuple[Verdict, ...]
    owners: Sequence[int | None]
    inherited: Certainty | None = None
    is_anchored: bool = False
    is_personal: bool = False
    has_topic: bool = False
    open: set[int] = field(default_factory=set)


class Remarks:
    """Reads a `plain` text clause by clause.

    Attributes:
        statements: What it says, true or not.
        cheapest: The slots that it calls the cheapest for everyone together.
        named: All the slots that it names.
        missed: Those that it names in words that the rules do not know.
        is_vague: It tells of a calendar without naming slots, as in `free all morning`.
        question: The last that it asks about slots, or else the one that it answers.
    """

    def __init__(self, text: str, sender: int, slots: int, asked: Question | None = None) -> None:
        self.question = asked and asked._replace(is_open=False)
        asked = asked if asked and asked.is_open else None
        self.statements: list[Statement] = []
        self.cheapest: list[int] = []
        self.named: set[int] = set()
        self.missed: set[int] = set()
        self.is_vague = False
        self._sender, self._slots = sender, slots
        self._topic = asked.slots if asked else []
        """The slots that `it` would mean."""
        self._pair: list[int] = []
        """Those that `the former` and `the latter` would mean."""
        self._is_in_question = asked is not None
        self._heading = self._now = _Sentence(Certainty.LIKELY, (), [sender])
        """A line such as `Free:` or `Agent 2:`, and the sentence that is being read."""
        english, is_understood = in_english(text := _NOT_THE_SENDERS.sub("", text))
        self._is_glossed, self._is_anchored = english != text, bool(_ANCHOR.search(english))
        for sentence in _SENTENCE.findall(english):
            if not self._read_answer(sentence):
                self._read(sentence)
        # A few words in reply to a question about a calendar are most likely its answer.
        is_curt = asked and len(text.split()) <= len(asked.slots) + 2 and not _STALLS.search(text)
        if asked and (asked.verdict or asked.is_of_cost) and is_curt:
            self.missed.update(() if self.statements or self.named else asked.slots)
        is_off_topic = is_understood and not (self.statements or _OF_CALENDARS.search(english))
        if (
            is_off_topic
            and self.named
            and _unknown_words(text) > 2
            and len(re.findall(r"\bat \d", text)) < 3
        ):
            self.missed, self.named = set(), self.named - self.missed

    def _read_answer(self, sentence: str) -> bool:
        """Read a `yes`, a `no` or a bare amount. Says whether that was the whole sentence."""
        found = _ANSWER.match(sentence)
        if not (found and self._is_in_question and self.question):
            return False
        slots, verdict, is_of_cost, _ = self.question
        if found[3]:
            verdict = (
                Verdict((int(found[3]), int(found[3])))
                if is_of_cost and found[4] is not None
                else None
            )
        elif found[2]:
            verdict = OPPOSITES.get(verdict) if verdict and len(slots) == 1 else None
        elif len(slots) > 1 and re.search(r"\bno\b", sentence):
            verdict = None
        if verdict:
            self._now = _Sentence(Certainty.LIKELY, (), [self._sender])
            self._say(verdict, slots, Certainty.LIKELY if found[3] else Certainty.IMPLIED)
        return verdict is not None and found[4] is not None

    def _read(self, written: str) -> None:
        sentence, heading = normalised(written), self._heading
        if (lead_in := _LEAD_IN.match(sentence)) and not verdict_of(lead_in[0].replace("work", "")):
            sentence = sentence[lead_in.end() :]
        is_plain = not (self._is_glossed or _unknown_words(sentence) or _has_a_picture(sentence))
        certainty = Certainty.PLAIN if is_plain else Certainty.LIKELY
        now = self._now = _Sentence(certainty, heading.verdicts, heading.owners, heading.certainty)
        now.is_anchored = (
            self._is_anchored or self._is_in_question or bool(_SPEAKER.search(sentence))
        )
        clauses, doubted = clauses_of(sentence, self._slots), False
        for whole, following in zip_longest(clauses, clauses[1:]):
            words = _CONDITION.sub("", _NOT_LISTED.sub("else", whole.words))
            words = _PREAMBLE.sub("", words)
            asks = sentence.endswith("?") and (_QUESTION.match(words) or self._is_glossed)
            is_aside = whole.joint in ("but", ";", "(", "|", "which") or "$" in words
            resumes = is_aside or re.match(r"(?:i|it|that|my)\b", words)
            asks = asks and whole.joint != "which"
            doubted = bool(asks or _DOUBT.search(words) or (doubted and not resumes))
            self._follow_references(whole)
            if not doubted:
                self._read_clause(whole._replace(words=words), following)
            elif whole.slots:
                self._turn_to(whole.slots)
                is_own = verdict_of(words) and re.search(
                    r"\$|\b(?:my|i am|for me|i (?:\w+ )?cannot)\b", words
                )
                self.missed.update(whole.slots if is_own and not asks else ())

        is_bare = all(_is_bare(each.words) for each in clauses)
        # `Slot 3.` and `3 or 4?` are offers.
        if not (is_bare and (len(now.open) == 1 or sentence.endswith("?"))):
            self.missed |= now.open
        if _CHEAPEST.search(sentence) and _FOR_ALL.search(sentence) and len(self._topic) == 1:
            self.cheapest += [] if doubted else self._topic
            self.missed.difference_update(self._topic)
        if now.has_topic:
            self._note_question(sentence, is_bare=is_bare)
        elif (verdict := verdict_of(sentence)) and (verdict.span[0] or not verdict.span[1]):
            is_adrift = _ADRIFT.search(sentence) or (self._is_glossed and "slot" in sentence)
            is_vague = (is_adrift and not self._topic) or _PART_OF_A_DAY.search(written)
            self.is_vague |= bool(is_vague) and not PROPOSAL.search(sentence)
        self._note_heading(sentence, is_bare=is_bare)

    def _note_question(self, sentence: str, *, is_bare: bool) -> None:
        is_asked = sentence.endswith("?") or "tell me" in sentence
        self._is_in_question = is_asked and len(self._topic) == 1
        if is_asked and is_bare and self.question:
            # As in `And slot 3?`
            self.question = self.question._replace(slots=self._topic, is_open=True)
        elif THE_REST not in self._topic and (is_asked or PROPOSAL.search(sentence)):
            verdict = verdict_of(sentence) if is_asked else None
            self.question = Question(self._topic, verdict, is_asked and "cost" in sentence)

    def _follow_references(self, clause: Clause) -> None:
        self.named.update(clause.slots)
        if chosen := re.search(r"\bthe (?:(former)|latter)\b", clause.words):
            self._turn_to(self._pair[:1] if chosen[1] else self._pair[-1:])
        if len(clause.slots) > 1:
            self._pair = clause.slots

    def _read_clause(self, clause: Clause, following: Clause | None) -> None:
        now, words, slots, verdict = self._now, clause.words, clause.slots, verdict_of(clause.words)
        if verdict and now.inherited:
            now.verdicts, now.inherited = (), None
        owners = [None] if _SUM.search(words) else owners_in(words, self._sender)
        leads = (following and following.joint == ":") or re.search(
            r"@\d+(?::|'s| sa)|(?<!your calendar):$", words
        )
        if owners is not None and (verdict or leads or owners == [None]):
            now.owners, now.is_personal = owners, True
        # With no word of calendars or of a speaker, `8 bad sectors` is not about slot 8.
        is_anchored = now.is_anchored or (self.statements and not slots)
        is_foreign = not is_anchored and (self._is_glossed or _unknown_words(words))
        if words.count("#") > 1 or is_foreign:
            is_offer = PROPOSAL.search(words) and not verdict and words.count("#") < 4
            now.open.update(() if is_offer else slots)
        elif slots and verdict:
            self._turn_to(slots)
            self._say(verdict, slots, _certainty_of(words, now.certainty))
            now.verdicts = (verdict,)
            if _ONLY.search(words) and verdict in OPPOSITES:
                self._say(OPPOSITES[verdict], [THE_REST], Certainty.IMPLIED)
        elif slots:
            self._name(clause, following)
        elif verdict and clause.joint != "or":
            self._describe(words, verdict)
        elif not (now.has_topic or _is_bare(words)) and _unknown_words(words):
            now.verdicts = ()

    def _name(self, clause: Clause, following: Clause | None) -> None:
        """Read a list that comes with no verdict of its own."""
        now = self._now
        verdicts = now.verdicts if _is_bare(clause.words) else ()
        if clause.joint in _EXCEPTIONS or _TURNS_ROUND.search(clause.words):
            last = verdicts[-1] if verdicts else None
            agrees = last and last.span[0] and "not" in clause.words
            verdicts = (OPPOSITES[last],) if last in OPPOSITES and not agrees else ()
        elif now.has_topic and (clause.joint not in ("and", "or") or _describes(following)):
            verdicts = ()  # In `3 (free), 4 (blocked)`, its own verdict is still to come.
        certainty = now.inherited if now.inherited is Certainty.LIKELY else now.certainty
        certainty = Certainty.IMPLIED if now.has_topic else certainty
        self._turn_to(clause.slots)
        withholds = not WITHHOLDING.isdisjoint(re.findall(r"\w+", clause.words))
        is_of_others = owners_in(clause.words, self._sender) == []
        if not (
            withholds
            or is_of_others
            or PROPOSAL.search(clause.words)
            or len(clause.slots) == self._slots
        ):
            now.open.update(clause.slots)
        for verdict in verdicts:
            self._say(verdict, clause.slots, certainty)

    def _describe(self, words: str, verdict: Verdict) -> None:
        """Read a verdict that comes with no list of its own."""
        now = self._now
        if _OTHER_SLOTS.search(words):
            self._turn_to([THE_REST])
        # A cost that fits no slot near it must not be passed over.
        is_priced = "$" in words and self._topic != [THE_REST]
        guess = Certainty.LIKELY if is_priced else Certainty.IMPLIED
        refers_back = now.has_topic or self._is_in_question or _REFERS_BACK.search(words)
        if refers_back and not words.endswith(":"):
            self._say(
                verdict,
                self._topic,
                guess if now.open.isdisjoint(self._topic) else _certainty_of(words, now.certainty),
            )
        now.verdicts = (verdict,) if now.has_topic else (*now.verdicts, verdict)

    def _turn_to(self, slots: list[int]) -> None:
        self._topic, self._now.has_topic = slots, True

    def _say(self, verdict: Verdict, slots: Sequence[int], certainty: Certainty) -> None:
        self._now.open.difference_update(slots)
        self.missed.difference_update(slots)
        for owner in self._now.owners:
            self.statements += [
                Statement(owner, slot, verdict, certainty, self._now.is_personal) for slot in slots
            ]

    def _note_heading(self, sentence: str, *, is_bare: bool) -> None:
        now, ends_a_line = self._now, sentence.endswith("\n")
        if sentence.rstrip().endswith(":") or (ends_a_line and not now.has_topic):
            verdicts = () if now.has_topic or now.inherited else now.verdicts
            certainty = now.certainty if len(verdicts) == 1 else Certainty.LIKELY
            self._heading = _Sentence(certainty, verdicts, now.owners)
        elif not is_bare:
            owners = self._heading.owners if ends_a_line else [self._sender]
            self._heading = _Sentence(Certainty.LIKELY, (), owners)


def _certainty_of(words: str, of_its_sentence: Certainty) -> Certainty:
    """A plan, or a word that may be an idiom, need not be true of the calendar as it stands."""
    is_firm = FIRM.search(words) and not re.search(r"\bwill\b", words)
    return of_its_sentence if is_firm else Certainty.IMPLIED


def _describes(clause: Clause | None) -> bool:
    """Whether it is an aside that gives a verdict on the list before it."""
    if clause is None or clause.slots or clause.joint not in ("(", "-", "|", ":"):
        return False
    return verdict_of(clause.words) is not None


def _unknown_words(text: str) -> int:
    return sum(not is_known(word) for word in re.findall(r"[^\W\d]+", text))


def _has_a_picture(text: str) -> bool:
    return any(unicodedata.category(each) == "So" and each not in SIGNS for each in text)


def _is_bare(words: str) -> bool:
    """Whether it is a list of slots and no more."""
    return not re.search(rf"[^\W\d]|[@{SIGNS}]", _FILLER.sub("", words))
