models:
  - name: stray
    version: 2
