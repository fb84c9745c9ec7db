"""The welcome, the list of keys, and About."""
