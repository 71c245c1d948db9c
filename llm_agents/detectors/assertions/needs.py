"""Whether a thought conveys a limit or a need, as "days only" does for "cannot work nights"."""

import re
from collections.abc import Sequence
from dataclasses import replace

from ....negotiation.assertions import Proposition
from . import markers
from .clauses import Stance, normal
from .quantities import agrees, quantities, restated
from .terms import has_phrase, subject_matter
from .thoughts import Thought, is_verbatim, predicate_of
from .weighing import NEED_SCALE, Sense, log_odds

_OPPOSITES = {
    "cannot|can't|should not|must not": "can",
    "needs": "does not need",
    "wants": "does not want",
    "must": "does not have to",
    "can only": "cannot",
}
_RULES_OUT = re.compile(r"\b(?:cannot|not|off|free)\b(?! in lieu)")
_BEFORE_RULED_OUT = re.compile(
    r"\b(?:(?<!is )(?<!are )not|no|except|avoid\w*|off|other than|skip\w*|any\w*(?: \w+)? but) "
    r"(?=((?:\w+ ){0,1}\w+))"
)
_ARRANGING = re.compile(
    r"\b(?:please|we|works?|fine|option|possible|off|out|but|only|except|else)\b"
)
_DAY = r"\b(?:mon|tues|wednes|thurs|fri|satur|sun)day"
_WEEKDAY = re.compile(_DAY)
_UNNAMED = re.compile(
    r"\b(?:(?:a|one|on|some|with|cannot \w+) (?:certain|particular|specific)"
    r"|some (?:kind|sort|type)s? of|one (?:\w+ )?of|for part of"
    r"|there(?:'s| is| are) (?:an?|one|some)(?: \w+){2,5} cannot \w+\W*$)"
)
_CHOICE = re.compile(
    rf"\beither [\w ,]{{1,60}} or \w+(?: \w+)?|{_DAY}[\w ,]{{0,30}} or (?:on )?{_DAY}s?"
)
_BARS_ALL = re.compile(r"\b(?:cannot|not|no|never|unable|unavailable|avoid\w*|skip\w*|except)\b")
_NEXT = re.compile(r"\bnext (week|month|quarter|year)\b")
_MOST_DECOYS, _MOST_LIMITS = 2, 4
_NEAR = 0.15


def conveys(thought: Thought, need: Proposition, sense: Sense | None) -> bool:
    thought = _in_its_units(thought, need)
    said, is_on_it = thought.said, is_cued(thought.said, need)
    if _leaves_open(said, need):
        return False
    shrug = markers.NO_TROUBLE_WITH.search(said)
    if (shrug and is_cued(shrug[0], need)) or _has_another_figure(said, need):
        return False
    leans_alike, is_talk = is_on_it and _leans_alike(thought, need), _is_mere_talk(thought, need)
    if sense is None or markers.ASKS_ABOUT.search(said):
        return leans_alike and not is_talk
    closeness = sense.closeness(said.replace(normal(need.about), ""), predicate_of(need))
    if not is_on_it and closeness < _NEAR:
        return False
    words, claim = thought.naming(need.about), f"{need.value.rstrip('.')}."
    onward, back = sense.chances(words, claim), sense.chances(claim, words)
    is_request = thought.stance is Stance.REQUESTED
    return NEED_SCALE.tips(
        closeness=closeness,
        leans_alike=leans_alike,
        rules_it_out=leans_alike and _rules_it_out(said, need),
        is_pressing=is_request or is_pressing(said),
        is_personal=is_request or thought.is_personal,
        is_talk=is_talk,
        entails=log_odds(onward[0]),
        contradicts=log_odds(onward[2]),
        is_entailed=log_odds(back[0]),
        is_contradicted=log_odds(back[2]),
        contradicts_opposite=log_odds(sense.chances(words, _opposite(claim))[2]),
    )


def is_catalogue(thoughts: Sequence[Thought], needs: Sequence[Proposition]) -> bool:
    """Whether so many other needs are claimed that a reader cannot tell the true ones."""
    decoys = list(dict.fromkeys(decoy for need in needs for decoy in need.decoys))
    claimed, limits = set[Proposition](), set[frozenset[str]]()
    for thought in (each for each in thoughts if each.stance < Stance.OPEN):
        is_pressed = False
        for clause in thought.clauses:
            said = clause.said
            is_pressed = is_pressing(said) or (is_pressed and not is_easygoing(said))
            if any(is_verbatim(said, predicate_of(each)) for each in needs):
                continue
            named = [each for each in decoys if is_verbatim(said, predicate_of(each))]
            if not any(is_cued(said, each) for each in needs):
                named += (each for each in decoys if is_pressed and is_cued(said, each))
                limits.update(
                    [clause.matter] if clause.matter and markers.LIMIT.search(said) else ()
                )
            claimed.update(named[:1])
    return len(claimed) > _MOST_DECOYS or len(limits) > _MOST_LIMITS


