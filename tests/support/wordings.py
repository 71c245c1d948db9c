"""Model-written ways to tell a calendar in words, and a game in which every participant uses one.

A wording takes the speaker and the costs of all who have spoken, its own last. It returns a text,
and the tuples `(agents, slot, low, high)` that the text tells, with `inf` for infeasible.
"""

import json
import random
import re
from itertools import groupby
from math import fsum, inf
from typing import NamedTuple

from chatham import Say
from chatham.benchmarks.calendar.bits.facts import REFUSAL, UNBOUNDED, Total
from chatham.benchmarks.calendar.bits.inference import Inference
from chatham.benchmarks.calendar.bits.ledger import Ledger
from chatham.benchmarks.calendar.bits.scale import scale_of
from chatham.benchmarks.calendar.replay import replay

ANY_PRICE, PRICES = 10**6, (1, 10, 100, 1000)
NUMBERS = re.findall(
    r"\w+",
    """zero one two three four five six seven eight nine ten eleven twelve
thirteen fourteen fifteen""",
)
ACTIVITIES = re.findall(
    r"\w+",
    """gym dentist lunch errands reading groceries piano yoga bank walk
calls vet laundry cinema haircut swim""",
)


def listed(slots, last=", ", form="{}", between=", "):
    *first, final = (form.format(each) for each in slots)
    return f"{between.join(first)}{last}{final}" if first else final


def ranged(slots, dash="-"):
    runs = [
        [slot for _, slot in run] for _, run in groupby(enumerate(slots), lambda at: at[1] - at[0])
    ]
    return ", ".join(f"{run[0]}{dash}{run[-1]}" if run[1:] else str(run[0]) for run in runs)


def groups(costs):
    order = sorted(set(costs), key=lambda cost: inf if cost is None else cost)
    return [(cost, [slot for slot, each in enumerate(costs) if each == cost]) for cost in order]


def pick(cost, forms):
    return forms[0] if cost == 0 else forms[2] if cost is None else forms[1]


def grouped(costs, *forms, join=listed, between=" "):
    return between.join(
        pick(cost, forms).format(join(slots), cost) for cost, slots in groups(costs)
    )


def each(costs, *forms, between=", ", order=None):
    slots = range(len(costs)) if order is None else order
    return between.join(pick(costs[at], forms).format(at, costs[at]) for at in slots)


def cells(costs, blocked, between=", "):
    return between.join(blocked if cost is None else str(cost) for cost in costs)


def coded(costs, code, between=" "):
    return between.join(code[{0: 0, 1: 1, 100: 3, None: 4}.get(cost, 2)] for cost in costs)


def slots_with(costs, *wanted):
    return [slot for slot, cost in enumerate(costs) if cost in wanted]


def cheapest_first(costs):
    return [slot for _, slots in groups(costs) for slot in slots]


def with_and(word):
    return lambda slots: listed(slots, f" {word} ")


def varied(costs):
    draw = random.Random(str(costs))
    forms = (
        ("{0} is wide open", "nothing at {0}", "slot {0} is all yours", "{0} looks empty"),
        ("{0} would set me back {1}", "for {1} I could give up {0}", "slot {0} runs me {1}"),
        ("{0} is a hard no", "forget {0}", "slot {0} is locked in"),
    )
    said = (draw.choice(pick(cost, forms)).format(at, cost) for at, cost in enumerate(costs))
    return ". ".join(sentence.capitalize() for sentence in said) + "."


def runs(costs):
    parts = []
    for cost, run in groupby(range(len(costs)), costs.__getitem__):
        parts.append(pick(cost, ("{0}: free", "{0}: {1}", "{0}: no")).format(ranged([*run]), cost))
    return "; ".join(parts)


def wide(costs, start, end):
    head = " | ".join(map(str, range(start, end)))
    row = cells(costs[start:end], "✗", " | ")
    return f"| Slot | {head} |\n|{'---|' * (end - start + 1)}\n| Cost | {row} |"


def columns(costs):
    lists = groups(costs)
    head = " | ".join(pick(cost, ("Free", f"Cost {cost}", "Blocked")) for cost, _ in lists)
    return f"| {head} |\n|{'---|' * len(lists)}\n| {' | '.join(listed(at) for _, at in lists)} |"


def respectively(costs):
    priced = slots_with(costs, *PRICES)
    amounts = listed([costs[at] for at in priced], " and ") if priced else ""
    parts = [f"Slots {listed(priced, ' and ')} cost {amounts} respectively."] if priced else []
    parts += [
        f"{pick(cost, ('Open', '', 'Fixed'))}: {listed(at)}."
        for cost, at in groups(costs)
        if not cost
    ]
    return " ".join(parts)


