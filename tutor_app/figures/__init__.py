"""Tables of figures and probability diagrams, all in HTML. Each module has a template of the same name.

Start with `tables`, which also writes CSV. The diagrams are `deck`, `tree`, `venn` and `bayes`.
"""
