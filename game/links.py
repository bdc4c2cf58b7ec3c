"""A record squeezed into the fragment of a link, which no host ever sees."""

import binascii
import html
import re
import zlib
from contextlib import suppress
from urllib.parse import unquote

from game import saves
from game.errors import LinkError

MARK = "match="
MAX_CANDIDATES = 50
MAX_ESCAPES = 4  # A redirect in a redirect in a web page has three.

# Mail wraps a long link and quotes it with ">" or "|". Markdown writes "\_" for "_".
_WRAPPING = re.compile(r"[\s>|\\\u200b\u00ad]")
_PAYLOAD = re.compile(r"match=(?=([A-Za-z0-9_-]*))", re.IGNORECASE)


def pack(record: str) -> str:
    """The fragment, without its "#"."""
    text = binascii.b2a_base64(zlib.compress(record.encode(), 9), newline=False).decode()
    # It ends on a letter, because messengers leave a last "-" or "_" out of a link.
    return MARK + text.rstrip("=").replace("+", "-").replace("/", "_") + "A"


def holds_link(text: str) -> bool:
    is_save = text.lstrip().startswith("{") and '"format"' in text
    return not is_save and bool(_payloads(text))


def unpack(link: object) -> str:
    """The record in a link, whatever comes before or after it.

    A conversation may hold several links of one match, and the longest has the most moves.
    """
    payloads = _payloads(saves.decode(link))
    if not payloads:
        raise LinkError("bad-link", "this link holds no match")
    records = set(filter(None, map(_inflate, payloads[:MAX_CANDIDATES])))
    if not records:
        raise LinkError("bad-link", "this link was changed or cut short")
    if len(records) > 1 and len({str(saves.parse(record).get("seed")) for record in records}) > 1:
        raise LinkError("several-links", "this text holds links of several matches: paste one")
    return saves.decode(max(sorted(records), key=len))


def _payloads(text: str) -> list[str]:
    with suppress(ValueError):  # `html` refuses a character's number with thousands of digits.
        for _ in range(MAX_ESCAPES):
            text = unquote(html.unescape(text))
    return list(dict.fromkeys(_PAYLOAD.findall(_WRAPPING.sub("", text))))


def _inflate(payload: str) -> bytes | None:
    text = payload.replace("-", "+").replace("_", "/")
    inflater = zlib.decompressobj()
    try:
        packed = binascii.a2b_base64(text + "A" * (-len(text) % 4))
        record = inflater.decompress(packed, saves.MAX_SIZE + 1)
    except (binascii.Error, zlib.error):
        return None
    if len(record) > saves.MAX_SIZE:
        raise saves.too_large("bytes", saves.MAX_SIZE)
    return record if inflater.eof else None
