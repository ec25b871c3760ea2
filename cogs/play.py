"""Playing in the thread, with the bot as board, clock and referee."""

from dataclasses import replace

import discord
from msgspec import structs

from bot.chat.controls import Controls, controls, destinations, piece_menu
from bot.chat.records import kit_of, plain, terms_of, worded
from bot.client import Caipan
from bot.commands import scopes
from bot.commands.call import Call
from bot.commands.candidates import Candidate, choose_game
from bot.commands.clocks import read_control
from bot.commands.context import event_of, game_named, journal_of, seat
from bot.commands.guilds import guild_of, require_permissions, text_channel_here
from bot.commands.options import (
    BOARD,
    EVENT,
    MEMBER,
    PLAYER,
    REASON,
    SIDE,
    as_typed,
    my_game,
    number,
    one_of,
    optional,
    shown_name,
)
from bot.commands.outcome import acknowledge, submit, write
from bot.commands.regulations import GAME
from bot.commands.spec import Option, Typed, command
from bot.commands.spoken_moves import hear
from bot.engine.destinations import game_at
from bot.engine.journals import CasualJournal, EventJournal
from bot.games import UnusableError, WhyUnusable, kit_for
from bot.gateway.markup import mention
from bot.gateway.posts import Post
from bot.text.i18n import N_, Language, _, listed, sentences, speaking
from bot.text.mistakes import MistakeError
from cogs.base import Subject
from core.games import Effect, Finding, GameKind, Moves, Terms
from core.journal import Account, RefusedError, UnsureError, Words
from core.sides import BLACK, Result, Side
from core.tournament.facts import Moved, Profile
from core.tournament.refusals import Refusal
from core.tournament.regulations import Charter, Regulations, TimeControl
from core.tournament.requests import live as request
from core.tournament.state import Entrant, Game, Play

OPEN_CHALLENGES = 3  # a member's casual games at one time
MENU_SIZE = 25

# A referee may not play at the board for a player.
LIVE_GAME = my_game(scopes.LIVE, delegable=False)
MY_TURN = my_game(scopes.TO_MOVE, delegable=False)
CLOCK = Option("clock", N_("Such as 10m+5s or 24h/move"), read_control)
MOVE = Option("move", N_("Your move, in any notation"), as_typed, Typed.TEXT)
GROUP = Option("group", N_("Which piece's moves to list"), number(1, MENU_SIZE), slash=int)
HOLD = Option(
    "action",
    N_("Stop the clock, or start it again"),
    one_of({True: "stop", False: "start"}),
    Typed.WORD,
    required=True,
    choices={"stop": N_("Stop"), "start": N_("Start")},
)
EXTRA = replace(
    CLOCK,
    name="extra",
    description=N_("Such as 10m, or 10m,30s/move"),
    typed=Typed.WORD,
    required=True,
)


