#!/bin/sh
# The package's postinst and postrm: systemd notices the units that have come, changed or gone.
set -e
if [ -d /run/systemd/system ]; then
    systemctl --system daemon-reload >/dev/null || true
fi
