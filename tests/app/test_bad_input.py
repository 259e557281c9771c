import random
import re
from urllib.parse import parse_qsl, urlencode

import pytest
from markupsafe import escape
from starlette.requests import Request

from tests.app.addresses import PARAMETERS, SCREENS
from tests.app.visitor import Visitor
from tests.languages import SWEPT
from tests.tools import quick_and_full, slow_except
from tutor_app.downloads import DOWNLOADS
from tutor_app.exchange.address import Address
from tutor_app.host.downloads import serve_download

MARKUP = '"><script>alert(1)</script>{0}{{7*7}}'
ODD = [
    MARKUP,
    "-1",
    "0",
    "9" * 400,
    "1e9",
    "1.5",
    "=1+1",
    "\0",
    "٣٣٣٣٣٣٣٣",
    "三",
    "💥",
    "\u202e",
    " ",
    "a,b",
    "-" * 99,
    "%",
]
# The odd values that a parameter can use, and their ordinary spellings.
SOUND = {
    ("wild_ranks", "9" * 400): "9",
    **{(count, "0"): "0" for count in ("count_a", "count_b")},
    ("wild_ranks", "٣٣٣٣٣٣٣٣"): "3",
    ("points", "٣٣٣٣٣٣٣٣"): "33333333",
    **{(roll, "٣٣٣٣٣٣٣٣"): "33333333" for roll in ("roll", "first_roll", "last_roll")},
    ("kind", "0"): "0",  # the lowest hand in 999
    ("guess", "0"): "0%",
    ("guess", "1.5"): "1.5%",
    ("aside", "٣٣٣٣٣٣٣٣"): "33333333",
    ("merge_gaps", "0"): "0",  # two cards of one rank
    **{(slider, "0"): "00" for slider in ("prior", "if_so", "if_not")},
}


@pytest.fixture(autouse=True)
def nothing_fails(caplog):
    yield
    assert [record.exc_text for record in caplog.get_records("call") if record.exc_info] == []


PLAIN_SCREENS = [address for address in SCREENS if "&" not in address]


def parameters_read(address, monkeypatch):
    asked = set()

    class Watched(dict):
        def __contains__(self, name):
            asked.add(name)
            return super().__contains__(name)

        def get(self, name, default=None):
            asked.add(name)
            return super().get(name, default)

    def watched(self, query, original=Address.__init__):
        original(self, query)
        self.values = Watched(self.values)

    with monkeypatch.context() as patch:
        patch.setattr(Address, "__init__", watched)
        Visitor(address).send()
    return asked


@pytest.mark.parametrize("how_many", quick_and_full(0, len(ODD) - 1))
@pytest.mark.parametrize("address", slow_except(SCREENS, *PLAIN_SCREENS))
def test_every_parameter_gets_a_message_or_its_default(address, how_many, monkeypatch):
    page, _, query = address.partition("?")
    read = parameters_read(address, monkeypatch)
    assert read <= {*PARAMETERS}
    plain = Visitor(address).send()
    assert plain.notices == []

    def visit(name, value):
        """Return a visitor with this value for the parameter, or without the parameter."""
        others = {other: text for other, text in parse_qsl(query) if other != name}
        return Visitor(f"{page}?{urlencode(others if value is None else others | {name: value})}").send()

    for name in sorted(read):
        for value in [MARKUP, *random.Random(address + name).sample(ODD[1:], how_many)]:
            visitor = visit(name, value)
            assert "<script" not in visitor.html
            if name == "q":  # any text is a fair search, and is shown back as text
                assert value != MARKUP or f'value="{escape(MARKUP)}"' in visitor.html
            elif name == "title":  # any short text is a fair title
                assert value != MARKUP or str(escape(MARKUP)) in visitor.html
            elif name in ("names", "called"):  # any short text is a fair name
                assert value != MARKUP or visitor.notices
            elif page == "/stakes" and name in ("laps", "chart", "step"):  # the script reports these
                assert "data-frame" in visitor.html
            elif (name, value) in SOUND and not visitor.notices:
                assert visitor.text == visit(name, SOUND[name, value]).text, (name, value)
            elif not visitor.notices and visitor.text != plain.text:
                assert value != MARKUP and visitor.text == visit(name, None).text, (name, value)


