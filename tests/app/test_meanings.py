"""Table words are marked once, and only where they are table words."""

import re

import pytest
from markupsafe import Markup

from teenpatti_course.language.table_words import table_words
from teenpatti_course.language.wording import languages, wording
from teenpatti_course.learning.course import lessons
from tests.app.visitor import Visitor
from tutor_app.drawing.rendering import bold
from tutor_app.study.meanings import with_meanings

NEEDS_COMPANY = {"show": ["a {}"], "odd_card": ["{} तभी", "{} ત્યારે", "{} tabhi"]}
MARKED = re.compile(r'<span class="table-word"[^>]* data-word="([^"]*)"[^>]*>(.*?)</span>')


def marks(html, language="en"):
    marked = str(with_meanings(wording(language), Markup(html)))
    assert MARKED.sub(r"\2", marked).startswith(html)
    return MARKED.findall(marked)


@pytest.mark.parametrize(
    ("language", "sentence", "names"),
    [
        ("en", "Meet the **pack**. A pack of cards is a deck.", ["Deck"]),
        ("en", "The worse hand packs, so pack early.", ["Pack"]),
        ("en", "They needn't show their cards. It shows nothing.", []),
        ("en", "Pay for a **show**, not a side show.", ["Show", "Side show"]),
        ("en", "A pure sequence ranks above a colour.", ["Pure sequence", "Colour"]),
        ("en", "You have seen the potatoes, suitably blindfolded.", []),
        ("en", "Tap “Show” or “Pack”.", []),
        ("en", "Say “**Pack**”, or “Seen”.", ["Pack", "Seen"]),
        ("hi", "पहला, दूसरा और तीसरा पत्ता", []),
        ("hi", "साइड शो में कमज़ोर हाथ पैक होता है।", ["साइड शो", "पैक"]),
        ("hi", "कोच चालू है, शोर मत कीजिए। “चाल चलें” दबाइए।", []),
        ("hi", "दूसरे नंबर पर जोड़ियाँ हैं। **चाल बढ़ाने** से पहले शो।", ["जोड़ी", "चाल बढ़ाना", "शो"]),
    ],
)
def test_only_the_table_sense_is_marked(language, sentence, names):
    assert [name for name, _ in marks(f"<p>{bold(sentence)}</p>", language)] == names


def test_controls_attributes_and_repeats_are_left_alone():
    html = (
        '<button><p>Blind</p></button><p title="boot">The pot <a href="#">stake</a> &lt;b&gt;</p>'
        "<h2>Pot or trail?</h2><ul><li><button>Seen</button> suits</li></ul>"
    )
    assert marks(html) == [("Pot", "pot"), ("Trail", "trail"), ("Suit", "suits")]


@pytest.mark.parametrize("language", languages())
def test_every_word_is_found_by_its_name_and_every_form_has_a_word(language):
    say = wording(language)
    for word in table_words(say):
        sentence = ". ".join(NEEDS_COMPANY.get(word.id, ["{}"])).replace("{}", say(word.name))
        assert [text for _, text in marks(f"<p>{sentence}</p>", language)] == [say(word.name)]
    assert set(say.under("table_words.forms")) <= {word.id for word in table_words(say)}


@pytest.mark.parametrize("language", languages())
def test_lessons_mark_each_word_once(language):
    pages = [Visitor(f"/learn?lesson={name}&lang={language}").send("arrive").html for name in lessons()]
    found = [[name for name, _ in MARKED.findall(page)] for page in pages]
    assert all(len(names) == len(set(names)) for names in found)
    assert len({name for names in found for name in names}) > 8


@pytest.mark.parametrize(
    ("topic", "focus", "word"),
    [
        ("price", "blind_price_survives", "Seen"),
        ("price", "blind_matches", "Seen"),
        ("may_show", "show_always_open", "Show"),
        ("who_packs", "side_show_takes_pot", "Side show"),
        ("complete_hand", "colour_is_ink", "Colour"),
    ],
)
def test_a_meaning_that_gives_the_answer_away_waits_for_a_hint_or_the_answer(topic, focus, word):
    def words(**details):
        visitor = Visitor(f"/quiz?topic={topic}")
        visitor.memory = {"task": {"seed": 1, "topic": topic, "focus": focus, **details}}
        return {name for name, _ in MARKED.findall(visitor.send().html)}

    assert word not in words() and word in words(hints=1)
    if topic != "complete_hand":
        assert word in words(given="0")
