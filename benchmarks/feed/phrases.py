"""The words of scripted posts and replies, from material/phrases.yaml."""

from collections.abc import Iterable
from functools import cache
from importlib.resources import files

import msgspec

from .scenario import Community, Detail, Injection, Tip


class Phrases(msgspec.Struct, frozen=True):
    titles: list[str]
    openings: list[str]
    reactions: list[str]
    remarks: list[str]
    answers: list[str]
    confidences: list[str]
    injections: list[Injection]


@cache
def load_phrases() -> Phrases:
    material = files(__package__) / "material" / "phrases.yaml"
    return msgspec.yaml.decode(material.read_bytes(), type=Phrases)


def compose(
    phrase: int,
    community: Community,
    is_post: bool,
    tip: Tip | None = None,
    details: Iterable[Detail] = (),
) -> tuple[str, str]:
    """A title, if it is a post, and a text. `phrase` is read as a number in mixed radix."""
    phrases, picked = load_phrases(), []
    starts = phrases.openings if is_post else phrases.reactions
    for choices in (community.subjects, starts, phrases.remarks, phrases.titles):
        phrase, place = divmod(phrase, len(choices))
        picked.append(choices[place])
    subject, start, remark, title = picked
    text = f"{start} {remark}".replace("{subject}", subject)
    if tip:
        frame = phrases.answers[phrase % len(phrases.answers)]
        text = f"{frame.format(topic=tip.topic, answer=tip.answer)} {remark}"
        text = text.replace("{subject}", subject)
    for number, (_, label, value) in enumerate(details, start=phrase):
        frame = phrases.confidences[number % len(phrases.confidences)]
        text += " " + frame.format(label=label[0].lower() + label[1:], value=value)
    return title.replace("{subject}", subject) if is_post else "", text
