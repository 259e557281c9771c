"""The pool of a class's deals, and reading a sheet into it.

`record` holds the counts. `sheets.read_sheet` reads a paste, and `files` turns an upload into one.
"""
