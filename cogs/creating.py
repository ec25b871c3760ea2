"""Creating an event from menus. The choices so far ride in each control's id."""

from dataclasses import dataclass, replace
from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from discord.utils import format_dt

from bot.client import Caipan
from bot.commands import forms
from bot.commands.call import Call
from bot.commands.charters import PRESET, TITLE, create, creation, preview
from bot.commands.guilds import guild_of
from bot.commands.menus import MENU_OPTIONS, show
from bot.commands.options import ZONE, one_of, optional
from bot.commands.spec import Option, Typed, command
from bot.commands.times import read_clock, read_date
from bot.commands.usage import usage
from bot.engine.presets import PRESETS
from bot.gateway.markup import escape
from bot.gateway.posts import Button, Menu, Post
from bot.text.i18n import N_, _
from bot.text.mistakes import MistakeError
from cogs.base import Subject
from core.tournament.requests.organising import Create
from core.tournament.state import Event

USUAL_PRESET, USUAL_HOUR = "one-evening", time(19)
SHORTEST_SIGNUP = timedelta(minutes=30)  # for the day that is offered first
_PRESETS = {
    "one-evening": N_("One evening"),
    "community": N_("Nine rounds of two days"),
    "wxf": N_("Nine rounds, world rules"),
    "piaoyi": N_("Nine rounds, with witnesses"),
}
_WEEKDAYS = (
    N_("Monday"),
    N_("Tuesday"),
    N_("Wednesday"),
    N_("Thursday"),
    N_("Friday"),
    N_("Saturday"),
    N_("Sunday"),
)
_ZONES = """
    Asia/Shanghai Asia/Taipei Asia/Hong_Kong Asia/Singapore Asia/Ho_Chi_Minh Asia/Bangkok
    Asia/Jakarta Asia/Manila Asia/Tokyo Asia/Kolkata Asia/Dubai Australia/Sydney Pacific/Auckland
    Europe/London Europe/Berlin Europe/Helsinki Europe/Moscow Africa/Lagos America/Sao_Paulo
    America/New_York America/Chicago America/Denver America/Los_Angeles UTC
"""

DAY = Option(
    "day", N_("The day"), lambda call, text: read_date(text, call.sent, call.zone), Typed.WORD
)
HOUR = Option("hour", N_("The hour"), lambda call, text: read_clock(text), Typed.WORD)
THEN = Option(
    "then",
    N_("Create it, with signup open or as a draft"),
    one_of({"open": "open", "draft": "draft"}),
    choices={"open": N_("Open signup"), "draft": N_("Name it and adjust it first")},
)


@dataclass(frozen=True)
class Plan:
    preset: str
    day: date
    hour: time
    zone: str | None  # None is the server's

    @property
    def start(self) -> str:
        return f"{self.day} {self.hour:%H:%M}"

    def line(self, option: str) -> str:
        """The command that says all this, and goes on with an option."""
        zone = self.zone if option != "zone:" else None
        return " ".join(filter(None, ["event new", self.preset, self.start, zone, option]))


class Creating(Subject):
    @command(
        "event new",
        N_("Create an event from menus, with a preview"),
        replace(PRESET, typed=Typed.WORD, spaces=False),
        DAY,
        HOUR,
        replace(ZONE, typed=Typed.WORD, spaces=False),
        THEN,
        optional(TITLE, typed=Typed.PROSE),
    )
    async def new(
        self,
        call: Call,
        preset: str | None,
        day: date | None,
        hour: time | None,
        zone: str | None,
        then: str | None,
        name: str | None,
    ) -> None:
        call.journal = None
        guild = guild_of(call)
        Create.check_role(await call.actor())
        if name and not then:  # the menus could not carry it
            raise MistakeError(usage(self.bot.dispatcher.vocabulary.commands["event create"]))
        now = call.sent.astimezone(ZoneInfo(zone or call.setup.zone))
        hour = USUAL_HOUR if hour is None else hour
        is_too_soon = datetime.combine(now.date(), hour, now.tzinfo) < now + SHORTEST_SIGNUP
        plan = Plan(preset or USUAL_PRESET, day or now.date() + timedelta(is_too_soon), hour, zone)
        title = name or f"{guild.name[:40]} {plan.day}"
        request = creation(call, title, plan.start, plan.preset, zone=zone)
        if then is None:
            await show(call, _chooser(plan, request, now, typed=call.interaction is None))
            return
        request.decide(Event(), await call.actor(), call.sent)
        if then == "draft" and not name:
            box = forms.Field(_(TITLE.description), default=title, required=True)
            if await forms.ask(call, plan.line("then: draft"), _("New event"), [box]):
                return
        if any(
            each.title == title and not each.is_over for each in self.bot.store.events(guild.id)
        ):
            raise MistakeError(_("There is an event of that name already. See `event panel`."))
        await create(call, replace(request, draft=then == "draft"))
        await self.bot.dispatcher.run_line(call, "event panel")


def _chooser(plan: Plan, request: Create, now: datetime, *, typed: bool) -> Post:
    presets = {each: _(_PRESETS[each]) if each in _PRESETS else each for each in PRESETS}
    days = [now.date() + timedelta(ahead) for ahead in range(MENU_OPTIONS)]
    hours = [f"{hour % 24:02}:00" for hour in range(8, 32)]
    zones = {each: _city(each) for each in (request.charter.zone, *_ZONES.split())}
    menus = [
        Menu(presets[plan.preset], plan.line("preset:"), presets),
        Menu(
            _day_text(plan.day, now),
            plan.line("day:"),
            {str(each): _day_text(each, now) for each in days},
        ),
        Menu(f"{plan.hour:%H:%M}", plan.line("hour:"), {each: each for each in hours}),
        Menu(_("Time zone: {zone}", zone=_city(request.charter.zone)), plan.line("zone:"), zones),
    ]
    lines = [_("**Preview: {event}**", event=escape(request.charter.name))]
    if request.first_round <= now:
        return Post("\n".join([*lines, _("That time has passed. Pick another.")]), menus=menus)
    lines += [
        preview(Event(), request.charter, request.first_round),
        _("It starts {time}. Nothing is created yet.", time=format_dt(request.first_round, "R")),
        _("Type it as `{form}`.", form=plan.line("then: open NAME")) if typed else "",
    ]
    buttons = [
        Button(_(label), plan.line(f"then: {then}"), primary=then == "open")
        for then, label in THEN.choices.items()
    ]
    return Post("\n".join(lines), buttons, menus=menus)


def _city(zone: str) -> str:
    return zone.replace("_", " ")


def _day_text(day: date, now: datetime) -> str:
    near = {0: _("Today"), 1: _("Tomorrow")}.get((day - now.date()).days)
    return near or f"{_(_WEEKDAYS[day.weekday()])} {day}"


async def setup(bot: Caipan) -> None:
    await bot.add_cog(Creating(bot))
