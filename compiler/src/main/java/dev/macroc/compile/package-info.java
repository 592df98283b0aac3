/** Turns a project into a graph of nodes, and nodes into SQL and plans. */
package dev.macroc.compile;
