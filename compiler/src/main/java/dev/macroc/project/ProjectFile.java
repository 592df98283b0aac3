package dev.macroc.project;

import com.google.common.base.Suppliers;
import dev.macroc.diagnostic.Diagnostic;
import dev.macroc.diagnostic.Fault;
import dev.macroc.diagnostic.SourceFile;
import dev.macroc.diagnostic.Span;
import dev.macroc.jinja.Block;
import dev.macroc.jinja.LazyTemplate;
import dev.macroc.jinja.Macro;
import dev.macroc.jinja.value.Text;
import dev.macroc.project.yaml.Yaml;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.function.Supplier;

/** One file, read and parsed on first use and then shared by every dialect and thread. */
public final class ProjectFile {
  private static final Set<String> MACRO_TAGS =
      Set.of("macro", "test", "data_test", "materialization");

  /** Where a file's text comes from. */
  @FunctionalInterface
  interface Content {
    String read() throws IOException;
  }

  private final Path location;
  private final String path;
  private volatile Reading reading;

  /** One state of the text, with all that is derived from it. */
  private final class Reading {
    final Supplier<SourceFile> source;
    final Supplier<Yaml> yaml = Suppliers.memoize(() -> Yaml.parse(source()));
    final Supplier<Yaml> properties = Suppliers.memoize(() -> Yaml.parse(stripped()));
    final Supplier<LazyTemplate> code = Suppliers.memoize(() -> new LazyTemplate(stripped()));
    final Supplier<List<Macro>> macros = Suppliers.memoize(ProjectFile.this::scanMacros);

    Reading(Content content) {
      source = Suppliers.memoize(() -> read(content));
    }
  }

  ProjectFile(Path location, String path, Content content) {
    this.location = location;
    this.path = path;
    this.reading = new Reading(content);
  }

  /** Forgets the text, and takes it from {@code content} when it is next needed. */
  void reload(Content content) {
    reading = new Reading(content);
  }

  /** A file outside any workspace, named in messages by the path given. */
  public static ProjectFile at(Path location) {
    return new ProjectFile(location, location.toString(), () -> Files.readString(location));
  }

  public Path location() {
    return location;
  }

  /** The path that messages show: relative to the root project, with forward slashes. */
  public String path() {
    return path;
  }

  /** The text, without a byte order mark. */
  public SourceFile source() {
    return reading.source.get();
  }

  /** The text without the white space around it, which is how dbt reads a model. */
  public Span stripped() {
    String text = source().text();
    int start = 0;
    int end = text.length();
    while (start < end && Text.isSpace(text.charAt(start))) {
      start++;
    }
    while (end > start && Text.isSpace(text.charAt(end - 1))) {
      end--;
    }
    return source().span(start, end);
  }

  /** A place for a message about the whole file. It needs no reading. */
  public Span place() {
    return new SourceFile(path, "").whole();
  }

  public Yaml yaml() {
    return reading.yaml.get();
  }

  /** The stripped text as YAML, which is how dbt reads a properties file. */
  public Yaml properties() {
    return reading.properties.get();
  }

  /** The stripped text as one template. */
  public LazyTemplate code() {
    return reading.code.get();
  }

  /** The macros, generic tests and materializations that this file defines. */
  public List<Macro> macros() {
    return reading.macros.get();
  }

  public List<Block> blocks(String tag) {
    return Block.scan(source(), Set.of(tag));
  }

  private List<Macro> scanMacros() {
    return Block.scan(source(), MACRO_TAGS).stream().map(Macro::of).toList();
  }

  private SourceFile read(Content content) {
    try {
      String text = content.read();
      return new SourceFile(path, text.startsWith("\uFEFF") ? text.substring(1) : text);
    } catch (CharacterCodingException e) {
      throw unreadable("it is not UTF-8 text; save it as UTF-8");
    } catch (IOException e) {
      throw unreadable(IoFaults.cause(e));
    }
  }

  private Fault unreadable(String cause) {
    return Diagnostic.error("unreadable-file", "cannot read " + path + ": " + cause)
        .at(place())
        .fault();
  }

  @Override
  public String toString() {
    return path;
  }
}
