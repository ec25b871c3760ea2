"""Finding one's way: help, personal settings, and answering the bot's own questions."""

from dataclasses import replace

from msgspec import structs

from bot.client import Caipan
from bot.commands.call import Call
from bot.commands.help import help_text, settings_text
from bot.commands.options import LANGUAGE, ZONE, as_typed, one_of, switch
from bot.commands.spec import Option, Typed, command
from bot.text.i18n import N_, Language, speaking
from cogs.base import Subject

TOPIC = Option(
    "topic",
    N_("A command, or player, referee or organiser"),
    as_typed,
    Typed.VERBATIM,
    chinese="主题 主題",
)
MARKS = Option(
    "marks",
    N_("The marks on the pieces"),
    one_of({"chinese": "chinese", "western": "western"}),
    chinese="棋子",
    choices={"chinese": N_("Chinese characters"), "western": N_("Western marks")},
)


class Help(Subject):
    @command("help", N_("What I can do, or how one command works"), TOPIC, chinese="帮助 幫助")
    async def help(self, call: Call, topic: str | None) -> None:
        if topic and not topic.isascii() and call.language is Language.ENGLISH:
            call.written_in = Language.SIMPLIFIED
        with speaking(call.language):
            me = self.bot.user.mention if self.bot.user else ""
            await call.reply(help_text(self.bot.dispatcher.vocabulary, topic or "", me))

    @command(
        "settings",
        N_("Your language, time zone, and text-only replies"),
        replace(LANGUAGE, typed=Typed.WORD),
        ZONE,
        switch("text", N_("Text only, with no pictures"), "纯文字 純文字"),
        MARKS,
        switch("dm", N_("Copy every notice to you by DM"), "私信 私訊"),
        switch("readback", N_("Read each move back before playing it"), "复述 複述"),
        chinese="设置 設定 設置",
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
            await self.bot.members.save(call.account, structs.replace(call.preferences, **changes))
        with speaking(call.language):
            await call.reply(settings_text(call.preferences, call.zone.key))

    @command("yes", N_("Go ahead with what I asked you about"), chinese="确定 確定 是")
    async def yes(self, call: Call) -> None:
        await call.services.questions.answer(call, yes=True)

    @command("no", N_("Drop what I asked you about"), chinese="取消 取消 否")
    async def no(self, call: Call) -> None:
        await call.services.questions.answer(call, yes=False)


async def setup(bot: Caipan) -> None:
    await bot.add_cog(Help(bot))
