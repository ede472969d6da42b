"""The one way to look inside the running firmware: `Probe` reads it, and `when` names what can be waited for."""

from zvonek_tools.probe.probe import Probe
from zvonek_tools.probe.value import Value

__all__ = ["Probe", "Value"]