class Playing(Subject):
    def __init__(self, bot: Caipan) -> None:
        super().__init__(bot)
        bot.dispatcher.move_reader = self._try_as_move
        self._nudged: set[int] = set()

    @command(
        "play",
        N_("Play your game here in its thread, or challenge a member"),
        MEMBER,
        CLOCK,
        replace(SIDE, description=N_("Your side in a casual game"), typed=Typed.FLAG),
        replace(GAME, description=N_("Which game to play casually")),
    )
    async def play(
        self,
        call: Call,
        member: Account | None,
        clock: TimeControl | None,
        side: Side | None,
        game: GameKind | None,
    ) -> None:
        if member and not await _is_opponent_here(call, member):
            await self._challenge(call, member, clock, side, game or call.game)
            return
        if clock or side or game:
            raise MistakeError(_("The event sets that. For a casual game, mention your opponent."))
        await choose_game(call, scopes.TO_PLAY)
        mine, _side = await seat(call)
        opening = kit_of(event_of(call)).opening(terms_of(event_of(call), mine))
        await submit(call, request.AskToPlay(mine.number, opening))

    async def _challenge(
        self,
        call: Call,
        other: Account,
        clock: TimeControl | None,
        side: Side | None,
        kind: GameKind,
    ) -> None:
        call.journal = None
        guild, channel = guild_of(call), text_channel_here(call)
        require_permissions(guild, channel, call.setup)
        opponent = await call.member_of(guild.id, other)
        if opponent is None or opponent.bot:
            raise MistakeError(_("That is not a member of this server who can play."))
        mine = [j for j in self.bot.store.casual_games() if j.state.creator == call.account]
        if sum(bool(journal.state.open_games) for journal in mine) >= OPEN_CHALLENGES:
            raise MistakeError(_("Finish one of your {n} casual games first.", n=OPEN_CHALLENGES))
        profiles = [Profile(shown_name(each), Account(each.id)) for each in (call.user, opponent)]
        red, black = reversed(profiles) if side is BLACK else profiles
        charter = Charter(
            name=_("Casual game"),
            zone=call.setup.zone,
            language=call.language.value,
            channel=channel,
            regulations=Regulations(rounds=1, game=kind, clock=clock or Regulations().clock),
            casual=True,
        )
        challenge = request.Challenge(charter, red, black, kit_for(kind).opening(Terms()))
        journal = self.bot.store.new(CasualJournal, guild.id)
        await self.bot.ledger.submit(journal, challenge, await call.actor())
        await call.reply(_("I am opening a thread for your game with {who}.", who=mention(other)))

    @command("move", N_("Make your move"), MOVE, GROUP, MY_TURN)
    async def move(self, call: Call, move: str | None, group: int | None) -> None:
        game, side = await seat(call)
        play = game.play or request.live(game)
        if call.target.line not in (0, play.running):
            raise RefusedError(Refusal.STALE_MOVE)
        if side is not play.turn:
            request.live(game)
            raise RefusedError(Refusal.NOT_YOUR_TURN)
        if move:
            await self._play(call, game, play, move)
        elif call.is_on_a_card:
            await call.swap_controls(*_controls(call, game, play, group))
        elif call.text_mode and not group:
            await call.reply(_("Say your move."), private=True)
        else:
            await call.reply(_menu(call, game, play, group), private=True)

    async def _play(self, call: Call, game: Game, play: Play, text: str) -> None:
        event, before, side = event_of(call), play.moves, play.turn
        kit, terms = kit_of(event), terms_of(event, game)
        try:
            move, sure, notation = hear(call, kit, before, text)
        except UnusableError as error:
            if error.fault is WhyUnusable.ILLEGAL_MOVE:
                await write(call, request.Misplay(game.number, before, call.stamp, call.sent))
            elif error.fault is WhyUnusable.NO_MOVES:
                kit.read_move(before, text)  # its error offers the moves that are spelt like it
            raise
        after = before.then(move)
        result = kit.result(after, terms)
        finding, claimable = None, False
        if not result and (game.sitting.order or kit.may_claim(after, terms)):
            finding, claimable = await self._watch(call, game, after, side)

        async def send(call: Call) -> None:
            """After a question, it is the answer's time that the clock is charged to."""
            loses = Result.win_for(side.other) in (result, finding and finding.result)
            if not call.sure and (not sure or (call.preferences.read_back and not loses)):
                warning = _("That move loses the game at once.") if loses else ""
                raise UnsureError(Refusal.SURE_OF_MOVE, move=sentences(kit.say(after), warning))
            turn = game.number, before, call.stamp, call.sent
            playing = request.PlayMove(*turn, move, result, finding, claimable, call.sure)
            lines = await write(call, playing)
            if notation and notation != call.preferences.notation:
                learnt = structs.replace(call.preferences, notation=notation)
                await self.bot.members.save(call.account, learnt)
            played = any(isinstance(line.fact, Moved) for line in lines)
            await acknowledge(call, lines, echo=plain(kit.say(after)) if played else "")

        await call.services.questions.attempt(call, send)

    async def _watch(
        self, call: Call, game: Game, after: Moves, mover: Side
    ) -> tuple[Finding | None, bool]:
        """What a standing order to vary now comes to, and whether a new claim would succeed."""
        event, order = event_of(call), game.sitting.order
        kit, terms = kit_of(event), terms_of(event, game)
        found = await worded(call.workers, kit.claim, after, terms, mover.other, order, limit=False)
        if found.finding is None or found.finding.order is not None:
            return found.finding, False
        return order and Finding(Effect.LIFTS_ORDER, len(after.plies), order=order.ply), True

    async def _try_as_move(self, call: Call, text: str) -> bool:
        """Text that is no move costs nothing, and neither does a record pasted during a game."""
        games = scopes.TO_MOVE.matches(call) if text and not call.attachments else []
        if not any(_reads_as_move(each, text) for each in games):
            return False
        await self.bot.dispatcher.run_line(call, "move", text)
        return True

    @Subject.listener()
    async def on_speech(self, message: discord.Message) -> None:
        """A move without a mention cannot be read while the clock runs. Say so, once a member."""
        if message.author.id in self._nudged or message.guild is None:
            return
        journal, place = self.bot.store.place_at(message.channel.id) or (None, "")
        if not isinstance(journal, EventJournal) or message.guild.me in message.mentions:
            return
        game = journal.state.open_games.get(game_at(place) or 0)
        mover = game and game.play and journal.state.player(game, game.play.turn)
        if mover and mover.profile.account == message.author.id:
            self._nudged.add(message.author.id)
            call = Call(self.bot.services, message)
            call.journal = journal
            with call.speaking():
                bot = message.guild.me.mention
                await call.reply(_("If that was your move, say it again after {bot}.", bot=bot))

    @command("draw", N_("Offer a draw, or accept one"), LIVE_GAME)
    async def draw(self, call: Call) -> None:
        await submit(call, request.OfferDraw(call.target.game or None, call.sure))

    @command("takeback", N_("Ask to take back your last move"), LIVE_GAME)
    async def takeback(self, call: Call) -> None:
        await submit(call, request.AskTakeback(call.target.game or None))

    @command(
        "ref clock",
        N_("Stop or start a game's clock"),
        BOARD,
        HOLD,
        optional(REASON),
        EVENT,
    )
    async def clock(
        self, call: Call, board: int | None, action: bool, reason: Words | None
    ) -> None:
        await submit(call, request.HoldClock(game_named(call, board, None).number, action, reason))

    @command(
        "ref time",
        N_("Give a player extra time in every game"),
        PLAYER,
        EXTRA,
        REASON,
        EVENT,
    )
    async def time(self, call: Call, player: Entrant, extra: TimeControl, reason: Words) -> None:
        if extra.increment:
            raise MistakeError(_("Give extra time as `10m`, `30s/move` or `10m,30s/move`."))
        await submit(call, request.GiveTime(player.number, extra, reason))


