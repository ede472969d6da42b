"""The faults that the host has injected. The models of the buses, the flash, sleep and the clock read them here."""

from zvonek_tools.virtual import protocol

i2c_fails_once = panel_unplugged = flash_full = usb_attached = False
unpluggings = 0
exception_index = -1  # Which of `protocol.EXCEPTIONS` waits to be raised, if any.


def change(fault: int, present: bool) -> None:
    global i2c_fails_once, panel_unplugged, flash_full, usb_attached, exception_index, unpluggings
    if fault == protocol.I2C_FAILS_ONCE:
        i2c_fails_once = present
    elif fault == protocol.PANEL_UNPLUGGED:
        panel_unplugged = present
        unpluggings += present
    elif fault == protocol.FLASH_FULL:
        flash_full = present
    elif fault == protocol.USB_ATTACHED:
        usb_attached = present
    else:
        exception_index = fault - protocol.EXCEPTION
