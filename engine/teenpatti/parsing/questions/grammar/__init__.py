"""Named rules that find the clauses of a question.

Start with `clause`, at the end of `question`. It draws on `hands`, `games` and `turned_up`, and all of them
are written with `combinators`. The comment above a rule gives examples of what it matches.
"""
