"""Where this machine gets Debian from."""

import subprocess
import sys


def output(*command):
    return subprocess.run(command, check=True, stdout=subprocess.PIPE, text=True).stdout.strip()


def debian_sources():
    """This machine's release, and those of its apt sources that serve it."""
    release = output("sh", "-c", ". /etc/os-release && echo $VERSION_CODENAME")
    listed = output("apt-get", "indextargets", "--format", "$(CODENAME) $(REPO_URI)",
                    "Origin: Debian", "Identifier: Packages", "Component: main")
    sources = sorted({f"deb {address} {name} main" for name, address in
                      map(str.split, listed.splitlines()) if name.startswith(release)})
    if not sources or output("dpkg", "--print-architecture") != "amd64":
        sys.exit("This test needs Debian on amd64, with its package lists: apt-get update")
    return release, sources


def bootstrap(target, *flags, **options):
    release, sources = debian_sources()
    subprocess.run(["mmdebstrap", "--quiet", *flags, release, target, *sources], check=True,
                   stdin=subprocess.DEVNULL, **options)


if __name__ == "__main__":
    bootstrap(*sys.argv[1:])