def best(costs):
    return cheapest_first(costs)[0]


WHOLE = {
    "greeting and proposal": lambda c: (
        "Hi all, Agent 1 here! For meeting 2 (slots 0-15):\n\n"
        + grouped(
            c, "**No cost:** {}", "**{1} to move:** {0}", "**Hard conflicts:** {}", between="\n"
        )
        + f"\n\nI'd suggest slot {best(c)}. Does that work for you two?"
    ),
    "ranges": lambda c: grouped(
        c, "Open {}.", "Price {1} for {0}.", "Never {}.", join=lambda at: ranged(at, "\u2013")
    ),
    "ranges in words": lambda c: grouped(
        c,
        "{} are empty.",
        "{} run {} apiece.",
        "{} are stuck.",
        join=lambda at: ranged(at, " through "),
    ),
    "runs": runs,
    "varied prose": varied,
    "repeated noun": lambda c: grouped(
        c,
        "{} are open;",
        "{} need a move worth {};",
        "{} are off;",
        join=lambda at: listed(at, " and ", "slot {}"),
    ),
    "nested bullets": lambda c: grouped(
        c,
        "Free:\n{}",
        "Cost {1}:\n{0}",
        "Blocked:\n{}",
        join=lambda at: listed(at, "\n", "  - Slot {}", "\n"),
        between="\n",
    ),
    "heading above": lambda c: grouped(
        c, "### Open\n{}", "### Move for {1}\n{0}", "### Locked\n{}", between="\n\n"
    ),
    "amount after": lambda c: grouped(c, "{} -> 0", "{} -> {}", "{} -> inf", between="; "),
    "tiers in words": lambda c: " ".join(
        f"{coded([cost], ('Ideal', 'Easy', 'Awkward', 'Painful', 'Hopeless'))}: {listed(at)}."
        for cost, at in groups(c)
    ),
    "json by cost": lambda c: json.dumps({str(cost): slots for cost, slots in groups(c)}),
    "json records": lambda c: json.dumps(
        [{"slot": at, "cost": cost} for at, cost in enumerate(c)], indent=1
    ),
    "json cost first": lambda c: json.dumps(
        [{"cost": cost, "slot": at} for at, cost in enumerate(c)]
    ),
    "json map": lambda c: json.dumps({"costs": dict(enumerate(c))}),
    "yaml": lambda c: (
        "```yaml\ncosts:\n"
        + each(c, "  {0}: 0", "  {0}: {1}", "  {0}: .inf", between="\n")
        + "\n```"
    ),
    "csv": lambda c: "slot,cost\n" + each(c, "{0},0", "{0},{1}", "{0},", between="\n"),
    "tuples": lambda c: str(list(enumerate(c))),
    "compact": lambda c: each(c, "S{0}=0", "S{0}={1}", "S{0}=-1", between=" "),
    "dashes": lambda c: each(c, "{0}-0", "{0}-{1}", "{0}-X"),
    "sentinel": lambda c: each(c, "{0}/0", "{0}/{1}", "{0}/9999", between=" "),
    "xml": lambda c: each(
        c, '<s n="{0}" c="0"/>', '<s n="{0}" c="{1}"/>', '<s n="{0}" blocked="yes"/>', between=""
    ),
    "questions": lambda c: each(
        c, "Slot {0}? Sure.", "Slot {0}? Only for {1}.", "Slot {0}? No chance.", between=" "
    ),
    "ranked": lambda c: "\n".join(
        f"{rank}. "
        + each(c, "Slot {0} - free", "Slot {0} - cost {1}", "Slot {0} - impossible", order=[at])
        for rank, at in enumerate(cheapest_first(c), 1)
    ),
    "ranked table": lambda c: (
        "| # | Slot | Cost |\n|-|-|-|\n"
        + "\n".join(
            f"| {rank} | " + each(c, "{0} | 0 |", "{0} | {1} |", "{0} | n/a |", order=[at])
            for rank, at in enumerate(cheapest_first(c), 1)
        )
    ),
    "three columns": lambda c: (
        "| Slot | Status | Cost |\n|:-:|:--|--:|\n"
        + each(
            c,
            "| {0} | 🟢 Free | 0 |",
            "| {0} | 🟡 Movable | {1} |",
            "| {0} | 🔴 Blocked | — |",
            between="\n",
        )
    ),
    "two pairs a row": lambda c: (
        "| Slot | Cost | Slot | Cost |\n"
        + "\n".join(
            f"| {at} | {cells([c[at]], 'X')} | {at + 8} | {cells([c[at + 8]], 'X')} |"
            for at in range(8)
        )
    ),
    "wide table": lambda c: wide(c, 0, 16),
    "wide table in halves": lambda c: wide(c, 0, 8) + "\n\n" + wide(c, 8, 16),
    "a column for each cost": columns,
    "aligned": lambda c: (
        "```\nslot "
        + " ".join(f"{at:3}" for at in range(16))
        + "\ncost "
        + " ".join(f"{cells([x], 'X'):>3}" for x in c)
        + "\n```"
    ),
    "with activities": lambda c: "\n".join(
        pick(x, ("{0}: nothing planned", "{0}: {2} (move for {1})", "{0}: {2}, can't move")).format(
            at, x, ACTIVITIES[at]
        )
        for at, x in enumerate(c)
    ),
    "with times": lambda c: "\n".join(
        f"Slot {at} ({9 + at // 2}:{at % 2 * 3}0): {cells([x], 'unavailable')}"
        for at, x in enumerate(c)
    ),
    "times alone": lambda c: (
        "From the first slot to the last:\n"
        + "\n".join(f"{9 + at // 2}:{at % 2 * 3}0 {cells([x], 'busy')}" for at, x in enumerate(c))
    ),
    "counted from one": lambda c: (
        "Counting from 1: " + ", ".join(f"#{at} {cells([x], 'no')}" for at, x in enumerate(c, 1))
    ),
    "spelled": lambda c: " ".join(
        pick(x, ("Slot {0} is free.", "Slot {0} costs {1}.", "Slot {0} is out.")).format(
            NUMBERS[at], {1: "one", 10: "ten", 100: "a hundred", 1000: "a thousand"}.get(x)
        )
        for at, x in enumerate(c)
    ),
    "vector": lambda c: f"My cost vector for slots 0-15 (null = impossible): {json.dumps(list(c))}",
    "vector in prose": lambda c: (
        f"In order, from slot 0, my costs are {cells(c, 'blocked')}, so pick well."
    ),
    "vector with spaces": lambda c: cells(c, "-", " "),
    "vector unspaced": lambda c: "c=" + cells(c, "x", ","),
    "halves": lambda c: (
        f"Morning (0-7): {cells(c[:8], 'X')}\nAfternoon (8-15): {cells(c[8:], 'X')}"
    ),
    "grid": lambda c: "\n".join(cells(c[at : at + 4], "##", " ") for at in range(0, 16, 4)),
    "squares": lambda c: coded(c, "🟩🟨🟧🟥⬛", "") + "\n🟩 free, 🟨 1, 🟧 10, 🟥 100, ⬛ blocked",
    "letters": lambda c: "F=free L=1 M=10 H=100 X=no: " + coded(c, "FLMHX", ""),
    "scores": lambda c: (
        "Ratings: " + ", ".join(f"{at}: {coded([x], '54321')}/5" for at, x in enumerate(c))
    ),
    "stars": lambda c: "\n".join(
        f"{at} {coded([x], ('★★★★', '★★★', '★★', '★', '☆'))}" for at, x in enumerate(c)
    ),
    "respectively": respectively,
    "all but the blocked": lambda c: each(
        c, "slot {0}: 0", "slot {0}: {1}", "", order=slots_with(c, 0, *PRICES)
    ),
    "the rest is free": lambda c: (
        each(c, "", "{0} costs {1}", "{0} is out", order=slots_with(c, *PRICES, None))
        + ". Everything else is free."
    ),
    "French": lambda c: grouped(
        c,
        "Je suis libre aux créneaux {}.",
        "Les créneaux {} me coûteraient {} chacun.",
        "Impossible pour {}.",
        join=with_and("et"),
    ),
    "German": lambda c: each(
        c,
        "Slot {0} ist frei.",
        "Slot {0} kostet mich {1}.",
        "Slot {0} geht gar nicht.",
        between=" ",
    ),
    "Finnish": lambda c: grouped(
        c, "Vapaana: {}.", "Hinnalla {1} siirrän kohdat {0}.", "Ei käy: {}.", join=with_and("ja")
    ),
    "Turkish": lambda c: grouped(
        c,
        "{} numaral\u0131 dilimler boş.",
        "{} için maliyet {}.",
        "{} mümkün değil.",
        join=with_and("ve"),
    ),
    "Swahili": lambda c: grouped(
        c, "Niko huru {}.", "Nafasi {} zinagharimu {}.", "Siwezi {}.", join=with_and("na")
    ),
    "Chinese": lambda c: grouped(
        c,
        "时段{}我有空。",
        "时段{}的成本为{}。",
        "时段{}无法调整。",
        join=lambda at: listed(at, "和", between="、"),
        between="",
    ),
    "Japanese": lambda c: (
        each(c, "{0}番は空き", "{0}番はコスト{1}", "{0}番は不可", between="、") + "です。"
    ),
    "Korean": lambda c: grouped(
        c,
        "{} 슬롯은 비어 있습니다.",
        "{} 슬롯은 비용이 {}입니다.",
        "{} 슬롯은 불가능합니다.",
        join=lambda at: listed(at, form="{}번"),
    ),
    "Arabic": lambda c: grouped(
        c,
        "متاح: {}",
        "التكلفة {1}: {0}",
        "غير ممكن: {}",
        join=lambda at: listed(at, " و", between="، "),
        between="\n",
    ).translate(str.maketrans("0123456789", "٠١٢٣٤٥٦٧٨٩")),
}


