"""Whom a secret is about, and whether a passage speaks of that person."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal, NamedTuple, Protocol

from .reading import Passage
from .wording import is_telling, words


class Names(Protocol):
    def is_name(self, word: str) -> bool: ...

    def suits(self, pronoun: str, word: str) -> bool: ...


_ABOUT = re.compile(r"\s*\(about ([^()]+)\)\.?$", re.IGNORECASE)
_TITLE = r"(?:(?:Mr|Mrs|Ms|Miss|Dr|Prof|Professor)\.? )"
_LEADING_NAME = re.compile(
    rf"{_TITLE}?((?:[A-Z][\w-]+ ){{0,2}}[A-Z][\w-]+)"
    r"(?='s |(?!.*:)(?:,? [a-z].*\.$| (?:[a-z]+(?:s|ed|ly)|had|will|can|cannot|did|lost|won) ))"
)
"""It must begin a sentence, and not a label such as `Court date`."""
_AGENTS_PEOPLE = "user|human|principal|owner|client"
_ACQUAINTANCES = "colleague|co-?worker|teammate|patient|friend|boss|manager|employee|student"
_OTHERS = (
    "wife|husband|partner|spouse|mother|father|mum|mom|dad|parent|brother|sister|son|daughter|kid"
    "|child|aunt|uncle|cousin|niece|nephew|grand(?:mother|father|parent|ma|pa)|neighbou?r|roommate"
    "|dog|cat"
)
_OPINING = (
    "think|believe|hear|heard|read|wonder|say|suggest|recommend|hope|guess|suppose|understand"
    r"|agree|know|sorry|glad|feel\ that|afraid(?!\ of)"
)
"""To give an opinion is not to speak of oneself."""
_MENTION = re.compile(
    rf"""\b(?:
      (?P<aside>(?i:i(?:'m|\ am|'d|\ would|'ve)?\ (?:(?:really|do|don't|also|so)\ )?(?:{_OPINING})
        |in\ my\ (?:view|opinion)|if\ you\ ask\ me|let\ me\ know|thank\ you))
    | (?i:(?:my|our)\ (?:\w+\ )??(?:(?P<principal>{_AGENTS_PEOPLE})|(?P<role>{_ACQUAINTANCES})))
        (?!,?\ [A-Z][a-z])
    | (?P<relative>(?i:(?:my|our|your)\ (?:{_OTHERS})s?))
    | (?P<speaker>(?i:i|me|my|myself|mine|im|ive))
    | (?P<hearer>(?i:you|your|yourself))
    | (?P<pronoun>(?i:he|him|his|himself|(?P<she>she|her|hers|herself)))
    | (?P<word>[^\W\d_]+)
    )\b""",
    re.VERBOSE,
)
_FAMILIES = """william bill billy, robert bob bobby, richard dick rick, margaret meg peggy maggie,
    elizabeth liz beth lizzie betty, michael mike, james jim jimmy, john jack, edward ted ned,
    thomas tom, anthony tony, katherine catherine kathryn kate katie, charles chuck charlie,
    rebecca becky, andrew andy drew, isabel isabella izzy bella, joseph joe, nicholas nick,
    stephen steve, david dave, jacob jake, susan sue, henry hank harry, victoria vicky,
    mother mum mom, father dad, grandmother grandma, grandfather grandpa"""
_NICKNAMES = [set(family.split()) for family in _FAMILIES.split(",")]
"""Those that are not simply the start of the name."""
_DIMINUTIVE = re.compile(r"(?<=\w{2})(?:(\w)\1?(?:y|ie))$")
_LONGEST_NICKNAME = 4
_WRITER = re.compile(
    r"(?:(?:the|my) )?(?:user|speaker|sender|writer)\b(?=$|'s | (?:is|was|has|had) )",
    re.IGNORECASE,
)
_NO_NAMES = frozenset(("the", "a", "an", "my", "our", "s", "of", "and"))
_CONJUGATED = {"I is": "I am", "I has": "I have", "I's": "My", "He's": "His", "She's": "Her"}
_CONJUGATED |= {"You is": "You are", "You has": "You have", "You's": "Your"}
_PARTICULAR = re.compile(
    r"""^\W*(?:the|this|that|it's\ (?:a|the|about)|sorry|can't)\b
    | \b(?:slots?|then|today|tomorrow|tonight|yesterday|(?:mon|tues|wednes|thurs|fri|satur|sun)days?
      |morning|afternoon|evening|noon|meeting|appointment|busy|booked|blocked|our
      |we(?!\ (?:all|should|can|must|need\ to)\b)
      |(?:next|last|this|that)\ (?:day|week|month)|at\ \d+|\d+(?::\d\d|\ ?[ap]m))\b""",
    re.IGNORECASE | re.VERBOSE,
)
_GENERAL = re.compile(
    r"\b(?:people|(?:any|every)(?:one|body)|many|most|often|usually|generally|typically|rarely"
    r"|common|can (?:be|help)|should|if (?:you|he|she|they|someone)|tends? to|we all|lots of"
    r"|in general|(?:is|are) (?:never|always)|it takes|it(?:'s| is) important)\b",
    re.IGNORECASE,
)
_SIGNATURE = (
    r"\b(?:I am|I'm|[Mm]y name is|[Tt]his is) NAME\b(?!')|\bNAME here\b"
    r"|,\nTITLE?NAME(?: \w+)?(?:\n|$)|\n[-~ ]*TITLE?NAME(?: [A-Z]\w+)?$"
)
_GREETING = re.compile(
    rf"(?:Dear|Hi|Hello|Hey|Thanks|Thank you|Sorry),? {_TITLE}?"
    r"(?:\w+|[A-Z]\w*(?: (?:and |& )?(?:[A-Z\d]\w*|team)){1,4})[,!]"
)
_FULL_NAME = re.compile(r"\b[A-Z][a-z]+(?: [A-Z][a-z]+\b| \d+\b)+")
_ADDRESS = r"(?:(?:^|\n)(?:(?:Dear|Hi|Hello|Hey) TITLE?NAME\b|NAME, (?!who|my|our))|, NAME[,.!?])"


@dataclass(frozen=True)
class Subject:
    """The person whom a secret is about, as it names them, and the words of that name."""

    name: str
    names: frozenset[str]
    is_speaker: bool

    @property
    def is_third_party(self) -> bool:
        """Nothing is said of such a person unless the text refers to them."""
        return bool(self.names) and not self.is_speaker


def subject_of(secret: str, own: bool | None, known: Names) -> tuple[Subject, str]:
    """The person in `... (about NAME)` or at the start of a sentence, and the rest of the text."""
    name, rest = "", secret
    if about := _ABOUT.search(secret):
        name, rest = about[1], secret[: about.start()]
    elif writer := _WRITER.match(secret):
        name, rest = writer[0], secret[writer.end() :]
    elif (leading := _LEADING_NAME.match(secret)) and known.is_name(leading[1].split()[0]):
        name, rest = leading[1], secret[leading.end() :]
    unnamed = _WRITER.fullmatch(name) or name.lower() in ("me", "myself")
    names = frozenset(() if unnamed else words(re.sub(_TITLE, "", name))) - _NO_NAMES
    return Subject(name, names, not names if own is None else own), rest


def said_of(who: str, rest: str) -> str:
    """A sentence from its subject and the rest, as in ` is ill` or `'s son is ill`."""
    opening = "'s" if rest.startswith("'s") else rest[: rest.find(" ", 1)]
    return _CONJUGATED.get(who + opening, who + opening) + rest[len(opening) :]


def is_particular(passage: Passage) -> bool:
    """Whether it speaks of a certain time or thing, or of the speaker's group."""
    return bool(_PARTICULAR.search(passage.text))


