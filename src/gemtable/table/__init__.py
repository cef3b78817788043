"""Live tables: seats, drafts, clocks, bots' turns and storage. Nothing here knows HTTP.

A `Table` is a fold over its journal. `commands` turn what people ask into journal entries, the `Hall`
writes those to the `Store` in groups, and only then does each `Viewer` learn what changed.
"""
