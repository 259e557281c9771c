"""The score sheet for a game played with a real pack. Its rules are in `teenpatti_course.scoring`.

Start with `page`, which chooses the screen. Each of these modules has its screens and their handlers:

- `setup`: the form that starts a sheet, and the tabs for players and variants.
- `entry`: entering a round's totals, or correcting them.
- `turn_screen` and `turn_taps`: following a round turn by turn.
- `settling`: sending a show to the referee, and taking its verdict.
- `chips`: entering a count of everyone's chips.
- `standings`: the totals, their chart and every round and count so far. `sharing` sends them.

`undoing` has the handlers behind the Undo buttons on those screens. `state` keeps a browser tab in step
with the stored sheet, `forms` keeps the text and the message of each field, and `narration` puts the
sheet's entries into words.
"""
