"""Answers for the table: mishaps, shows and ties under its rules, the usual questions, and its words."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from teenpatti.betting.legality import bet_range
from teenpatti.rules import LIMITS, HouseRules
from teenpatti_course.language.search import in_every_language, search
from teenpatti_course.language.wording import Text, wording
from teenpatti_course.rulebook.house_rules import as_played, rule_says

_PAGES = {"same_kind": "compare", "bet_range": "stakes", "variants": "variants", "limits": "rules"}


class Ruling(NamedTuple):
    id: str  # used in links, so never renamed
    question: str  # a key in the catalogue
    answer: list[Text]
    sought: str  # the key of other words that should find it
    aside: Text | None = None
    page: str = ""  # that says more


def rulings(rules: HouseRules) -> dict[str, list[Ruling]]:
    """In groups, each under the key of its title."""
    questions = {each.id: each for each in usual_questions(rules)}
    return {
        "rulings.group.mishaps": _mishaps(rules),
        "rulings.group.shows": [questions.pop("tie")._replace(answer=_tie(rules)), *_shows(rules)],
        "faq.title": [*questions.values(), *_play(rules)],
        "glossary.title": glossary(),
    }


def usual_questions(rules: HouseRules) -> list[Ruling]:
    says = {name: rule_says(rules, name) for name in ("a23", "tie")}
    return [
        Ruling(name, f"faq.{name}", [Text(f"faq.{name}.answer", **says)], f"ruling.{name}.sought")
        for name in _listed("faq")
    ]


def glossary() -> list[Ruling]:
    words = [_word(name, f"glossary.{name}", f"glossary.{name}") for name in _listed("glossary")]
    return words + [_word(name, f"category.{name}", f"about.{name}") for name in _listed("about")]


def find_rulings(query: str, among: Iterable[Ruling]) -> list[Ruling]:
    """Best first. The query may be a whole question, in any of our languages."""
    by_id = {each.id: each for each in among}
    filler = set(_split(in_every_language("rulings.filler")))
    words = [word for word in _split(query) if word not in filler] or _split(query)
    if not words:
        return []
    entries = {name: _searched_texts(each) for name, each in by_id.items()}
    found = [by_id[name] for name in search(" ".join(words), entries)]
    return sorted(found, key=lambda each: not _defines(each, words))


def _defines(ruling: Ruling, words: list[str]) -> bool:
    """A word's own entry comes before the questions that merely use it."""
    name = {ruling.id: [in_every_language(f"{ruling.question}.name")]}
    return ruling.id.startswith("word_") and all(search(word, name) for word in words)


def _mishaps(rules: HouseRules) -> list[Ruling]:
    mishaps = []
    for name in _listed("mishap"):
        key = f"mishap.{name}"
        answer = [Text(f"mishap.{name}.answer")]
        if name == "many_refusals":
            answer = _about_side_shows(rules, *answer)
        mishaps.append(Ruling(name, key, answer, f"{key}.sought", Text("rulings.agreement")))
    return mishaps


def _shows(rules: HouseRules) -> list[Ruling]:
    def taught(step: str) -> Text:
        return as_played(rules, Text(f"walk.{step}.text"))

    stake = rules.boot
    blind = bet_range(stake, False, rules)[0]
    seen = bet_range(stake, True, rules)[0]
    asking_blind = rule_says(rules, "seen_asks_blind")
    exception = [] if rules.seen_asks_blind == "allowed" else [Text("rulings.but_blind"), asking_blind]
    show_price = Text("rulings.show_price", stake=stake, blind=blind, seen=seen)
    side_show_price = Text("rulings.side_show_price", stake=stake, seen=seen)
    answers = {
        "same_kind": [Text("rulings.same_kind"), rule_says(rules, "a23")],
        "show": [Text("rulings.two_left"), show_price, *exception],
        "refuse_show": [taught("show")],
        "show_with_blind": [asking_blind, Text("rulings.blind_may_ask")],
        "side_show": _about_side_shows(rules, taught("who"), rule_says(rules, "side_show")),
        "side_show_price": _about_side_shows(rules, taught("price"), side_show_price),
        "refuse_side_show": _about_side_shows(rules, Text("rulings.may_refuse")),
        "accept_side_show": _about_side_shows(rules, taught("accepted")),
        "side_show_with_blind": _about_side_shows(rules, taught("blind_neighbour")),
        "side_show_tie": _about_side_shows(rules, taught("level")),
        "suits": [as_played(rules, Text("rankings.suits"))],
        "wild_tie": [rule_says(rules, "wild_ties")],
        "spare_points": [Text("rulings.never_split" if rules.tie == "by_suit" else "rulings.spare_points")],
        "limits": [rule_says(rules, name) for name in LIMITS],
    }
    return [_ruling(name, *said) for name, said in answers.items()]


def _tie(rules: HouseRules) -> list[Text]:
    answer = [rule_says(rules, "tie"), Text("rulings.tables_differ")]
    if rules.tie == "asker_loses" and (rules.pot_limit or rules.turn_limit):
        answer.append(Text("rulings.level_at_limit"))
    if rules.side_show != "off":
        answer.append(Text("rulings.level_side_show"))
    return answer


def _play(rules: HouseRules) -> list[Ruling]:
    cap = [rule_says(rules, "max_stake")] if rules.max_stake else []
    return [
        _ruling("bet_range", Text("rulings.bet_range"), *cap),
        _ruling("first", Text("rulings.first")),
        _ruling("variants", Text("rulings.variants")),
    ]


def _ruling(name: str, *answer: Text) -> Ruling:
    return Ruling(name, f"ruling.{name}", list(answer), f"ruling.{name}.sought", page=_PAGES.get(name, ""))


def _about_side_shows(rules: HouseRules, *answer: Text) -> list[Text]:
    return [rule_says(rules, "side_show")] if rules.side_show == "off" else list(answer)


def _word(name: str, title: str, about: str) -> Ruling:
    also = Text("rankings.also", names=Text(f"{about}.also"))
    return Ruling(f"word_{name}", title, [Text(f"{about}.is")], f"{about}.also", also)


def _listed(prefix: str) -> list[str]:
    return [name for name in wording().under(prefix) if name != "title"]


def _searched_texts(ruling: Ruling) -> list[str]:
    """Most telling first."""
    names = in_every_language(f"{ruling.question}.name", ruling.sought)
    answer = re.sub(r"\{.*?\}", "", in_every_language(*(sentence.key for sentence in ruling.answer)))
    return [names, answer]


def _split(text: str) -> list[str]:
    return re.findall(r"[^\s,.?!।]+", text.casefold())
