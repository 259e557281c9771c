"""The teacher's kit, at /teach. Start with `page`, which picks a tab.

- `lessons` shows the plans and their slides. `stepping` and `bookmarks` keep the place in a lesson, and
  `slide_pictures` draws its pictures.
- `sheets` and `papers` are the forms that order worksheets and papers, and `ordering` handles their taps.
  `sheet` and `paper` lay out one version, and `printing` holds what the two share.
- `homework` makes a link to a set, and `marks` marks the slips that come back.
- `pool` collects tallies, and `classroom_switch` turns classroom mode on.
"""
