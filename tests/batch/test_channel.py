import pytest

from sudokit.batch.channel import TRAY_BYTES
from sudokit.batch.worker import Worker


@pytest.mark.parametrize("forks", [True, False])
def test_messages_of_any_length_arrive_whole(forks):
    worker = Worker(bytes.upper, forks=forks, is_tied=False)
    try:
        for length in (10, TRAY_BYTES - 100, TRAY_BYTES, 0, 3 * TRAY_BYTES, 5):
            worker.send(b"a" * length)
            assert worker.answer() == b"A" * length
    finally:
        worker.close()
