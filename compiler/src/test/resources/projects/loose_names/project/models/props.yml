models:
  - name: people
    versions: [{v: 1}, {v: 2}]
  - name: codes
    config: {schema: ignored}
    data_tests: [named]
