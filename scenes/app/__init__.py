"""The program's window and loop, and the table from routes to scenes."""
