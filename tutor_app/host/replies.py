"""A request's text in, a reply's bytes out, whichever way they travel."""

from concurrent.futures import Future
from threading import Lock

from tutor_app.exchange.request import Request
from tutor_app.host.turns import REPLY_TURNS
from tutor_app.reply import respond

_under_way: dict[str, Future[bytes]] = {}
_lock = Lock()


def reply_to(text: str) -> bytes:
    """Return the reply to a request's text. Raises `BadRequest`.

    A repeat of a request that is still being answered shares that answer.
    """
    with _lock:
        is_repeat = text in _under_way
        reply = _under_way.setdefault(text, Future())
    if not is_repeat:
        try:
            reply.set_result(_answer(text))
        except Exception as error:
            reply.set_exception(error)
        finally:
            del _under_way[text]
    return reply.result()


def _answer(text: str) -> bytes:
    with REPLY_TURNS.take():
        return respond(Request.read(text)).to_json().encode(errors="replace")