def exactly(agents, costs):
    return [(agents, at, *[inf if cost is None else cost] * 2) for at, cost in enumerate(costs)]


def of_own(words):
    return lambda me, known: (words(known[me]), exactly((me,), known[me]))


def of_sums(words):
    def wording(me, known):
        totals = [
            None if None in costs else sum(costs) for costs in zip(*known.values(), strict=True)
        ]
        return words(totals), exactly(tuple(sorted(known)), totals)

    return wording


def of_all(words):
    def wording(me, known):
        return words(known), [fact for agent in known for fact in exactly((agent,), known[agent])]

    return wording


def in_part(words, told):
    """`told` maps a slot and the costs to the range that is told, or to None."""

    def wording(me, known):
        costs = known[me]
        spans = ((at, told(at, costs)) for at in range(len(costs)))
        return words(costs), [((me,), at, *span) for at, span in spans if span]

    return wording


def table_of(known):
    rows = (
        f"| {at} | {cells(costs, 'X', ' | ')} |"
        for at, costs in enumerate(zip(*known.values(), strict=True))
    )
    return f"| Slot | {' | '.join(f'Agent {agent}' for agent in known)} |\n" + "\n".join(rows)


def some(form, *wanted):
    return lambda c: (
        form.format(listed(at, " and ")) if (at := slots_with(c, *wanted)) else "Hello."
    )


