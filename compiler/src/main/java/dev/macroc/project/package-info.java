/** A dbt project's files, profile and packages, read into immutable records. */
package dev.macroc.project;
