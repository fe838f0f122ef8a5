"""Arrays and data frames in and out. Start reading at propagation.py."""
