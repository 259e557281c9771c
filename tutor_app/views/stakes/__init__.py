"""The page that says what each move costs.

Start with `page`, which puts together the `calculator`, the worked `examples` and a short quiz.
"""
