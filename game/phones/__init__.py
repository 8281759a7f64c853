"""The server that phones connect to. The socket's library is loaded only with `server`."""
