"""The events, counts and working that the lab, the slides and the questions share.

Start with `events` for whole hands, and `card_kinds` for cards drawn one at a time.
"""
