"""The course, and one learner's way through it. Start with `study`, which sets and marks each task.

- What is taught: `course` (lessons and their steps), `activities`, `ideas` and `figures`.
- Answering: `picking` builds an answer from taps, and `answers` reads one.
- What is stored: `progress`, with its migration in `progress_migration`.
- What to ask next: `skills` and `mastery`, then `reviews` and `misses` for mistakes.
- `briefing` gets a guest ready for one table, and `short_quiz` ends a walk-through.
"""
