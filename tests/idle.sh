#!/usr/bin/env bash
# Usage: tests/idle.sh COMMAND...
# Meson gives each test a session, and Linux shares the processor between sessions whatever their niceness.
(echo 19 >/proc/self/autogroup) 2>/dev/null
exec "$@"
