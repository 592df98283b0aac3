#!/bin/sh
# build.sh HOME BUILDS JAVA: builds macroc for the launcher into a new folder under BUILDS, with a
# class-data archive for a fast start, and names that folder in BUILDS/current.
set -eu
home=$1 builds=$2 java=$3

for tool in "$java" mvn; do
  command -v "$tool" >/dev/null || {
    echo "macroc: building needs a JDK 17 or later and Maven, but $tool was not found."
    exit 1
  }
done

# One process builds and the others wait for it. The lock is a link to its process id.
mkdir -p "$builds"
before=$(cat "$builds/current" 2>/dev/null || true)
until ln -s $$ "$builds/lock" 2>/dev/null; do
  holder=$(readlink "$builds/lock") || continue
  if kill -0 "$holder" 2>/dev/null; then sleep 1; else rm -f "$builds/lock"; fi
done
trap 'rm -f "$builds/lock"' EXIT
[ "$before" = "$(cat "$builds/current" 2>/dev/null || true)" ] || exit 0

echo "macroc: building; this happens once, and takes about a minute."
build=$(mktemp -d "$builds/build.XXXXXX")
chmod a+rx "$build"
touch "$build/started"

# Maven works on a copy, so the checkout may be read-only and `mvn verify` disturbs nothing.
work=$build/work
mkdir -p "$work/compiler/src"
cp -R "$home/pom.xml" "$home/.mvn" "$home/macros" "$home/fixtures" "$work"
cp -R "$home/compiler/pom.xml" "$work/compiler"
cp -R "$home/compiler/src/main" "$work/compiler/src"
chmod -R u+w "$work"
(cd "$work" && mvn --batch-mode --quiet -Dmaven.test.skip=true package) >"$work/log" 2>&1 || {
  cat "$work/log"
  exit 1
}
mv "$work/compiler/target/macroc.jar" "$work/compiler/target/lib" "$build"

run() { "$java" "@$home/compiler/jvm.options" -cp "$build/macroc.jar" "$@"; }
run "-XX:DumpLoadedClassList=$work/classes" dev.macroc.cli.Rehearsal "$work/fixtures/scd2-snapshots"
run -XX:-UseParallelGC -Xshare:dump "-XX:SharedClassListFile=$work/classes" "-XX:SharedArchiveFile=$build/classes.jsa" >/dev/null
rm -rf "$work"

basename "$build" >"$builds/next"
mv "$builds/next" "$builds/current"

# The build before this one may still be running, as a language server for instance.
for old in "$builds"/build.*; do
  case $old in "$build" | "$builds/$before") ;; *) rm -rf "$old" ;; esac
done
