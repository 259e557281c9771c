"""The same request gets the same reply, byte for byte, from the static site's worker as from the server.

The worker has another version of Python, 32-bit integers in NumPy, and only the files in `packs.toml`.
"""

import base64
import io
import json
from datetime import date, datetime, time, timedelta
from itertools import cycle
from random import Random

import openpyxl
import pytest
from openpyxl.chart import BarChart, Reference
from openpyxl.comments import Comment
from openpyxl.drawing.image import Image
from openpyxl.formatting.rule import ColorScaleRule

from teenpatti import VARIANTS, HouseRules
from teenpatti_course import TOPICS
from teenpatti_course.language.wording import languages
from teenpatti_course.learning.course import lessons
from teenpatti_course.learning.progress import Progress
from teenpatti_course.learning.study import Study, Task
from teenpatti_course.records import MAX_DEPTH
from tests.app.addresses import MIXTURES, SCREENS
from tests.app.classroom_crawl import events_of
from tests.app.copies import SAMPLES, bring_in, every_kind, sample
from tests.app.simulated_class import BOOK, class_work, damaged, paste
from tests.browser.site_worker import SiteWorker
from tests.content.workbooks import repeating, with_parts, workbook
from tests.static_site import FileHost
from tests.taps import taps_for
from tests.tools import ROOT
from tutor_app.downloads import DOWNLOADS
from tutor_app.exchange.request import MAX_SIZE
from tutor_app.exchange.sitemap import ROUTES

POOL = "/teach?view=pool"
ROWS = [
    ["Group", "Trail", "Pure sequence", "Sequence", "Colour", "Pair", "High card"],
    ["Zoë’s café", 0, 1, 2, 3, 8, 36],
    ["Blue", 1, 0, 1, 2, 9, 37],
]
CSV = "".join(",".join(map(str, row)) + "\r\n" for row in ROWS)


@pytest.fixture(scope="module")
def new_worker(browser, site):
    with FileHost({"/tutor/": site}) as host, browser.new_context() as context:
        yield lambda: SiteWorker(context.new_page(), site, f"{host.url}/tutor/")


@pytest.fixture(scope="module")
def worker(new_worker):
    shared = new_worker()
    yield shared
    print(f"{shared.compared} replies and files compared")


@pytest.fixture
def fresh_worker(new_worker):
    fresh = new_worker()
    yield fresh
    fresh.page.close()


def in_turn(addresses):
    """Return the addresses, each in the next language."""
    return [
        f"{address}{'&' if '?' in address else '?'}lang={language}"
        for address, language in zip(addresses, cycle(languages()))
    ]


def tap_at_random(visitor, times, among=None):
    """Use buttons, cards, menus and forms. Each kind of event is as likely as any other."""
    for _ in range(times):
        events = [event for event in events_of(visitor) if event[0] != "language"]
        names = sorted({name for name, _ in events if among is None or name in among})
        if not names:
            break
        chosen = visitor.rng.choice(names)
        visitor.send(chosen, **visitor.rng.choice([values for name, values in events if name == chosen]))
    return visitor


def cases(name):
    return json.loads((ROOT / "tests" / "cases" / f"{name}.json").read_text("utf-8"))


# ---- Pages and taps ----


@pytest.mark.parametrize("address", in_turn([*SCREENS, "/nowhere"]))
def test_every_screen_and_a_few_taps_on_it(worker, address):
    tap_at_random(worker.visit(address, seed=address), 3)


@pytest.mark.parametrize("language", languages())
def test_every_page_as_it_is_first_served(worker, language):
    for page in ROUTES:
        assert worker.answer(json.dumps({"page": page, "locales": [language], "query": f"lang={language}"}))


@pytest.mark.parametrize("query", in_turn(f"?{mixture}" for mixture in MIXTURES))
def test_the_hardest_variants(worker, query):
    worker.visit(f"/compare{query}").send("deal")
    worker.visit(f"/odds{query}")


@pytest.mark.parametrize("address", in_turn(f"/odds?variant={variant}" for variant in VARIANTS))
def test_the_lab_in_every_variant(worker, address):
    visitor = worker.visit(address, seed=address).send("set", view="hand")
    tap_at_random(visitor, 5, among={"card"})


def test_a_million_deals(worker):
    assert "1,000,000" in worker.visit("/odds?view=deal&deals=1000000&seed=7&reveal=on").text


LEARNING = {"answer", "card", "hand_in", "hint", "move", "next", "pick"}


@pytest.mark.parametrize("address", in_turn(f"/learn?lesson={lesson}" for lesson in lessons()))
def test_every_lesson(worker, address):
    tap_at_random(worker.visit(address, seed=address), 8, LEARNING)


