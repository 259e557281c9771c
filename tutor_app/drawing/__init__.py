"""Templates to HTML, with the cards and files that they use. Start with `rendering`."""
