"""The probability lab, which keeps all its choices in the address.

Start with `page`, which lists the tabs and handles changes of variant. The tabs are drawn by `counts`,
`working`, `deal`, `picked_cards` (two tabs), `two_events`, `draws` and `bayes`. They share `chosen_census`,
which reads the variant and draws its menus. `spreadsheets` writes the long CSV downloads.
`draws` reads its question with `draw_choices`, and `kind_picker` chooses ranks and suits for it.
"""
