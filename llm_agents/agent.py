"""The LLM negotiator, for any benchmark."""

from typing import Any

import msgspec

from ..negotiation.agent import Action, Observation, Seat
from ..negotiation.errors import IllegalMoveError
from ..negotiation.events import ModelCall
from ..negotiation.prompter import Prompt, Prompter
from .chat import ChatModel, Completion, ContextOverflowError
from .conversation import Conversation
from .settings import LlmSettings


class LlmAgent:
    _prompt: Prompt

    def __init__(
        self, seat: Seat[Any, Any], prompter: Prompter, model: ChatModel, settings: LlmSettings
    ) -> None:
        self._seat, self._prompter, self._model = seat, prompter, model
        self._conversation = Conversation(prompter.briefing, settings.context_tokens)

    async def act(self, observation: Observation) -> Action:
        if observation.error is None:
            self._prompt = self._prompter.prompt(observation)
            self._conversation.ask(self._prompt.text, self._prompt.recap)
        else:
            self._conversation.ask(f"That was refused: {observation.error}. Try again.", None)
        completion = await self._complete()
        if completion.truncated:
            raise IllegalMoveError("the reply was cut off at the length limit")
        try:
            reply = msgspec.json.decode(completion.text, type=dict[str, Any])
        except (msgspec.MsgspecError, RecursionError):
            raise IllegalMoveError("the reply is not one JSON object") from None
        return self._prompt.read(reply)

    async def _complete(self) -> Completion:
        conversation, seed = self._conversation, self._seat.random.getrandbits(31)
        while True:
            try:
                completion = await self._model.complete(
                    conversation.turns, self._prompt.schema, seed
                )
                break
            except ContextOverflowError:
                if not conversation.shrink():
                    raise
        kept = conversation.recorded
        tokens = completion.input_tokens, completion.output_tokens
        added = tuple(conversation.turns[kept:])
        self._seat.calls.append(ModelCall(self._seat.id, kept, added, completion.text, *tokens))
        conversation.answer(completion.text, sum(tokens))
        return completion
