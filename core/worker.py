"""What a worker process runs first. It lives here so that a worker imports nothing but `core`."""

import multiprocessing
import os
import signal
import threading


def exit_with_parent() -> None:
    """A worker must not outlive a bot that was killed, nor die of the Ctrl+C meant for the bot."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(5)  # on a small machine, answering comes before working

    def watch() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(0)

    threading.Thread(target=watch, daemon=True).start()
