"""The pool: a grid of counts, and importing a sheet into it."""
