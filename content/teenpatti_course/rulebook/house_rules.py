"""House rules in words, each with a hand or a bet where it matters."""

from typing import NamedTuple

from teenpatti.betting.legality import bet_range, refusal, stake_after
from teenpatti.betting.position import Action
from teenpatti.hands.showdown import Verdict, judge
from teenpatti.rules import CHOICES, MAX_PLAYERS, MIN_PLAYERS, HouseRules
from teenpatti_course.language.explain import explain_error, explain_verdict, explain_wilds, numbered_hands
from teenpatti_course.language.wording import Text, wording
from teenpatti_course.rulebook import scripts

_EXAMPLE_PLAYERS = 3


def rule_says(rules: HouseRules, name: str) -> Text:
    value = getattr(rules, name)
    if name in CHOICES:
        return Text(f"rule.{name}.{value}.says")
    return Text(f"rule.{name}.none") if value is None else Text(f"rule.{name}.says", n=value)


def as_played(rules: HouseRules, message: Text) -> Text:
    """The message, or the one that replaces it under this table's rule for ties."""
    instead = f"{rules.tie}.{message.key}"
    return Text(instead, **message.values) if instead in wording() else message


def stake_working(bet: int, seen: bool) -> Text:
    return Text("stakes.from_seen" if seen else "stakes.from_blind", last=bet, stake=stake_after(bet, seen))


class Illustration(NamedTuple):
    sentences: list[Text]
    verdict: Verdict | None = None


def illustrate(rules: HouseRules, name: str) -> Illustration:
    sentences, verdict = _illustration(rules, name)
    return Illustration([as_played(rules, sentence) for sentence in sentences], verdict)


def _illustration(rules: HouseRules, name: str) -> Illustration:
    match name:
        case "a23":
            verdict = judge(["As 2h 3d", "4h 3c 2c" if rules.a23 == "lowest" else "Ah Kd Qc"], rules=rules)
            return Illustration(explain_verdict(verdict), verdict)
        case "tie":
            verdict = judge(["Ks 9h 4d", "Kh 9c 4s"], asker=0, rules=rules)
            return Illustration(
                [Text("example.tie", hand=numbered_hands(1)[0]), *explain_verdict(verdict)], verdict
            )
        case "wild_ties":
            verdict = judge(["Ts 9h 8d", "9d 8c 4h"], variant="ak47", rules=rules)
            return Illustration(
                [Text("example.wild_ties"), *explain_wilds(verdict.hands[1]), *explain_verdict(verdict)],
                verdict,
            )
        case "seen_asks_blind":
            return _try(rules, name, "see chaal pack chaal", Action.SHOW)
        case "side_show":
            return _try(rules, name, "see chaal chaal see chaal", Action.SIDE_SHOW)
    limit = getattr(rules, name) or {"max_stake": 8 * rules.boot, "pot_limit": 20 * rules.boot}.get(name, 3)
    seen = bet_range(limit if name == "max_stake" else rules.boot, True, rules)[0]
    return Illustration(
        [Text(f"example.{name}", n=limit, seen=seen, blind=rules.boot, pot=_EXAMPLE_PLAYERS * rules.boot)]
    )


def _try(rules: HouseRules, name: str, moves: str, action: Action) -> Illustration:
    round_ = scripts.play(scripts.start(scripts.EXAMPLE_DEAL, scripts.unhurried(rules)), moves.split())
    why_not = refusal(round_.position, action)
    result = (
        explain_error(why_not)
        if why_not
        else Text("example.allowed", price=round_.legal_actions()[action][0])
    )
    return Illustration([Text(f"example.{name}", stake=round_.stake), result])


def limit_clashes(rules: HouseRules) -> dict[str, Text]:
    """A warning for each limit that needs one."""
    boot = rules.boot
    pot = rules.pot_limit
    stake = rules.max_stake
    clashes = {}
    if pot and pot <= MIN_PLAYERS * boot:
        clashes["pot_limit"] = Text("clash.pot_always", boot=boot, limit=pot)
    elif pot and pot <= MAX_PLAYERS * boot:
        clashes["pot_limit"] = Text("clash.pot_crowded", players=-(-pot // boot), limit=pot)
    if stake == boot:
        clashes["max_stake"] = Text("clash.no_raise")
    elif stake and pot and stake >= pot:
        clashes["max_stake"] = Text("clash.stake_idle", limit=pot)
    if rules.blind_limit and rules.turn_limit and rules.blind_limit >= rules.turn_limit:
        clashes["blind_limit"] = Text("clash.blind_idle", limit=rules.turn_limit)
    return clashes
