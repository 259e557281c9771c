"""The searchable list of rulings. Start with `page`. The rulings come from the course's `rulebook`."""
