"""The running bot's log, which is safe to show to anyone who offers help."""

import logging
import re

# Discord's codes for an interaction that has expired or has its answer. Every outage leaves some.
_TOO_LATE = (10062, 40060)
_INTERACTION_TOKEN = re.compile(r"(/(?:interactions|webhooks)/\d+/)[\w.-]+")


class Discreet(logging.Formatter):
    """Libraries quote requests in their errors, so tokens are taken out of the finished text."""

    def __init__(self, token: str) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")
        self._token = token

    def format(self, record: logging.LogRecord) -> str:
        error = record.exc_info and record.exc_info[1]
        if getattr(getattr(error, "original", error), "code", None) in _TOO_LATE:
            record.msg, record.args, record.exc_info = "Could not answer: %s", (error,), None
        return _INTERACTION_TOKEN.sub(r"\1…", super().format(record).replace(self._token, "…"))


def start_logging(token: str) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(Discreet(token))
    logging.basicConfig(level=logging.INFO, handlers=[handler])
    for library in ("discord", "apscheduler"):
        logging.getLogger(library).setLevel(logging.WARNING)
