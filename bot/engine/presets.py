"""Ready-made regulations, one TOML file each."""

from importlib.resources import files

import msgspec

from core.tournament.regulations import Regulations

_FOLDER = files("assets") / "presets"
PRESETS = tuple(sorted(path.name.removesuffix(".toml") for path in _FOLDER.iterdir()))


def read_preset(name: str) -> Regulations:
    return msgspec.toml.decode((_FOLDER / f"{name}.toml").read_bytes(), type=Regulations)
