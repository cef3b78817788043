import pytest

import gemtable
import magpie


@pytest.fixture(autouse=True)
def data(tmp_path, monkeypatch):
    """The data folder, which `gemtable_command` shares."""
    gemtable.register(magpie.SPEC)
    monkeypatch.setenv("GEMTABLE_DATA", str(tmp_path / "data"))
    return tmp_path / "data"
