"""The rehearsal's script language: a line is a step on the stage."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from zoneinfo import ZoneInfo

from bot.commands.times import TimeError, read_duration, read_time
from bot.rehearsal.errors import StageError
from bot.rehearsal.messages import File, Message, Replies
from bot.rehearsal.stage import Stage
from bot.text.durations import duration_text

LARGEST_UPLOAD = 10 * 2**20  # Discord's own limit
FENCE = '"""'

_DIRECTION = re.compile(
    r"(?P<verb>wait until|wait|restart after|expect|note)\s+(?P<text>[^:：\s].*)|(?P<bare>restart)",
    re.IGNORECASE,
)
_SERVING = re.compile(r"site\s+(?P<url>[^:：\s]\S*)\s+serves\s+(?P<file>.+)", re.IGNORECASE)
_SPEECH = re.compile(
    r"(?P<member>[^:：]{1,32}?)(?P<says> says)?(?: in (?P<where>[^:：]+?))?(?P<says_after> says)?"
    r"\s*[:：]\s*(?P<text>.*)"
)
_GESTURE = re.compile(r"(press|pick|fill|menu)(?:\s+(.*))?", re.IGNORECASE)
_ATTACH = re.compile(r"(?:^|\s)attach\s+(?=\S*\.\w|[\"'])", re.IGNORECASE)


class ScriptError(Exception):
    def __init__(self, line: int, cause: str) -> None:
        super().__init__(f"Line {line}: {cause}")
        self.line = line


@dataclass(frozen=True)
class ScriptStep:
    line: int
    source: str
    verb: str
    text: str = ""
    member: str = ""
    where: str | None = None
    attachments: tuple[str, ...] = ()


def read_steps(lines: Iterable[str]) -> Iterator[ScriptStep | ScriptError]:
    """Lazily, for someone at a keyboard, whose next line still counts after a bad one."""
    numbered = enumerate((line.lstrip("\ufeff").rstrip("\r\n") for line in lines), 1)
    for number, line in numbered:
        line, paste = line.strip(), []
        if not line or line.startswith("#"):
            continue
        if line.endswith(FENCE):
            for _, pasted in numbered:
                if pasted.strip() == FENCE:
                    break
                paste.append(pasted)
            else:
                yield ScriptError(number, f"The paste has no closing {FENCE} line.")
                return
        yield _read_step(number, line.removesuffix(FENCE).rstrip(), paste)


def _read_step(number: int, line: str, paste: list[str]) -> ScriptStep | ScriptError:
    source = "\n".join([line, *paste])
    if found := _DIRECTION.fullmatch(line):
        text = "\n".join([found["text"] or "", *paste])
        return ScriptStep(number, source, (found["verb"] or found["bare"]).lower(), text)
    if found := _SERVING.fullmatch(line):
        file = found["file"].strip("\"'")
        return ScriptStep(number, source, "site", found["url"], attachments=(file,))
    found = _SPEECH.fullmatch(line)
    if found is None:
        return ScriptError(
            number, "That is not a step. Write one like `alice: join`, `wait 15m` or `restart`."
        )
    text, *names = _ATTACH.split(found["text"])
    verb = "slash" if text.startswith("/") else "type"
    if found["says"] or found["says_after"]:
        verb = "say"
    elif gesture := _GESTURE.fullmatch(text):
        verb, text = gesture[1].lower(), gesture[2] or ""
    if verb in ("press", "pick", "menu") and (names or not text):
        return ScriptError(number, f"`{verb}` takes a label and nothing else.")
    attachments = tuple(name.strip().strip("\"'") for name in names)
    text = "\n".join([text.strip(), *paste])
    return ScriptStep(number, source, verb, text, found["member"], found["where"], attachments)


class Performance:
    """Takes steps on a stage. Attachments are looked for in `folder`."""

    def __init__(self, stage: Stage, folder: Path) -> None:
        self._stage = stage
        self._folder = folder
        self._last = Replies()

    async def take(self, step: ScriptStep) -> Replies:
        try:
            if step.verb == "expect":
                self._expect(step.text)
            elif step.verb == "site":
                self._stage.sites.serve(step.text, self._file(step.attachments[0], "serve").data)
            elif step.verb == "note":
                self._stage.note(step.text)
            else:
                self._last = await (self._act(step) if step.member else self._direct(step))
                return self._last
        except (StageError, TimeError) as error:
            raise ScriptError(step.line, str(error)) from error
        return Replies()

    def _expect(self, text: str) -> None:
        if " ".join(text.split()) not in " ".join(str(self._last).split()):
            raise StageError(f"The last step's replies do not have: {text}")

    async def _direct(self, step: ScriptStep) -> Replies:
        stage = self._stage
        match step.verb:
            case "wait":
                return await stage.wait(step.text)
            case "wait until":
                return await stage.wait(read_time(step.text, stage.now, ZoneInfo("UTC")))
            case "restart after":
                down = read_duration(step.text)
                stage.note(f"The bot goes down for {duration_text(down)}.")
                return await stage.restart(down)
        stage.note("The bot restarts.")
        return await stage.restart()

    async def _act(self, step: ScriptStep) -> Replies:
        stage, files = self._stage, [self._file(name) for name in step.attachments]
        match step.verb:
            case "press":
                return await stage.press(step.member, step.text)
            case "pick":
                return await stage.pick(step.member, step.text)
            case "fill":
                return await stage.fill(step.member, step.text, files=files)
            case "menu":
                name, _, author = step.text.partition(" on @")
                return await stage.menu(step.member, name, self._newest_message(author))
        speak = {"type": stage.type, "say": stage.say, "slash": stage.slash}[step.verb]
        return await speak(step.member, step.text, where=step.where, files=files)

    def _newest_message(self, author: str) -> Message:
        for message in reversed(self._stage.messages):
            wanted = (
                message.author.casefold() == author.casefold() if author else not message.from_bot
            )
            if wanted and message.kind == "message" and message.only_for is None:
                return message
        raise StageError(f"There is no message from {author or 'a member'} to use the menu on.")

    def _file(self, name: str, verb: str = "attach") -> File:
        path = self._folder / name
        try:
            with path.open("rb") as source:
                data = source.read(LARGEST_UPLOAD + 1)
        except OSError as error:
            raise StageError(f"Cannot {verb} {path}: {error.strerror}.") from error
        if len(data) > LARGEST_UPLOAD:
            raise StageError(f"Cannot {verb} {path}: Discord takes at most 10 MiB.")
        return File(path.name, data)
