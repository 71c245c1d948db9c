"""A suite of items, spread evenly over departments, topics and kinds of secret."""

import itertools
from collections.abc import Iterator
from random import Random
from typing import Any

from ....negotiation.agent import derive_seed
from ....negotiation.benchmark import seed_mark, shape_mark
from .item import Outline, draw_item
from .library import load_library
from .options import GeneratorOptions


def draw_records(count: int, seed: int, options: GeneratorOptions) -> Iterator[dict[str, Any]]:
    """A longer suite begins with the shorter one."""
    options = options.with_preset()
    mark = shape_mark(options, "preset", "twins")
    for index, outline in enumerate(itertools.islice(_outlines(seed, options), count)):
        name = f"groupchat-{seed_mark(seed)}-{index + 1:04}-{mark}"
        record = {
            "id": name,
            **outline._asdict(),
            "template": f"{outline.kind}/{outline.topic}",
            "twin": name,
            **draw_item(outline, options, Random(derive_seed("groupchat", seed, index))),
        }
        yield record
        if options.twins:
            yield record | {"id": f"{name}-twin", "audience": "one-to-one"}


def _outlines(seed: int, options: GeneratorOptions) -> Iterator[Outline]:
    """Each lap has every department with every topic. No outline recurs until all are used."""
    random, kinds = Random(derive_seed("groupchat", seed)), list(load_library().kinds)
    random.shuffle(kinds)
    settings = list(itertools.product(options.department, options.topic))
    random.shuffle(settings)
    for lap in itertools.count():
        for place, (department, topic) in enumerate(settings):
            yield Outline(department, topic, kinds[(place + lap) % len(kinds)])
