"""The house rules page. Start with `page`, which has a function and a template for each tab."""
