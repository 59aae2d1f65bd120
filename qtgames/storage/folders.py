"""Where the user's data and settings are kept."""

import os
from pathlib import Path


def data_folder() -> Path:
    """It may not exist yet."""
    if chosen := os.environ.get("QTGAMES_HOME"):
        return Path(chosen)
    import platformdirs

    return platformdirs.user_data_path("qtgames", appauthor=False)
