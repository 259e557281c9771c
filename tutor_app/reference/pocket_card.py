"""What the pocket card says under a table's house rules."""

from typing import NamedTuple

from teenpatti.betting.legality import bet_range, multiple
from teenpatti.rules import LIMITS, HouseRules
from teenpatti_course.language.wording import Text
from teenpatti_course.rulebook.house_rules import as_played, rule_says


class PriceRow(NamedTuple):
    last_bet: Text
    blind: range
    seen: range


class PocketCard(NamedTuple):
    ranking: list[Text]
    betting: list[Text]
    prices: list[PriceRow]
    calls: Text
    show: list[Text]
    side_show: list[Text]


def pocket_card(rules: HouseRules) -> PocketCard:
    ranking = [rule_says(rules, "a23"), as_played(rules, Text("pocket.no_suits"))]
    if rules.wild_ties != "equal":
        ranking.append(rule_says(rules, "wild_ties"))
    has_side_shows = rules.side_show != "off"
    limits = [rule_says(rules, name) for name in LIMITS if getattr(rules, name)]
    return PocketCard(
        ranking=ranking,
        betting=[rule_says(rules, "boot"), Text("pocket.stake"), *limits],
        prices=_prices(rules),
        calls=Text("pocket.calls" if has_side_shows else "pocket.calls_without_side_show"),
        show=[Text("pocket.show"), rule_says(rules, "seen_asks_blind"), rule_says(rules, "tie")],
        side_show=[Text("pocket.side_show"), rule_says(rules, "side_show")] if has_side_shows else [],
    )


def _prices(rules: HouseRules) -> list[PriceRow]:
    raised = bet_range(rules.boot, False, rules)[-1]
    return [
        PriceRow(
            Text("pocket.seen_bet" if seen else "pocket.blind_bet", amount=stake * multiple(seen)),
            blind=bet_range(stake, False, rules),
            seen=bet_range(stake, True, rules),
        )
        for stake, seen in dict.fromkeys([(rules.boot, False), (raised, False), (raised, True)])
    ]
