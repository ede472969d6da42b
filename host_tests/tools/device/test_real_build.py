"""Flashes the real build with the whole command. `pytest -s` prints how long the copy takes on the wire."""

from support.standin import StandIn
from support.standin_builds import OLD_BUILD
from support.standin_flash import read_folder, write_folder
from zvonek_tools import boards
from zvonek_tools.build import ARCHIVE, build

BYTES_A_SECOND = 11_520  # The serial line carries this much at 115200 baud.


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


def test_it_replaces_a_build_of_many_files_and_then_mends_a_cut_archive(folder, zvonek, built):
    build_files = read_folder(built())
    saves = {"zvonek-data": None, "zvonek-data/game": b"a game", "zvonek-data/settings": b"settings"}
    write_folder(folder, OLD_BUILD | saves)
    with StandIn(folder) as device:
        assert "3 copied, 1 unchanged, 2 removed" in zvonek("flash", "--port", device.port).said
    assert read_folder(folder) == build_files | saves

    (folder / ARCHIVE).write_bytes(build_files[ARCHIVE][:80_000])
    with StandIn(folder) as device:
        assert "1 copied, 3 unchanged" in zvonek("flash", "--port", device.port).said
    assert read_folder(folder) == build_files | saves
