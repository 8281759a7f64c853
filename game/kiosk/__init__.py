"""What an unattended kiosk needs besides its screens. `KioskStore` is the way in.

- A *station* is a running kiosk, standings screen or command, with a database of its own.
- An *event* has the scores of one fair or party. Its *facts* are its settings and prizes.
- An *opening* is the decision that an event is the current one.
- A *bulletin* is the file in which a station tells the others its opening and its events' facts.
"""