@pytest.mark.parametrize("address", in_turn(f"/quiz?topic={topic}" for topic in TOPICS))
def test_every_quiz_topic(worker, address):
    tap_at_random(worker.visit(address, seed=address), 6, LEARNING)


def play_a_game(worker, address):
    visitor = worker.visit(address, seed=address).tap("start")
    reviews = 0
    for _ in range(300):
        names = {name for name, _ in visitor.taps()}
        if "trial" in names:
            reviews += 1
            tap_at_random(visitor.tap("trial"), 2, {"trial_move"}).send("leave_trial")
        if not names & {"move", "next", "go_on"}:
            return visitor, reviews
        tap_at_random(visitor, 1, {"move", "next", "go_on"})
    raise AssertionError("the game never ended")


@pytest.mark.parametrize(
    "address", in_turn(f"/table?rounds=5&variant={name}" for name in ("classic", "joker"))
)
def test_a_whole_game_with_its_reviews(worker, address):
    visitor, reviews = play_a_game(worker, address)
    assert reviews and "data-figure" in visitor.html


@pytest.mark.parametrize("name", ["typed_questions", "typed_meanings", "typed_cards"])
def test_typed_questions(worker, name):
    visitor = worker.visit("/compare")
    for case in Random(0).sample(cases(name), 12):
        visitor.send("type", text=case["text"])


@pytest.mark.parametrize("address", in_turn(["/score"] * 2))
def test_an_evening_on_the_score_sheet(worker, address):
    visitor = worker.visit(address, seed=address)
    visitor.send("begin", names="Asha\nबिलाल\nચિત્રા 🪔", start="100", boot="2")
    for winner in ("p1", "p3", "p3"):
        visitor.send("put", player="p2", points="७").send("winner", player=winner, won=True).tap("record")
    assert "data-figure" in visitor.send("set", view="standings").html
    assert visitor.send("csv", name="rounds").reply["download"]
    tap_at_random(visitor, 15)


def test_scoring_turn_by_turn_and_by_chips(worker):
    visitor = worker.visit("/score?tie=asker_loses&pot_limit=40")
    visitor.send("begin", names="Asha\nबिलाल\nચિત્રા", start="100", boot="2").send("mode", mode="turns")
    tap_at_random(visitor, 60, ("turn", "show_won"))
    assert json.loads(visitor.saved["score"])["rounds"]
    visitor.send("start_again").send("mode", mode="chips")
    for player in ("p1", "p2", "p3"):
        visitor.send("count", player=player, points="९९")
    assert "3 points are missing" in visitor.tap("record_count").tap("record_count").text


def test_a_guest_gets_ready_for_every_variant(worker):
    table = f"preset=traditional&tonight={','.join(VARIANTS)}"
    saved = worker.visit(f"/tonight?{table}&title=दिवाली").send("land").saved
    visitor = worker.visit(f"/learn?lesson=tonight&{table}", saved=saved).send("know_game")
    while not (task := Task(**visitor.memory["task"])).finished:
        if question := Study(HouseRules(), Progress(), task).question:
            for tap in taps_for(question, question.answer):
                visitor.send(tap.event, **tap.values)
        visitor.send("next")
    assert "ready for tonight" in visitor.text and "दिवाली" in visitor.text


@pytest.mark.parametrize("address", in_turn(f"/teach?view=present&class={year}" for year in (10, 11, 12)))
def test_every_slide(worker, address):
    visitor = worker.visit(f"{address}&reveal=on")
    for slide in range(2, 13):
        visitor.send("set", slide=str(slide), reveal="on")


def test_homework(worker):
    visitor = worker.visit("/homework?classroom=on&class=12&length=3&set=1&lang=hi").send("name", name="आशा")
    tap_at_random(visitor, 25, LEARNING)
    assert "आशा" in visitor.saved["homework"]


@pytest.mark.parametrize("subject", ["class=10", "class=12&personal=on"])
def test_the_mark_book(worker, subject):
    first, *others = (work.message for work in class_work(f"/homework?{subject}&length=4&set=1", size=8))
    visitor = worker.visit(BOOK).send("save_list", group="10 A", text="1. Asha Verma\n2. Ravi Varma")
    assert "7 counted" in paste(visitor, damaged(first, Random(0)), *others).text
    assert visitor.tap("enter_slip").tap("join_pupils").tap("export_marks").reply["download"]
    visitor.send("set", book="typing").send("type_mark", sheet=1, pupil=1, text="२½")
    assert 'id="worked"' in visitor.send("set", question="2").html


def test_personal_homework(worker):
    visitor = worker.visit("/homework?classroom=on&class=10&length=3&personal=on&set=1&lang=hi")
    tap_at_random(visitor.send("name", name="आशा", roll="९९९९९९९९"), 8, LEARNING)
    assert "roll=99999999" in visitor.saved["homework"]


