"""Answers to the questions that come up at a table: mishaps, shows and ties, common questions, and terms."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from teenpatti.betting.legality import bet_range
from teenpatti.rules import LIMITS, HouseRules
from teenpatti_course.language.search import in_every_language, search
from teenpatti_course.language.wording import Text, wording
from teenpatti_course.rulebook.house_rules import describe_rule, for_tie_rule

# The page that says more about a ruling, where there is one.
_PAGES = {"same_kind": "compare", "bet_range": "stakes", "variants": "variants", "limits": "rules"}
_PLACEHOLDER = re.compile(r"\{.*?\}")
_WORD = re.compile(r"[^\s,.?!।]+")  # the last mark is the Devanagari full stop


class Ruling(NamedTuple):
    """A question and its answer, or a term and its definition."""

    id: str  # used in links, so never renamed
    question: str  # a message key
    answer: list[Text]
    keywords: str  # the message key of other words that should find it in a search
    aside: Text | None = None
    page: str = ""  # the name of a page that says more


def rulings(rules: HouseRules) -> dict[str, list[Ruling]]:
    """Return every ruling under these rules, in groups by the message key of the group's title."""
    questions = {ruling.id: ruling for ruling in usual_questions(rules)}
    tie = questions.pop("tie")._replace(answer=_tie_answer(rules))
    return {
        "rulings.group.mishaps": _mishap_rulings(rules),
        "rulings.group.shows": [tie, *_show_rulings(rules)],
        "faq.title": [*questions.values(), *_play_rulings(rules)],
        "glossary.title": glossary(),
    }


def usual_questions(rules: HouseRules) -> list[Ruling]:
    """Return the frequently asked questions, answered under these rules."""
    rule_sentences = {name: describe_rule(rules, name) for name in ("a23", "tie")}
    return [
        Ruling(name, f"faq.{name}", [Text(f"faq.{name}.answer", **rule_sentences)], f"ruling.{name}.sought")
        for name in _names_under("faq")
    ]


def glossary() -> list[Ruling]:
    """Return a definition of each game term, and then of each category of hand."""
    terms = [_definition(name, f"glossary.{name}", f"glossary.{name}") for name in _names_under("glossary")]
    categories = [_definition(name, f"category.{name}", f"about.{name}") for name in _names_under("about")]
    return terms + categories


def find_rulings(query: str, among: Iterable[Ruling]) -> list[Ruling]:
    """Return the rulings that match a query, best first. It may be a whole question, in any language."""
    by_id = {ruling.id: ruling for ruling in among}
    filler = set(_words_in(in_every_language("rulings.filler")))
    words = [word for word in _words_in(query) if word not in filler] or _words_in(query)
    if not words:
        return []
    entries = {name: _searched_texts(ruling) for name, ruling in by_id.items()}
    found = [by_id[name] for name in search(" ".join(words), entries)]
    # A term's own definition comes before the questions that merely use it.
    return sorted(found, key=lambda ruling: not _defines(ruling, words))


def _defines(ruling: Ruling, words: list[str]) -> bool:
    """Return whether a ruling is the glossary's definition of the term that `words` name."""
    name = {ruling.id: [in_every_language(f"{ruling.question}.name")]}
    return ruling.id.startswith("word_") and all(search(word, name) for word in words)


def _mishap_rulings(rules: HouseRules) -> list[Ruling]:
    mishaps = []
    for name in _names_under("mishap"):
        key = f"mishap.{name}"
        answer = [Text(f"mishap.{name}.answer")]
        if name == "many_refusals":
            answer = _about_side_shows(rules, *answer)
        mishaps.append(Ruling(name, key, answer, f"{key}.sought", Text("rulings.agreement")))
    return mishaps


def _show_rulings(rules: HouseRules) -> list[Ruling]:
    def walk_lesson(key: str) -> Text:
        return for_tie_rule(rules, Text(f"walk.side_show.{key}"))

    stake = rules.boot
    blind = bet_range(stake, seen=False, rules=rules)[0]
    seen = bet_range(stake, seen=True, rules=rules)[0]
    asking_blind = describe_rule(rules, "seen_asks_blind")
    exception = [] if rules.seen_asks_blind == "allowed" else [Text("rulings.but_blind"), asking_blind]
    show_price = Text("rulings.show_price", stake=stake, blind=blind, seen=seen)
    side_show_price = Text("rulings.side_show_price", stake=stake, seen=seen)
    answers = {
        "same_kind": [Text("rulings.same_kind"), describe_rule(rules, "a23")],
        "show": [Text("rulings.two_left"), show_price, *exception],
        "refuse_show": [walk_lesson("never_refused")],
        "show_with_blind": [asking_blind, Text("rulings.blind_may_ask")],
        "side_show": _about_side_shows(rules, walk_lesson("who.text"), describe_rule(rules, "side_show")),
        "side_show_price": _about_side_shows(rules, walk_lesson("price.text"), side_show_price),
        "refuse_side_show": _about_side_shows(rules, Text("rulings.may_refuse")),
        "accept_side_show": _about_side_shows(rules, walk_lesson("after_accept")),
        "side_show_with_blind": _about_side_shows(rules, Text("rulings.blind_neighbour")),
        "side_show_tie": _about_side_shows(rules, walk_lesson("level.text")),
        "suits": [for_tie_rule(rules, Text("rankings.suits"))],
        "wild_tie": [describe_rule(rules, "wild_ties")],
        "spare_points": [Text("rulings.never_split" if rules.tie == "by_suit" else "rulings.spare_points")],
        "limits": [describe_rule(rules, name) for name in LIMITS],
    }
    return [_ruling(name, *answer) for name, answer in answers.items()]


def _tie_answer(rules: HouseRules) -> list[Text]:
    answer = [describe_rule(rules, "tie"), Text("rulings.tables_differ")]
    if rules.tie == "asker_loses" and (rules.pot_limit or rules.turn_limit):
        answer.append(Text("rulings.level_at_limit"))
    if rules.side_show != "off":
        answer.append(Text("rulings.level_side_show"))
    return answer


def _play_rulings(rules: HouseRules) -> list[Ruling]:
    cap = [describe_rule(rules, "max_stake")] if rules.max_stake else []
    return [
        _ruling("bet_range", Text("rulings.bet_range"), *cap),
        _ruling("first", Text("rulings.first")),
        _ruling("variants", Text("rulings.variants")),
    ]


def _ruling(name: str, *answer: Text) -> Ruling:
    return Ruling(name, f"ruling.{name}", list(answer), f"ruling.{name}.sought", page=_PAGES.get(name, ""))


def _about_side_shows(rules: HouseRules, *answer: Text) -> list[Text]:
    """Return the answer, or else just the rule if this table has no side shows."""
    return [describe_rule(rules, "side_show")] if rules.side_show == "off" else list(answer)


def _definition(name: str, title: str, about: str) -> Ruling:
    also = Text("rankings.also", names=Text(f"{about}.also"))
    return Ruling(f"word_{name}", title, [Text(f"{about}.is")], f"{about}.also", also)


def _names_under(prefix: str) -> list[str]:
    """Return the names of the entries under a prefix in the message catalogue."""
    return [name for name in wording().under(prefix) if name != "title"]


def _searched_texts(ruling: Ruling) -> list[str]:
    """Return the texts in which to search for a ruling, the most important first."""
    names = in_every_language(f"{ruling.question}.name", ruling.keywords)
    answer = in_every_language(*(sentence.key for sentence in ruling.answer))
    return [names, _PLACEHOLDER.sub("", answer)]


def _words_in(text: str) -> list[str]:
    return _WORD.findall(text.casefold())
