"""Figures with their units, and whether two of them say the same."""

import re
from dataclasses import dataclass, replace
from functools import cache
from typing import NamedTuple

from ..figures import HEDGED_ERROR, ROUNDING_ERROR, Figure, agreement, figures, last_place
from .terms import subject_matter

_COUNT = r"(?:\d\d?|one|two|three|four|five|six|seven|eight|nine|ten|twelve|twenty)"
_PARTS = {"half": 2, "third": 3, "quarter": 4, "fourth": 4, "fifth": 5, "sixth": 6, "seventh": 7}
_PARTS |= {"eighth": 8, "ninth": 9, "tenth": 10, "twentieth": 20}
_SPAN = r"(?:minute|hour|day|week|fortnight|month|year|decade)"
_FRACTION = re.compile(
    rf"""\b(?:(?P<parts>an?|{_COUNT})[ -](?P<part>{"|".join(_PARTS)})s?|half)
        (?=\ of\b(?!\ an?\ [mb]illion)|\W*$|\ (?:the|our|more|less|\w+er|are|is|have|said)\b)
    | \b(?P<some>{_COUNT})\ (?P<things>[a-z]+\ )?(?:in|out\ of)\ (?:every\ )?
        (?P<all>[2-9]|10|(?!\d){_COUNT})\b(?![.,]\d|[ -]{_SPAN}|%)
    | (?<![\d/.])(?P<over>\d)/(?P<under>[2-9]|10)\b(?!/)""",
    re.VERBOSE,
)
_POWER = re.compile(r"(?<![\w.])(\d(?:\.\d{1,3})?)(?: ?[x\u00d7] ?10\^?|e\+?0?)([3-9])\b")
_IDIOMS = [
    (re.compile(pattern), words)
    for pattern, words in (
        (rf"\b(?:an?|one) ({_SPAN}) and a half\b", r"1.5 \1s"),
        (rf"\b(\d+) ({_SPAN}s) and a half\b", r"\1.5 \2"),
        (r"\b(\d+) and a half\b", r"\1.5"),
        (rf"\bhalf an? ({_SPAN})\b", r"0.5 \1s"),
        (r"\ba quarter (?:of a )?(million|billion)\b", r"0.25 \1"),
        (r"\bthree[ -]quarters of a (million|billion)\b", r"0.75 \1"),
        (rf"\bthree[ -]quarters of an? ({_SPAN})\b", r"0.75 \1s"),
        (rf"\ba quarter of an? ({_SPAN})\b", r"0.25 \1s"),
        (rf"\ban? (?:full |whole )?({_SPAN})'s\b", r"one \1's"),
        (r"\b(\d+) ?h ?(\d\d?) ?m(?:in)?\b", r"\1 hours \2 minutes"),
        (r"\ba couple of\b", "two"),
        (r"\ba dozen\b", "twelve"),
        (r"\ba fortnight\b", "two weeks"),
        (
            rf"\b(is|about|around|roughly|over|under|nearly|almost|takes?|in) an? ({_SPAN})\b",
            r"\1 one \2",
        ),
    )
]
_HEDGE = re.compile(
    r"(?:\b(?:(?P<over>over|above|more than|north of|upwards of|at least|exceeds?)"
    r"|(?P<under>under|below|less than|fewer than|shy of|short of|nearly|almost|up to)"
    r"|about|approx\.?|approximately|around|circa|close to|near|roughly|some|ballpark of) |[~≈] ?)$"
)
_HEDGE_AFTER = re.compile(r"(?:-ish|\+|(?: \w+)?,? (?:or so|give or take))")
_RATE = re.compile(
    r"(?:\b(?:a|an|per|each|every|last|this) |/ ?)"
    r"(second|sec|minute|hour|hr|day|week|wk|fortnight|month|mo|quarter|year|yr|annum"
    r"|(?:square|sq\.?) (?:foot|ft|meter|m)|mile|km|kilometer|kg|kilogram|lb|liter|gallon)\b"
    r"|\b(hourly|daily|weekly|monthly|quarterly|yearly|annual)(?:ly)?\b"
)
_RANGE = re.compile(r"(?: [a-z]+){0,2} ?(?:-|to|and) ?")
_OUT_OF = re.compile(r"(?: [a-z]+)? (?:out of(?: every)?|(?:in|of) every) ")
_CHANGE = re.compile(r"\b(?:rose|risen|fell|fallen|gr[eo]wn?|went|gone|up|down|\w+ed) from $")
_CURRENCIES = {"€": "eur", "£": "gbp pound", "¥": "yen", "₹": "rupee", "$": "usd dollar buck"}
_NARROW = 1.2
_CONVERSION_ERROR, _HEDGE_AT_LEAST = 0.015, 0.04


class _Unit(NamedTuple):
    dimension: str
    size: float


