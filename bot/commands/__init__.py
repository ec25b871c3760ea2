"""One definition of each command, reached by slash, by typing, by button and by form.

Every way in becomes the same thing: a `Call`, a `Command`, and its options as text.
"""
