"""The front end for browsers. It runs under Pyodide, and `game.site` packs it.

Its other half is `static/web`, where JavaScript paints, stores and forwards.
"""
