"""Changing who is in the book."""

from collections.abc import Iterable

from teenpatti_course.classroom.marks.book import Book, Entry, Pupil
from teenpatti_course.classroom.marks.names import name_words, pupils_named


def add_aliases(pupil: Pupil, names: Iterable[str]) -> None:
    for name in names:
        if name_words(name) not in map(name_words, [pupil.name, *pupil.aliases]):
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
    """Make two pupils one, under the second's name. On a sheet that has both, the one filed first counts."""
    pupil = book.pupils.pop(pupil_id)
    into = book.pupils[into_id]
    add_aliases(into, [pupil.name, *pupil.aliases])
    into.roll = into.roll or pupil.roll
    into.group = pupil.group if into.group is None else into.group
    into.sender = pupil.sender if into.sender is None else into.sender
    for sheet in book.sheets.values():
        entries = [entry for owner, entry in sheet.entries.items() if owner in (pupil_id, into_id)]
        if pupil_id in sheet.entries:
            del sheet.entries[pupil_id]
            sheet.entries[into_id] = _joined(*entries)


def _joined(earlier: Entry, later: Entry | None = None) -> Entry:
    if later is None:
        return earlier
    if earlier.first and later.first:
        note_repeat(earlier, 1, later.first.score)
    if later.repeat:
        note_repeat(earlier, *later.repeat)
    typed = later.typed if earlier.typed is None else earlier.typed
    return Entry(earlier.first or later.first, earlier.slips + later.slips, earlier.repeat, typed)


def remove(book: Book, pupil_id: int) -> None:
    del book.pupils[pupil_id]
    for sheet in book.sheets.values():
        sheet.entries.pop(pupil_id, None)


def drop_unused(book: Book) -> None:
    """Remove the pupils who have no marks and are on no class list."""
    for pupil_id, pupil in list(book.pupils.items()):
        if pupil.group is None and not book.has_marks(pupil_id):
            del book.pupils[pupil_id]


def set_class_list(book: Book, old_group: str | None, group: str, listed: list[Pupil]) -> None:
    """Put a class list in place of `old_group`'s. Anyone who is taken off it keeps their marks."""
    old_members = [pupil_id for pupil_id, pupil in book.pupils.items() if pupil.group == old_group]
    for pupil_id in old_members:
        book.pupils[pupil_id].group = None
    # Roll numbers go first, so that a namesake who has none can't take the wrong pupil's marks.
    unmatched = [line for line in listed if not _enrol(book, line, group, must_match_roll=True)]
    newcomers = [line for line in unmatched if not _enrol(book, line, group, must_match_roll=False)]
    drop_unused(book)
    for line in newcomers:
        book.add_pupil(Pupil(line.name, line.roll, group))


def _enrol(book: Book, line: Pupil, group: str, must_match_roll: bool) -> bool:
    """Put on the list an unlisted pupil who is this line's. Return whether the book has one."""
    for pupil_id in pupils_named(book, line.name):
        pupil = book.pupils[pupil_id]
        if pupil.group is None and (pupil.roll == line.roll or not must_match_roll):
            rename(pupil, line.name)
            pupil.roll = line.roll or pupil.roll
            pupil.group = group
            return True
    return False
