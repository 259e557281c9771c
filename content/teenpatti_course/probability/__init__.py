"""The events, counts and working that the lab, the slides and the questions share.

Start with `events` for whole hands, and `card_kinds` for cards drawn one at a time. The working
for those is in `draw_working`, or in `hand_working` where their order doesn't matter.
"""
