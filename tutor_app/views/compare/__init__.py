"""Which hand wins?"""

from tutor_app.views.compare.events import act
from tutor_app.views.compare.page import show

__all__ = ["act", "show"]
