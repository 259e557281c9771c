"""Cards on the felt: a round drawn as a table, and its animation.

Start with `scene`, which draws the table, the turned-up cards and the controls for a move. `motion` lists
the steps that animate it, and `hands` lays out the hands of a verdict.
"""
