"""The rules as the reference pages tell them, with examples that the engine works out.

Start with `house_rules`, which puts each rule into words.
"""
