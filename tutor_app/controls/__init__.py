"""The fields that several pages have, and the events that every page takes. Start with `handlers`."""
