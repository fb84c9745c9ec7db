"""Cards, tables and icons, painted from the vector art in `resources/`."""
