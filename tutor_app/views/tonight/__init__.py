"""The invitation that a host sends. Its button leads to `views/learn/tonight.py`."""
