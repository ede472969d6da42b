"""Packs the files of several boards into a few downloads, so that no file is stored twice or fetched in vain."""

import hashlib
import zlib
from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property


@dataclass(frozen=True)
class Bundle:
    boards: tuple[str, ...]  # Exactly these boards use every one of the files.
    files: dict[str, bytes]

    @cached_property
    def content(self) -> bytes:
        return zlib.compress(b"".join(self.files.values()), 9)

    @property
    def url(self) -> str:
        """The name is a hash of the content, so that no cache can pair an old bundle with a newer site.json."""
        return f"bundles/{hashlib.sha256(self.content).hexdigest()[:16]}.bin"


def bundle(files_by_board: Mapping[str, Mapping[str, bytes]]) -> list[Bundle]:
    users: dict[tuple[str, bytes], list[str]] = defaultdict(list)
    for board, files in files_by_board.items():
        for file in files.items():
            users[file].append(board)
    shared: dict[tuple[str, ...], dict[str, bytes]] = defaultdict(dict)
    for (path, content), boards in users.items():
        shared[tuple(boards)][path] = content
    return [Bundle(boards, files) for boards, files in shared.items()]
