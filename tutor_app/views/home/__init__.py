"""The home page. `page` draws it, with a template of its own for classroom mode."""
