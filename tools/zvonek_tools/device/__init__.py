"""A real handheld at the end of a USB cable."""
