"""A room's replies are worked out one at a time, and a long one holds nobody up."""

import threading
import time

import pytest

from tutor_app.host import warming
from tutor_app.host.turns import Turns
from tutor_app.reply import respond

FOR_EVER = 600


def test_short_turns_never_overlap():
    turns, log = Turns(patience=FOR_EVER), []

    def work():
        with turns.take():
            log.append("begins")
            time.sleep(0.005)
            log.append("ends")

    threads = [threading.Thread(target=work) for _ in range(20)]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert log == ["begins", "ends"] * 20


def has_its_turn(turns):
    def take():
        with turns.take():
            pass

    thread = threading.Thread(target=take, daemon=True)
    thread.start()
    thread.join(30)
    return not thread.is_alive()


def test_a_long_turn_lets_the_others_go_by():
    turns = Turns(patience=0.01)
    with turns.take():
        assert has_its_turn(turns) and has_its_turn(turns)


def test_a_turn_that_fails_ends():
    turns = Turns(patience=FOR_EVER)
    with pytest.raises(ZeroDivisionError), turns.take():
        raise ZeroDivisionError
    assert has_its_turn(turns)


@pytest.mark.parametrize("request_", warming.FIRST_REQUESTS, ids=lambda each: f"{each.page}?{each.query}")
def test_the_requests_that_warm_the_server_are_good_ones(request_):
    reply = respond(request_)
    assert reply.page == request_.page and 'class="notice"' not in reply.html
