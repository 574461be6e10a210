"""What the model's conveniences need from the layers above it. The package fills these in as it loads.

`Puzzle("53..7....")` needs a reader, `puzzle.text` a writer, and a notebook's pictures a renderer.
The reader hands a photo to `sight`.
"""

from collections.abc import Callable
from typing import Any

parse: Callable[[Any], Any]
sight: Callable[[bytes], Any]
one_line: Callable[[Any], str]
puzzle_svg: Callable[[Any], str]
walkthrough_html: Callable[[Any], str]
