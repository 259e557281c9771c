"""The list of what this browser holds, or the preview of a file."""

from markupsafe import Markup

from tutor_app.controls.stored_rules import replacing_rules
from tutor_app.drawing.rendering import render
from tutor_app.exchange.page import Page
from tutor_app.exchange.remembered import Remembered
from tutor_app.exchange.visit import Visit
from tutor_app.views.saved.copies import MAX_FILE
from tutor_app.views.saved.handlers import HANDLERS, read_upload, seen_with, steps_of
from tutor_app.views.saved.kinds import HOMEWORK, KINDS, LANGUAGE, held_records
from tutor_app.views.saved.plan import Step
from tutor_app.views.saved.rows import file_rows, held_rows, results
from tutor_app.views.saved.state import SavedState


def show(visit: Visit, state: SavedState) -> Markup:
    _follow_settings(visit)
    if state.upload:
        steps = read_upload(visit, state, *state.upload)
    else:
        steps = steps_of(visit, state.file) if state.file else []
    return _show_file(visit, state, steps) if steps else _show_held(visit, state)


def _show_held(visit: Visit, state: SavedState) -> Markup:
    records = held_records(visit)
    homework = next((record for record in records if record.kind is HOMEWORK), None)
    return render(
        "saved/held",
        visit,
        state=state,
        rows=held_rows(visit, records),
        left_out=HOMEWORK.left_out(visit, homework) if homework else [],
        results=results(visit, state.undo) if state.undo else [],
        file_limit=MAX_FILE,
        can_save=visit.request.can_save,
    )


def _show_file(visit: Visit, state: SavedState, steps: list[Step]) -> Markup:
    return render(
        "saved/file",
        visit,
        state=state,
        rows=file_rows(visit, steps),
        has_news=any(step.text or step.asks for step in steps),
        seen=seen_with(visit, state.file),
        can_save=visit.request.can_save,
    )


def _follow_settings(visit: Visit) -> None:
    """Links carry the rules and the language, so the address must follow a change to either record.

    A handler can't do this, because rules that a handler puts in the address are then stored as a new choice.
    """
    changed = {change.name for change in visit.saved.changes}
    settings: dict[str, str] = {}
    if "rules" in changed and not visit.in_classroom:
        settings |= replacing_rules(visit.remembered or Remembered())
    # A link that names some other language than the stored one keeps it.
    if "language" in changed and visit.address.get("lang") in ("", visit.request.saved.get("language")):
        language = LANGUAGE.stored(visit)
        settings["lang"] = language.value if language and not language.fault else ""
    if settings:
        visit.address.update(settings)
        visit.reply.chosen |= settings


PAGE = Page[SavedState](
    SavedState,
    show,
    HANDLERS,
    reads=tuple(name for kind in KINDS.values() for name in (kind.name, *kind.companions)),
)
