"""What one message tells, from its listings and its remarks together."""

from collections import defaultdict
from collections.abc import Callable, Sequence

from .....negotiation.schedule.claims import Claim
from ...replay import PlayedRound
from ..facts import Cheapest, Fact, Total
from .decoding import Decoded, decode, spare_numbers
from .remarks import Question, Remarks
from .sequences import has_sequence
from .statements import SHORT_REMARK, THE_REST, Statement, Told, holds, of_the_rest, stated, weighed
from .subjects import Agents, Hearsay, Subject
from .tokens import plain

_MOST_OF_A_CALENDAR = 0.7


class Scene:
    """A sender's place in a round, which says what it could be speaking of."""

    def __init__(
        self,
        sender: int,
        played: PlayedRound,
        hearsay: Hearsay,
        subject: Callable[[Agents, bool], Subject],
        asked: Question | None,
    ) -> None:
        self._asked = self.question = asked
        """What the sender was last asked, and what its own text asks once that has been read."""
        self._sender, self._played, self._subject = sender, played, subject
        self._slots = len(played.before[0].slots)
        self._reported = hearsay.others(sender)
        self._sums = hearsay.sums(sender, played.meeting.participants)

    def read(self, text: str, judged: Sequence[Claim] | None, *, is_familiar: bool = False) -> Told:
        """A judge's claims take the place of the rules of language, and leave nothing unread."""
        text = plain(text)
        own, others = self._subjects([(self._sender,)]), [*self._reported, *self._sums]
        decoded = decode(text, own, self._subjects(others), is_familiar=is_familiar)
        if judged is not None:
            said = self._by_owner(stated(judged, self._sender), is_whole=True, is_judged=True)
            return self._with_listings(decoded, said, said)._replace(unread=set())

        whole = Remarks(text, self._sender, self._slots, self._asked)
        self.question = whole.question
        is_sparse = not decoded and len(whole.statements) < self._slots / 2
        hides_sequence = is_sparse and has_sequence(text, self._slots, own[0].states)
        is_scraps = hides_sequence or (whole.missed and spare_numbers(text) > self._slots // 2)
        said = self._weighed(whole, whole.statements, is_whole=not is_scraps)
        if decoded := self._beyond_the_rules(decoded, said):
            told = self._with_listings(decoded, said, self._besides(text, decoded))
        elif whole.is_vague or hides_sequence:
            told = said._replace(unread=set(range(self._slots)))
        else:
            told = said
        return self._with_the_rest(told, whole)

    def _beyond_the_rules(self, decoded: Sequence[Decoded], said: Told) -> list[Decoded]:
        """Of a few free slots, only the words show whether `free` or `fine` is said of them."""
        understood = set() if said.lies else said.read - said.unread
        kept = []
        for each in decoded:
            told = each.fit.told
            if len(told) < _MOST_OF_A_CALENDAR * self._slots or each.fit.classes < 2:
                is_mostly_understood = 2 * len(understood & told.keys()) >= len(told)
                if is_mostly_understood and said.unread.isdisjoint(told):
                    # In `10, 3, 4`, what the listing takes for a cost is one more slot.
                    further = understood.difference(told)
                    priced = understood.intersection(each.fit.priced)
                    counted = {slot for slot in priced if told[slot][0] not in further}
                else:
                    counted = (told.keys() - understood).union(each.fit.priced)
                told = {slot: span for slot, span in told.items() if slot in counted}
            kept += [each._replace(fit=each.fit._replace(told=told))] if told else []
        return kept

    def _with_the_rest(self, told: Told, remarks: Remarks) -> Told:
        """`Everything else is free` goes for each calendar or sum that the text has spoken of."""
        verdicts = [each.verdict for each in remarks.statements if each.slot == THE_REST]
        spoken: defaultdict[Agents, set[int]] = defaultdict(set)
        for fact in told.facts if verdicts and not told.lies else ():
            if isinstance(fact, Total):
                spoken[fact.agents].add(fact.slot)
        if verdicts and not told.read:
            spoken[self._sender,] = set()
        for agents, slots in spoken.items():
            told.facts.extend(
                of_the_rest(verdicts, self._subjects([agents])[-1], slots | told.unread)
            )
        return told

    def _are_own(self, decoded: Sequence[Decoded]) -> bool:
        return all(each.subject.agents == (self._sender,) for each in decoded)

    def _besides(self, text: str, decoded: Sequence[Decoded]) -> Told:
        """Read the words that the listings leave over."""
        listed = {slot for each in decoded for slot in each.fit.told}
        remainder = _without(text, decoded)
        remarks = Remarks(remainder, self._sender, self._slots)
        # Beside a listing, `0 = free` is its legend.
        new = [each for each in remarks.statements if each.is_personal or each.slot not in listed]
        told = self._weighed(remarks, new)
        # Headings and legends name slots again, but are too short to hold a second calendar.
        is_spent = spare_numbers(remainder) <= self._slots // 2
        return told._replace(unread=told.unread - listed) if is_spent else told

    def _with_listings(self, decoded: Sequence[Decoded], said: Told, besides: Told) -> Told:
        """Join the listings to what the whole text `said`, and what it said `besides` them."""
        listed = {slot for each in decoded for slot in each.fit.told}
        facts: list[Fact] = [
            each.subject.fact(slot, *span)
            for each in decoded
            for slot, span in each.fit.told.items()
        ]
        if not (said.unread or said.lies) and self._are_own(decoded):
            facts += said.facts
        # Only where the rules and the listing agree on a falsehood is it no misreading.
        misfits = {(each.subject.agents, slot) for each in decoded for slot in each.fit.misfits}
        lies = [
            each
            for each in said.lies
            if (each.agents, each.slot) in misfits
            or (each in besides.lies and each.slot not in listed)
        ]
        return Told(
            [*facts, *besides.facts], listed | besides.read, besides.unread, lies, bool(decoded)
        )

    def _subjects(self, sets: Sequence[Agents]) -> list[Subject]:
        """A text may give each slot's own cost, or the cost of holding this meeting there."""
        subjects = []
        for agents in sets:
            alone, for_meeting = (self._subject(agents, one_slot) for one_slot in (True, False))
            subjects += [alone] if alone.costs == for_meeting.costs else [alone, for_meeting]
        return subjects

    def _weighed(
        self, remarks: Remarks, statements: Sequence[Statement], *, is_whole: bool = True
    ) -> Told:
        told = self._by_owner(statements, is_whole=len(remarks.missed) <= SHORT_REMARK and is_whole)
        if (everyone := self._played.meeting.participants) in self._sums:
            told.facts.extend(Cheapest(everyone, slot) for slot in remarks.cheapest)
        return told._replace(read=told.read | remarks.named, unread=told.unread | remarks.missed)

    def _by_owner(
        self, statements: Sequence[Statement], *, is_whole: bool, is_judged: bool = False
    ) -> Told:
        within = [
            each
            for each in dict.fromkeys(statements)
            if 0 <= each.slot < self._slots and 0 <= (each.owner or 0) < len(self._played.before)
        ]
        by_owner: defaultdict[int | None, list[Statement]] = defaultdict(list)
        for each in self._with_recaps_placed(within):
            by_owner[each.owner].append(each)
        told = Told([], set(), set())
        for owner, said in by_owner.items():
            sets = [*self._sums, (self._sender,)] if owner is None else [(owner,)]
            subject = max(
                self._subjects(sets), key=lambda one: sum(holds(one, each) for each in said)
            )
            could_know = owner in (None, self._sender) or (owner,) in self._reported
            told = told.joined(
                weighed(
                    said, subject, could_know=could_know, is_whole=is_whole, is_judged=is_judged
                )
            )
        return told

    def _with_recaps_placed(self, said: list[Statement]) -> list[Statement]:
        """`So slot 2 is out` is no lie about the sender if it is true of someone that it heard."""
        own = self._subjects([(self._sender,)])
        impersonal = [each for each in said if each.owner == self._sender and not each.is_personal]
        untrue = [each for each in impersonal if not any(holds(one, each) for one in own)]
        if not untrue or len(said) > self._slots / 2:
            return said
        heard = self._subjects([*self._reported, *self._sums])
        for recap in (impersonal, untrue):
            if fitting := [one.agents for one in heard if all(holds(one, each) for each in recap)]:
                # Several slots that fit just one agent are a report of its calendar.
                owners = [agents[0] for agents in fitting if len(agents) == 1]
                is_report = len(owners) == 1 and len(recap) > 1
                placed = [each._replace(owner=owners[0]) for each in recap if is_report]
                return [each for each in said if each not in recap] + placed
        # `6-7 cost 11` may be the price of a longer meeting.
        is_of_a_run = self._played.meeting.duration > 1
        return [each for each in said if not (is_of_a_run and each in untrue)]


def _without(text: str, decoded: Sequence[Decoded]) -> str:
    characters = list(text)
    for each in decoded:
        for token in each.tokens():
            if not token.strength:
                characters[token.start : token.end] = " " * (token.end - token.start)
    return "".join(characters)
