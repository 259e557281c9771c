"""The conversation with the browser.

`request` is what was asked and `reply` is what goes back. A `visit` holds both while a `page` works.
Start with those four. `sitemap` lists the pages, `address` and `links` read the query, and `saved`
reads and changes what the browser stores. `table_rules` is the record of the browser's own rules.
"""