def _reads_as_move(each: Candidate, text: str) -> bool:
    """Legal or not."""
    if each.game.play is None:
        return False
    try:
        hear(each.call, kit_of(each.event), each.game.play.moves, text)
    except UnusableError as error:
        return error.fault is not WhyUnusable.NO_MOVES
    return True


async def _is_opponent_here(call: Call, member: Account) -> bool:
    """In a board's thread, naming one's opponent means that game and not a casual one."""
    game = call.journal.state.open_games.get(call.target.game) if call.journal else None
    players = (
        {event_of(call).player(game, side).profile.account for side in Side} if game else set()
    )
    return players == {call.account, member}


def _controls(call: Call, game: Game, play: Play, group: int | None) -> Controls:
    """For the board's card, which everyone reads: a piece's moves, or with no piece the usual."""
    journal, kit = journal_of(call), call.kit
    with speaking(Language(journal.state.charter.language), kit.colours):
        if group and group <= len(kit.menu(play.moves)) and not game.score:
            return destinations(journal, game, play, group)
        return controls(journal, game)


def _menu(call: Call, game: Game, play: Play, group: int | None) -> Post:
    groups = list(call.kit.menu(play.moves).items())
    if group is None or group > len(groups):
        text = _("Type your move after `move`, or choose it here.")
        return Post(text, menus=[piece_menu(journal_of(call), game, play)])
    label, moves = groups[group - 1]
    menus, buttons = destinations(journal_of(call), game, play, group)
    return Post(f"{label}: {listed(moves.values())}", buttons[:-1], menus=menus)


async def setup(bot: Caipan) -> None:
    await bot.add_cog(Playing(bot))
