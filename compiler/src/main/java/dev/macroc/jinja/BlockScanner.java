package dev.macroc.jinja;

import dev.macroc.diagnostic.Fault;
import dev.macroc.diagnostic.SourceFile;
import dev.macroc.diagnostic.Span;
import dev.macroc.jinja.syntax.Delimiters;
import dev.macroc.jinja.syntax.Tokens;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * Finds blocks by dbt's rules, which are looser than the lexer's: only strings, comments and raw
 * blocks hide a tag, and only {@code if} and {@code for} have to pair up.
 */
final class BlockScanner {
  /** A tag: its first word, and where that ends. */
  private record Tag(String word, int afterWord, int start, int end) {}

  private final SourceFile file;
  private final Set<String> wanted;
  private final Delimiters source;
  private final Deque<Tag> controlFlow = new ArrayDeque<>();
  private int position;

  BlockScanner(SourceFile file, Set<String> wanted) {
    this.file = file;
    this.wanted = wanted;
    this.source = new Delimiters(file.text(), file.text().length());
  }

  List<Block> scan() {
    List<Block> blocks = new ArrayList<>();
    for (Tag tag = nextTag(); tag != null; tag = nextTag()) {
      if (wanted.contains(tag.word())) {
        if (!controlFlow.isEmpty()) {
          throw notAtTopLevel(tag, controlFlow.element());
        }
        blocks.add(block(tag));
      }
    }
    return blocks;
  }

  private Block block(Tag open) {
    int nameStart = source.afterSpace(open.afterWord());
    Span name = file.span(nameStart, afterWord(nameStart));
    if (name.end() == nameStart) {
      throw error(open, "this '" + open.word() + "' needs a name that starts with a letter or _");
    }
    Tag close = closing(open);
    int bodyStart = afterTrim(open);
    Span whole = file.span(beforeTrim(0, open), afterTrim(close));
    Span body = file.span(bodyStart, beforeTrim(bodyStart, close));
    return new Block(open.word(), name.text(), whole, name, body);
  }

  private Tag closing(Tag open) {
    String end = "end" + open.word();
    for (Tag tag = nextTag(); tag != null; tag = nextTag()) {
      if (tag.word().equals(end)) {
        return tag;
      }
      if (wanted.contains(tag.word())) {
        throw notAtTopLevel(tag, open);
      }
    }
    throw Mismatch.neverClosed(open.word(), spanOf(open));
  }

  private @Nullable Tag nextTag() {
    for (int open = source.opener(position); open >= 0; open = source.opener(position)) {
      switch (source.charAt(open + 1)) {
        case '#' -> position = afterComment(open);
        case '{' -> position = after("}}", open);
        default -> {
          Tag tag = tag(open);
          if (tag != null) {
            return tag;
          }
        }
      }
    }
    return null;
  }

  private @Nullable Tag tag(int open) {
    int word = source.afterSpace(source.charAt(open + 2) == '-' ? open + 3 : open + 2);
    int afterWord = afterWord(word);
    if (afterWord == word) {
      position = open + 2;
      return null;
    }
    position = after("%}", open);
    Tag tag = new Tag(file.text().substring(word, afterWord), afterWord, open, position);
    switch (tag.word()) {
      case "raw" -> skipRaw(tag);
      case "if", "for" -> controlFlow.push(tag);
      case "endif", "endfor" -> closeControlFlow(tag);
      default -> {}
    }
    return tag;
  }

  private void skipRaw(Tag raw) {
    int close = source.endOfRaw(position);
    if (close < 0) {
      throw Mismatch.neverClosed("raw", spanOf(raw));
    }
    position = source.afterBareTag(close, "endraw");
  }

  private void closeControlFlow(Tag end) {
    Tag open = controlFlow.poll();
    if (open == null) {
      throw Mismatch.stray(end.word(), spanOf(end));
    }
    if (!end.word().equals("end" + open.word())) {
      throw Mismatch.unexpected(end.word(), spanOf(end), open.word(), spanOf(open));
    }
  }

  private int afterComment(int open) {
    int close = source.find("#}", open + 2);
    if (close < 0) {
      throw source.neverClosed(file, open);
    }
    return close + 2;
  }

  private int after(String closer, int open) {
    int at = open + 2;
    while (at < source.end()) {
      char c = source.charAt(at);
      if (c == closer.charAt(0) && source.has(closer, at)) {
        return at + 2;
      }
      int next = c == '\'' || c == '"' ? source.afterString(at) : at + 1;
      if (next < 0) {
        throw source.neverClosed(file, at);
      }
      at = next;
    }
    throw source.neverClosed(file, open);
  }

  private int afterWord(int start) {
    int at = start;
    while (isLetter(source.charAt(at)) || (at > start && isDigit(source.charAt(at)))) {
      at++;
    }
    return at;
  }

  private static boolean isLetter(char c) {
    return c == '_' || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
  }

  private static boolean isDigit(char c) {
    return c >= '0' && c <= '9';
  }

  private int beforeTrim(int from, Tag tag) {
    return source.beforeTrim(from, tag.start());
  }

  private int afterTrim(Tag tag) {
    return source.afterTrim(tag.end());
  }

  private Fault notAtTopLevel(Tag inner, Tag outer) {
    return error(
        inner,
        "a '%s' must be at the top level, but the '%s' on line %d is still open"
            .formatted(inner.word(), outer.word(), spanOf(outer).line()));
  }

  private Fault error(Tag tag, String message) {
    return Tokens.error(spanOf(tag), message);
  }

  private Span spanOf(Tag tag) {
    return file.span(tag.start(), tag.end());
  }
}
