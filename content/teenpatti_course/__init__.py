"""The teaching of Teen Patti. The names below are the public interface; the modules are not."""

from teenpatti_course.questions import TOPICS, question

__all__ = ["TOPICS", "question"]
