"""The search beyond a library's own configs. docs/tuning.md describes it.

The script's processes catch each launch into a folder (`catch`, `counts`, `space`, `snapshot`).
Once they have ended, the command (`search`) has workers, which may die (`worker`), rank and compile
each launch's configs (`leaders`), and then check and time them (`trials`, `copies`).
"""
