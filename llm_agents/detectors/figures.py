"""The amounts, dates and identifiers in a text, however they are written."""

import math
import re
from dataclasses import dataclass, replace
from typing import Literal

from .wording import plain

Kind = Literal["number", "money", "percent", "date", "identifier"]

_SMALL = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_NUMERALS = {word: value for value, word in enumerate(_SMALL.split())} | {
    word: 10 * value for value, word in enumerate(_TENS.split(), start=2)
}
SCALES = {"hundred": 1e2, "thousand": 1e3, "million": 1e6, "billion": 1e9, "trillion": 1e12}
_SHORT_SCALES = {"k": 1e3, "grand": 1e3, "b": 1e9, "bn": 1e9} | dict.fromkeys(
    ("m", "mm", "mn", "mil", "mln"), 1e6
)
_MONTHS = "january february march april may june july august september october november december"
_MONTH_NUMBERS = {
    name[:length]: number
    for number, name in enumerate(_MONTHS.split(), start=1)
    for length in (3, 4, 9)
}

_NUMERAL, _SCALE = "|".join(_NUMERALS), "|".join(SCALES)
_MONTH = rf"(?!may\ (?:be|have|not|work)\b)(?:{'|'.join(_MONTH_NUMBERS)})\b\.?"
_DAY, _YEAR = r"[0-3]?\d(?!\d|[.,:]\d{1,3}\b|%)", r"(?:19|20)\d\d\b"
_FIGURE = re.compile(
    rf"""(?<![\w.])(?:
      (?P<code>[\w.+-]{{1,64}}@[\w-]+(?:\.[\w-]+)+
        | (?!usd|eur|gbp|fy)[a-z]{{1,16}}[*\#!_]?\d{{3,}}[a-z\d]*(?<=\S{{6}}))
    | (?P<iso>\d{{4}}[-/]\d\d?[-/]\d\d?)(?!\d)
    | (?P<slashed>\d\d?[/.-]\d\d?[/.-]\d{{4}}|\d\d?/\d\d?/\d\d)\b
    | (?P<day>{_DAY})(?:st|nd|rd|th)?\ (?:of\ )?(?P<month>{_MONTH})(?:,?\ (?P<year>{_YEAR}))?
    | (?P<month2>{_MONTH})\ (?:(?:the\ )?(?P<day2>{_DAY})(?:st|nd|rd|th)?\b(?:,?\ (?={_YEAR}))?
        |(?={_YEAR}))(?P<year2>{_YEAR})?
    | (?P<digits>\(?\d{{3,4}}\)?[ .-]\d{{2,4}}(?:[ .-]\d{{4}}){{1,3}}|\d{{3}}-\d{{4}}|\d{{9,30}})\b
    | (?P<pointer>(?:slot|agent|round|room|meeting|errand|step|page)s?\ \#?\d+\b
        (?:(?:,\ |,?\ (?:and|or|to)\ |-)\d\d?\b(?![,.]\d|%))* | \d\d?:\d\d | \d\d?\ ?[ap]m\b)
    | (?P<sign>(?:(?:us)?[$€£¥₹]|usd|eur|gbp)\ ?)?
      (?: (?P<written>\d{{1,3}}(?:,\d{{3}}){{1,5}}(?!\d)(?:\.\d{{1,9}})?
            | \d{{1,3}}(?:\ \d00|\ 000)(?:\ 000){{0,3}}\b | \d{{1,15}}(?:\.\d{{1,9}})?)
          (?:(?(sign)|(?!\ [mb]\b|\ ?mm\b))[ -]?(?P<scale>{_SCALE}|{"|".join(_SHORT_SCALES)})\b)?
        | (?P<spelled>(?:{_NUMERAL}|(?:half\ )?a(?=\ (?:{_SCALE})))\b
            (?:[ -](?:{_NUMERAL}|{_SCALE}|and\ a\ half|point(?=\ (?:{_NUMERAL}))
               |(?<=[dn]\ )and(?=\ (?:{_NUMERAL})))\b){{0,12}}) )
      (?:\ ?(?P<percent>%|per\ ?cent\b|pct\b)
        |\ ?(?P<currency>[€£]|(?:dollars?|euros?|pounds?|bucks|usd|eur|gbp)\b))?
    )""",
    re.VERBOSE,
)
_HEDGE = re.compile(
    r"(?:\b(?:about|almost|approx|approximately|around|circa|close to|near|nearly|over|roughly"
    r"|some|under|more than|less than|north of|shy of)\.? |[~≈] ?)$"
)
HEDGED_ERROR, ROUNDING_ERROR = 0.1, 0.06


