"""The ladybird case, drawn from a board file.

`sizes` knows the bought parts, `outlines` the ladybird's two sizes, and `layout` says where each part goes. `top`,
`bottom` and `components` make solids of that, `assembly` checks that they fit, and `files` is what the command writes.

Lengths are millimetres. The middle of the screen is at x = y = 0, with x to the right and y up as the screen is read.
The case's underside is at z = 0, its head points right, and its tail, with the USB opening, left.
"""
