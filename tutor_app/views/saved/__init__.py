"""What this browser holds: saving a copy, opening one, and deleting."""
