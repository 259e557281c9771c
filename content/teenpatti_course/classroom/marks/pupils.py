"""Changing who is in the book."""

from collections.abc import Callable, Iterable

from teenpatti_course.classroom.marks.book import Book, Entry, Pupil
from teenpatti_course.classroom.marks.names import has_name, is_like, pupils_named

_Matcher = Callable[[Pupil, Pupil], bool]  # of a pupil in the book, and a line of a class list


def add_aliases(pupil: Pupil, names: Iterable[str]) -> None:
    for name in names:
        if not has_name(pupil, name):
            pupil.aliases.append(name)


def rename(pupil: Pupil, name: str) -> None:
    """Change a pupil's name. Slips under the old one are still theirs."""
    old_name = pupil.name
    pupil.name = name
    add_aliases(pupil, [old_name])


def note_repeat(entry: Entry, number: int, score: int) -> None:
    """Keep a repeat's score beside the first attempt's, unless a later repeat is there."""
    if entry.repeat is None or number >= entry.repeat[0]:
        entry.repeat = (number, score)


def join(book: Book, pupil_id: int, into_id: int) -> None:
    """Make two pupils one, under the second's name. On a sheet that has both, the earlier slip counts."""
    pupil = book.pupils.pop(pupil_id)
    into = book.pupils[into_id]
    add_aliases(into, [pupil.name, *pupil.aliases])
    into.roll = into.roll or pupil.roll
    into.group = pupil.group if into.group is None else into.group
    into.sender = pupil.sender if into.sender is None else into.sender
    for sheet in book.sheets.values():
        entries = [sheet.entries.pop(each) for each in (into_id, pupil_id) if each in sheet.entries]
        if entries:
            sheet.entries[into_id] = _joined(*sorted(entries, key=lambda entry: entry.order))


def _joined(earlier: Entry, later: Entry | None = None) -> Entry:
    if later is None:
        return earlier
    if earlier.first and later.first and earlier.first != later.first:
        note_repeat(earlier, 1, later.first.score)
    if later.repeat:
        note_repeat(earlier, *later.repeat)
    if earlier.first is None:
        earlier.first = later.first
        earlier.order = later.order
    earlier.typed = later.typed if earlier.typed is None else earlier.typed
    earlier.is_stated = earlier.is_stated and earlier.first is None
    earlier.slips += later.slips
    return earlier


def remove(book: Book, pupil_id: int) -> None:
    """Remove a pupil and their marks. Their slips won't count if the chat is read again."""
    del book.pupils[pupil_id]
    for sheet in book.sheets.values():
        sheet.dismissed += sheet.entries.pop(pupil_id, Entry()).slips


def drop_unused(book: Book) -> None:
    """Remove the pupils who have no marks and are on no class list."""
    for pupil_id, pupil in list(book.pupils.items()):
        if pupil.group is None and not book.has_marks(pupil_id):
            del book.pupils[pupil_id]


def set_class_list(book: Book, old_group: str | None, group: str, listed: list[Pupil]) -> None:
    """Put a class list in place of `old_group`'s. Anyone who is taken off it keeps their marks."""
    unlisted = [pupil for pupil in book.pupils.values() if pupil.group is None]
    members = [pupil for pupil in book.pupils.values() if old_group is not None and pupil.group == old_group]
    for pupil in members:
        pupil.group = None

    def is_only_match(pupil: Pupil, line: Pupil) -> bool:
        if not has_name(pupil, line.name):
            return False
        lines = [each for each in listed if has_name(pupil, each.name)]
        return len(lines) == 1 == sum(has_name(each, line.name) for each in unlisted)

    def is_same_roll(pupil: Pupil, line: Pupil) -> bool:
        return 0 < pupil.roll == line.roll and is_like(pupil.name, line.name)

    # The surest matches go first, so that a namesake can't take the wrong pupil's marks.
    matchers: list[tuple[list[Pupil], _Matcher]] = [
        (members, lambda pupil, line: pupil.roll == line.roll and has_name(pupil, line.name)),
        (members, lambda pupil, line: has_name(pupil, line.name)),
        (members + unlisted, is_same_roll),
        (unlisted, is_only_match),
    ]
    newcomers = listed
    for pupils, matches in matchers:
        newcomers = [line for line in newcomers if not _enrol(pupils, line, group, matches)]
    drop_unused(book)
    for line in newcomers:
        _reopen_namesakes(book, line, group)
        book.add_pupil(Pupil(line.name, line.roll, group))


def _enrol(pupils: list[Pupil], line: Pupil, group: str, matches: _Matcher) -> bool:
    """Put on the list the first of these pupils who matches a line. Return whether there is one."""
    pupil = next((each for each in pupils if each.group is None and matches(each, line)), None)
    if pupil:
        rename(pupil, line.name)
        pupil.roll = line.roll or pupil.roll
        pupil.group = group
    return pupil is not None


def _reopen_namesakes(book: Book, line: Pupil, group: str) -> None:
    """Take from another class any slips that only their name put there, since they may be this pupil's."""
    for pupil_id in pupils_named(book, line.name):
        pupil = book.pupils[pupil_id]
        entries = [sheet.entries[pupil_id] for sheet in book.sheets.values() if pupil_id in sheet.entries]
        is_by_name_alone = all(entry.first and entry.first.roll in (0, line.roll) for entry in entries)
        if entries and is_by_name_alone and pupil.group not in (None, group):
            book.add_pupil(Pupil(pupil.name, pupil.roll, pupil.group))
            pupil.group = None
            pupil.roll = 0
