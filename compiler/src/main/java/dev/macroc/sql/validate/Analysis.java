package dev.macroc.sql.validate;

import java.util.List;

/**
 * What validating a SQL text showed.
 *
 * @param findings in the order of the text
 * @param output the columns of the last statement, which are open unless it is a query
 * @param inputs the least that was known about the columns of any table that the text reads
 */
public record Analysis(List<Finding> findings, Shape output, Shape.Coverage inputs) {}
