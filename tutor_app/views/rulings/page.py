"""What happens if…? Every ruling and table word, with one search over them all."""

from markupsafe import Markup

from teenpatti_course.language.explain import quoted
from teenpatti_course.language.wording import Text, Wording, capitalise
from teenpatti_course.rulebook.rulings import Ruling, find_rulings, rulings
from tutor_app.drawing.rendering import render
from tutor_app.exchange.page import Page
from tutor_app.exchange.state import State
from tutor_app.exchange.visit import Visit
from tutor_app.sharing.share import share_url, show_share_link


def show(visit: Visit, _state: State) -> Markup:
    groups = rulings(visit.rules)
    by_id = {ruling.id: ruling for group in groups.values() for ruling in group}
    chosen = by_id.get(visit.address.choice("ruling", by_id, ""))
    if chosen:
        visit.reply.description = [_link_preview(visit.say, chosen)]
    query = visit.address.get("q")
    found = find_rulings(query, by_id.values()) if query.strip() else []
    if found and chosen and chosen not in found:
        found.append(chosen)
    return render(
        "rulings/page",
        visit,
        query=query,
        outcome=_search_outcome(query, found),
        found=found,
        groups=groups,
        chosen=chosen,
        share=show_share_link(visit, share_url(visit, "rulings", {"ruling": chosen.id})) if chosen else None,
    )


def _search_outcome(query: str, found: list[Ruling]) -> Text | None:
    if found:
        return Text("rulings.found", n=len(found))
    return Text("rulings.nothing", query=quoted(query)) if query.strip() else None


def _link_preview(say: Wording, ruling: Ruling) -> Text:
    """Return a ruling as plain text, for the description that a chat app shows under its link."""
    question = capitalise(say(ruling.question))
    sentences = list(ruling.answer)
    if ruling.aside:
        sentences.append(ruling.aside)
    answer = say.all(sentences).replace("**", "")
    key = "rulings.preview" if question.endswith("?") else "rulings.titled_preview"
    return Text(key, question=question, answer=answer)


PAGE = Page(State, show)
