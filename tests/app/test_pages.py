import csv
import io
import random
from collections import Counter

import pytest

import teenpatti as tp
from teenpatti.counting.census import census
from teenpatti_course.classroom.plans import plans
from teenpatti_course.language.wording import languages, wording
from teenpatti_course.learning.course import lessons
from teenpatti_course.practice.game import Practice
from tests import reference
from tests.app.visitor import Visitor, respond_to
from tests.languages import COMPLETE, SWEPT
from tests.tools import slow_except
from tutor_app.exchange.address import encode
from tutor_app.exchange.links import rule_parameters
from tutor_app.sharing.share import reach
from tutor_app.views.odds.spreadsheets import hands_csv

TIGHTEST = "side_show=off&max_stake=1&pot_limit=1&turn_limit=1&blind_limit=1&seen_asks_blind=forbidden"


def rows_of(text):
    assert text.startswith("\ufeff") and text.endswith("\r\n")
    return list(csv.reader(io.StringIO(text[1:])))


def test_answering_a_request_twice_gives_the_same_reply():
    for address, event in [("/compare", "deal"), ("/table", "start"), ("/quiz", "arrive")]:
        request = Visitor(address).request(event, {})
        assert respond_to(request) == respond_to(request)


def test_a_tie_asks_who_paid_only_where_that_matters():
    tie = "/compare?hands=Ks9h4d-Kh9c4s"
    assert "Who paid?" not in Visitor(tie).send().text
    visitor = Visitor(f"{tie}&preset=standard").send()
    assert "Who paid?" in visitor.text
    assert "Hand 2 wins" in visitor.send("set", asker=1).text
    assert "Who paid?" not in Visitor("/compare?hands=Ks9h4d-Kh9c3s&preset=standard").send().text


def test_a_tables_own_variant_is_judged_and_kept_in_the_address():
    visitor = Visitor("/compare?hands=QsQh9d-5c4c2h").send().send("variant", variant="own")
    visitor.send("toggle", parameter="wild_ranks", item="2", among=[])
    assert "Hand 2 wins: a pure sequence beats a pair" in Visitor(f"/compare?{visitor.query}").send().text


def test_ranks_alone_ask_for_suits_where_suits_decide():
    assert (
        "add the suits"
        in Visitor("/compare?variant=lallan_kallan").send().send("type", text="AKQ vs A23").text
    )


def test_the_turned_up_card_is_tapped_after_the_hands():
    visitor = Visitor("/compare?variant=joker&hands=KsKh4d-QdJc7d").send()
    assert "turned up" in visitor.text
    assert "Hand 2 wins: a sequence" in visitor.send("card", card="7s").text


def test_a_double_tap_counts_once():
    quiz = Visitor("/quiz?topic=price").send()
    _, first = next(tap for tap in quiz.taps() if tap[0] == "answer")
    _, onward = next(tap for tap in quiz.send("answer", **first).taps() if tap[0] == "next")
    quiz.send("next", **onward)
    task = quiz.memory["task"]
    assert quiz.send("next", **onward).send("answer", **first).memory["task"] == task and task["asked"] == 1


@pytest.mark.parametrize("language", SWEPT)
@pytest.mark.parametrize(
    "rules",
    [
        "",
        pytest.param("preset=traditional&boot=5&seen_asks_blind=double", marks=pytest.mark.slow),
        pytest.param(TIGHTEST, marks=pytest.mark.slow),
    ],
)
def test_every_lesson_can_be_finished_under_any_rules(rules, language):
    saved = {}
    for lesson in {lesson.sitting_lessons[0].id: None for lesson in lessons().values()}:
        visitor = Visitor(f"/learn?lesson={lesson}&lang={language}&{rules}", saved=saved).send()
        while 'id="finished"' not in visitor.html:
            onward = ("next", "answer", "pick", "hand_in", "card", "move")
            taps = [tap for tap in visitor.taps() if tap[0] in onward]
            name, values = visitor.rng.choice(taps)
            assert visitor.send(name, **values).notices == []
        saved = visitor.saved
    assert (
        wording(language)("learn.done", done=0, total=4)
        not in Visitor(f"/learn?lang={language}", saved=saved).send().text
    )


