package dev.macroc.jinja;

/** Why the statements that follow are being skipped. A flag is far cheaper than an exception. */
enum Jump {
  BREAK,
  CONTINUE,
  RETURN
}
