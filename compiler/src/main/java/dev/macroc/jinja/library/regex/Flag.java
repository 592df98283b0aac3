package dev.macroc.jinja.library.regex;

/** The flags of {@code re}, with Python's bits and inline letters. */
enum Flag {
  IGNORECASE(2, 'i'),
  LOCALE(4, 'L'),
  MULTILINE(8, 'm'),
  DOTALL(16, 's'),
  UNICODE(32, 'u'),
  VERBOSE(64, 'x'),
  ASCII(256, 'a');

  final int bit;
  final char letter;

  Flag(int bit, char letter) {
    this.bit = bit;
    this.letter = letter;
  }

  boolean isIn(int flags) {
    return (flags & bit) != 0;
  }
}
