"""What happens if…? Every ruling and table word, with one search over them all."""

from markupsafe import Markup

from teenpatti_course.language.explain import quoted
from teenpatti_course.language.wording import Text, Wording, capitalise
from teenpatti_course.rulebook.rulings import Ruling, find_rulings, rulings
from tutor_app.drawing.rendering import render
from tutor_app.exchange.page import Page
from tutor_app.exchange.state import State
from tutor_app.exchange.visit import Visit
from tutor_app.sharing.share import share, share_url


def show(visit: Visit, _state: State) -> Markup:
    groups = rulings(visit.rules)
    by_id = {each.id: each for group in groups.values() for each in group}
    chosen = by_id.get(visit.address.choice("ruling", by_id, ""))
    if chosen:
        visit.reply.description = [_preview(visit.say, chosen)]
    sought = visit.address.get("q")
    found = find_rulings(sought, by_id.values()) if sought.strip() else []
    if found and chosen and chosen not in found:
        found.append(chosen)
    return render(
        "rulings/page",
        visit,
        sought=sought,
        outcome=_outcome(sought, found),
        found=found,
        groups=groups,
        chosen=chosen,
        share=share(visit, share_url(visit, "rulings", {"ruling": chosen.id})) if chosen else None,
    )


def _outcome(sought: str, found: list[Ruling]) -> Text | None:
    if found:
        return Text("rulings.found", n=len(found))
    return Text("rulings.nothing", query=quoted(sought)) if sought.strip() else None


def _preview(say: Wording, ruling: Ruling) -> Text:
    question = capitalise(say(ruling.question))
    answer = say.all([*ruling.answer, ruling.aside] if ruling.aside else ruling.answer).replace("**", "")
    key = "rulings.preview" if question.endswith("?") else "rulings.titled_preview"
    return Text(key, question=question, answer=answer)


PAGE = Page(State, show)
