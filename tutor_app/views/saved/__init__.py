"""The page that lists what this browser has stored, and saves, opens or deletes it.

Start with `page`, which draws it, and `handlers`, which takes the taps. `copies` reads and writes the file,
and `plan` works out what opening one would do. `kind` says what the page must know about a kind of record.
To add a kind, subclass it in `player_kinds` or `class_kinds`, and list it in `kinds`.
"""
