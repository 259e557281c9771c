"""The screen: a Streamlit app over the course and the engine. Only `teen-patti` and its links are public.

Start with `reply`, which answers every request, and then a page in `views`. `exchange` defines what
they pass about, and `host` connects them to the server. `streamlit_pages` has the walk-throughs, which
`guide` also serves by themselves. The other folders hold what pages share.
"""
