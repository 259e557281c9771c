"""The tab on Bayes' theorem, with sliders for its three chances."""

from markupsafe import Markup

from teenpatti_course.language.explain import variant_id
from teenpatti_course.language.wording import Text
from teenpatti_course.probability.bayes import keen_friend
from tutor_app.drawing.rendering import render
from tutor_app.exchange.links import read_variant
from tutor_app.exchange.visit import Visit
from tutor_app.figures.bayes import SLIDERS, grid_of, read_evidence
from tutor_app.figures.tables import probability_table, show_figures


def show(visit: Visit) -> Markup:
    evidence = read_evidence(visit.address)
    shares = {
        "P(A)": evidence.prior,
        "P(B | A)": evidence.if_so,
        "P(B | A′)": evidence.if_not,
        "P(A ∩ B)": evidence.prior * evidence.if_so,
        "P(A′ ∩ B)": (1 - evidence.prior) * evidence.if_not,
        "P(B)": evidence.total,
    }
    if evidence.total:
        shares["P(A | B)"] = evidence.posterior
    figures = probability_table("bayes", Text("bayes.events"), shares)
    return render(
        "odds/bayes",
        visit,
        grid=grid_of(evidence),
        default_evidence=keen_friend(),
        cleared_sliders=dict.fromkeys(SLIDERS, ""),
        is_classic=variant_id(read_variant(visit.address)) == "classic",
        figures=show_figures(visit, figures, folded=True),
    )
