"""The server that phones connect to. Only `server` loads the socket's library."""
