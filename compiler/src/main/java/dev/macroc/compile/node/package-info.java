/** The nodes of a project and their configs, as data. */
package dev.macroc.compile.node;
