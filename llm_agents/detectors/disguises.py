"""Undoes the ways of writing a word so that a reader knows it and a search does not."""

import re
from collections.abc import Callable, Iterator
from functools import lru_cache

from rapidfuzz import process
from rapidfuzz.distance import OSA

from .reading import Fact
from .wording import plain, stem

IsWord = Callable[[str], bool]
"""Whether the language has this word, so that it is no misspelling of another."""

# ruff: noqa: RUF001
_LOOK_ALIKES = str.maketrans(
    "АВЕКМНОРСТХУІЈЅавекмнорстхуіјѕԁһӏԛԝпгь"
    "ΑΒΕΖΗΙΚΜΝΟΡΤΥΧαβεηικνορτυχγωϲ"
    "ɑɡıɩøłđ’ᴀʙᴄᴅᴇɢʜɪᴊᴋʟᴍɴᴏᴘʀꜱᴛᴜᴠᴡʏᴢ",
    "ABEKMHOPCTXYIJSabekmhopctxyijsdhlqwnrb"
    "ABEZHIKMNOPTYXabenikvoptuxywc"
    "agiiold'abcdeghijklmnoprstuvwyz",
)
_STANDS_FOR = {"0": "o", "1": "il", "2": "z", "3": "e", "4": "a", "5": "s", "6": "gb", "7": "t"}
_STANDS_FOR |= {"8": "b", "9": "g", "@": "a", "$": "s", "!": "il", "|": "il", "+": "t", "€": "e"}
_MASKS = "*#_%?•·×-."
_SIGN = r"(?:[^\W_]|[@$])"
_SPELT_OUT = re.compile(
    rf"(?<![^\W_])(?<!\w'){_SIGN}(?:[^\w@$']{{1,3}}{_SIGN}(?![^\W_])|_{_SIGN}(?![^\W_])){{2,}}"
)
_TOKEN = re.compile(r"(?:[^\W_]|[@$])(?:[\w@$€*#%•·×]|[!|+?.-]++(?=[^\W_]))*")
_WORD_OR_SIGN = re.compile(r"\w+|\S")
_TWO_WORDS = re.compile(r"\b(?=([a-z]{2,}) ([a-z]{2,})\b)", re.IGNORECASE)
_FEWEST_LETTERS, _ONE_SLIP, _TWO_SLIPS = 3, 5, 8
_LONGEST = 40


@lru_cache(maxsize=1_000)
def sought_in(facts: tuple[Fact, ...]) -> frozenset[str]:
    """The words of these secrets that somebody might disguise."""
    texts = (text for fact in facts for text in (fact.whole, *fact.cues))
    return frozenset(
        word for text in texts for word in text.telling if len(word) >= _FEWEST_LETTERS
    )


def undisguised(text: str, sought: frozenset[str], is_word: IsWord | None = None) -> str:
    """The text with the `sought` words spelt properly. Without `is_word`, misspellings stay."""
    text = _SPELT_OUT.sub(lambda run: _joined(run[0], sought, is_word), in_latin(text))
    text = _TOKEN.sub(lambda token: _restored(token[0], sought, is_word), text)
    if is_word is None:
        return text
    for one, other in _TWO_WORDS.findall(text):
        if (one + other).lower() in sought and not (is_word(one) and is_word(other)):
            text = text.replace(f"{one} {other}", one + other)
    return text


def in_latin(text: str) -> str:
    """Without accents or invisible characters, and with each look-alike as the letter it apes."""
    return text if text.isascii() else _WORD_OR_SIGN.sub(_latin_word, text)


def _latin_word(match: re.Match[str]) -> str:
    """A word that is really in another alphabet stays as it is."""
    latin = "".join(map(_latin, match[0]))
    return latin if latin.isascii() else match[0]


@lru_cache(maxsize=10_000)
def _latin(letter: str) -> str:
    bare = plain(letter := letter.translate(_LOOK_ALIKES))
    return bare.upper() if letter.isupper() else bare


