/** Which macro a name means: namespaces, dispatch and materializations. */
package dev.macroc.compile.macro;
