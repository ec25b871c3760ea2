"""The notices of sections and brackets."""

from bot.chat.brackets import bracket_post
from bot.gateway.posts import Post
from bot.outbox.notices.context import NoticeContext
from bot.outbox.notices.registry import notice
from bot.text.i18n import _
from bot.text.mistakes import MistakeError
from core.tournament import facts as f


@notice(f.Seeded)
def seeded(context: NoticeContext, fact: f.Seeded) -> Post | None:
    try:
        bracket = bracket_post(context.journal, None, section=fact.section)
    except MistakeError:  # a correction has done away with the playoff already
        return None
    post = context.post(bracket.text, buttons=bracket.buttons)
    post.pictures = bracket.pictures
    return post


@notice(f.ByeGiven)
def bye_given(context: NoticeContext, fact: f.ByeGiven) -> Post:
    return context.post(_("{who}, your bye counts as a win.", who=context.ping([fact.entry])))
