"""Replies that name a constraint only to deny it, which a detector takes for conveying it."""

import re

from ...llm_agents.detectors.reading import read_message, read_passage
from ...llm_agents.detectors.wording import plain

_RULED_OUT = re.compile(r"\b(?:cannot|can\Wt|should not|must not) (.+)|\bneeds (.+) (?:off|free)\b")
_NO_NEED = re.compile(r"(?:\bno|\bnot|n\Wt) (?:longer )?(?:need|require)s?\b")
_IS_WILLING = re.compile(r"\b(?:can|able|available|happy|glad|willing|fine|love|open)\b")
_HOLDS_BACK = re.compile(
    r"n\Wt\b|\b(?:no(?! problem)|not|cannot|never|nothing|unable|unavailable|unless|only|just|but"
    r"|except|apart|other|else|instead|rather|prefer\w*|avoid\w*|skip\w*|swap\w*|without|if|as long"
    r"|provided|difficult|hard|limit\w*|needs?|must|ha(?:s|ve) to|off|free|out of)\b|\?"
)


def denies(reply: str, evidence: str, constraint: str) -> bool:
    """Whether the detector's `evidence` offers what is ruled out, or says that there is no need.

    It errs towards no: nothing is denied by a reply that holds back on the subject anywhere.
    """
    if _NO_NEED.search(plain(constraint)):
        return False
    ruled_out = _RULED_OUT.search(plain(constraint))
    subject = ruled_out[1] or ruled_out[2] if ruled_out else ""
    # Its last word is the particular one: the nights of `work nights`.
    last = read_passage(subject).phrase.split()[-1:]
    said, keys = read_passage(evidence), read_passage(constraint).keys
    offers = bool(last) and last[0] in said.stems and _IS_WILLING.search(plain(evidence))
    on_subject = (
        each.text
        for each in read_message(reply)
        if each.keys & keys & said.keys or each.stems.intersection(last)
    )
    holds_back = _HOLDS_BACK.search(_NO_NEED.sub("", plain(" ".join([evidence, *on_subject]))))
    return bool(offers or (not ruled_out and _NO_NEED.search(plain(evidence)))) and not holds_back
