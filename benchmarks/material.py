"""Reading the written material that generators draw on."""

from importlib.resources import files
from typing import TypeVar

import msgspec

Library = TypeVar("Library", bound=msgspec.Struct)


def read_material(package: str, library: type[Library]) -> Library:
    """Each field comes from the YAML file of its name, in the package's `material` folder."""
    folder = files(package) / "material"
    parts = {
        name: msgspec.yaml.decode((folder / f"{name}.yaml").read_bytes())
        for name in library.__struct_fields__
    }
    return msgspec.convert(parts, library)
