import re

import pytest

from teenpatti.rules import FAMILY
from teenpatti_course.rulebook.rulings import find_rulings, rulings
from tests.app.visitor import Visitor

EVERY = [each for group in rulings(FAMILY).values() for each in group]
SEARCHES = {
    "misdeal": ["misdeal", "I got 4 cards", "char patte aa gaye", "galat baat diya", "गलत बँट गए"],
    "flipped_card": ["card flipped while dealing", "patta palat gaya", "पत्ता पलट गया"],
    "peek": ["What if a blind player peeked?", "blind ne patta dekh liya", "ब्लाइंड ने पत्ता देख लिया"],
    "early_bet": ["bet out of turn", "bina bari chal", "बारी से पहले चाल"],
    "underpaid": ["he paid less", "kam paise dale", "कम पैसे डाले"],
    "early_pack": ["I folded by accident", "galti se pack kar diya", "गलती से पैक"],
    "duplicate_card": ["duplicate", "same card twice", "एक ही पत्ता दो बार"],
    "no_points": ["ran out of chips", "paise khatam ho gaye", "पैसे ख़त्म"],
    "tie": ["tie", "both have the same hand", "dono ke patte barabar", "बराबर"],
    "side_show_tie": ["sideshow tie", "साइड शो में बराबरी"],
    "a23": ["is a23 a sequence", "123"],
    "show": ["show kab kar sakte hai", "show with 3 players", "शो कब"],
    "same_kind": ["both have pair", "दोनों की ट्रेल"],
    "bet_range": ["how much can I raise", "chaal kitni"],
    "first": ["who goes first", "pehle kaun chalega", "पहले कौन चलेगा"],
    "variants": ["muflis", "ak47"],
    "word_boot": ["what is boot", "ante", "बूट क्या है"],
    "word_chaal": ["chaal ka matlab"],
}


def preview(address):
    return Visitor(address).send().reply["description"]


@pytest.mark.parametrize(("query", "wanted"), [(q, name) for name, asked in SEARCHES.items() for q in asked])
def test_everyday_words_find_the_ruling_first(query, wanted):
    assert [each.id for each in find_rulings(query, EVERY)][:1] == [wanted]


@pytest.mark.parametrize("language", ["en", "hi"])
def test_every_ruling_has_a_link_that_previews_it(language):
    assert len({each.id for each in EVERY}) == len(EVERY)
    for each in EVERY:
        visitor = Visitor(f"/rulings?ruling={each.id}&lang={language}").send()
        assert re.findall(r'id="ruling-(\w+)"[^>]*data-lands', visitor.html) == [each.id]
        assert f"/rulings?ruling={each.id}" in visitor.html
        answer = re.search(r"data-lands>.*?<p>(.*?)</p>", visitor.html, re.DOTALL)[1]
        assert re.sub("</?b>", "", answer).replace("&#39;", "'") in visitor.reply["description"]


def test_answers_follow_the_tables_rules():
    assert "split the pot" in preview("/rulings?ruling=tie")
    assert "whoever paid for the show loses" in preview("/rulings?ruling=tie&preset=standard")
    assert "whoever paid for the show loses" in Visitor("/learn?view=words&preset=standard").send().text
    assert "5 blind or 10 seen" in preview("/rulings?ruling=show&boot=5")
    assert preview("/rulings?ruling=side_show_price&side_show=off").endswith("? There are no side shows.")
    assert "side show" not in preview("/rulings?ruling=tie&side_show=off")
    assert "equal hands split the pot" in preview("/rulings?ruling=tie&preset=standard&pot_limit=50")
    assert "one player always takes" in preview("/rulings?ruling=spare_points&tie=by_suit")
    assert "exception at your table. A seen player may not" in preview("/rulings?ruling=show&preset=standard")
    assert "your table has agreed comes first" in preview("/rulings?ruling=peek")


def test_a_fruitless_search_says_so_and_keeps_the_list():
    visitor = Visitor("/rulings").send().send("set", q="xylophone")
    assert "Nothing here matches" in visitor.text
    assert visitor.html.count('id="ruling-') == len(EVERY)
