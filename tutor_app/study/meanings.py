"""Makes the table words in a task tappable. Each carries its meaning, which meanings.js shows."""

import re
from collections.abc import Iterable

from markupsafe import Markup

from teenpatti_course.language.table_words import SEAM, find_table_words
from teenpatti_course.language.wording import Wording, capitalise

# A control, or the pocket card (an article, kept clean for screenshots), is passed over whole.
_CONTROL_OR_PROSE = re.compile(r"<(button|a|label|summary|article|p|li|h2)\b[^>]*>.*?</\1>", re.DOTALL)
_PROSE = ("p", "li", "h2")
_NOT_WORDS = re.compile(r"<(button|a|label)\b.*?</\1>|<[^>]*>", re.DOTALL)
# A span wraps with its sentence, as a button can't.
_WORD = Markup(
    '<span class="table-word" role="button" tabindex="0" aria-expanded="false"'
    ' data-word="{}" data-meaning="{}">{}</span>'
)
_BUBBLE = Markup('<p class="meaning" id="meaning" lang="{}" aria-live="polite"></p>')


def with_meanings(say: Wording, task: Markup, withheld: Iterable[str] = ()) -> Markup:
    """Only a word's first use is marked."""
    marked = set(withheld)

    def mark(part: re.Match[str]) -> str:
        return _mark_words(say, part[0], marked) if part[1] in _PROSE else part[0]

    return Markup(_CONTROL_OR_PROSE.sub(mark, str(task))) + _BUBBLE.format(say.language)


def _mark_words(say: Wording, html: str, marked: set[str]) -> str:
    text = _NOT_WORDS.sub(lambda tag: SEAM * len(tag[0]), html)
    pieces = []
    done = 0
    for start, end, word in find_table_words(say, text):
        if word.id not in marked and SEAM not in text[start:end]:
            marked.add(word.id)
            tappable = _WORD.format(capitalise(say(word.name)), say(word.meaning), Markup(html[start:end]))
            pieces += [html[done:start], tappable]
            done = end
    return "".join([*pieces, html[done:]])
