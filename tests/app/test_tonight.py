"""The invitation: sending it, opening it, getting ready, and carrying on from the home page."""

import html
import json
import re
from pathlib import Path
from urllib.parse import parse_qsl

import pytest

from teenpatti.hands.variants import VARIANTS
from teenpatti_course.language.wording import languages, wording
from teenpatti_course.rulebook.variants import VARIANT_EXAMPLES
from tests import reference
from tests.app.guest import READY, Guest
from tests.app.visitor import Visitor
from tests.taps import wrong_answer
from tutor_app.exchange.table_rules import MAX_RECORD, MAX_TITLE, StoredRules

TABLE = "preset=standard&boot=5&tonight=muflis,ak47"
INVITATION = f"/tonight?{TABLE}&title=Diwali+at+ours"
OWN = json.dumps({"version": 1, "rules": {"a23": "highest"}, "tonight": [], "from_link": False})
SAMPLES = Path(__file__).parents[1] / "saved"


def landed(address, saved=None):
    return Visitor(address, saved=saved).send("land").send()


def sent_link(visitor):
    return html.unescape(re.search(r'id="share-link"[^>]*value="http://127.0.0.1(.*?)"', visitor.html)[1])


def test_the_host_sends_a_link_that_opens_the_invitation_with_its_title():
    host = landed("/rules").send("preset", preset="standard").send("set", boot=5, tonight="muflis,ak47")
    host.send("set", view="share").send("title", title="  Diwali\u200b at  ours ")
    assert dict(parse_qsl(sent_link(host).partition("?")[2])) == dict(parse_qsl(INVITATION.partition("?")[2]))
    assert 'data-message="Diwali at ours\n' in host.html and 'class="qr"' in host.html
    guest = landed(sent_link(host))
    for words in ("Diwali at ours", "boot of 5", "whoever paid for the show loses", "Aces, kings, fours"):
        assert words in guest.text
    assert "Diwali at ours" in guest.reply["description"] and "Muflis and AK47" in guest.reply["description"]


def test_a_hosts_title_and_invitation_follow_a_later_change_of_rules():
    host = landed("/rules?view=share&a23=highest", {"rules": OWN}).send("title", title="Diwali")
    changed = landed("/rules", host.saved).send("set", boot=9)
    assert "title=Diwali" in sent_link(changed.send("set", view="share"))
    assert "boot of 9" in landed("/", changed.saved).text
    assert "title" not in sent_link(changed.send("title", title=""))


@pytest.mark.parametrize("own", [None, OWN])
def test_a_hosts_title_outlasts_a_change_of_variants_and_someone_elses_invitation(own):
    host = landed("/rules", {"rules": own}).send("set", view="share").send("title", title="Ours")
    saved = landed("/rules", host.saved).send("set", tonight="joker").saved
    assert "Ours" in landed("/", saved).text and "Joker" in landed("/", saved).text
    later = landed("/rules", landed(INVITATION, saved).saved).send("set", view="share")
    assert "title=Ours" in sent_link(later) and "tonight=joker" in sent_link(later)


@pytest.mark.parametrize("title", ["<img src=x> & **b**", "{title} {0}", "दिवाली 🪔", '"; a=b&boot=9#'])
def test_a_title_stays_text(title):
    host = landed("/rules?view=share").send("title", title=title)
    guest = landed(sent_link(host))
    for page in (guest, landed("/", guest.saved), landed("/saved", guest.saved)):
        assert title in page.text and "<img src=x" not in page.html
    assert "boot of 1 " in guest.text


def test_a_title_past_the_limit_is_refused_and_the_rest_of_the_link_holds():
    title = "a" * (MAX_TITLE + 1)
    host = landed("/rules?view=share").send("title", title=title)
    assert "up to 60 characters" in host.text and title in host.html and "share-link" not in host.html
    guest = landed(f"/tonight?boot=5&title={title}")
    assert "up to 60 characters" in guest.notices[0] and title not in guest.text and "boot of 5" in guest.text


