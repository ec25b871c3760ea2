"""`caipan rehearse`: try the real bot with no token."""

import asyncio
import re
import sys
import traceback
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer

_HINTS = """\
`organiser` owns the server, `referee` is a referee, and any other name is a member. Try:
  organiser: help        alice: press Join       alice in thread: here    wait 15m
  alice: /join           alice in dm: me         restart after 2h         quit"""
_CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def rehearse(
    script: Annotated[
        Path | None,
        typer.Argument(
            exists=True, dir_okay=False, help="Steps, one a line. Without it, type them."
        ),
    ] = None,
    out: Annotated[
        Path | None,
        typer.Option(file_okay=False, help="A folder for transcript.html, pictures and files."),
    ] = None,
) -> None:
    """Try the real bot in a simulated server, with simulated time and no token."""
    try:
        if out:
            out.mkdir(parents=True, exist_ok=True)
        if script is None and sys.stdin.isatty():
            succeeded = _perform(_typed_lines(), Path(), out, interactive=True)
        else:
            source = script.read_bytes() if script else sys.stdin.buffer.read()
            lines = re.split(r"\r\n?|\n", source.decode("utf-8-sig"))
            succeeded = _perform(lines, script.parent if script else Path(), out, interactive=False)
    except UnicodeDecodeError:
        typer.echo("The script is not UTF-8 text. Save it as UTF-8 and try again.", err=True)
        succeeded = False
    except OSError as error:
        typer.echo(f"{error.filename}: {error.strerror}.", err=True)
        succeeded = False
    raise typer.Exit(0 if succeeded else 1)


def _typed_lines() -> Iterator[str]:
    with suppress(ImportError):
        import readline  # noqa: F401  (gives `input` its history and editing)
    _show(_HINTS)
    with suppress(EOFError, KeyboardInterrupt):
        while (line := input("> ")).strip().lower() not in ("quit", "exit"):
            yield line


def _perform(lines: Iterable[str], folder: Path, out: Path | None, *, interactive: bool) -> bool:
    """A script stops at its first fault. Someone at the keyboard may go on."""
    from bot.rehearsal import BotFailedError, Stage
    from bot.rehearsal.script import Performance, ScriptError, read_steps

    steps = read_steps(lines) if interactive else list(read_steps(lines))
    if not interactive and (faults := [step for step in steps if isinstance(step, ScriptError)]):
        _show("\n".join(map(str, faults)), err=True)
        return False

    succeeded = True
    # The loop runs only during a step, so the prompt can block and Ctrl-C works there.
    with asyncio.Runner() as runner:
        stage = runner.run(Stage(out or Path()).__aenter__())
        try:
            _show(
                f"The clock stands at {stage.now:%A %Y-%m-%d %H:%M} UTC, and only `wait` moves it."
            )
            performance = Performance(stage, folder)
            for step in steps:
                try:
                    if isinstance(step, ScriptError):
                        raise step
                    if not interactive:
                        _show(f"\n> {step.source}")
                    replies = runner.run(performance.take(step))
                    for reply in (*replies, *replies.edits):
                        _show(str(reply))
                    if step.verb.startswith(("wait", "restart")):
                        _show(f"It is now {stage.now:%A %Y-%m-%d %H:%M:%S} UTC.")
                except ScriptError as error:
                    _show(str(error), err=True)
                    succeeded &= interactive
                except BotFailedError as error:
                    cause = traceback.format_exception(error.__cause__) if error.__cause__ else []
                    _show(f"{''.join(cause)}Line {step.line}: {error}", err=True)
                    succeeded = False
                if not succeeded and not interactive:
                    break
        finally:
            runner.run(stage.__aexit__(None))
            if out:
                _show(f"\nThe transcript is {stage.save()}")
    return succeeded


def _show(text: str, *, err: bool = False) -> None:
    """Members' text must not drive the terminal."""
    typer.echo(_CONTROLS.sub("\ufffd", text), err=err)
