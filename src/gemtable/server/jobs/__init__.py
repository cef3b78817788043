"""Work on what visitors upload or ask for. It runs in worker processes."""
