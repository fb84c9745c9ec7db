"""The review's widgets: its sheet beside the table, and its timeline below."""
