/** A test run as text, JUnit XML and LCOV. */
package dev.macroc.testing.report;
