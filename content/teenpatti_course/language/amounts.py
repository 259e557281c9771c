"""Messages about an amount typed at a table: what may be paid, and why something else may not."""

from teenpatti.betting.legality import legal_actions, refusal
from teenpatti.betting.position import Action, Position
from teenpatti_course.language.explain import explain_error, quoted
from teenpatti_course.language.numbers import read_whole_number
from teenpatti_course.language.wording import Text


def allowed_amounts(amounts: range) -> Text:
    """Return a sentence that says which amounts may be paid."""
    if len(amounts) == 1:
        kind = "only"
    elif len(amounts) == 2:
        kind = "either"
    elif amounts.step == 1:
        kind = "any"
    else:
        kind = "even"
    return Text(f"amounts.{kind}", least=amounts[0], most=amounts[-1])


def amount_objection(position: Position, typed: str) -> Text | None:
    """Return why the player on turn can't bet the typed amount and what they can bet, or None if they can."""
    reason = _reason_for_refusal(position, typed)
    if reason is None:
        return None
    amounts = legal_actions(position).get(Action.CHAAL)
    if not amounts:
        return reason
    return Text("amounts.refused", why=reason, allowed=allowed_amounts(amounts))


def _reason_for_refusal(position: Position, typed: str) -> Text | None:
    if not typed.strip():
        return Text("amounts.blank")
    amount = read_whole_number(typed)
    if amount is None:
        return Text("amounts.unreadable", text=quoted(typed))
    error = refusal(position, Action.CHAAL, amount)
    return explain_error(error) if error else None
