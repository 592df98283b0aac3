/** The command line: a thin face over the public API. */
package dev.macroc.cli;
