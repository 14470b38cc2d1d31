"""Tells a folder on a network drive, where SQLite's write-ahead log cannot be used."""

from pathlib import Path

import psutil

_NETWORK = {
    *("nfs", "nfs4", "cifs", "smb3", "smbfs", "afpfs", "webdav", "davfs", "9p", "afs", "ceph"),
    *("glusterfs", "lustre", "sshfs", "rclone", "s3fs", "gcsfuse", "gvfsd-fuse", "vboxsf"),
}


def on_network_drive(folder: Path) -> bool:
    folder = folder.resolve()
    if folder.drive.startswith("\\\\"):
        return True
    try:
        mounts = [
            m for m in psutil.disk_partitions(all=True) if folder.is_relative_to(m.mountpoint)
        ]
    except OSError:
        return False
    # Of mounts at one place, the last hides the others.
    own = max(reversed(mounts), key=lambda mount: len(mount.mountpoint), default=None)
    return own is not None and (
        own.fstype.removeprefix("fuse.") in _NETWORK or "remote" in own.opts.split(",")
    )