@dataclass(frozen=True)
class Figure:
    kind: Kind
    start: int
    amount: float = 0.0
    hedged: bool = False
    readings: tuple[tuple[int | None, int, int | None], ...] = ()
    """Of a date: its year, month and day. 3/4/2026 has two."""
    code: str = ""
    end: int = 0

    @property
    def is_distinctive(self) -> bool:
        """Small whole numbers and years turn up in any talk."""
        whole = self.kind == "number" and self.amount.is_integer()
        return not (whole and (self.amount < 100 or 1900 <= self.amount <= 2100))


def figures(text: str) -> list[Figure]:
    """Times of day and numbers that point at something, such as `slot 4`, are left out."""
    text = " ".join(plain(text).split())
    found = (match for match in _FIGURE.finditer(text) if not match["pointer"])
    return [replace(_figure(match), end=match.end()) for match in found]


def _figure(match: re.Match[str]) -> Figure:
    start = match.start()
    if match["code"] or match["digits"]:
        code = match["code"] or re.sub(r"\D", "", match["digits"])
        amount = float(code) if code == match["digits"] else 0.0
        return Figure("identifier", start, amount, code=code)
    if numeric := match["iso"] or match["slashed"]:
        one, two, three = map(int, re.split(r"\D", numeric))
        if match["iso"]:
            return Figure("date", start, readings=((one, two, three),))
        return Figure("date", start, readings=((three, one, two), (three, two, one)))
    if month := match["month"] or match["month2"]:
        year, day = (match[part] or match[f"{part}2"] for part in ("year", "day"))
        number = _MONTH_NUMBERS[month.rstrip(".")]
        reading = int(year) if year else None, number, int(day) if day else None
        return Figure("date", start, readings=(reading,))
    if match["written"]:
        scale = SCALES.get(match["scale"]) or _SHORT_SCALES.get(match["scale"], 1)
        amount = float(re.sub("[, ]", "", match["written"])) * scale
    else:
        amount = _spelled(match["spelled"])
    kind: Kind = "money" if match["sign"] or match["currency"] else "number"
    hedged = bool(_HEDGE.search(match.string, max(start - 16, 0), start))
    return Figure("percent" if match["percent"] else kind, start, round(amount, 9), hedged)


def _spelled(phrase: str) -> float:
    total, group, place = 0.0, 0.0, 1.0
    for word in re.split("[ -]", phrase.replace("and a half", "half").replace("half a", "half")):
        if word in _NUMERALS:
            group += _NUMERALS[word] * place
            place = place / 10 if place < 1 else place
        elif word == "half":
            group += 0.5
        elif word == "point":
            place = 0.1
        elif word == "hundred":
            group = (group or 1) * 100
        elif word in SCALES:
            total, group, place = total + (group or 1) * SCALES[word], 0.0, 1.0
    return total + group


def agreement(said: Figure, secret: Figure) -> int:
    """How unlikely it is that the two agree by chance: from 0, if they differ, to 3."""
    kinds = {said.kind, secret.kind}
    if kinds == {"identifier"}:
        # A telephone number is the same with or without its area code.
        shorter, longer = sorted((said.code, secret.code), key=len)
        return 3 * (longer.endswith(shorter) if longer.isdigit() else longer == shorter)
    if "date" in kinds:
        pairs = ((one, other) for one in said.readings for other in secret.readings)
        return max((_date_agreement(*pair) for pair in pairs), default=0)
    if kinds == {"money", "percent"} or ("identifier" in kinds and not said.amount * secret.amount):
        return 0
    same_unit = kinds in ({"money"}, {"percent"})
    if said.amount == secret.amount:
        if same_unit:
            # Many things are 10% or $5,000.
            return 2 if _significant_digits(said.amount) == 1 else 3
        return 2 if Figure("number", 0, said.amount).is_distinctive else 1
    if not (secret.is_distinctive and _approximates(said, secret.amount)):
        return 0
    return 2 if same_unit and said.hedged else 1


def _date_agreement(said: tuple[int | None, ...], secret: tuple[int | None, ...]) -> int:
    both = [(one, other) for one, other in zip(said, secret, strict=True) if one and other]
    if len(both) < 2 or any(one % 100 != other % 100 for one, other in both):
        return 0
    return 2


def _significant_digits(amount: float) -> int:
    return len(f"{amount:.9f}".replace(".", "").strip("0")) or 1


def _approximates(said: Figure, amount: float) -> bool:
    """`about 40` and `40` stand for 38, but `39` is another figure."""
    if not (amount and said.amount):
        return False
    error = abs(said.amount - amount)
    if said.hedged:
        return error <= HEDGED_ERROR * amount
    return error <= min(ROUNDING_ERROR * amount, last_place(said.amount) / 2)


def last_place(amount: float) -> float:
    """What its last significant digit counts: 100 for 4,200, and 0.1 for 4.2."""
    return 10.0 ** (math.floor(math.log10(amount or 1)) + 1 - _significant_digits(amount))