def test_repeated_and_oversized_links_say_so():
    assert "more than once" in Visitor("/stakes?last=2&last=4").send().notices[0]
    assert "Pay 8" in Visitor("/stakes?last=2&last=4").send().text
    assert "too long" in Visitor("/compare?hands=" + "A" * 10**6).send().notices[0]


@pytest.mark.parametrize("text", [*ODD, "A" * 100_000, "\ud800"], ids=range(len(ODD) + 2))
def test_text_boxes_and_imports(text):
    compare = Visitor("/compare?hands=AsKsQs-2h2d2c").send().send("type", text=text)
    assert "hands=AsKsQs-2h2d2c" in compare.query and "Trail of twos" in compare.text
    assert ("Hand 2 wins" in compare.text) != ("No answer yet" in compare.text)

    quiz = Visitor("/quiz?topic=bayes").send().send("answer", given=text)
    assert quiz.memory["task"]["asked"] == (text == "0")

    table = Visitor("/table").send().send("start")
    before, moment = (
        table.saved["game"],
        next(values["moment"] for _, values in table.taps() if "moment" in values),
    )
    assert table.send("move", amount=text, moment=moment).saved["game"] == before
    assert 'class="problem"' in table.html

    paste = Visitor("/teach?view=pool").send("paste", text=f"Red,1,2,3,4,5,6\n{text},1,2,3,4,5,{text}")
    pool = Visitor("/teach?view=pool")
    for field in ("name", "pair"):
        pool.send("type_in", key="a", field=field, text=text)
    stakes = Visitor("/stakes").send().send("set", last=text)
    saved = Visitor("/saved").send().send("open", text=text, size=len(text))
    assert "Nothing has been changed" in saved.text and not saved.saved
    assert not any(
        "<script" in visitor.html for visitor in (compare, quiz, table, paste, pool, stakes, saved)
    )


@pytest.mark.parametrize(
    "stored", ["{", "[]", '{"version": 2}', '{"format": "teen-patti-progress", "version": 9}']
)
def test_unreadable_storage_is_reported_and_left_alone(stored):
    saved = {"progress": stored, "game": stored, "language": stored}
    quiz = Visitor("/quiz?topic=price", saved=saved).send().tap("answer")
    assert quiz.saved == saved and "left it alone" in quiz.notices[0]
    assert "can&#39;t be resumed" in Visitor("/table", saved=saved).send().notices[0]


@pytest.mark.parametrize("name", DOWNLOADS)
def test_a_bad_download_link_is_refused_with_its_cause(name):
    query = b"variant=poker&versions=41"
    response = serve_download(
        name, Request({"type": "http", "path": "/", "query_string": query, "headers": []})
    )
    assert response.status_code == 400 and re.search("“poker”|“41”", response.body.decode())


@pytest.mark.parametrize("length", quick_and_full(3, 40))
@pytest.mark.parametrize("language", SWEPT)
@pytest.mark.parametrize("address", SCREENS)
def test_tapping_anything_in_any_order_never_fails(address, language, length):
    visitor = Visitor(f"{address}{'&' if '?' in address else '?'}lang={language}", seed=address).send()
    for _ in range(length):
        taps = [tap for tap in visitor.taps() if tap[0] != "language"]
        if not taps:
            break
        name = visitor.rng.choice(sorted({name for name, _ in taps}))
        visitor.send(name, **visitor.rng.choice([values for event, values in taps if event == name]))
    assert f'class="page page-{visitor.page}"' in visitor.html
    assert not re.search(r"\{(?![\dAKQJ]+[♠♥♦♣])", visitor.text)  # only a set of cards has braces
