"""The caller's ledger, as other processes reach it. They need no access to the run folder."""

import os
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cached_property
from multiprocessing import AuthenticationError
from multiprocessing.connection import Client, Connection, Listener
from typing import Any

from ..llm_agents.chat import Completion
from ..llm_agents.ledger import Ledger
from ..negotiation.errors import BrokenEpisodeError


class RelayedLedger:
    """It can be sent to another process, where it connects on first use."""

    def __init__(self, address: Any, password: bytes) -> None:
        self._address, self._password = address, password

    @cached_property
    def _line(self) -> Connection:
        return Client(self._address, authkey=self._password)

    def _ask(self, *request: object) -> Any:
        self._line.send(request)
        answer, failure = self._line.recv()
        if failure:
            raise BrokenEpisodeError(*failure)
        return answer

    def recall(self, key: bytes) -> Completion | None:
        known: Completion | None = self._ask("recall", key)
        return known

    def admit(self, connection: bytes) -> None:
        self._ask("admit", connection)

    def record(self, model: str, completion: Completion, key: bytes | None) -> Completion:
        first: Completion = self._ask("record", model, completion, key)
        return first

    def stop(self, connection: bytes, cause: str) -> None:
        self._ask("stop", connection, cause)

    def close(self) -> None:
        if line := self.__dict__.pop("_line", None):
            line.close()


@contextmanager
def relayed(ledger: Ledger) -> Iterator[RelayedLedger]:
    """Answer for the ledger on a private local socket."""
    password, turn, closed = os.urandom(32), threading.Lock(), threading.Event()

    def answer(line: Connection) -> None:
        outcome: tuple[Any, Any]
        with line, suppress(EOFError, OSError):
            while True:
                method, *arguments = line.recv()
                with turn:
                    if closed.is_set():
                        return
                    try:
                        outcome = getattr(ledger, method)(*arguments), None
                    except BrokenEpisodeError as error:
                        outcome = None, (error.status, str(error))
                line.send(outcome)

    def accept() -> None:
        while not closed.is_set():
            with suppress(EOFError, OSError, AuthenticationError):
                threading.Thread(target=answer, args=[listener.accept()], daemon=True).start()

    with Listener(backlog=128, authkey=password) as listener:
        accepting = threading.Thread(target=accept, daemon=True)
        accepting.start()
        try:
            yield RelayedLedger(listener.address, password)
        finally:
            with turn:
                closed.set()
            Client(listener.address).close()  # Closing a listener does not wake its thread.
            accepting.join()
