package dev.macroc.cli;

import picocli.CommandLine.Option;

/** The flags that every command has for its output. */
final class OutputFlags {
  enum Format {
    TEXT,
    JSON
  }

  @Option(
      names = {"-q", "--quiet"},
      description = "Prints only results and errors.")
  boolean quiet;

  @Option(
      names = {"-h", "--help"},
      usageHelp = true,
      description = "Shows this help.")
  boolean help;
}
