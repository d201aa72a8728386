"""The Markdown of the manual and of the API's reference: CommonMark with tables. HTML in it stays text."""
from markdown_it import MarkdownIt

MARKDOWN = MarkdownIt("commonmark", {"html": False}).enable("table")
