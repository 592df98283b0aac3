/** Finds which nodes a project has, without rendering any of their SQL. */
package dev.macroc.compile.declare;
