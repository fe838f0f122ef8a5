"""What a page needs to know about a code cell's pictures."""

import re

from nbformat import NotebookNode

ALT = "alt"  # The key in a cell's metadata: what its figure shows, for a reader who cannot see it.


def is_explorer(cell: NotebookNode) -> bool:
    return cell.cell_type == "code" and bool(re.search(r"^explore_\w+\(", cell.source, re.M))


def alt_text(cell: NotebookNode, output: NotebookNode) -> str:
    """Explorers and the report's figures bring their own."""
    return str(cell.metadata.get(ALT) or output.data.get("text/plain", ""))
