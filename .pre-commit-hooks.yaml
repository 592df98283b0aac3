- id: macroc-check
  name: macroc check
  description: Compile the dbt project with no warehouse, and check its SQL.
  entry: macroc check
  language: python
  files: \.(sql|ya?ml|csv|md|jinja2?|j2)$
  pass_filenames: false
- id: macroc-test
  name: macroc test
  description: Run the macro tests, and compare the golden files.
  entry: macroc test
  language: python
  files: \.(sql|ya?ml|csv|md|jinja2?|j2)$
  pass_filenames: false