def test_the_fullest_invitation_beside_the_fullest_rules_can_be_read_again():
    limits = "boot=999999&max_stake=1000000&pot_limit=1000000&turn_limit=1000000&blind_limit=1000000"
    table = f"preset=traditional&wild_ties=fewer_wilds&{limits}&tonight={','.join(VARIANTS)}"
    text = landed(f"/rules?view=share&{table}").send("title", title='"' * MAX_TITLE).saved["rules"]
    assert len(text) <= MAX_RECORD and len(StoredRules.read(text).invitation.table.tonight) == 22


@pytest.mark.parametrize("language", languages())
def test_every_variant_has_its_rule_and_an_example_that_the_reference_agrees_with(language):
    page = landed(f"/tonight?tonight={','.join(VARIANTS)}&lang={language}").html
    for name, (hands, shown) in VARIANT_EXAMPLES.items():
        panel = page.partition(f'id="variant-{name}"')[2].partition("</details>")[0]
        assert wording(language)(f"variant.{name}.rule") in html.unescape(re.sub("<[^>]*>", "", panel))
        seats = re.findall(r'<div class="seat (won)?', panel)
        expected = reference.winners(
            list(map(reference.names, hands)), variant=name, shown=" ".join(reference.names(shown))
        )
        assert [seat for seat, won in enumerate(seats) if won] == list(expected)


@pytest.mark.parametrize("address", [INVITATION, f"/?{TABLE}"])
def test_a_guest_with_no_rules_plays_by_the_hosts_and_is_never_asked(address):
    guest = landed(address)
    later = [landed(page, guest.saved) for page in ("/", "/stakes", "/rules", "/tonight")]
    assert not any('id="rules-offer"' in page.html for page in (guest, *later))
    assert "Get me ready" in guest.text and "boot of 5" in guest.text
    assert "whoever paid for the show loses" in landed("/rulings", guest.saved).text


def test_a_guest_with_rules_keeps_them_through_the_whole_evening():
    guest = Guest(INVITATION, saved={"rules": OWN})
    assert "kept for later" in guest.visitor.text and not guest.has("rules-offer")
    saved = guest.as_a_player().visitor.saved
    assert guest.is_ready and "A-2-3 is the second-best run" in guest.visitor.text
    assert "misplaced_a23" in [task.focus for task in guest.tasks]
    assert 'id="rules-offer"' not in landed(f"/stakes?{TABLE}", saved).html
    assert json.loads(saved["rules"])["rules"] == {"a23": "highest"}
    home = Guest("/", saved=saved).follow("/tonight?preset=standard").visitor
    assert "Diwali at ours" in home.text and "second-best" in home.text and READY in home.text


@pytest.mark.parametrize("address", [INVITATION, f"/?{TABLE}"])
def test_a_guests_own_rules_outlast_a_tap_on_the_rules_page_until_they_choose_the_hosts(address):
    guest = landed(address, {"rules": OWN})
    assert "Get me ready" in guest.text and "rules-offer" not in guest.html
    rules = Visitor(f"/rules?{TABLE}", saved=guest.saved).send()
    rules.send("set", tonight="joker").send("set", boot=7).send("preset", preset="traditional")
    assert json.loads(rules.saved["rules"])["rules"] == {"a23": "highest"}
    assert json.loads(rules.tap("keep_rules").saved["rules"])["rules"]["boot"] == 7


def test_the_home_page_says_when_a_guests_own_rules_apply_and_scores_by_the_hosts():
    sheet = Visitor("/score").send().send("begin", names="A,B,C", start="100", boot="1").saved
    home = Guest("/", saved=landed(INVITATION, sheet | {"rules": OWN}).saved)
    assert "your own rules apply" in home.visitor.text
    query = home.follow('primary" href="./score').visitor.query
    assert "preset=standard" in query and "a23" not in query
    assert "own rules" not in landed("/", landed(INVITATION).saved).text


def test_a_newcomer_who_comes_back_carries_on_with_the_course():
    guest = Guest(INVITATION).follow('id="get-ready"').follow('id="take-course"').do_task().do_task()
    assert Guest("/", 1, guest.visitor.saved).follow("primary").task.step == guest.task.step


def test_a_verdict_link_does_not_replace_the_hosts_rules_but_a_new_invitation_does():
    saved = landed("/compare?hands=AKQ-A23&a23=lowest", landed(INVITATION).saved).saved
    assert json.loads(saved["rules"])["rules"]["boot"] == 5
    saved = landed("/tonight?lang=hi", saved).saved
    assert "Diwali at ours" in landed("/", saved).text
    saved = landed("/tonight?preset=family", saved).saved
    assert json.loads(saved["rules"])["rules"] == {} and "Diwali" not in landed("/tonight", saved).text


