# shellcheck shell=sh disable=SC2154 # The launcher that reads this sets root, jar and classes.
# What the launchers of a checkout and of the download have in common.
java=${JAVA_HOME:+$JAVA_HOME/bin/}java

fail() {
  echo "ruleboard: $1" >&2
  exit 2
}

command -v "$java" >/dev/null || fail "Java is missing; install Java 17 or later"

# In the C locale Java can spell no file name beyond ASCII.
case ${LC_ALL:-${LC_CTYPE:-${LANG:-C}}} in C | POSIX) export LC_ALL=C.UTF-8 ;; esac

# What is made from the jar has the jar's own time, since an unpacked jar can be older than it.
is_stale() {
  [ ! -f "$1" ] || [ -n "$(find "$jar" -newer "$1")$(find "$1" -newer "$jar")" ]
}

classes_are_stale() { is_stale "$classes"; }

# Classes that are parsed ahead halve the start-up time. An empty file records that this Java cannot.
archive_classes() {
  (cd "$(dirname "$jar")" && unset RULEBOARD_RULES RULEBOARD_BOARDS RULEBOARD_CACHE &&
    "$java" -XX:+UseSerialGC -XX:TieredStopAtLevel=1 -XX:ArchiveClassesAtExit="$classes.$$" -jar "$jar" \
      check first-steps) >/dev/null 2>&1 </dev/null || true
  [ -f "$classes.$$" ] || : >"$classes.$$"
  touch -r "$jar" "$classes.$$"
  mv -f "$classes.$$" "$classes"
}

run() {
  cache=${XDG_CACHE_HOME:-${HOME:+$HOME/.cache}}
  export RULEBOARD_CACHE="${RULEBOARD_CACHE-${cache:+$cache/ruleboard/rules}}"

  # The quick compiler alone starts sooner, and is several times slower in a long run.
  # UseCondCardMark keeps threads from writing to the same cache lines of the collector's table.
  # Calls from a phase down to a rule's geometry go deeper than Java inlines unasked.
  case "$*" in
    playtest* | tune* | new*--generate* | count* | solve* | studio* | host* | play*strong*)
      tuning='-XX:+UseParallelGC -XX:+UseCondCardMark -Xmn64m -XX:MaxInlineLevel=30'
      if grep -qsF '[madvise]' /sys/kernel/mm/transparent_hugepage/enabled; then tuning="$tuning -XX:+UseTransparentHugePages"; fi
      ;;
    lsp*) tuning='-XX:+UseSerialGC -XX:TieredStopAtLevel=1 -Xmx256m -Xmn32m' ;;
    *) tuning='-XX:+UseSerialGC -XX:TieredStopAtLevel=1' ;;
  esac
  # A playtest leaves this file if it was brief, as it likely will be after the next edit too.
  brief=
  if [ "$1" = playtest ] && [ -n "$RULEBOARD_CACHE" ]; then
    brief=$RULEBOARD_CACHE/$(printf '%s\n' "$PWD" "$@" | cksum | tr -d ' \t').brief
    if [ -f "$brief" ]; then tuning="$tuning -XX:TieredStopAtLevel=1"; fi
  fi
  case "$RULEBOARD_JAVA_OPTS $JAVA_TOOL_OPTIONS $JDK_JAVA_OPTIONS" in *+Use*GC*) tuning= ;; esac

  export RULEBOARD_RULES="${RULEBOARD_RULES:-$root/rules}"
  export RULEBOARD_BOARDS="${RULEBOARD_BOARDS:-$root/boards}"
  set -- ${brief:+"-Druleboard.brief=$brief"} -jar "$jar" "$@"
  if [ -s "$classes" ]; then set -- -XX:SharedArchiveFile="$classes" -Xlog:disable "$@"; fi
  # shellcheck disable=SC2086 # These hold several words.
  exec "$java" $tuning $RULEBOARD_JAVA_OPTS "$@"
}
