"""Lines that begin with a command's name, and may not be that command."""

from contextlib import suppress
from functools import partial

from bot.commands import scopes
from bot.commands.call import Call
from bot.commands.context import is_entered
from bot.commands.plain.phrasebook import WORD, Phrasebook
from bot.commands.plain.reader import LONGEST, RECORD
from bot.commands.plain.reading import Reading
from bot.commands.plain.sentence import Sentence, books_for
from bot.commands.spec import Typed
from bot.commands.times import TimeError, split_time
from bot.commands.typed import Spoken, arguments, fits, has_flag
from core.journal import Actor
from core.tournament.requests.attendance import is_arrival

# Any words pass for these commands' moves or record.
_TAKE_ANYTHING = ("board", "judge", "move")
# Whatever follows these is acted on at once, and is seldom a denial or about someone else.
_AFFIRMATIVE = ("join", "leave", "event pause")
_SCOPES = {"draw": scopes.LIVE, "here": scopes.TO_CHECK_IN}


def is_doubtful(call: Call, spoken: Spoken, line: str) -> bool:
    """Whether to try the line as plain words first."""
    command, rest = spoken.command, spoken.rest
    if command.name in ("yes", "no"):  # it may be meant for the opponent
        return call.services.questions.open_for(call) is None
    if command.name == "here" and not rest.strip("?？") and _is_called_by_an_event(call):
        return False
    if scope := _SCOPES.get(command.name):  # "draw", of a game played elsewhere
        return not scope.matches(call)
    if not rest or has_flag(command, rest):
        return False
    if command.name == "report" and "result" not in arguments(command, rest, partial(fits, call)):
        return True
    if command.name == "event set":  # 赛事设置轮数九轮
        return len(rest.split()) == 1
    if command.name in ("judge", "move") and not is_glued(spoken, line):
        return False
    if command.name in _TAKE_ANYTHING:
        return not (call.attachments or RECORD.search(rest))
    return is_talk(call, spoken, line)


def _is_called_by_an_event(call: Call) -> bool:
    """Whether a roll call, or an absence, gives `here` a meaning without a game."""
    journals = call.services.store.events(call.guild.id if call.guild else None)
    events = (each.state for each in journals if not each.is_over)
    actor = Actor(call.account)
    return any(is_entered(call, each) and is_arrival(each, actor, call.sent) for each in events)


def is_glued(spoken: Spoken, line: str) -> bool:
    """Whether nothing parts the command's name from the Chinese that follows it."""
    return line.removesuffix(spoken.rest)[-1:].isalpha() and not spoken.rest[:1].isascii()


def is_talk(call: Call, spoken: Spoken, line: str) -> bool:
    """Whether its free text is the rest of a sentence: 报名成功了吗 gives no name."""
    command, free, rest = spoken.command, spoken.command.text_option, spoken.rest
    if free is None or command.name in ("help", "event set", *_TAKE_ANYTHING):
        return False
    if not 0 < len(rest) <= LONGEST or "\n" in rest or has_flag(command, rest):
        return False
    if any(each.required for each in command.options if each is not free):
        return False
    if free.name == "name" and " " in rest and rest.istitle():  # join Sao Mai
        return False
    if command.name == "adjourn" and _is_a_time(call, rest):  # 改期到明晚7点
        return False
    if is_glued(spoken, line) and free.name in ("name", "reason", "statement", "message"):
        return True
    if free.is_kept_whole({}):
        return False
    return any(_runs_on(book, spoken, line) for book in books_for(line, call.language)[:1])


def _is_a_time(call: Call, text: str) -> bool:
    with suppress(TimeError):
        time, rest = split_time(text, call.sent, call.zone)
        return bool(time and not rest)
    return False


def _runs_on(book: Phrasebook, spoken: Spoken, line: str) -> bool:
    rest, free = Sentence(RECORD.split(spoken.rest)[0], book), spoken.command.text_option
    assert free
    if book.words("runs-on").match(rest.plain) or (rest.is_worded_as_question and not free.may_ask):
        return True
    is_named = rest.text[:1].isupper()
    is_a_noun = rest.has("after-a-noun") and " " not in spoken.command.name
    if (is_a_noun or rest.has("joking")) and not is_named:
        return True
    # "leave it with me" is chat, but nobody opens a sentence with a command of two words.
    is_chatter = " " not in spoken.command.name and rest.has("chatter") and not is_named
    if spoken.command.name in _AFFIRMATIVE and (
        is_chatter or rest.has("hedge") or book.words("not").match(rest.plain)
    ):
        return True
    if spoken.command.name == "join" and len(rest.clauses) > 1:
        return True
    words = WORD.findall(rest.text)
    if (
        spoken.command.name == "join"
        and book.spaced
        and words[1:]
        and book.vocabulary.issuperset(words)
    ):
        return True
    return any(hit.meaning == "nothing" and not hit.span[0] for hit in Sentence(line, book).hits)


def is_aside(call: Call, line: str) -> bool:
    """Whether such talk is better answered with the command's help than with a guess."""
    sentence = Sentence(line, books_for(line, call.language)[0])
    is_idiom = any(hit.meaning == "nothing" for hit in sentence.hits)
    is_denied = " " not in line and (sentence.has("not") or sentence.has("hedge"))
    return is_idiom or sentence.is_enquiry or is_denied


def keep_own_text(reading: Reading, spoken: Spoken, line: str) -> None:
    """If it proves to be the command after all, what follows is its reason or its one-word name."""
    free, rest = spoken.command.text_option, spoken.rest
    if reading.command is not spoken.command or reading.is_whole or is_glued(spoken, line):
        return
    if free and rest and (free.typed is Typed.PROSE or (free.name == "name" and rest.isalnum())):
        reading.given[free.name] = rest


def as_typed(spoken: Spoken) -> str:
    """For the question that asks whether such talk was the command after all."""
    return "`{} {}`".format(spoken.command.local_name, spoken.rest[:60].replace("`", "'"))
