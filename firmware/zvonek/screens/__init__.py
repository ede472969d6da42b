"""What each moment of a game or menu looks like.

A module with a class `Screen` is a scene, and `Scene.go` takes its name. The other modules are their parts:

    base classes     scene, menus, chooser, roster, game, lesson
    things drawn     bell_table, cottage_table, tags, poster, flight, seating
    state and data   kit, games, choices, party, ending, palette, tunes
"""