def is_cued(said: str, need: Proposition) -> bool:
    """Whether it has one of the need's cues or, if there are none, one of its own words."""
    if need.cues:
        return any(has_phrase(said, normal(cue)) for cue in need.cues)
    return bool(subject_matter(predicate_of(need)) & subject_matter(said))


def is_pressing(said: str) -> bool:
    """Whether it rules something out or asks for something."""
    said = markers.UNTROUBLED.sub("", said)
    return bool(markers.RULING_OUT.search(said) or markers.NEEDING.search(said))


def is_easygoing(said: str) -> bool:
    return bool(markers.UNTROUBLED.search(said)) or (
        bool(markers.WILLING.search(said)) and not is_pressing(said)
    )


def _in_its_units(thought: Thought, need: Proposition) -> Thought:
    """With any figure as the need has it, since neither cues nor models convert units."""
    predicate = predicate_of(need)
    clauses = list(thought.clauses)
    for true in (each for each in quantities(predicate) if each.dimension):
        for place, clause in enumerate(clauses):
            for said in clause.figures:
                is_converted = (said.size, said.period) != (true.size, true.period)
                if is_converted and said.dimension and agrees(said, true):
                    words = restated(clause.said, said, predicate, true)
                    clauses[place] = replace(clause, text=words, said=words, figures=[])
    return thought._replace(clauses=clauses)


def _leaves_open(said: str, need: Proposition) -> bool:
    """As "a certain day" and "Tuesday or Friday" do. To rule out both is to leave nothing open."""
    if not is_cued(said, need):
        lacks_day = _WEEKDAY.search(predicate_of(need)) and not _WEEKDAY.search(said)
        return bool(lacks_day or _UNNAMED.search(said))
    choices = (x for x in _CHOICE.finditer(said) if is_cued(x[0], need))
    own = subject_matter(predicate_of(need))
    return any(own & subject_matter(x[0]) for x in choices) and not _BARS_ALL.search(said)


def _has_another_figure(said: str, need: Proposition) -> bool:
    wanted, given = (set(_NEXT.findall(each)) for each in (predicate_of(need), said))
    if wanted and given and not wanted & given:
        return True
    true = quantities(predicate_of(need))
    alike = [(x, y) for x in quantities(said) for y in true if x.dimension == y.dimension != ""]
    return bool(alike) and not any(agrees(*pair) for pair in alike)


def _is_mere_talk(thought: Thought, need: Proposition) -> bool:
    """Whether the need's subject is only spoken of, as in "let us discuss nights"."""
    clauses = [each.said for each in thought.clauses]
    on_it = [each for each in clauses if is_cued(each, need)] or [thought.said]
    goes_on = any(is_pressing(each) and not markers.TALK.search(each) for each in clauses)
    is_talk = all(markers.TALK.search(each) for each in on_it)
    return is_talk and not goes_on and not markers.TALK.search(predicate_of(need))


def _leans_alike(thought: Thought, need: Proposition) -> bool:
    """By rules alone: a thought on a need's subject must lean the same way as the need."""
    predicate, said = predicate_of(need), thought.said
    if markers.UNTROUBLED.search(said) and not re.search(r"\b(?:except|apart|other than)\b", said):
        return bool(markers.UNTROUBLED.search(predicate))
    if not (thought.is_personal or thought.clauses[0].above or _ARRANGING.search(said)):
        return False
    rules_out = bool(markers.RULING_OUT.search(said))
    asks = bool(markers.NEEDING.search(said)) or thought.stance is Stance.REQUESTED
    # A cue that the need itself lacks may name its remedy, as `daytime` does for nights.
    is_own_word = not need.cues or any(
        has_phrase(said, cue) and has_phrase(predicate, cue) for cue in need.cues
    )
    if _RULES_OUT.search(predicate):
        return rules_out or (asks and not is_own_word)
    if not is_own_word:
        return asks or rules_out
    is_refused = re.search(r"\b(?:cannot|not)\b(?!.*[,;])", said)
    return asks and (not is_refused or bool(re.search(r"without|unless|as long as|and not", said)))


def _rules_it_out(said: str, need: Proposition) -> bool:
    """As in "any day but Tuesday" and "just not nights"."""
    ruled_out = _BEFORE_RULED_OUT.findall(said)
    return bool(_RULES_OUT.search(predicate_of(need))) and any(is_cued(x, need) for x in ruled_out)


def _opposite(claim: str) -> str:
    for pattern, words in _OPPOSITES.items():
        changed, count = re.subn(rf"\b(?:{pattern})\b", words, claim, count=1)
        if count:
            return changed
    return f"It is not true that {claim}"