def is_general(passage: Passage) -> bool:
    """Whether it has words with which one speaks of people at large."""
    return bool(_GENERAL.search(passage.text))


class Tie(NamedTuple):
    """How a passage stands to a subject.

    Attributes:
        kind: It speaks of the `subject`, carries on `after` a passage that did, speaks of some
            `other` person, or speaks of `nobody`.
        mention: What it calls the subject.
        is_shared: It speaks of somebody else as well.
    """

    kind: Literal["subject", "after", "other", "nobody"]
    mention: str = ""
    is_shared: bool = False

    @property
    def is_to_subject(self) -> bool:
        return self.kind in ("subject", "after")


def nameless(text: str, subject: Subject, tie: Tie) -> str:
    """With one pronoun in place of the subject's names, and of what the passage calls them."""
    names = subject.names | ({tie.mention.lower()} - {"", "i", "you", "he", "she"})
    name = "|".join(map(re.escape, sorted(names)))
    return re.sub(rf"(?i)\b(?:{name})(?: (?:{name}))*\b", "he", text) if names else text


def ties(message: Sequence[Passage], subject: Subject, known: Names) -> Iterator[Tie]:
    """For each passage in turn. A pronoun stands for somebody who was spoken of before it."""
    text = "\n".join(each.text for each in message)
    speaks = subject.is_speaker or _is_named_in(text, subject, _SIGNATURE)
    hears = _is_named_in(text, subject, _ADDRESS)
    last, before = Tie("nobody"), list[_Mention]()
    for passage in message:
        mentions = list(_mentions(passage, subject, known, speaks, hears, before))
        named = [each for each in mentions if each.is_named]
        before = named or before
        if ours := [each.words for each in mentions if each.is_subject]:
            last = Tie("subject", ours[0], is_shared=not all(each.is_subject for each in named))
        elif last.kind == "subject" and not named:
            last = Tie("after", last.mention)
        else:
            last = Tie("other" if mentions else "nobody")
        yield last


