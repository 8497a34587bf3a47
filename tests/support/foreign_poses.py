"""Write `.pose` files as other programs do, in each version of the format."""

import struct

import numpy as np
from pose_format import Pose

from elan_signspot.core.track import POINT_COUNT
from elan_signspot.formats.pose import write_pose


def write_foreign_pose(path, points, *, rate_hz=25, size_px=(480, 360), version=0.2):
    """Write `points`, shape (frame_count, [person_count,] 67, 2), with a header that is not SignSpot's."""
    assert points.shape[-2] == POINT_COUNT
    write_pose(path, points, rate_hz, *size_px)
    pose = Pose.read(path.read_bytes())
    coordinates = pose.body.data.data.astype("<f4")
    confidences = pose.body.confidence.astype("<f4")
    frame_count, person_count = confidences.shape[:2]
    # pose-format shares one header object among all files that it reads, so the limbs are removed from a copy.
    header = pose.get_components([component.name for component in pose.header.components]).header
    header.components[0].limbs = []

    with path.open("wb") as file:
        header.write(file)
        if version == 0.2:
            file.write(struct.pack("<fIH", rate_hz, frame_count, person_count))
        elif version == 0.1:
            file.write(struct.pack("<HHH", rate_hz, frame_count, person_count))
        else:
            file.write(struct.pack("<HH", rate_hz, frame_count))
            for frame in np.concatenate([coordinates, confidences[..., None]], axis=3):
                people = [person for person in frame if person.any()]
                file.write(struct.pack("<H", len(people)) + b"".join(bytes(2) + person.tobytes() for person in people))
        if version:
            file.write(coordinates.tobytes() + confidences.tobytes())
        file.seek(0)
        file.write(struct.pack("<f", version))
    return path
