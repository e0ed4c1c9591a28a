# shellcheck shell=bash
# The browser that the test of --html opens its pages in.
apt_install chromium
