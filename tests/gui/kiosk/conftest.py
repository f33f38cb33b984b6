import pytest

from tests.gui.kiosk.site import Site
from tussis.gui.language import use_language


@pytest.fixture
def site(microphone, open_window, qtbot, tmp_path):
    made = Site(microphone, open_window, qtbot, tmp_path)
    yield made
    for player in made.players:
        player.kill()
        player.wait()
    use_language("en")
