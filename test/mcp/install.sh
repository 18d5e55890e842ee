#!/usr/bin/env bash
# Installs MCP's conformance suite and reference servers, at pinned versions, into a folder: install.sh DIR
# Then set SKILLYARD_TEST_MCP to that folder.
set -euo pipefail
add() { npm install --prefix "$1" --no-audit --no-fund --loglevel=error "${@:2}"; }
mkdir -p "${1:?Name a folder.}"
# The suite needs a newer Node than Skillyard does.
add "$1" node@24.24.0
add "$1" --ignore-scripts @modelcontextprotocol/conformance@0.2.0-alpha.12 \
  @modelcontextprotocol/server-{filesystem,memory,sequential-thinking}@2026.8.31
