package dev.macroc.junit;

import dev.macroc.testing.TestResult;
import dev.macroc.testing.golden.Difference;
import dev.macroc.testing.golden.Golden;
import dev.macroc.testing.report.Findings;
import org.approvaltests.approvers.ApprovalApprover;
import org.approvaltests.core.ApprovalFailureReporter;
import org.approvaltests.core.ApprovalReporterWithCleanUp;
import org.approvaltests.core.VerifyResult;
import org.approvaltests.reporters.ReporterWithApprovalPower;
import org.jspecify.annotations.Nullable;
import org.opentest4j.AssertionFailedError;

/**
 * Hands macroc's verdict to ApprovalTests, whose own approver would compare byte for byte.
 *
 * @param reviewable the files for a reporter to show, if approving them would mend the test
 */
record ResultApprover(TestResult result, @Nullable Golden reviewable) implements ApprovalApprover {
  @Override
  public VerifyResult approve() {
    return VerifyResult.from(!result.outcome().isFailure());
  }

  @Override
  public VerifyResult reportFailure(ApprovalFailureReporter reporter) {
    if (reviewable == null) {
      return VerifyResult.FAILURE;
    }
    reporter.report(reviewable.received().toString(), reviewable.approved().toString());
    return reporter instanceof ReporterWithApprovalPower approver
        ? approver.approveWhenReported()
        : VerifyResult.FAILURE;
  }

  @Override
  public void cleanUpAfterSuccess(ApprovalFailureReporter reporter) {
    if (reviewable != null && reporter instanceof ApprovalReporterWithCleanUp cleaner) {
      cleaner.cleanUp(reviewable.received().toString(), reviewable.approved().toString());
    }
  }

  @Override
  public void fail() {
    String message =
        result.id() + ": " + Findings.headline(result) + "\n" + Findings.details(result);
    Difference difference = result.difference();
    throw difference == null
        ? new AssertionFailedError(message)
        : new AssertionFailedError(message, difference.expected(), difference.actual());
  }
}
