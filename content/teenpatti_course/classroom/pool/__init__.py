"""The pool of a class's deals, and the importer that reads a teacher's spreadsheet into it.

`record` defines the pool: groups of pupils, each with a count for each of the six kinds of hand.

To follow the importer, start at `sheets.read_sheet`, which runs steps 2 to 6.

1. `files` turns an uploaded CSV file or workbook into text. Pasted text skips this step.
2. `cells` splits the text into rows of cells, and notes which cells hold a number or name a kind of hand.
3. `tables` divides the rows into tables, and finds the title and the heading of each.
4. Each table is read into series. A series is a row or a column of numbers that may be one group's counts.
   The table's layout decides which module reads it:

       `group_rows`: a row for each group        `kind_rows`: a row for each kind, or for each deal

       Group  Trail  ...  Pair  High card        Hand       Red  Blue
       Red        0  ...     8         36        Pair         8     9
       Blue       1  ...     9         37        High card   36    37

5. `exclusions` picks out the series that nobody dealt, such as totals, expected counts and percentages.
6. `sheets` turns each remaining series into a group.

Steps 3 to 5 look labels up in `vocabulary`. Steps 4 to 6 write to one `reading.Reading`, which ends up with
the groups, the warnings and a mark on every cell that says how it was used.

A step that is unsure adds a question to the reading, and goes on with a guess. After each of the teacher's
answers the whole sheet is read again, so a reading depends only on the text and the answers.

`migration` moves tallies that were stored as text into the pool.
"""
