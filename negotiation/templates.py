"""Prompt templates: the built-in ones, which a user's folder can override file by file."""

import difflib
import json
import warnings
from functools import cache, partial
from pathlib import Path

from jinja2 import (
    Environment,
    FileSystemLoader,
    StrictUndefined,
    TemplateError,
    TemplateSyntaxError,
)

from .errors import BrokenEpisodeError, InputError


@cache
def _environment(folders: tuple[str, ...]) -> Environment:
    environment = Environment(
        loader=FileSystemLoader(folders, encoding="utf-8-sig"),
        undefined=StrictUndefined,
        auto_reload=False,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters["quote"] = partial(json.dumps, ensure_ascii=False)
    return environment


class Templates:
    """`name` is rendered from `NAME.jinja`, in the user's folder if it is there."""

    def __init__(self, built_in: Path, overrides: str | None) -> None:
        folders = (str(built_in),) if overrides is None else (overrides, str(built_in))
        self._built_in, self._overrides = built_in, overrides
        self._environment = _environment(folders)

    def render(self, name: str, /, **values: object) -> str:
        try:
            return self._environment.get_template(f"{name}.jinja").render(values).strip()
        except TemplateError as error:
            raise BrokenEpisodeError("prompt_error", f"{name}.jinja: {error}") from None

    def sources(self) -> str:
        """All their text, so that an edit gives an episode a new key.

        They are loaded now, and rendered as they are now until this is called again.
        """
        if self._environment.cache is not None:
            self._environment.cache.clear()
        if self._overrides is not None:
            self._check_names(Path(self._overrides))
        names = self._environment.list_templates(extensions=["jinja"])
        return "\n".join(name + self._source(name) for name in names)

    def _check_names(self, folder: Path) -> None:
        """The folder may serve other benchmarks too, so only a near miss is a mistake."""
        if not folder.is_dir():
            raise InputError(f"prompts: {folder} is not a folder")
        ours, theirs = ({file.name for file in each.iterdir()} for each in (self._built_in, folder))
        stems = [name.partition(".")[0] for name in ours - theirs]
        for name in sorted(theirs - ours):
            for meant in difflib.get_close_matches(name.partition(".")[0].lower(), stems, 1, 0.85):
                complaint = f"{folder / name} overrides nothing; did you mean '{meant}.jinja'?"
                warnings.warn(complaint, stacklevel=2)

    def _source(self, name: str) -> str:
        assert self._environment.loader is not None
        try:
            text = self._environment.loader.get_source(self._environment, name)[0]
            self._environment.get_template(name)
        except TemplateSyntaxError as error:
            raise InputError(f"{error.filename}, line {error.lineno}: {error.message}") from None
        except UnicodeError:
            raise InputError(f"{name}: save it as UTF-8") from None
        return text
