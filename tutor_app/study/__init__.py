"""The tasks of the course and the quizzes, for every page that sets them.

Start with `handlers`, which takes the taps, and `task`, which draws the result. A question is drawn by
`question` with a template from forms/, and an activity by `activity` with one from activities/.
`progress` reads and stores the learner's record. `walks` frames the walk-throughs, and counts
the answers in their `short_quiz`.
"""
