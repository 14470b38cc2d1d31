"""All that crosses the wire, and nothing else. docs/protocol.md describes it.

Tags and field names are promised to clients, so they are written out and never change.
"""

VERSION = 5
"""Rises when messages are added. A client that gives none speaks version 1."""
