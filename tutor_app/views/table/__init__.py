"""The practice table."""

from tutor_app.views.table.events import act
from tutor_app.views.table.page import show

__all__ = ["act", "show"]
