"""Turning the bytes of a file that a person has saved into text."""

import codecs
import io
from collections.abc import Iterator


def decode(content: bytes) -> str:
    """UTF-8, UTF-16 with its byte order mark, or Windows-1252. Raises UnicodeDecodeError.

    Nothing is guessed from how the letters look, so a short file is read as surely as a long one.
    """
    try:
        return content.decode("utf-8-sig")
    except UnicodeDecodeError:
        import webencodings

        return webencodings.decode(content, "windows-1252", errors="strict")[0]


def lines(source: io.BufferedReader, limit: int) -> Iterator[str]:
    """Decode each line as soon as it has come. One of more than `limit` is given in pieces."""
    if source.peek(2)[:2] in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE):
        text = io.TextIOWrapper(source, "utf-16")
        return iter(lambda: text.readline(limit), "")
    return map(decode, iter(lambda: source.readline(limit), b""))
