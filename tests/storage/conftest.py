import pytest

from streets_qt.storage.store import Store


@pytest.fixture
def damage():
    """What the `store` fixture has been told of damage."""
    return []


@pytest.fixture
def data_dir(tmp_path):
    return tmp_path / "data"


@pytest.fixture
def store(data_dir, damage):
    store = Store(data_dir, damage.append)
    yield store
    store.close()
