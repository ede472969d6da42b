"""Where the firmware keeps its parts, from main.py's globals."""

SCENE = "app.scene"
CONTEXT = "app.kit"
DISPLAY = f"{CONTEXT}.display"
PLAY = f"{SCENE}.play"
RULES = f"{PLAY}.game"
TABLE = f"{SCENE}.table"
TAGS = f"{SCENE}.tags"