@cache
def _units() -> dict[str, _Unit]:
    from scipy import constants as c

    sizes = {
        "time": {
            "millisecond|ms": c.milli,
            "second|sec": 1,
            "minute|min": c.minute,
            "hour|hr|h|hourly": c.hour,
            "day|daily": c.day,
            "week|wk|weekly": c.week,
            "fortnight": 2 * c.week,
            "month|mo|monthly": c.Julian_year / 12,
            "quarter|quarterly": c.Julian_year / 4,
            "year|yr|yearly|annual|annum": c.Julian_year,
            "decade": 10 * c.Julian_year,
        },
        "length": {
            "millimeter|mm": c.milli,
            "centimeter|cm": c.centi,
            "meter|m": 1,
            "kilometer|km": c.kilo,
            "inch|inche": c.inch,
            "foot|feet|ft": c.foot,
            "yard|yd": c.yard,
            "mile|mi": c.mile,
        },
        "area": {"acre": c.acre, "hectare|ha": c.hectare, "sqft": c.foot**2, "sqm": 1},
        "mass": {"gram|g": c.gram, "kilogram|kilo|kg": 1, "lb": c.pound, "ounce|oz": c.ounce}
        | {"tonne|ton": c.metric_ton},
        "volume": {"liter|l": c.liter, "milliliter|ml": c.milli * c.liter, "gallon|gal": c.gallon},
        "data": {"megabyte|mb": c.mega, "gigabyte|gb": c.giga, "terabyte|tb": c.tera}
        | {"petabyte|pb": c.peta},
        "percent": {"point|percentage point|pp|pt": 1, "basis point|bp": c.centi},
        "$": {"cent": c.centi},
        "": {"dozen": 12},
    }
    units = {
        name: _Unit(dimension, size)
        for dimension, listed in sizes.items()
        for names, size in listed.items()
        for name in names.split("|")
    }
    for name, unit in list(units.items()):
        if unit.dimension == "length":
            for square in (f"square {name}", f"sq {name}", f"sq. {name}", f"{name}2"):
                units[square] = _Unit("area", unit.size**2)
    return units


@cache
def _unit_pattern() -> re.Pattern[str]:
    names = sorted((name for name in _units() if not name.endswith(("ly", "al"))), key=len)
    listed = "|".join(re.escape(name) for name in reversed(names))
    return re.compile(
        rf"[ -]?(?:(?!(?:a|an|per|each|every|last|this|next|in|of|the|and|or|to|for|on|at)\b)"
        rf"(?:[a-z]+(?<!s)[ -]))??({listed})s?\b"
    )


@dataclass(frozen=True)
class Quantity:
    figure: Figure
    end: int
    """Where its unit ends."""
    dimension: str
    """Such as `time`, `percent`, `date` or a currency's sign. A count has none."""
    size: float = 1.0
    """Of its unit."""
    counts: str = ""
    """The word after a count."""
    period: float | None = None
    """The size of the unit that it is counted for, if it is a rate."""
    rate: str = ""
    """The words that say so."""
    hedge: str = ""
    is_spelled: bool = False
    span: tuple[float, float] | None = None
    """The ends of the range of which it is one end."""
    percentage: float | None = None
    """What it is of the next figure, as in `17 out of 25`."""

    @property
    def amount(self) -> float:
        return self.figure.amount * self.size


def in_digits(text: str) -> str:
    """Write "a quarter" as "about 25%", and "a year and a half" as "1.5 years"."""
    for pattern, words in _IDIOMS:
        text = pattern.sub(words, text)
    text = _POWER.sub(lambda x: f"{float(f'{x[1]}e{x[2]}'):.0f}", text)
    return _FRACTION.sub(_percentage, re.sub(r"(me|li)tre(?=s?\b)", r"\1ter", text))


def _percentage(match: re.Match[str]) -> str:
    def count(word: str | None) -> float:
        return found[0].amount if (found := figures(word or "")) else 1

    some = count(match["parts"] or match["some"] or match["over"])
    whole = match["all"] or match["under"]
    share = some / (count(whole) if whole else _PARTS[match["part"] or "half"])
    lead = match.string[max(match.start() - 30, 0) : match.start()]
    # As in "$5 million a quarter" and "the second half of the year".
    if share >= 1 or re.search(r"(?:\d\S*(?: \w+)?|first|second|last|past|next|and a) $", lead):
        return match[0]
    hedge = "" if _HEDGE.search(lead) else "about "
    return f"{hedge}{100 * share:.3g}% {match['things'] or ''}".rstrip()


def quantities(text: str) -> list[Quantity]:
    """Those of a short text in lower case."""
    found: list[Quantity] = []
    listed = figures(text)
    for place, figure in enumerate(listed):
        limit = listed[place + 1].start if place + 1 < len(listed) else len(text)
        # As in `phase-1`, it is part of a name.
        if re.search(r"[a-z]-$", text[: figure.start]) and not found:
            continue
        now = _quantity(text, figure, limit, len(listed) == 1)
        if found and (joined := _joined(text, found[-1], now)):
            found[-1:] = joined
        else:
            found.append(now)
    return found


