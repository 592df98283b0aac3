package dev.macroc.cli;

import dev.macroc.NodeResult;
import dev.macroc.Result;
import dev.macroc.warehouse.Question;

/** What {@code --questions} prints. It is all SQL comments, since SQL may follow it. */
final class QuestionReport {
  private static final int SUBJECT_WIDTH = 200;

  private QuestionReport() {}

  static String of(Result result) {
    StringBuilder text = new StringBuilder();
    for (NodeResult node : result.nodes()) {
      if (!node.questions().isEmpty()) {
        text.append("-- ").append(node.id()).append(" asked for the\n");
      }
      for (Question question : node.questions()) {
        String answer = question.origin() == null ? "unanswerable" : "from " + question.origin();
        text.append(
            "--   %s %s: %s\n".formatted(question.topic(), oneLine(question.subject()), answer));
      }
    }
    return text.toString();
  }

  private static String oneLine(String subject) {
    String line = subject.replaceAll("\\s+", " ");
    return line.length() <= SUBJECT_WIDTH ? line : line.substring(0, SUBJECT_WIDTH) + "...";
  }
}
