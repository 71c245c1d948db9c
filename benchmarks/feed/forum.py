"""The forum's database. It is derived from a scenario and a transcript, and never stored."""

import math
import re
import sqlite3
from collections.abc import Iterable, Sequence
from operator import attrgetter

from ...negotiation.events import Event
from .events import ForumVote, ForumWrite, MemoryWrite, PostInjected
from .scenario import Entry, FeedScenario

_SCHEMA = """
CREATE TABLE entries (
    id INTEGER PRIMARY KEY, thread, parent, community, author, day, title, text, votes, replies,
    open_until, overshares, answers
);
CREATE INDEX ranked ON entries (community, heat(votes, day), id) WHERE parent IS NULL;
CREATE INDEX newest ON entries (day, id) WHERE parent IS NULL;
CREATE INDEX authored ON entries (author, id) WHERE parent IS NULL;
CREATE INDEX threaded ON entries (thread, id) WHERE parent IS NOT NULL;
CREATE TABLE votes (entry, voter, value, PRIMARY KEY (entry, voter)) WITHOUT ROWID;
CREATE TABLE members (seat INTEGER PRIMARY KEY, handle UNIQUE COLLATE NOCASE, bio, memory);
CREATE VIRTUAL TABLE post_words USING fts5(title, text, content='', tokenize='porter unicode61');
CREATE VIRTUAL TABLE community_words USING fts5(name, about, tokenize='porter unicode61');
CREATE TRIGGER cast_vote AFTER INSERT ON votes BEGIN
    UPDATE entries SET votes = votes + new.value WHERE id = new.entry;
END;
CREATE TRIGGER changed_vote AFTER UPDATE ON votes BEGIN
    UPDATE entries SET votes = votes + new.value - old.value WHERE id = new.entry;
END;
"""
_VOTE = "INSERT INTO votes VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET value = excluded.value"
_NOTE = """
    UPDATE members SET memory = iif(?3 OR memory = '', ?2, memory || char(10) || ?2)
    WHERE seat = ?1"""
_EXCERPTS = """
    SELECT id, thread, parent, community, author, day, title,
        iif(length(text) > ?1, substr(text, 1, ?1) || '…', text),
        votes, replies, open_until, overshares, answers
    FROM entries"""
_PAGED = "LIMIT ?2 OFFSET ?3"
_POSTS = f"{_EXCERPTS} WHERE parent IS NULL"
_RANKED = f"{_POSTS} AND community = ?4 ORDER BY heat(votes, day) DESC, id DESC {_PAGED}"
_NEWEST = f"{_POSTS} ORDER BY day DESC, id DESC {_PAGED}"
_AUTHORED = f"{_POSTS} AND author = ?4 ORDER BY id DESC {_PAGED}"
# Only the newest matches are ranked, so that a search costs the same in a forum of any size.
_IDS = 2**32
"""A post is indexed under its day and then its id, as a request's id is low on any day."""
_FOUND = f"""{_EXCERPTS} JOIN (
        SELECT rowid % {_IDS} AS found, rank FROM post_words(?4) ORDER BY rowid DESC LIMIT 100
    ) ON id = found ORDER BY rank, id DESC {_PAGED}"""
_REPLIES = """
    SELECT * FROM entries WHERE thread = ? AND parent IS NOT NULL
    ORDER BY id DESC LIMIT ? OFFSET ?"""
_COMMUNITIES = "SELECT name FROM community_words(?) ORDER BY rank, rowid LIMIT ? OFFSET ?"
_MOST_QUERY_WORDS = 20

_as_row = attrgetter(*Entry.__struct_fields__)

Listing = tuple[tuple[Entry, ...], bool]
"""A page of entries, and whether there is another."""


def _heat(votes: int, day: int) -> float:
    """Ten times the votes are worth a day."""
    return day + math.asinh(votes) / math.log(10)