def test_any_other_link_tells_a_guest_its_rules_without_a_choice():
    guest = landed("/compare?hands=AKQ-A23&a23=highest")
    assert "At this table: A-2-3 is the best run" in guest.text and "keep_rules" not in dict(guest.taps())
    next_day = landed("/rankings", guest.saved)
    assert "still using" in next_day.text
    assert json.loads(next_day.tap("usual_rules").saved["rules"])["rules"] == {}


@pytest.mark.parametrize(("own", "left"), [(None, {}), (OWN, {"a23": "highest"})])
def test_putting_an_invitation_away_brings_back_ones_own_rules(own, left):
    home = landed(f"/?{TABLE}", landed(INVITATION, {"rules": own}).saved)
    assert "Diwali at ours" in home.text
    home.tap("forget_invitation")
    record = json.loads(home.saved["rules"])
    assert record["rules"] == left and "invitation" not in record and "boot" not in home.query
    assert "rules-offer" not in landed("/", home.saved).html


def test_a_player_is_ready_after_only_this_tables_needs_and_gets_the_pocket_card():
    guest = Guest(INVITATION).as_a_player()
    assert guest.is_ready and len(guest.tasks) == 11 and guest.taps == 25
    assert guest.has("pocket-card") and "5 blind" in guest.visitor.text and "AK47:" in guest.visitor.text
    assert READY in landed("/", guest.visitor.saved).text


def test_a_newcomer_takes_the_course_under_the_hosts_rules_and_then_the_variants():
    guest = Guest(INVITATION).as_a_newcomer()
    focuses = [task.focus for task in guest.tasks if task.topic]
    assert focuses == ["muflis/order", "muflis/look_low", "ak47/hand", "ak47/order"]
    assert "asker_loses/asker_loses" in json.loads(guest.visitor.saved["progress"])["skills"]


def test_wrong_answers_and_skipping_lead_to_the_course_and_not_to_ready():
    guest = Guest(INVITATION).as_a_player(wrong_answer)
    assert guest.has("take-course") and not guest.has("know-game")
    assert not guest.tap("know_game").is_ready
    skipper = Guest(INVITATION).follow('id="get-ready"').tap("know_game")
    for _ in range(30):
        skipper.tap("next", task=skipper.task.seed)
    assert not skipper.is_ready and skipper.task.focus == "asker_loses"


def test_a_guest_who_leaves_carries_on_and_a_change_of_table_takes_ready_away():
    guest = Guest(INVITATION).follow('id="get-ready"').tap("know_game")
    for _ in range(8):
        guest.do_task()
    again = Guest("/", 1, guest.visitor.saved).follow("lesson=tonight").do_tasks()
    assert again.is_ready and len(again.tasks) == 3
    assert not again.tap("catch_up", tonight="999").is_ready
    assert "nearest to 999" in again.visitor.text and again.do_tasks().is_ready


def test_a_missed_variant_comes_back_in_the_quiz():
    guest = Guest("/tonight?tonight=open_cards").follow('id="get-ready"').tap("know_game")
    guest.do_task().do_task(wrong_answer)
    assert "The game is Open cards" in Visitor("/quiz?topic=misses", saved=guest.visitor.saved).send().text


def test_the_home_page_leads_with_whatever_is_under_way():
    def panels(saved):
        return re.findall(r'id="open-(\w+)"', landed("/", saved).html)

    sheet = json.loads((SAMPLES / "score-v1.json").read_text(encoding="utf-8"))
    sheet["terms"]["rounds"] = 0
    course = Visitor("/learn?lesson=next").send().saved
    assert panels({}) == [] and panels(course) == ["course"] and panels({"score": "{"}) == []
    everything = landed(INVITATION, course | {"score": json.dumps(sheet)}).saved
    assert panels(everything) == ["sheet", "invitation", "course"]
    sheet["terms"]["rounds"] = len(sheet["rounds"])
    assert panels({"score": json.dumps(sheet)}) == []
    assert 'href="./compare?view=rate"' in landed("/").html
