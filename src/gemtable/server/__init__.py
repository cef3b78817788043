"""HTTP and WebSocket over `gemtable.table`. `schema` describes the protocol."""