@pytest.mark.parametrize("name", sorted(path.stem for path in SAMPLES.glob("*-v*.json")))
def test_every_sample_of_a_stored_record(worker, name):
    kind = name.partition("-")[0]
    saved = {kind: sample(name)}
    pages = {"game": "table", "pool": POOL[1:], "marks": BOOK[1:], "progress": "learn", "score": "score"}
    worker.visit(f"/{pages.get(kind, '')}", saved=saved)
    worker.visit("/saved", saved=saved).send("save", everyone=True)
    worker.visit("/saved").send("open", text=sample(name), size=len(sample(name)))


def test_a_copy_moves_from_one_browser_to_another(worker):
    copy = worker.visit("/saved", saved=every_kind()).send("save", everyone=True).reply["download"]["text"]
    assert "score" in bring_in(worker.visit("/saved"), copy).saved


# ---- Files in and out ----


def decorated_workbook():
    """Return the tallies with all that a teacher might add to them."""
    book = openpyxl.Workbook()
    sheet = book.active
    for row in ROWS:
        sheet.append(row)
    sheet["A2"].comment = Comment("Counted twice", "Teacher")
    sheet["A3"].hyperlink = "#Notes!A1"
    sheet.conditional_formatting.add("B2:G3", ColorScaleRule("min", None, "FFFFFF", end_type="max"))
    sheet.add_image(Image(ROOT / "tutor_app" / "static" / "pictures" / "icon-192.png"), "J1")
    for place in (sheet, book.create_chartsheet()):
        chart = BarChart()
        chart.add_data(Reference(sheet, min_col=2, min_row=1, max_col=7, max_row=3))
        place.add_chart(chart)
    notes = book.create_sheet("Notes")
    notes.append([date(2026, 11, 8), datetime(2026, 11, 8, 9, 30), time(9, 30), timedelta(hours=30), 0.1])
    notes.append(["=SUM(Sheet!B2:G3)", True])
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def declaring(encoding):
    return with_parts(workbook(ROWS), sheet2=lambda xml: f'<?xml version="1.0" encoding="{encoding}"?>{xml}')


def upload(visitor, name, content):
    return visitor.send("upload", name=name, size=len(content), content=base64.b64encode(content).decode())


READABLE = {
    **{
        f"{code}.csv": lambda code=code: CSV.encode(code)
        for code in ("utf-8", "utf-8-sig", "utf-16", "cp1252")
    },
    "plain.xlsx": lambda: workbook(ROWS),
    "misnamed.csv": lambda: workbook(ROWS),
    "declared.xlsx": lambda: declaring("UTF-8"),
    "decorated.xlsx": decorated_workbook,
}
UNREADABLE = {
    "empty.csv": lambda: b"",
    "noise.csv": lambda: Random(0).randbytes(3000),
    "large.csv": lambda: b"1," * 2**19 + b"1",
    "other.pdf": lambda: b"%PDF",
    "text.xlsx": CSV.encode,
    "cut.xlsx": lambda: workbook(ROWS)[:-200],
    "unclosed.xlsx": lambda: with_parts(workbook(ROWS), sheet2=lambda xml: xml[:-30]),
    "entity.xlsx": lambda: with_parts(
        workbook(ROWS), sheet2=lambda xml: '<!DOCTYPE a [<!ENTITY b "c">]>' + xml
    ),
    "deep.xlsx": lambda: with_parts(workbook(ROWS), "<si>" + "<a>" * 5000 + "</a>" * 5000 + "</si>"),
    "heavy.xlsx": lambda: repeating("1", 2000, 100),
    "wordy.xlsx": lambda: repeating("a" * 30000, 10, 10),
}


@pytest.mark.parametrize("name", READABLE)
def test_a_file_of_tallies(worker, name):
    visitor = upload(worker.visit(POOL), name, READABLE[name]())
    if "choose_sheets" in dict(visitor.taps()):
        visitor.tap("choose_sheets")
    assert "100 deals, from 2 groups" in visitor.tap("finish_import").text
    assert "Zoë’s café" in visitor.html


@pytest.mark.parametrize("name", UNREADABLE)
def test_a_damaged_or_oversized_file(worker, name):
    visitor = upload(worker.visit(POOL), name, UNREADABLE[name]())
    assert "finish_import" not in dict(visitor.taps())
    assert 'class="problem"' in visitor.html


@pytest.mark.parametrize("name", DOWNLOADS)
def test_every_download_and_its_refusal(worker, name):
    queries = ["deals=500&seed=3", "variant=ak47&lang=hi"]
    if not name.endswith(".csv"):
        queries = ["class=10&versions=2", "class=12&lang=hi"]
    for query in queries:
        assert worker.download(name, query)
    assert worker.download(name, "variant=poker&versions=41&lang=hi") is None