def _quantity(text: str, figure: Figure, limit: int, is_alone: bool) -> Quantity:
    written, end = text[figure.start : figure.end], figure.end
    dimension, size = "" if figure.kind == "number" else str(figure.kind), 1.0
    if figure.kind == "money":
        dimension = next(
            sign
            for sign, names in _CURRENCIES.items()
            if any(name in written for name in (sign, *names.split()))
        )
    elif figure.kind == "number" and (unit := _unit_pattern().match(text, end, limit)):
        (dimension, size), end = _units()[unit[1]], unit.end()
    if share := dimension == "$" and re.match(
        r" (?:on|per|in|(?:out )?of) (?:\w+ )?dollar", text[end:]
    ):
        dimension, size, end = "percent", 100 * size, end + share.end()
    hedge = _HEDGE.search(text[max(figure.start - 16, 0) : figure.start])
    rate = _RATE.search(text, end, limit) or (is_alone and _RATE.search(text, 0, figure.start))
    word = re.match(r" ([a-z]+)", text[end:limit])
    return Quantity(
        figure,
        end,
        dimension,
        size,
        word[1] if word and not dimension else "",
        _units()[rate[1] or rate[2]].size if rate else None,
        rate[0] if rate else "",
        (hedge.lastgroup or "about") if hedge else "about" * bool(_HEDGE_AFTER.match(text, end)),
        not re.search(r"\d", written),
    )


def _joined(text: str, first: Quantity, second: Quantity) -> list[Quantity]:
    """Two figures that are one, as in `2 hours 30 minutes`, or that are the ends of a range."""
    between, lead = text[first.end : second.figure.start], text[: first.figure.start]
    is_alike = first.dimension == second.dimension
    is_range = lead.endswith("between ")
    if is_alike and first.size > second.size and between in (" ", " and ") and not is_range:
        total = replace(first.figure, amount=(first.amount + second.amount) / second.size)
        return [replace(second, figure=total, hedge=first.hedge)]
    if _OUT_OF.fullmatch(between) and 0 < first.amount < second.amount:
        return [replace(first, percentage=100 * first.amount / second.amount), second]
    if not _RANGE.fullmatch(between) or ("and" in between and not is_range):
        return []
    if first.dimension in ("date", "identifier") or not (is_alike or len(between) <= len(" and ")):
        return []
    if _CHANGE.search(lead):
        return [second]
    low = first.figure.amount * (first.size if first.dimension else second.size)
    while 0 < low * 1_000 <= second.amount:  # As in `$2-3 million`.
        low *= 1_000
    span = min(low, second.amount), max(low, second.amount)
    return [replace(first, span=span), replace(second, span=span)]


def restated(text: str, said: Quantity, source: str, true: Quantity) -> str:
    """The text with one of its figures written as the source writes its own."""
    words = f"{text[: said.figure.start]}{source[true.figure.start : true.end]}{text[said.end :]}"
    return words.replace(said.rate, true.rate, 1) if said.rate and true.rate else words


def is_comparable(said: Quantity, true: Quantity) -> bool:
    """Whether they measure the same kind of thing. A bare number may be of any kind."""
    if said.dimension == true.dimension:
        return True
    if {said.dimension, true.dimension} == {"identifier", ""}:
        return bool(said.amount and true.amount)
    if said.dimension or true.dimension == "date":
        return False
    counts_things = bool(subject_matter(said.counts))
    return not counts_things or (true.figure.kind == "money" and not said.counts.endswith("s"))


def agrees(said: Quantity, true: Quantity) -> bool:
    """Whether the one gives the other, in any unit, exactly or sensibly rounded."""
    if said.percentage and true.dimension == "percent":
        share = replace(said.figure, amount=float(f"{said.percentage:.3g}"))
        return agrees(Quantity(share, said.end, "percent", hedge=said.hedge), true)
    if not is_comparable(said, true):
        return False
    if {said.dimension, true.dimension} & {"date", "identifier"}:
        return agreement(said.figure, true.figure) > 1
    size = said.size if said.dimension == true.dimension else true.size
    if true.dimension == "percent" and not said.dimension and said.amount < 1 <= true.amount:
        size = 100
    # A share or a length of time is no bigger for being measured over a year.
    if said.period and true.period and said.period != true.period:
        if true.dimension == "percent":
            return False
        size *= true.period / said.period
    if said.span and not true.span:
        low, high = (end * size / said.size for end in said.span)
        return low <= true.amount <= high <= _NARROW * low
    amount, step = said.figure.amount * size, last_place(said.figure.amount) * size
    error = abs(amount - true.amount)
    slack = true.amount * (_CONVERSION_ERROR if size != true.size else 1e-9)
    if error <= slack:
        return True
    if not said.hedge or said.hedge == true.hedge != "about":
        return error <= min(step / 2, ROUNDING_ERROR * true.amount)
    if said.hedge == ("over" if amount > true.amount else "under"):
        return False
    step *= 5 if round(amount / step) % 5 == 0 else 1
    return error <= min(max(step, _HEDGE_AT_LEAST * true.amount), HEDGED_ERROR * true.amount)
