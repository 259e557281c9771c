"""The screen that takes a round or a correction, and the questions that it may raise."""

from typing import Any, NamedTuple

from markupsafe import Markup

from teenpatti_course.language.wording import Text, Wording
from teenpatti_course.scoring import corrections, rounds
from teenpatti_course.scoring.corrections import PUT, Correction
from teenpatti_course.scoring.entering import read_points
from teenpatti_course.scoring.holdings import Shortfall
from teenpatti_course.scoring.record import MOST_POINTS, Draft, Refused, Sheet, Terms, in_order, next_number
from teenpatti_course.scoring.totals import standings
from tutor_app.drawing.rendering import render
from tutor_app.exchange.visit import Visit
from tutor_app.views.score.narration import call_name, names_of, story
from tutor_app.views.score.round_handlers import shown_draft
from tutor_app.views.score.state import ScoreState

_CLASH_TITLES = {
    "dealer": "score.column.dealer",
    "call": "score.column.variant",
    "winners": "score.column.winner",
    "trail": "score.trail",
}


class Short(NamedTuple):
    """The question about a player who can't pay."""

    why: Text
    top_up: int
    all_in: int = 0  # what they could put in instead, if anything
    is_for_bonus: bool = False


class Row(NamedTuple):
    key: str
    name: str
    points: int
    typed: str
    put: int
    problem: Text | None  # why what was typed can't be used
    short: Short | None


def show_entry(visit: Visit, state: ScoreState, sheet: Sheet) -> Markup:
    draft = shown_draft(state, sheet)
    correction = state.correcting
    names = names_of(sheet)
    rows = _rows(sheet, draft, correction)
    listed = {key: each.call for key, each in in_order(sheet.variants).items()}
    called = next((key for key, call in listed.items() if call == draft.call), "")
    recorded = list(in_order(sheet.rounds))
    # Rounds undone since the last one was recorded are put back in the order that they were played.
    after_last = next_number(sheet.rounds)
    undone = next((key for key, each in in_order(sheet.undone_rounds).items() if each.n >= after_last), None)
    return render(
        "score/entry",
        visit,
        state=state,
        terms=sheet.terms,
        draft=draft,
        rows=rows,
        names=names,
        trail_holders=[names[key] for key in draft.trails_shown],
        pot=sum(row.put for row in rows),
        number=_number_of(sheet, correction.key) if correction else len(recorded) + 1,
        calls={key: call_name(visit.say, call) for key, call in (listed | {called: draft.call}).items()},
        called=called,
        last=recorded[-1] if recorded else None,
        last_story=story(sheet, sheet.rounds[recorded[-1]]) if recorded else [],
        undone=undone,
        undone_story=story(sheet, sheet.undone_rounds[undone]) if undone else [],
        is_begun=rounds.is_begun(sheet),
        is_undone=bool(correction and correction.key not in sheet.rounds),
        clashes=_clashes(visit.say, sheet, correction) if correction else [],
        top_ups=len(sheet.top_ups),
    )


def _number_of(sheet: Sheet, key: str) -> int:
    with_it = sheet.rounds if key in sheet.rounds else sheet.rounds | {key: sheet.undone_rounds[key]}
    return list(in_order(with_it)).index(key) + 1


def _rows(sheet: Sheet, draft: Draft, correction: Correction | None) -> list[Row]:
    names = names_of(sheet)
    totals = standings(sheet)
    if correction:
        shortfalls = rounds.shortfalls_if_corrected(sheet, correction.key, draft)
    else:
        shortfalls = rounds.shortfalls_in_hand(sheet)
    rows = []
    for key, text in draft.put.items():
        row = Row(key, names[key], totals[key].points, text, 0, None, None)
        try:
            if not (correction and rounds.is_left_out(draft, key)):
                row = row._replace(put=read_points(text, sheet.players[key].name))
        except Refused as why:
            row = row._replace(problem=why.message)
        if (shortfall := shortfalls.get(key)) and not row.problem:
            is_later = bool(correction and shortfall.round != correction.key)
            row = row._replace(short=_short(sheet.terms, row, shortfall, is_later))
        rows.append(row)
    return rows


def _short(terms: Terms, row: Row, shortfall: Shortfall, is_later: bool) -> Short:
    # A top-up of only what is lacking would bring the question back in the next round.
    top_up = min(max(shortfall.lacking, terms.start or Terms().start), MOST_POINTS)
    if is_later:
        return Short(Text("score.short.later", name=row.name, points=shortfall.lacking), top_up)
    if row.put <= max(shortfall.held, 0):
        return Short(
            Text("score.short.bonus", name=row.name, points=shortfall.lacking), top_up, is_for_bonus=True
        )
    why = Text("score.short.bet", name=row.name, held=shortfall.held, points=row.put)
    return Short(why, top_up, all_in=shortfall.held if shortfall.held >= terms.boot else 0)


def _clashes(say: Wording, sheet: Sheet, correction: Correction) -> list[Text]:
    names = names_of(sheet)

    def in_words(field: str, value: Any) -> object:
        if field == "call":
            return call_name(say, value)
        if field.startswith(PUT):
            return value or Text("score.short.was_out")
        players = value if field == "winners" else [value]
        return [names[key] for key in players if key] or Text("score.nobody")

    return [
        Text(
            "score.clash_in",
            what=Text(_CLASH_TITLES[field]) if field in _CLASH_TITLES else names[field.removeprefix(PUT)],
            ours=in_words(field, ours),
            theirs=in_words(field, theirs),
        )
        for field, (ours, theirs) in corrections.clashes(sheet, correction).items()
    ]
