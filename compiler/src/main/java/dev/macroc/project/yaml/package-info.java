/** YAML 1.1 as PyYAML reads it, with the place of every value. */
package dev.macroc.project.yaml;
