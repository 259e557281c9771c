"""The final answers to every version of a paper, on one page, for marking a mixed pile."""

from markupsafe import Markup

from teenpatti_course.classroom.papers import Papers
from teenpatti_course.language.wording import Text
from tutor_app.drawing.rendering import render
from tutor_app.exchange.visit import Visit
from tutor_app.views.teach.paper import printed_items


def grid_title(papers: Papers) -> Text:
    return Text("paper.grid_title", **{"class": papers.school_class})


def show_grid(visit: Visit, papers: Papers) -> Markup:
    rows = [printed_items(visit.say, papers.paper(version)) for version in range(1, papers.versions + 1)]
    return render("teach/paper_grid", visit, title=visit.say(grid_title(papers)), rows=rows)