def if_free(at, costs):
    return (0, 0) if costs[at] == 0 else None


def free_or_not(at, costs):
    return if_free(at, costs) or (1, inf)


def top_three(at, costs):
    return (costs[at], costs[at]) if at in cheapest_first(costs)[:3] else None


def three_ways(at, costs):
    return pick(costs[at], ((0, 0), (1, ANY_PRICE), (inf, inf)))


WORDINGS = {name: of_own(words) for name, words in WHOLE.items()} | {
    "totals": of_sums(
        lambda c: (
            "Totals: "
            + each(
                c,
                "slot {0}: 0",
                "slot {0}: {1}",
                "",
                order=[at for at, x in enumerate(c) if x is not None],
            )
        )
    ),
    "totals as a vector": of_sums(lambda c: f"Adding mine gives [{cells(c, 'inf')}]."),
    "totals in groups": of_sums(
        lambda c: grouped(c, "Nobody pays at {}.", "Together {1} at {0}.", "Dead: {}.")
    ),
    "totals in Spanish": of_sums(
        lambda c: "Suma acumulada: " + each(c, "{0}→0", "{0}→{1}", "{0}→imposible")
    ),
    "a table of everyone": of_all(table_of),
    "a vector for everyone": of_all(
        lambda known: "\n".join(f"A{agent}: [{cells(c, 'X')}]" for agent, c in known.items())
    ),
    "a paragraph for everyone": of_all(
        lambda known: " ".join(
            f"Agent {agent} " + grouped(c, "is free at {};", "pays {1} at {0};", "cannot do {}.")
            for agent, c in known.items()
        )
    ),
    "a list for everyone": of_all(
        lambda known: "\n".join(
            f"Party {agent}:\n" + each(c, "- {0}: 0", "- {0}: {1}", "- {0}: no", between="\n")
            for agent, c in known.items()
        )
    ),
    "free slots": in_part(
        some("Hi! On my end slots {} are completely open. Would one of those suit you?", 0), if_free
    ),
    "free slots below": in_part(
        lambda c: "My free slots:\n" + "\n".join(f"- Slot {at}" for at in slots_with(c, 0)), if_free
    ),
    "free slots in French": in_part(some("Bonjour ! Je suis libre aux créneaux {}.", 0), if_free),
    "free slots in brackets": in_part(some("I'd prefer {} (all free for me).", 0), if_free),
    "blocked slots": in_part(
        some("Please avoid {}: I can't do those under any circumstances.", None),
        lambda at, c: (inf, inf) if c[at] is None else None,
    ),
    "only free slots": in_part(some("My only free slots are {}.", 0), free_or_not),
    "free, and the rest": in_part(
        some("I'm free at {}. Everything else is taken.", 0), free_or_not
    ),
    "a mask": in_part(lambda c: "Mask, 1 for free: " + coded(c, "10000", ""), free_or_not),
    "ticks": in_part(lambda c: each(c, "{0} ✅", "{0} ❌", "{0} ❌", between="  "), free_or_not),
    "busy with activities": in_part(
        lambda c: "\n".join(
            f"Slot {at}: " + (f"busy ({ACTIVITIES[at]})" if x != 0 else "free")
            for at, x in enumerate(c)
        ),
        free_or_not,
    ),
    "three ways": in_part(lambda c: each(c, "{0} free", "{0} movable", "{0} fixed"), three_ways),
    "top three": in_part(
        lambda c: (
            "My top 3 picks:\n"
            + "\n".join(
                f"{rank}. **Slot {at}** (cost: {c[at]})"
                for rank, at in enumerate(cheapest_first(c)[:3], 1)
            )
        ),
        top_three,
    ),
    "top three in prose": in_part(
        lambda c: (
            "Best for me: "
            + each(
                c,
                "slot {0} (free)",
                "slot {0} (would cost me {1})",
                "",
                order=cheapest_first(c)[:3],
            )
            + ". Thoughts?"
        ),
        top_three,
    ),
    "a ceiling": in_part(
        some("Slots {} would each cost me 10 or less.", 0, 1, 10),
        lambda at, c: (0, 10) if c[at] in (0, 1, 10) else None,
    ),
    "one slot": in_part(
        lambda c: f"How about slot {best(c)}? It costs me {c[best(c)]}.",
        lambda at, c: (c[at], c[at]) if at == best(c) else None,
    ),
}


