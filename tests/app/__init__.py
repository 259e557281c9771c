"""Tests of the pages, with no browser. Start with `visitor`, which sends requests as a browser would."""
