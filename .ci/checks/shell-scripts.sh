# shellcheck shell=bash
apt_install shellcheck
git grep -lzE '^(#!/usr/bin/env bash|#!/bin/(ba)?sh|# shellcheck shell=)' -- ':!*.java' ':!*.md' | xargs -0 shellcheck
git ls-files -z '*.sh' | xargs -0 shellcheck --shell=bash
