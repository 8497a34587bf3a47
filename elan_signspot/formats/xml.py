"""Parse untrusted XML without fetching external resources or expanding entities."""

from pathlib import Path

from lxml import etree

from elan_signspot.core.errors import SignSpotError

# Over 30 times the size of the NGT Signbank's ECV, and 50 times that of a long DGS-Korpus transcript.
MAX_XML_BYTES = 128 * 1024**2


def parse_xml(source: Path | str, content: bytes, remedy: str) -> etree._Element:
    """Return the root element of `content`.

    Raises a SignSpotError with the subject `source` and the given `remedy` if `content` is malformed or has a DOCTYPE.
    """
    # huge_tree is needed because the suggestion record of a long recording can exceed libxml2's limit for a text node.
    parser = etree.XMLParser(resolve_entities=False, no_network=True, huge_tree=True)
    try:
        root = etree.fromstring(content, parser)
    except etree.XMLSyntaxError as error:
        raise SignSpotError(source, f"the XML is malformed ({error.msg})", remedy) from error
    if root.getroottree().docinfo.internalDTD is not None:
        raise SignSpotError(source, "the XML has a DOCTYPE declaration, which ELAN never writes", remedy)
    return root
