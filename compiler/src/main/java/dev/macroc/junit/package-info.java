/**
 * {@code macroc test} as JUnit 5 tests. It needs junit-jupiter and ApprovalTests, which macroc does
 * not bring along.
 */
package dev.macroc.junit;
