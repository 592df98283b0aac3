#!/bin/sh
# Starts macroc on the Java runtime that was installed with it.
self=$0
[ -L "$self" ] && self=$(realpath "$self")
case $self in */*) ;; *) self=./$self ;; esac
runtime=${self%/*}/../lib/macroc

# Java decodes file names and arguments by the locale, and projects are written in UTF-8.
case ${LC_ALL:-${LC_CTYPE:-${LANG:-}}} in *[Uu][Tt][Ff]-8 | *[Uu][Tt][Ff]8) ;; *) export LC_ALL=C.UTF-8 ;; esac
terminal=false
[ ! -t 2 ] || terminal=true

# shellcheck disable=SC2086 # MACROC_JAVA_OPTS is a list of words.
exec "$runtime/bin/java" "@$runtime/jvm.options" @CLASS_DATA@ \
  "-Dmacroc.terminal=$terminal" ${MACROC_JAVA_OPTS:-} --module dev.macroc/dev.macroc.cli.Main "$@"
