"""The form that orders examination papers, beside a preview of one version."""

from markupsafe import Markup

from teenpatti_course.classroom.papers import CLASSES, MINUTES, SECTIONS, Papers
from tutor_app.controls.numbers import number_field
from tutor_app.drawing.rendering import render
from tutor_app.exchange.visit import Visit
from tutor_app.views.teach.paper import show_paper
from tutor_app.views.teach.printing import format_swaps, read_preview, read_swaps, read_versions


def read_papers(visit: Visit) -> Papers:
    """Return the papers that the address asks for."""
    address = visit.address
    return Papers(
        school_class=address.choice("class", CLASSES),
        versions=read_versions(address),
        swaps=read_swaps(address, len(SECTIONS)),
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
        link_parameters={
            "class": papers.school_class,
            "versions": papers.versions,
            "swap": format_swaps(papers.swaps),
        },
        preview=preview,
        paper=show_paper(visit, papers, preview.version, preview=preview),
        versions_field=number_field(visit, "versions", papers.versions),
    )
