"""The main paths in other browsers. Start with `browsers`, which runs them, and `window`."""
