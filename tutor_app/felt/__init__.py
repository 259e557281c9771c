"""Cards on the felt: a round drawn as a table, and its animation.

Start with `scene`, which draws the table and the move buttons. `motion` lists the steps that animate it.
`hands` lays out the hands of a verdict, `turned_up` draws the turned-up cards, and `amount` is the field
for a typed bet.
"""
