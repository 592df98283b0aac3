/** What a project writes about its tests: {@code macro_tests/} and a section of macroc.yml. */
package dev.macroc.testing.spec;
