import pytest

from engine.audio.files import read_clip
from engine.datasets.table import read_table


@pytest.fixture(scope="session")
def real(shared):
    """The first clips of a table whose rows match. The bundled network has trained on them."""

    def clips(table, count, **wanted):
        table = read_table(shared / "data" / table, "file")
        rows = (dict(zip(table.header, row.cells, strict=True)) for row in table.rows)
        files = [row["file"] for row in rows if wanted.items() <= row.items()]
        return [read_clip(table.path.parent / file) for file in files[:count]]

    return clips