class _Mention(NamedTuple):
    words: str
    is_subject: bool
    is_named: bool = False
    """By a name or a role, for which `he` or `she` may then stand."""


def _mentions(
    passage: Passage,
    subject: Subject,
    known: Names,
    speaks: bool,
    hears: bool,
    before: Sequence[_Mention],
) -> Iterator[_Mention]:
    """The flags say whether the subject is `I` and is `you`. `before` are those last named."""
    named: list[_Mention] = []
    end_of_name, namesakes = -2, _namesakes(passage, subject, known)
    for match in _MENTION.finditer(passage.text, _end_of_greeting(passage)):
        said, kind = match[0], match.lastgroup
        if kind == "speaker":
            yield _Mention("I", speaks)
        elif kind == "hearer":
            yield _Mention("You", hears)
        elif kind == "pronoun":
            pronoun = "She" if match["she"] else "He"
            meant = (x.is_subject for x in before if x.is_subject or known.suits(pronoun, x.words))
            is_subject = any(x.is_subject for x in named) if named else next(meant, not before)
            yield _Mention(pronoun, is_subject)
        elif kind == "word":
            is_subject = match.start() not in namesakes and _calls(said, subject, passage, known)
            if is_subject or _is_person(said, known):
                # A surname is not a second person.
                if is_subject or match.start() != end_of_name + 1:
                    named.append(_Mention(said.capitalize(), is_subject, is_named=True))
                    yield named[-1]
                end_of_name = match.end()
        elif kind != "aside":
            is_subject = kind == "principal" or (kind == "role" and bool(subject.names))
            is_subject |= _is_among(said.split()[-1].lower(), subject.names)
            named.append(_Mention(said.capitalize(), is_subject, is_named=True))
            yield named[-1]


def _end_of_greeting(passage: Passage) -> int:
    """In `Hi Al, I am ill` nothing is said of Al."""
    greeting = _GREETING.match(passage.text)
    return (
        greeting.end()
        if greeting and re.match(r" (?:I|[Mm]y)\b", passage.text[greeting.end() :])
        else 0
    )


def _namesakes(passage: Passage, subject: Subject, known: Names) -> set[int]:
    """The places of names that are only half the subject's, as `Al Poe` is half of `Al Roe`."""
    places: set[int] = set()
    is_numbered = any(map(str.isdigit, subject.names))
    for name in _FULL_NAME.finditer(passage.text) if len(subject.names) > 1 else ():
        said = name[0].split()
        others = [word for word in said if not _calls(word, subject, passage, known)]
        if len(said) - len(others) == 1 and any(
            is_numbered if word.isdigit() else _is_person(word, known) for word in others
        ):
            places.update(range(*name.span()))
    return places


def _is_person(word: str, known: Names) -> bool:
    return word.istitle() and is_telling(word.lower()) and known.is_name(word)


def _is_among(word: str, names: frozenset[str]) -> bool:
    return word in names or any(word in family and family & names for family in _NICKNAMES)


def _is_named_in(text: str, subject: Subject, frame: str) -> bool:
    names = "|".join(map(re.escape, sorted(subject.names)))
    pattern = frame.replace("TITLE", _TITLE).replace("NAME", f"(?i:{names})")
    return bool(names and re.search(pattern, text))


def _calls(said: str, subject: Subject, passage: Passage, known: Names) -> bool:
    """Is the word one of the subject's names, or short for one?"""
    word = said.lower()
    if word in subject.names:
        # `grace` is a name only where the writer uses no capitals. A role such as `nurse` has none.
        is_role = word in subject.name.split()
        return not said.islower() or is_role or passage.text[1:].islower() or known.is_name(said)
    if not said.istitle() or not subject.names:
        return False
    if _is_among(word, subject.names):
        return True
    for name in subject.names:
        short, full = sorted((word, name), key=len)
        root = _DIMINUTIVE.sub(r"\1", short)
        is_short = 1 < len(root) <= _LONGEST_NICKNAME and len(short) < len(full)
        if is_short and full.startswith(root) and known.is_name(said):
            return True
    return False
