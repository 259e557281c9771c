"""Tests of `teenpatti_course`. Start with the test file that is named for the part you are changing."""
