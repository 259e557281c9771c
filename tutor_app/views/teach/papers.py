"""Choosing examination papers."""

from markupsafe import Markup

from teenpatti_course.classroom.papers import CLASSES, MINUTES, SECTIONS, Papers
from tutor_app.controls.numbers import number_field
from tutor_app.drawing.rendering import render
from tutor_app.exchange.visit import Visit
from tutor_app.views.teach.paper import show_paper
from tutor_app.views.teach.printing import read_preview, read_swaps, read_versions, spell_swaps


def read_papers(visit: Visit) -> Papers:
    address = visit.address
    return Papers(
        address.choice("class", CLASSES), read_versions(address), read_swaps(address, len(SECTIONS))
    )


def show(visit: Visit) -> Markup:
    papers = read_papers(visit)
    preview = read_preview(visit, papers)
    return render(
        "teach/papers",
        visit,
        school_class=papers.school_class,
        classes={name: visit.say("teach.class", **{"class": name}) for name in CLASSES},
        marks=sum(item.marks for item in papers.paper(preview.version)),
        minutes=MINUTES,
        chosen={"class": papers.school_class, "versions": papers.versions, "swap": spell_swaps(papers.swaps)},
        preview=preview,
        paper=show_paper(visit, papers, preview.version, preview=preview),
        versions_field=number_field(visit, "versions", papers.versions),
    )
