"""The tasks of the course and the quizzes. `handlers` takes the taps, and `task` draws the result."""
