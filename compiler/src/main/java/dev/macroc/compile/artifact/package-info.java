/** What a compile leaves under {@code target/}. */
package dev.macroc.compile.artifact;
