"""The page for an unknown address. It is all in `page`."""
