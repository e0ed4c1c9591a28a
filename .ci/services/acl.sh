# shellcheck shell=bash
# setfacl, for the test of an output that has an ACL.
apt_install acl