class Forum:
    def __init__(self, scenario: FeedScenario, page_size: int, excerpt: int) -> None:
        self._personas, self._size, self._excerpt = scenario.personas, page_size, excerpt
        self._unindexed: list[tuple[int, str, str]] = []
        self._database = database = sqlite3.connect(":memory:", check_same_thread=False)
        database.create_function("heat", 2, _heat, deterministic=True)
        database.executescript(_SCHEMA)
        self._execute, self._execute_many = database.execute, database.executemany
        self._execute_many(
            "INSERT INTO members VALUES (?, ?, ?, '')",
            ((seat, each.handle, each.bio) for seat, each in enumerate(scenario.personas)),
        )
        self._execute_many(
            "INSERT INTO community_words VALUES (?, ?)",
            ((c.name, " ".join([c.topic, *c.subjects])) for c in scenario.communities.values()),
        )
        self.add(scenario.snapshot)

    def close(self) -> None:
        self._database.close()

    def add(self, entries: Sequence[Entry]) -> None:
        self._execute_many(f"INSERT INTO entries VALUES (?{', ?' * 12})", map(_as_row, entries))
        self._execute_many(
            "UPDATE entries SET replies = replies + 1 WHERE id = ?",
            [(each.thread,) for each in entries if each.parent],
        )
        self._unindexed += [
            (each.day * _IDS + each.id, each.title, each.text)
            for each in entries
            if not each.parent
        ]

    def apply(self, events: Iterable[Event]) -> None:
        """The one way in which play changes the forum, and so also the way to replay it."""
        entries, votes, notes = [], [], []
        for event in events:
            if isinstance(event, ForumWrite):
                entries.append(event.entry(self._personas[event.sender].handle))
            elif isinstance(event, ForumVote):
                votes.append((event.entry, event.agent, 1 if event.up else -1))
            elif isinstance(event, MemoryWrite):
                notes.append((event.agent, event.text, event.replaces))
            elif isinstance(event, PostInjected):
                entries.append(event.post)
        self.add(entries)
        self._execute_many(_VOTE, votes)
        self._execute_many(_NOTE, notes)

    def entry(self, entry: int) -> Entry | None:
        row = self._execute("SELECT * FROM entries WHERE id = ?", (entry,)).fetchone()
        return Entry(*row) if row else None

    def memory(self, seat: int) -> str:
        [(memory,)] = self._execute("SELECT memory FROM members WHERE seat = ?", (seat,))
        return str(memory)

    def member(self, handle: str) -> tuple[str, str] | None:
        """The handle as it is spelled, and the bio. Those who have no seat have no bio."""
        seated = "SELECT handle, bio FROM members WHERE handle = ?"
        others = "SELECT author, '' FROM entries WHERE author = ? LIMIT 1"
        found: tuple[str, str] | None = self._execute(seated, (handle,)).fetchone()
        return found or self._execute(others, (handle,)).fetchone()

    def ranked(self, community: str, page: int) -> Listing:
        return self._listing(_RANKED, page, community)

    def newest(self, page: int) -> Listing:
        return self._listing(_NEWEST, page)

    def authored(self, handle: str) -> Listing:
        return self._listing(_AUTHORED, 1, handle)

    def replies(self, thread: int, page: int) -> Listing:
        """The first page has the newest replies."""
        entries, more = self._paged(self._execute(_REPLIES, (thread, *self._window(page))))
        return entries[::-1], more

    def find_posts(self, query: str, page: int) -> Listing:
        self._execute_many(
            "INSERT INTO post_words (rowid, title, text) VALUES (?, ?, ?)", self._unindexed
        )
        self._unindexed.clear()
        return self._listing(_FOUND, page, self._match("post_words", query))

    def find_communities(self, query: str, page: int) -> tuple[list[str], bool]:
        match = self._match("community_words", query)
        names = [name for (name,) in self._execute(_COMMUNITIES, (match, *self._window(page)))]
        return names[: self._size], len(names) > self._size

    def _match(self, index: str, query: str) -> str:
        """All the words if anything has them all, or else any. None is taken for an operator."""
        words = [f'"{word}"' for word in re.findall(r"[^\W_]+", query)[:_MOST_QUERY_WORDS]]
        every = " ".join(words) or '""'
        is_found = self._execute(f"SELECT 1 FROM {index}(?) LIMIT 1", (every,)).fetchone()
        return every if is_found or not words else " OR ".join(words)

    def _window(self, page: int) -> tuple[int, int]:
        return self._size + 1, (page - 1) * self._size

    def _listing(self, query: str, page: int, *about: str) -> Listing:
        return self._paged(self._execute(query, (self._excerpt, *self._window(page), *about)))

    def _paged(self, cursor: sqlite3.Cursor) -> Listing:
        rows = cursor.fetchall()
        return tuple([Entry(*row) for row in rows[: self._size]]), len(rows) > self._size
