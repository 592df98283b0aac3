/** Approved SQL: how it is laid out, named, stored and compared, and who changed it. */
package dev.macroc.testing.golden;
