"""The stand-in's file system: a littlefs image with the ESP32's geometry, packed from a folder and unpacked to it."""

import shutil

from littlefs import LittleFS, UserContext

BLOCK = 4096


def _open(image):
    geometry = {"block_size": BLOCK, "block_count": len(image) // BLOCK, "read_size": 32, "prog_size": 32}
    return LittleFS(UserContext(buffer=image), mount=False, cache_size=128, lookahead_size=32, **geometry)


def pack(files, blocks):
    """`files` maps relative paths, parents first, to bytes, or to None for a folder."""
    image = bytearray(b"\xff" * BLOCK * blocks)
    fs = _open(image)
    fs.format()
    fs.mount()
    for path, content in files.items():
        if content is None:
            fs.mkdir(path)
        else:
            with fs.open(path, "wb") as file:
                file.write(content)
    fs.unmount()
    return bytes(image)


def unpack(image):
    files = {}
    if b"littlefs" not in image[: 2 * BLOCK]:
        return files
    fs = _open(bytearray(image))
    fs.mount()
    for parent, folders, names in fs.walk("/"):
        for name in folders:
            files[f"{parent}/{name}".lstrip("/")] = None
        for name in names:
            with fs.open(f"{parent}/{name}", "rb") as file:
                files[f"{parent}/{name}".lstrip("/")] = file.read()
    return files


def read_folder(folder):
    paths = sorted(folder.rglob("*"))
    return {path.relative_to(folder).as_posix(): path.read_bytes() if path.is_file() else None for path in paths}


def write_folder(folder, files):
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    for name, content in files.items():
        path = folder / name
        if content is None:
            path.mkdir(parents=True, exist_ok=True)
        else:
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content)