@pytest.mark.parametrize("name", slow_except(tp.VARIANTS, "classic", "joker", "community"))
def test_a_whole_game_shows_no_card_that_the_learner_has_not_seen(name):
    rules = tp.HouseRules(**reference.random_rules(random.Random(name)))
    settings = {
        "variant": name,
        "seats": 7,
        "rounds": 3,
        "points": 12 * rules.boot,
        "lang": random.Random(name).choice(languages()),
    }
    visitor = Visitor("/table?" + encode(settings | rule_parameters(rules)), seed=name).send().send("start")
    while 'id="scoreboard"' not in visitor.html:
        practice = Practice.from_text(visitor.saved["game"])
        if practice.round.turn is not None:
            view = practice.round.view(practice.seat)
            hidden = [
                card
                for hand, known in zip(practice.round.hands, view.hands, strict=True)
                if not known
                for card in hand
            ]
            assert not any(f'"{card}"' in visitor.html or card.printed in visitor.html for card in hidden)
        event, values = visitor.rng.choice(
            [tap for tap in visitor.taps() if tap[0] in ("move", "next") or "went_on" in tap[1]]
        )
        assert visitor.send(event, **values).notices == []
    assert sum(Practice.from_text(visitor.saved["game"]).game.points) == 7 * 12 * rules.boot


@pytest.mark.parametrize("language", COMPLETE)
def test_every_slide_hides_its_answer_until_revealed(language):
    for name, plan in plans().items():
        for slide in range(1, len(plan.parts) + 1):
            visitor = Visitor(f"/teach?view=present&class={name}&slide={slide}&lang={language}").send()
            assert 'id="slide"' in visitor.html and 'id="answer"' not in visitor.html
            assert 'id="answer"' in visitor.send("set", reveal="on").html


def test_the_coach_and_the_lab_give_the_same_figure():
    table = Visitor("/table").send().send("start").tap("move")
    practice = Practice.from_text(table.saved["game"])
    cards = "".join(map(str, practice.round.hands[practice.seat]))
    share = table.text.partition("Your hand beats ")[2].split()[0]
    assert f"It beats {share} of" in Visitor(f"/odds?view=hand&cards={cards}").send().text


def test_a_tables_csv_keeps_fractions_from_turning_into_dates():
    rows = rows_of(Visitor("/odds").send().tap("csv").reply["download"]["text"])
    assert rows[0] == ["Hand", "Hands", "Fraction: numerator", "Fraction: denominator", "Chance", "1 in"]
    assert rows[1] == ["Trail", "52", "1", "425", str(1 / 425), "425.0"]


def test_a_groups_name_stays_text_in_a_spreadsheet():
    visitor = (
        Visitor("/teach?view=pool")
        .send()
        .send("paste", text="=1+1,0,0,1,2,3,4\n@a,0,0,1,2,3,4\nलाल,0,0,1,2,3,4")
        .tap("finish_import")
    )
    rows = rows_of(visitor.send("csv", name="groups").reply["download"]["text"])
    assert [row[0] for row in rows[1:]] == ["'=1+1", "'@a", "लाल"]


def test_the_csv_of_all_hands():
    _, *rows = rows_of("".join(hands_csv(wording(), census(), range(22_100))))
    assert len({frozenset(row[:3]) for row in rows}) == 22_100
    assert Counter(row[3].lower().replace(" ", "_") for row in rows) == reference.cases("counts")[0]["counts"]


@pytest.mark.parametrize(
    ("host", "expected"),
    [
        ("127.0.0.1:8501", "local"),
        ("localhost", "local"),
        ("[::1]", "local"),
        ("192.168.1.5", "nearby"),
        ("laptop.local", "nearby"),
        ("cards.example.org", "public"),
    ],
)
def test_a_link_knows_where_it_works(host, expected):
    assert reach(f"http://{host}/rules") == expected


def test_ranks_alone_stay_assumed_when_a_card_is_turned_up():
    visitor = Visitor("/compare?variant=joker").send().send("type", text="AKQ vs 982").send("card", card="As")
    assert "hands=AKQ-982" in visitor.query and "we took them as mixed" in visitor.text


def test_a_card_tapped_as_the_question_changes_is_ignored():
    visitor = Visitor("/quiz?topic=build_hand").send().send("topic", topic="price").send("card", card="2d")
    assert (visitor.notices, visitor.memory["task"]["picks"]) == ([], [])


def test_skipping_to_the_last_lesson_does_not_make_a_learner_ready():
    visitor = Visitor("/learn?lesson=sitting_down").send().send("next")
    assert "Not ready for the table yet" in visitor.text and "Next: Your first round" in visitor.text
