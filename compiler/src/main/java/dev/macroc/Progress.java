package dev.macroc;

/** Hears how far a command has come. Any thread may call it. */
@FunctionalInterface
public interface Progress {
  void nodeDone(int done, int total);
}
