"""The page that says what each move costs.

Start with `page`, which shows the `calculator` or frames a walk-through.
"""
