"""Exact counts, odds and simulation.

Start with `census`, which lists every hand of a variant with its strength. On that are built `chances` (one
hand's odds against others), `probability` (events about a hand), `simulation` (seeded deals) and `hand_table`
(hands as columns of data). `draws` and `causes` are about cards drawn one at a time, and `make_ups` about
larger hands in any order. They need no census. Nor does `quick_odds`, which rates a hand between two taps.
"""
