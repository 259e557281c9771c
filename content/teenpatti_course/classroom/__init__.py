"""The teacher's kit.

- `plans` has the lesson plans, and `one_card` and `by_hand` have the exercises that pupils work in them.
- `worksheets` and `papers` are what a teacher prints. `versions` keeps their numbered versions apart,
  `deciding_rules` finds the house rules that a printed question must state, and `gift` exports to Moodle.
- `homework` makes numbered sets, `attempts` stores what pupils answer, and `slips` reports it.
  `personal_sets` deals each pupil their own questions.
- `marks` is the mark book, which reads the code that `slip_codes` puts on each slip.
- `pool` collects a class's tallies of dealt hands.
- `mode` is classroom mode, which leaves out everything about betting, and `topics` lists its questions.

Start with `worksheets`, which is the simplest use of the question recipes.
"""
