"""Every word of a book that is not the publisher's or a step's. Typst only lays them out.

A text may stress words with `<em>` or `<strong>`, and may keep a `{slot}` for Typst to fill: a page's number,
or the publisher's own text, which so never passes for markup.
"""
