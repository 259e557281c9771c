"""The Mark book tab. The book itself is `teenpatti_course.classroom.marks`.

Start with `page`, which draws the tab. `slips` takes in a chat and accounts for it, and `waiting` asks
about the slips that couldn't be filed. Below that comes one of three parts: `results`, `entering` for typed
marks, or `register` for the class lists and the pupils. `projector` shows one question with no names, and
`exports` writes CSV.

`state` is what one browser tab knows, and `stored` reads and changes the book.
"""
