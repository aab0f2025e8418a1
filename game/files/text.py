"""Turning the bytes of a file that a person has saved into text."""


def decode(content: bytes) -> str:
    """UTF-8, UTF-16 with its byte order mark, or Windows-1252. Raises UnicodeDecodeError.

    Nothing is guessed from how the letters look, so a short file is read as surely as a long one.
    """
    try:
        return content.decode("utf-8-sig")
    except UnicodeDecodeError:
        import webencodings

        return webencodings.decode(content, "windows-1252", errors="strict")[0]
