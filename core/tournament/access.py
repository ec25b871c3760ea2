"""Who may use the commands that write nothing to a journal, and so have no request to decide."""

from enum import Enum, auto

from core.journal import Actor
from core.tournament.requests.base import Role, require


class Access(Enum):
    """Something that only officials may see or do."""

    QUEUE = auto()
    LOG = auto()
    EXPORT = auto()
    ACT_FOR = auto()  # speaking as a player; what that writes is decided like any request
    SETTINGS = auto()
    DRAFT = auto()
    TITLE_ROLES = auto()


_ROLES = {
    Access.QUEUE: Role.REFEREE,
    Access.LOG: Role.REFEREE,
    Access.EXPORT: Role.REFEREE,
    Access.ACT_FOR: Role.REFEREE,
    Access.SETTINGS: Role.ORGANISER,
    Access.DRAFT: Role.ORGANISER,
    Access.TITLE_ROLES: Role.ORGANISER,
}


def require_access(access: Access, actor: Actor) -> None:
    require(_ROLES[access], actor)