# ---- Late packs ----


def test_a_first_verdict_needs_no_late_pack_and_a_game_asks_for_numpy(fresh_worker):
    assert "Hand 2 wins" in fresh_worker.visit("/compare?hands=AsKsQs-2h2d2c").text
    assert fresh_worker.packs == []
    fresh_worker.visit("/table").tap("start")
    assert fresh_worker.packs == ["numpy"]


def test_a_pack_asked_for_between_two_events_loses_and_repeats_nothing(fresh_worker):
    visitor = fresh_worker.visit(POOL)
    assert "spreadsheets" not in fresh_worker.packs
    content = workbook(ROWS)
    file = {"name": "a.xlsx", "size": len(content), "content": base64.b64encode(content).decode()}
    request = visitor.request("type_in", {"key": "a", "field": "pair", "text": "7"})
    request["events"].append({"name": "upload", "values": file})
    visitor.take_in(fresh_worker.answer(json.dumps(request)))
    assert "107 deals, from 3 groups" in visitor.tap("finish_import").text
    assert fresh_worker.packs[-1] == "spreadsheets"


def test_a_download_may_be_the_first_thing_asked_for(fresh_worker):
    assert fresh_worker.download("worksheets.html", "")
    assert fresh_worker.packs == ["numpy"]


# ---- What no page of ours would send ----


def nested(depth):
    return "[" * depth + "]" * depth


BAD_REQUESTS = {
    "empty": "",
    "list": "[]",
    "wrong type": '{"page": 1}',
    "negative seed": '{"page": "quiz", "events": [{"name": "arrive", "seed": -1}]}',
    "too many events": json.dumps({"page": "home", "events": [{"name": "land"}] * 31}),
    "too long": json.dumps({"page": "home", "query": "a" * MAX_SIZE}),
    "huge number": '{"page": "home", "memory": {"a": ' + "9" * 5000 + "}}",
    "deep": '{"page": "home", "memory": {"a": ' + nested(100_000) + "}}",
}
BAD_RECORDS = {
    "cut": "{",
    "newer": '{"version": 99}',
    "huge number": '{"version": ' + "9" * 5000 + "}",
    "infinite": '{"version": 1e999}',
    "half an emoji": '{"version": 1, "\ud83d": "\\ud83d"}',
    "deepest allowed": '{"version": 1, "a": ' + nested(MAX_DEPTH - 1) + "}",
    "nested": '{"version": 1, "a": ' + nested(2000) + "}",
    "deep": '{"version": 1, "a": ' + nested(40_000) + "}",
}


@pytest.mark.parametrize("name", BAD_REQUESTS)
def test_a_bad_request_is_refused_and_the_next_is_answered(worker, name):
    assert worker.answer(BAD_REQUESTS[name]) is None
    assert worker.answer('{"page": "rulings"}')


@pytest.mark.parametrize("name", BAD_RECORDS)
def test_a_bad_record_or_copy(worker, name):
    text = BAD_RECORDS[name]
    saved = dict.fromkeys([*every_kind(), "pupil", "tallies", "overrulings"], text)
    for address in (
        "/",
        "/table",
        "/score",
        "/saved",
        POOL,
        "/homework?class=10&set=1",
        "/teach?view=present",
    ):
        worker.visit(address, saved=saved)
    assert "Nothing has been changed" in worker.visit("/saved").send("open", text=text, size=len(text)).text


@pytest.mark.parametrize("text", ["\ud83d", "\0", "9" * 5000, "(" * 3000, "٣/٤", "1e999"], ids=range(6))
def test_odd_text_in_any_box(worker, text):
    worker.visit("/compare").send("type", text=text)
    worker.visit("/quiz?topic=chance").send("answer", given=text)
    worker.visit("/score").send("begin", names=f"Asha\n{text}", start=text, boot="1")
    worker.visit(POOL).send("paste", text=f"{text},1,2,3,4,5,{text}")
    worker.visit(f"/variants?q={text}")


def test_seeds_past_32_and_64_bits(worker):
    for seed in (2**31, 2**32, 2**53, 2**64, 10**40):
        for page, event in (("compare", "deal"), ("table", "start"), ("odds", "deal")):
            events = [{"name": event, "seed": seed, "values": {"more": 100} if page == "odds" else {}}]
            assert worker.answer(json.dumps({"page": page, "query": "view=deal", "events": events}))


@pytest.mark.logs_faults
def test_a_page_that_fails_says_so_and_logs_why(worker):
    worker.log.clear()
    visitor = worker.visit("/compare").send("card", unknown=1)
    assert visitor.notices
    assert "Hand 2 wins" in worker.visit("/compare?hands=AsKsQs-2h2d2c").text
    assert "The compare page failed" in worker.log
    assert any(line.startswith("TypeError") for line in worker.log)
