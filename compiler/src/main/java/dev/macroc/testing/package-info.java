/**
 * Goldens, macro tests and histories. {@link dev.macroc.testing.TestRun} runs them all, for the
 * command line and for JUnit alike.
 */
package dev.macroc.testing;
