"""Tells a network folder from a local one. SQLite's write-ahead log is unsafe on the first."""

import os
import re
import sys
from contextlib import suppress
from pathlib import Path

_NETWORK_FILE_SYSTEMS = re.compile(
    r"nfs\d?|cifs|smb\w*|ncpfs|afs|afpfs|9p|drvfs|ceph|coda|lustre|gfs2|ocfs2|vboxsf|virtiofs"
    r"|webdav|davfs|(fuse\.)?(sshfs|glusterfs|ceph\w*|rclone|gvfsd-fuse|vmhgfs-fuse)"
)
_WINDOWS_REMOTE_DRIVE = 4


def is_on_network(folder: Path) -> bool:
    folder = Path(os.path.realpath(folder))
    if sys.platform == "win32":
        import ctypes

        drive_type = ctypes.windll.kernel32.GetDriveTypeW(folder.anchor)
        return bool(drive_type == _WINDOWS_REMOTE_DRIVE)
    mounts = _mounts()
    nearest = next((str(each) for each in (folder, *folder.parents) if str(each) in mounts), "")
    return _NETWORK_FILE_SYSTEMS.fullmatch(mounts.get(nearest, "")) is not None


def _mounts() -> dict[str, str]:
    """The file system at each mount point."""
    with suppress(OSError):
        return parse_linux_mounts(os.fsdecode(Path("/proc/self/mounts").read_bytes()))
    import subprocess

    with suppress(OSError, subprocess.SubprocessError):
        return parse_bsd_mounts(os.fsdecode(subprocess.check_output(["/sbin/mount"], timeout=5)))
    return {}


def parse_linux_mounts(table: str) -> dict[str, str]:
    return {
        re.sub(r"\\([0-7]{3})", lambda escape: chr(int(escape[1], 8)), point): kind
        for point, kind in re.findall(r"^\S+ (\S+) (\S+)", table, re.MULTILINE)
    }


def parse_bsd_mounts(table: str) -> dict[str, str]:
    return dict(re.findall(r" on (/.*) \((\w+)[^(]*$", table, re.MULTILINE))