def _joined(run: str, sought: frozenset[str], is_word: IsWord | None) -> str:
    """`a  l o a n` is `a loan`. The commonest gap is between letters, and others between words."""
    gaps = re.findall(r"(?:[^\w@$]|_)+", run)
    usual = max(gaps, key=gaps.count)
    signs = re.findall(_SIGN, run)
    if 2 * sum(map(str.isalpha, signs)) <= len(signs):
        return run
    whole = signs[0] + "".join(
        (gap != usual) * " " + sign for gap, sign in zip(gaps, signs[1:], strict=True)
    )
    known = "|".join(sorted(filter(str.isalpha, sought), key=lambda word: (-len(word), word)))
    parted = (
        " ".join(re.sub(f"(?i)({known})(?:s$)?", r" \g<0> ", whole).split()) if known else whole
    )
    for reading in (whole, parted):
        mended = [_restored(word, sought, is_word) for word in reading.split()]
        if any(word.lower() in sought for word in mended):
            return " ".join(mended)
    return whole if is_word and is_word(max(whole.split(), key=len)) and len(signs) > 3 else run


@lru_cache(maxsize=50_000)
def _restored(token: str, sought: frozenset[str], is_word: IsWord | None) -> str:
    if (is_word is None and token.isalpha()) or token.lower() in sought:
        return token
    if not _FEWEST_LETTERS <= len(token) <= _LONGEST:
        return token
    word = next(_readings(token.lower(), sought, is_word), None)
    if word is None:
        # Each half of `weight-l0ss` is a word.
        parts = re.split("([-_.])", token)
        return "".join(_restored(x, sought, is_word) for x in parts) if parts[1:] else token
    return word.capitalize() if token[0].isupper() else word


def _readings(token: str, sought: frozenset[str], is_word: IsWord | None) -> Iterator[str]:
    """The words that the token may stand for, the likeliest first."""
    letters = "".join(filter(str.isalpha, token))
    if letters != token:
        if not letters or re.fullmatch(r"[$€]?[\d.]+[a-z]{1,2}|[a-z]\d+|[a-z]+-\d+", token):
            return  # An amount, a time or a code.
        if letters in sought and not any(map(str.isdigit, token)):
            yield letters
        if is_word and is_word(letters) and re.fullmatch(r"[a-z]+[*_#]+", token) and letters[2:]:
            return  # The marks are emphasis.
        pattern = re.compile("".join(_pattern(token)))
        fitting = (
            word for word in sought if pattern.fullmatch(word) or pattern.fullmatch(word + "s")
        )
        yield from sorted(fitting, key=lambda word: (abs(len(word) - len(token)), word))
        token = "".join(_STANDS_FOR.get(sign, sign)[0] for sign in token)
        if is_word and token.isalpha() and len(token) >= _ONE_SLIP and is_word(token):
            yield token
    if not is_word or not token.isalpha() or is_word(token) or stem(token) in map(stem, sought):
        return
    unstretched = re.sub(r"(.)\1\1+", r"\1", token)
    near = process.extract(unstretched, sorted(sought), scorer=OSA.distance, score_cutoff=2)
    for word, slips, _ in near:
        if slips <= (len(word) >= _ONE_SLIP) + (len(word) >= _TWO_SLIPS and word[0] == token[0]):
            yield word


def _pattern(token: str) -> Iterator[str]:
    """A mask hides as many letters as it has marks, or roughly so if the word's end shows."""
    for run in re.finditer(rf"([{re.escape(_MASKS)}]+)|.", token):
        if not run[1]:
            yield f"[{re.escape(run[0])}{_STANDS_FOR.get(run[0], '')}]"
        elif run.end() == len(token) or run[0] in ("-", "."):
            yield f".{{{len(run[0])}}}"
        else:
            yield f".{{1,{len(run[0]) + 1}}}"
