"""The pages. Each folder holds one page's state, handlers and templates."""

from typing import Any

from tutor_app.exchange.page import Page
from tutor_app.views.compare.page import COMPARE
from tutor_app.views.data.page import DATA
from tutor_app.views.home.page import HOME
from tutor_app.views.homework.page import HOMEWORK
from tutor_app.views.learn.page import LEARN
from tutor_app.views.odds.page import ODDS
from tutor_app.views.quiz.page import QUIZ
from tutor_app.views.rankings.page import RANKINGS
from tutor_app.views.rules.page import RULES
from tutor_app.views.rulings.page import RULINGS
from tutor_app.views.saved.page import SAVED
from tutor_app.views.score.page import SCORE
from tutor_app.views.stakes.page import STAKES
from tutor_app.views.table.page import TABLE
from tutor_app.views.teach.page import TEACH
from tutor_app.views.variants.page import VARIANTS_PAGE

PAGES: dict[str, Page[Any]] = {
    "home": HOME,
    "learn": LEARN,
    "table": TABLE,
    "quiz": QUIZ,
    "compare": COMPARE,
    "stakes": STAKES,
    "rulings": RULINGS,
    "score": SCORE,
    "rankings": RANKINGS,
    "variants": VARIANTS_PAGE,
    "odds": ODDS,
    "teach": TEACH,
    "data": DATA,
    "homework": HOMEWORK,
    "rules": RULES,
    "saved": SAVED,
}
