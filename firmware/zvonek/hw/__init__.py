"""Buttons, panels, speaker, storage and sleep: the only code that touches the chip."""
