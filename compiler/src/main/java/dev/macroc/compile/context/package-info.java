/** What a node's Jinja can see, in dbt's parse phase and in its execute phase. */
package dev.macroc.compile.context;
