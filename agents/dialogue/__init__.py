"""The built-in dialogue: a model that needs no service.

It works from the history alone and calls the same tools as any model, so it can take over in the middle of a call.
"""
