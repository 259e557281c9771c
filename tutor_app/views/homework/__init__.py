"""The page on which pupils do homework, often several of them in one browser. Start with `page`.

Taps are handled in `pupils` (who is working), `rolls` (their copy of a personal set) and `work` (their
answers). All go through `desk`, which joins the stored record, the set that `link` reads from the address,
and the pupil whom `keyboard` finds signed in. `state` holds what the tab remembers between taps.
"""
