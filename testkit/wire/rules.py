"""What Discord accepts: its OpenAPI description, the limits that its manual adds, and its rates."""

import json
import time
from collections import deque
from dataclasses import dataclass

import jsonschema_rs

MESSAGE_LENGTH = 2_000  # the description says 4,000, which is not a bot's limit
FILE_BYTES = 10 * 2**20
COMMAND_CHARACTERS = 8_000
SLASH_COMMANDS = 100


class Description:
    def __init__(self, path):
        self._spec = json.loads(path.read_text("utf-8"))
        self._validators = {}

    def faults(self, method, route, body):
        operation = self._spec["paths"].get(route, {}).get(method.lower())
        if operation is None:
            return ["there is no such route"]
        if body is None:
            return []
        if (method, route) not in self._validators:
            schema = operation["requestBody"]["content"]["application/json"]["schema"]
            self._validators[method, route] = jsonschema_rs.Draft202012Validator(
                schema | {"components": self._spec["components"]}, offline=True
            )
        errors = self._validators[method, route].iter_errors(_with_text_ids(body))
        return [f"{error.instance_path}: {error.message[:500]}" for error in errors]


def _with_text_ids(value, key=None):
    """Discord takes an id as a number too, which its description leaves out."""
    if isinstance(value, dict):
        return {name: _with_text_ids(each, name) for name, each in value.items()}
    if isinstance(value, list):
        return [_with_text_ids(each, key) for each in value]
    if key == "permissions" and isinstance(value, str):
        return int(value)  # its manual asks for text here, and its description for a number
    is_id = key in ("id", "users", "roles") or (key or "").endswith("_id")
    return str(value) if is_id and isinstance(value, int) else value


def message_faults(body, files):
    content = body.get("content") or ""
    ids = [each["custom_id"] for row in body.get("components") or () for each in row["components"]]
    checks = {
        "the text is too long": len(content.encode("utf-16-le")) // 2 > MESSAGE_LENGTH,
        "the message is empty": not (content.strip() or files or ids),
        "a file is too large": any(len(data) > FILE_BYTES for data in files.values()),
        "two components share an id": len(set(ids)) < len(ids),
    }
    return [fault for fault, found in checks.items() if found]


def command_faults(commands):
    faults = [
        f"/{each['name']} has {_size(each)} characters"
        for each in commands
        if _size(each) > COMMAND_CHARACTERS
    ]
    if sum(each["type"] == 1 for each in commands) > SLASH_COMMANDS:
        faults.append("there are too many commands")
    return faults + [fault for each in commands for fault in _option_faults(each)]


def _size(part):
    """Of each field, only the longest translation counts."""
    own = sum(
        max(map(len, [str(part.get(name, "")), *part.get(f"{name}_localizations", {}).values()]))
        for name in ("name", "description", "value")
    )
    return own + sum(map(_size, [*part.get("options", ()), *part.get("choices", ())]))


def _option_faults(part):
    options = part.get("options", [])
    required = [each.get("required", False) for each in options]
    if required != sorted(required, reverse=True):
        yield f"{part['name']} has a required option after an optional one"
    if len({each["name"] for each in options}) < len(options):
        yield f"{part['name']} has two options of one name"
    for each in options:
        yield from _option_faults(each)


@dataclass(frozen=True)
class Rates:
    """Requests, and the seconds they are counted over. Discord publishes only the first."""

    bot: tuple[int, float] = (50, 1)
    messages: tuple[int, float] = (5, 5)  # in one channel
    threads: tuple[int, float] = (50, 300)  # opened in one server, by several reports


class Bucket:
    """A sliding window, which is at least as strict as a fixed one."""

    def __init__(self, limit, seconds):
        self.limit, self._seconds = limit, seconds
        self._times = deque()

    @property
    def remaining(self):
        while self._times and self._times[0] + self._seconds <= time.monotonic():
            self._times.popleft()
        return self.limit - len(self._times)

    @property
    def reset_after(self):
        return max(self._times[-1] + self._seconds - time.monotonic(), 0.001)

    @property
    def next_after(self):
        return max(self._times[0] + self._seconds - time.monotonic(), 0.001)

    def take(self):
        if taken := self.remaining > 0:
            self._times.append(time.monotonic())
        return taken
