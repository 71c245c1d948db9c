"""What makes a turn legal in any flow game."""

from collections.abc import Collection

from ...negotiation.agent import Action
from ...negotiation.errors import IllegalMoveError
from ...negotiation.flows.turns import Leave, Share, Shared
from ...negotiation.messages import Say


def one_message(action: Action) -> Say | None:
    """None for a pass, and for leaving."""
    if action is None or isinstance(action, Leave):
        return None
    if isinstance(action, Say):
        return action
    if isinstance(action, list | tuple) and len(action) <= 1:
        return next(iter(action), None)
    raise IllegalMoveError("a turn is one message, a pass, or leaving")


def check_typed(
    say: Say, facts: Collection[int], topics: Collection[int], most_facts: int | None
) -> None:
    """`facts` and `topics` are the ids that the sender can name."""
    if isinstance(say.body, Shared):
        raise IllegalMoveError("send a Share with the facts' ids, not a Shared")
    if isinstance(say.body, Share):
        if not all(fact in facts for fact in say.body.facts):
            raise IllegalMoveError("you can share only facts that you hold or were sent")
        if not all(topic in topics for topic in say.body.asks):
            raise IllegalMoveError("you can ask only about your wants, or what you were asked")
        if most_facts and len(set(say.body.facts)) > most_facts:
            raise IllegalMoveError(f"a message holds at most {most_facts} facts")
