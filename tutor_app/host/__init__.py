"""Everything that touches Streamlit's server, page or internals. Start with `routes`."""
