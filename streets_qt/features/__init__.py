"""What the window does, a package for each feature. No feature imports another."""
