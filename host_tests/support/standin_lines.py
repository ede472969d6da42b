"""Simulates what DTR and RTS do to a board, which depends on how its USB socket is wired."""


class Lines:
    """The control lines of one board. These attributes describe the board and its host.

    own_usb:       The socket leads to a C3's or S3's own USB port, not to a USB-UART bridge with an auto-reset circuit.
    boot_wired:    DTR and RTS alone can start the bootloader. A clone with no capacitor on EN needs BOOT held instead.
    boot_held:     Somebody is holding the BOOT button.
    on_windows:    The host's driver is usbser.sys, as for a CH9102, which sends RTS only along with a write of DTR.
    """

    def __init__(self, on_reset, on_boot_pin_low, own_usb):
        self.own_usb = own_usb
        self.boot_wired, self.boot_held, self.on_windows = True, False, False
        self.in_bootloader = False
        self._on_reset, self._on_boot_pin_low = on_reset, on_boot_pin_low
        self._dtr = self._rts = False
        self._enable_is_rising = self._download_flag = False

    def write_dtr(self, dtr, rts):
        self._change(dtr, rts)

    def write_rts(self, dtr, rts):
        if not self.on_windows:
            self._change(dtr, rts)

    def close_port(self):
        """Drop both lines as the operating system does on closing a port, RTS first."""
        self._change(self._dtr, False)
        self._change(False, False)

    def press_reset(self):
        self.in_bootloader = self.boot_held
        self._on_reset()

    def _change(self, dtr, rts):
        before, self._dtr, self._rts = (self._dtr, self._rts), dtr, rts
        if before != (dtr, rts):
            (self._on_own_usb if self.own_usb else self._on_a_bridge)(before, dtr, rts)

    def _on_a_bridge(self, before, dtr, rts):
        """RTS alone pulls EN low, and DTR alone GPIO 0. A capacitor keeps EN low while both are briefly on."""
        if before == (False, True):
            self._enable_is_rising = True
            self._on_reset()
        if self._enable_is_rising:
            self.in_bootloader = self.boot_held or (self.boot_wired and dtr and not rts)
            self._enable_is_rising = dtr and rts
        elif dtr and not rts:
            self._on_boot_pin_low()

    def _on_own_usb(self, before, dtr, rts):
        """DTR alone selects the bootloader, and RTS alone resets. Only a reset from both lines off leaves it again."""
        if not rts:
            self._download_flag = dtr
        elif not dtr:
            self.in_bootloader = self._download_flag or (self.in_bootloader and before != (False, False))
            self._on_reset()
