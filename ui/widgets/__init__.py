"""Functions from a view to HTML."""

from htpy import Node, fragment
from markupsafe import Markup


def rendered(node: Node) -> Markup:
    """HTML as text. Return this from a widget under `lru_cache`, so that it is not built again."""
    return node if isinstance(node, Markup) else Markup(fragment[node])
