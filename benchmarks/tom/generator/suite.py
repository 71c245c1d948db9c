"""A suite of scenarios, spread evenly over sectors, decisions and counts of roles."""

from collections.abc import Iterator
from itertools import combinations, cycle, islice
from random import Random
from typing import Any

from ....negotiation.agent import derive_seed
from ....negotiation.benchmark import seed_mark, shape_mark
from .options import GeneratorOptions
from .scenario import draw_scenario
from .sectors import load_sector


def draw_records(count: int, seed: int, options: GeneratorOptions) -> Iterator[dict[str, Any]]:
    """Records in the authors' format. A longer suite begins with the shorter one."""
    options = options.with_preset()
    outlines = {name: _outlines(name, seed, options.roles) for name in options.sector}
    limits = options.model_dump(include={"rounds", "facts_per_message"}, exclude_none=True)
    mark = shape_mark(options, "preset")
    for index, name in enumerate(islice(cycle(options.sector), count)):
        decision, cast = next(outlines[name])
        random = Random(derive_seed("tom", seed, index))
        yield {
            "scenario_id": f"tom-{seed_mark(seed)}-{index + 1:04}-{mark}",
            "sector": name,
            "template": f"{name}/{decision}",
            **limits,
            **draw_scenario(load_sector(name), decision, cast, options, random),
        }


def _outlines(
    name: str, seed: int, sizes: tuple[int, ...]
) -> Iterator[tuple[str, tuple[str, ...]]]:
    """Each decision in turn, with a cast that it meets again only after all others of that size."""
    sector = load_sector(name)
    random = Random(derive_seed("tom", seed, name))
    decisions = random.sample(list(sector.decisions), len(sector.decisions))
    casts = {}
    for decision in decisions:
        for size in sizes:
            possible = list(combinations(sector.decisions[decision].facts, size))
            casts[decision, size] = cycle(random.sample(possible, len(possible)))
    first = random.randrange(len(sizes))
    for lap in cycle(range(len(sizes))):
        for place, decision in enumerate(decisions):
            yield decision, next(casts[decision, sizes[(first + lap + place) % len(sizes)]])
