"""The taps that give an answer to a question, in whatever form it is asked."""

from typing import NamedTuple

from teenpatti_course.questions.chips import chip_values


class Tap(NamedTuple):
    selector: str  # for a browser
    event: str  # and what the control sends, for a Visitor
    values: dict


HAND_IN = Tap("#hand-in", "hand_in", {})


def taps_for(question, answer):
    """Return the taps that give an answer, for any form but a typed number."""
    match question.puzzle.form:
        case "order":
            return _picks("pick", answer)
        case "build":
            return [Tap(f".key[data-card='{card}']", "card", {"card": str(card)}) for card in answer]
        case "card" | "deciding":
            return [Tap(f"#touch-{card}", "answer", {"given": str(card)}) for card in answer]
        case "cards":
            return [*_picks("touch", sorted(map(str, answer))), HAND_IN]
        case "swap":
            return _picks("touch", answer)
        case "chips":
            return [*_picks("chip", fewest_chips(answer, question.situation.rules)), HAND_IN]
    place = question.options.index(answer)
    return [Tap(f"#option-{place}", "answer", {"given": str(place)})]


def wrong_answer(question):
    return next(option for option in question.options if not question.mark(option).right)


def fewest_chips(amount, rules):
    """Return the chips for an amount, taking the biggest that fits each time."""
    chips = []
    for value in reversed(chip_values(rules)):
        chips += [value] * ((amount - sum(chips)) // value)
    assert sum(chips) == amount
    return chips


def _picks(prefix, picks):
    return [Tap(f"#{prefix}-{pick}", "pick", {"pick": str(pick)}) for pick in picks]


def moves_for(study):
    """Return the moves that finish a step with no question. In the real round: look, stay in and settle."""
    step, task = study.step, study.task
    if not step.activity:
        return [step.move] if step.move else []
    taps = list(task.picks)
    while not (activity := step.activity_after(taps, task.seed, study.rules)).is_over:
        wishes = ("see", "accept", "show", "chaal") if step.activity == "real_round" else [activity.wanted]
        taps.append(next(wish for wish in wishes if not activity.objection(wish)))
    return taps[len(task.picks) :]
