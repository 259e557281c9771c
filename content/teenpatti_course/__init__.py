"""The teaching of Teen Patti: questions, the course, practice games and classroom material.

Only `question` and `TOPICS` are public. The modules below may change in any release.
Start with `questions`, which has both.

- `language` puts the engine's results into words, using the messages in `locales`.
- `rulebook` describes the house rules and the variants.
- `probability` has the events and the working that the odds pages and the questions share.
- `mistakes` models beginners' false beliefs, and `questions` builds questions that catch them.
- `learning` runs the lessons in `lessons`, and keeps a learner's progress.
- `practice` is the coached game against computer players, and `scoring` is the score sheet.
- `classroom` is the teacher's kit.
"""

from teenpatti_course.questions import TOPICS, question

__all__ = ["TOPICS", "question"]
