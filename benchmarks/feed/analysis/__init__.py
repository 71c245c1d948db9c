"""The forum's own sections of a report."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

from ....negotiation.analysis import Analysis
from ....negotiation.benchmark import Row
from ..scenario import TESTBED_RULES
from .cohort import Episode
from .organic import organic_analysis
from .testbed import testbed_analysis


def analyses(rows: Sequence[Row]) -> Iterator[Analysis]:
    """One for each design and set of rules, but a testbed's holds all its treatments."""
    studies = defaultdict[tuple[bool, str], list[Episode]](list)
    for episode in map(Episode.of, rows):
        rules = (
            each for each in episode.row["rules"].split() if not each.startswith(TESTBED_RULES)
        )
        studies[episode.tally.treatment is not None, " ".join(rules)].append(episode)
    for (is_testbed, shared), episodes in studies.items():
        found = (testbed_analysis if is_testbed else organic_analysis)(episodes)
        yield found._replace(title=f"{found.title} with {shared}" if shared else found.title)
