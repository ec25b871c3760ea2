"""Finding one's way: help, personal settings, and answering the bot's own questions."""

from dataclasses import replace

from msgspec import structs

from bot.client import Caipan
from bot.commands.call import Call
from bot.commands.help import help_post, settings_text
from bot.commands.options import LANGUAGE, ZONE, as_typed, one_of, switch
from bot.commands.spec import Option, Typed, command
from bot.text.i18n import N_, Language, speaking
from bot.text.locales import language_written
from cogs.base import Subject
from core.journal import QuestionedError

TOPIC = Option(
    "topic",
    N_("A command, or player, referee or organiser"),
    as_typed,
    Typed.VERBATIM,
)
MARKS = Option(
    "marks",
    N_("The marks on the pieces"),
    one_of({"chinese": "chinese", "western": "western"}),
    choices={"chinese": N_("Chinese characters"), "western": N_("Western marks")},
)


class Help(Subject):
    @command("help", N_("What I can do, or how one command works"), TOPIC)
    async def help(self, call: Call, topic: str | None) -> None:
        if topic and call.language is Language.ENGLISH:
            call.written_in = language_written(topic) or call.written_in
        with speaking(call.language):
            me = self.bot.user.mention if self.bot.user else ""
            vocabulary, actor = self.bot.dispatcher.vocabulary, await call.actor()
            await call.reply(help_post(vocabulary, topic or "", me, actor, call.target))

    @command(
        "settings",
        N_("Your language, time zone, and text-only replies"),
        replace(LANGUAGE, typed=Typed.WORD),
        ZONE,
        switch("text", N_("Text only, with no pictures")),
        MARKS,
        switch("dm", N_("Copy every notice to you by DM")),
        switch("readback", N_("Read each move back before playing it")),
    )
    async def settings(
        self,
        call: Call,
        language: Language | None,
        zone: str | None,
        text: bool | None,
        marks: str | None,
        dm: bool | None,
        readback: bool | None,
    ) -> None:
        given = {
            "language": language,
            "zone": zone,
            "text_only": text,
            "marks": marks,
            "dm_copies": dm,
            "read_back": readback,
        }
        if changes := {name: value for name, value in given.items() if value is not None}:
            if call.questioned and not call.sure:
                raise QuestionedError
            await self.bot.members.save(call.account, structs.replace(call.preferences, **changes))
        with speaking(call.language):
            await call.reply(settings_text(call.preferences, call.zone.key))
        if zone:
            await call.services.questions.zone_given(call)

    @command("yes", N_("Go ahead with what I asked you about"))
    async def yes(self, call: Call) -> None:
        await call.services.questions.answer(call, yes=True)

    @command("no", N_("Drop what I asked you about"))
    async def no(self, call: Call) -> None:
        await call.services.questions.answer(call, yes=False)


async def setup(bot: Caipan) -> None:
    await bot.add_cog(Help(bot))
