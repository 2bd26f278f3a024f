"""Set up what is missing, then run the window, the tests or another task. See docs/install.md."""

import sys

# Nothing else happens in this file, so that any Python can read it far enough to give this message.
if sys.version_info < (3, 11):
    sys.exit(
        "Confusion GUI needs Python 3.11 or later, and this is Python %d.%d. "
        "Install a newer one from python.org or your system's packages, and run this again with it."
        % sys.version_info[:2]
    )

if __name__ == "__main__":
    import tasks

    tasks.main(sys.argv[1:])
