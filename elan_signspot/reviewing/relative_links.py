"""Keep the links of an EAF working when a copy of it is saved in another directory."""

import os
import re
from pathlib import Path

from elan_signspot.corpus.lexicon_loading import find_local_ecv_files
from elan_signspot.formats.eaf import Eaf, ExternalLink
from elan_signspot.formats.eaf_urls import make_relative_url

# For each descriptor, the attributes with its URL and its relative URL.
_URL_ATTRIBUTES_BY_TAG = {
    "MEDIA_DESCRIPTOR": ("MEDIA_URL", "RELATIVE_MEDIA_URL"),
    "LINKED_FILE_DESCRIPTOR": ("LINK_URL", "RELATIVE_LINK_URL"),
}
_ABSOLUTE_URL_PATTERN = re.compile(r"(?!file:/*\.\.?/)(\w+:|/)")


def rebase_links(eaf: Eaf, directory: Path) -> None:
    """Rewrite the links of `eaf` that depend on its directory, so that they reach the same files from `directory`."""
    old_directory = eaf.path.parent.resolve()
    new_directory = directory.resolve()
    if old_directory == new_directory:
        return

    def rebase_url(url: str) -> str:
        if not url or _ABSOLUTE_URL_PATTERN.match(url.replace("\\", "/")):
            return url
        relative_path = re.sub(r"^file:/*", "", url.replace("\\", "/"))
        return _format_url(old_directory / relative_path, new_directory)

    for tag, attributes in _URL_ATTRIBUTES_BY_TAG.items():
        for descriptor in eaf.header.iterfind(tag):
            url, relative_url = (descriptor.get(attribute, "") for attribute in attributes)
            for attribute in attributes:
                if attribute in descriptor.attrib:
                    descriptor.set(attribute, rebase_url(descriptor.get(attribute, "")))
            # Where a link is stale, ELAN and SignSpot use a file of its name beside the EAF.
            paths = ExternalLink(url, relative_url).get_candidate_paths(old_directory)
            adjacent_path = next(filter(os.path.isfile, (old_directory / path.name for path in paths)), None)
            if adjacent_path is not None and not any(map(os.path.isfile, paths)):
                descriptor.set(attributes[1], _format_url(adjacent_path, new_directory))

    for reference in eaf.root.iterfind("EXTERNAL_REF[@TYPE='ecv']"):
        url = reference.get("VALUE", "")
        link = ExternalLink(url)
        new_url = rebase_url(url)
        is_web_address = re.match(r"(https?|ftp):", url, re.IGNORECASE) is not None
        if not is_web_address and not any(map(os.path.isfile, link.get_candidate_paths(old_directory))):
            local_urls = (_format_url(path, new_directory) for path in find_local_ecv_files(eaf, link))
            new_url = next(local_urls, new_url)
        reference.set("VALUE", new_url)


def _format_url(path: Path, base_directory: Path) -> str:
    """Return a URL of `path` as ELAN writes it: relative to `base_directory` if both are on one drive."""
    return make_relative_url(path, base_directory) or f"file:///{Path(os.path.normpath(path)).as_posix()}"
