"""The real build, through the whole command. `pytest -s` prints what the copy costs on the wire."""

from support.standin import StandIn
from support.standin_flash import read_folder
from zvonek_tools import boards
from zvonek_tools.build import build

BYTES_A_SECOND = 11_520  # at 115200 baud


def test_the_reference_build_arrives_whole_in_few_round_trips(folder, zvonek, tmp_path):
    build(boards.load(boards.DEFAULT), tmp_path / "build")
    expected = read_folder(tmp_path / "build")
    with StandIn(folder) as device:
        assert zvonek("flash", "--port", device.port).code == 0
        sent = bytes(device.received)
        assert "up to date" in zvonek("flash", "--port", device.port).said
    assert read_folder(folder) == expected

    sizes = [len(content) for content in expected.values() if content is not None]
    requests = sent.count(b"\x04")
    assert requests < 12 + sum(sizes) / 4000
    assert len(sent) < 1.4 * sum(sizes)
    print(f"{len(sizes)} files, {sum(sizes)} bytes: {len(sent)} bytes sent in {requests} requests,", end=" ")
    print(f"a modelled {len(sent) / BYTES_A_SECOND:.0f} s of wire time")
