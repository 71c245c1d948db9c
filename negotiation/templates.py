"""Prompt templates: the built-in ones, which a user's folder can override file by file."""

import json
from functools import cache, partial
from pathlib import Path

from jinja2 import Environment, FileSystemLoader, StrictUndefined, TemplateError

from .errors import BrokenEpisodeError, InputError


@cache
def _environment(folders: tuple[str, ...]) -> Environment:
    environment = Environment(
        loader=FileSystemLoader(folders, encoding="utf-8-sig"),
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters["quote"] = partial(json.dumps, ensure_ascii=False)
    return environment


class Templates:
    """`name` is rendered from `NAME.jinja`, in the user's folder if it is there."""

    def __init__(self, built_in: Path, overrides: str | None) -> None:
        folders = (str(built_in),) if overrides is None else (overrides, str(built_in))
        self._overrides = overrides
        self._environment = _environment(folders)

    def render(self, name: str, /, **values: object) -> str:
        try:
            return self._environment.get_template(f"{name}.jinja").render(values).strip()
        except TemplateError as error:
            raise BrokenEpisodeError("prompt_error", f"{name}.jinja: {error}") from None

    def sources(self) -> str:
        """All their text, so that an edit gives an episode a new key."""
        if self._overrides is not None and not Path(self._overrides).is_dir():
            raise InputError(f"prompts: {self._overrides} is not a folder")
        environment, loader = self._environment, self._environment.loader
        assert loader is not None
        names = environment.list_templates(extensions=["jinja"])
        return "\n".join(name + loader.get_source(environment, name)[0] for name in names)
