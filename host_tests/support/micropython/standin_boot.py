"""Makes the unix port start like an ESP32, with littlefs at /, the chip's identity, boot.py and main.py.

The REPL follows. The arguments are the flash image, the descriptor on which to report events, and the settings as JSON.
"""


def start():
    import json
    import os
    import sys
    import time

    import vfs

    flash = open(sys.argv[1], "r+b")  # noqa: SIM115
    events = open(int(sys.argv[2]), "wb")  # noqa: SIM115
    settings = json.loads(sys.argv[3])
    version = tuple(int(part) for part in settings["release"].split("-")[0].split("."))

    class Partition:
        def readblocks(self, block, buffer, offset=0):
            flash.seek(block * 4096 + offset)
            flash.readinto(buffer)

        def writeblocks(self, block, buffer, offset=0):
            flash.seek(block * 4096 + offset)
            flash.write(buffer)

        def ioctl(self, operation, block):
            if operation == 6:
                self.writeblocks(block, b"\xff" * 4096)
            return {4: settings["blocks"], 5: 4096}.get(operation, 0)

    class Deaf:
        """A pin or a bus that does nothing. What the firmware sends to it is checked on the virtual board."""

        OUT = 1

        def init(self, *_, **__):
            pass

        __init__ = value = write = init

    def module(real, names, **extras):
        return type("module", (), dict({name: getattr(real, name) for name in names.split()}, **extras))

    def reset():
        events.write(b"R")
        time.sleep(60)

    uname = module(None, "", sysname="esp32", release=settings["release"], machine=settings["machine"])
    python = module(sys.implementation, "name _mpy", version=version + ("",))
    parts = {"Pin": Deaf, "PWM": Deaf, "SPI": Deaf} if settings["has_pins"] else {}
    sys.modules["machine"] = module(None, "", reset=reset, unique_id=lambda: bytes.fromhex(settings["mac"]), **parts)
    sys.modules["os"] = module(
        os, "chdir getcwd ilistdir listdir mkdir remove rename rmdir stat statvfs urandom", uname=lambda: uname
    )
    sys.modules["sys"] = module(
        sys, "exit modules path print_exception stdin stdout", platform=settings["platform"], implementation=python
    )
    if version < (1, 21):
        sys.modules["deflate"] = module(None, "")
    sys.path[:] = ["", "/lib"]

    def run(script):
        if script in os.listdir("/"):
            with open(script) as file:
                exec(compile(file.read(), script, "exec"), globals())

    vfs.umount("/")
    try:
        events.write(b"S")
        try:
            vfs.mount(vfs.VfsLfs2(Partition()), "/")
        except OSError:
            while True:
                print("The filesystem appears to be corrupted.")
                time.sleep(3)
        run("boot.py")
        if not settings["raw"]:
            events.write(b"M")
            while settings["has_pins"] and "main.py" in os.listdir("/"):
                time.sleep(0.05)
            run("main.py")
    except BaseException as error:
        sys.print_exception(error)
    # The unix port dies of a SIGINT at its prompt. So report the prompt, and wait until the stand-in confirms that it
    # will send no more.
    while True:
        try:
            events.write(b"P")
            sys.stdin.buffer.read(1)
            return
        except KeyboardInterrupt:
            pass


globals().pop("start")()
