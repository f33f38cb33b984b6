"""Work on a thread that never keeps the program alive, for what may block for ever or no longer be wanted."""

import threading
from collections.abc import Callable
from concurrent.futures import Future


def in_background[Outcome](work: Callable[[], Outcome], name: str) -> Future[Outcome]:
    future: Future[Outcome] = Future()
    threading.Thread(target=fulfil, args=(future, work), name=name, daemon=True).start()
    return future


def fulfil[Outcome](future: Future[Outcome], work: Callable[[], Outcome]) -> None:
    try:
        future.set_result(work())
    except Exception as error:
        # Its frames may hold someone's audio.
        future.set_exception(error.with_traceback(None))
