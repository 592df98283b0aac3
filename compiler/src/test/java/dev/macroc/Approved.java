package dev.macroc;

import java.io.File;
import java.nio.file.Path;
import org.approvaltests.Approvals;
import org.approvaltests.core.Options;
import org.approvaltests.namer.ApprovalNamer;
import org.approvaltests.reporters.QuietReporter;

/** Pins a text in an approved file that lies beside the input which gave it. */
public record Approved(Path input) implements ApprovalNamer {
  public static void verify(Path input, String text) {
    Approvals.verify(
        text, new Options(new QuietReporter()).forFile().withNamer(new Approved(input)));
  }

  @Override
  public File getApprovedFile(String extension) {
    return beside(".approved" + extension);
  }

  @Override
  public File getReceivedFile(String extension) {
    return beside(".received" + extension);
  }

  private File beside(String ending) {
    return new File(input.toString().replaceFirst("\\.\\w+$", ending));
  }
}
