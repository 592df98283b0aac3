# macroc's own implementation of dbt_utils 1.x. It serves when a project has not installed the
# package, and writes the same SQL tokens as release 1.4.1.
name: dbt_utils
version: "1.4.1"
config-version: 2
