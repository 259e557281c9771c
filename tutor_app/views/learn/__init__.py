"""The course's page. Start with `page`, which picks the screen and shows a lesson's task.

`contents` lists the lessons and resets progress. `result` shows the screens that follow a lesson or a check.
"""
