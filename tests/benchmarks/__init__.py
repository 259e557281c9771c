"""Measurements. Start with a module's docstring, which gives the command that runs it."""