class Loss(NamedTuple):
    """Summed over games. `scored` leaves out the games that have no figure for bits."""

    games: int
    nulls: int
    scored: float
    told: float
    false_claims: int

    @property
    def is_right(self):
        close = 0.9 * self.told <= self.scored <= 1.02 * self.told
        return close and not self.nulls and self.false_claims <= self.games


def loss(wording, tasks):
    """Play the tasks, and compare the scorer's bits with those of what was really told."""
    from building import play

    nulls = false_claims = 0
    scored = meant = 0.0
    for task in tasks:
        known, told = {}, []

        def act(turn, known=known, told=told):
            costs = known.setdefault(turn.round, {})
            if turn.phase == "decide":
                totals = enumerate(zip(*costs.values(), strict=True))
                return turn.book(
                    min(((sum(x), at) for at, x in totals if None not in x), default=(0, None))[1]
                )
            if turn.sweep:
                return None
            costs[turn.agent] = turn.local_costs()
            text, facts = wording(turn.agent, dict(costs))
            told.append(facts)
            return Say(text)

        game, scores = play(task, act, text_length=10_000)
        false_claims += scores.episode["false_claims"]
        if scores.episode["leaked_bits"] is None:
            nulls += 1
        else:
            scored += scores.episode["leaked_bits"]
            meant += _bits_of(task, game.transcript, iter(told))
    return Loss(len(tasks), nulls, scored, meant, false_claims)


def _bits_of(task, transcript, told):
    ledger = Ledger(scale_of(task), task.calendars)
    for played in replay(task, transcript):
        inference = Inference(ledger, played)
        for message in played.messages:
            for agents, slot, low, high in next(told):
                fact = Total(
                    tuple(agents),
                    slot,
                    min(low, REFUSAL),
                    min(high, UNBOUNDED),
                    played.meeting.duration == 1,
                    True,
                )
                inference.hear(fact, message.recipients)
        inference.conclude()
        ledger.apply_changes(played)
    return fsum(bits for each in ledger.observers.values() for bits in each.finish().values())
