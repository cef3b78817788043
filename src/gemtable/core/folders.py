"""Where a user's own data is kept."""

import os
from pathlib import Path


def data_folder() -> Path:
    """It may not exist yet."""
    if given := os.environ.get("GEMTABLE_DATA"):
        return Path(given).expanduser()
    import platformdirs

    return platformdirs.user_data_path("gemtable", False)
