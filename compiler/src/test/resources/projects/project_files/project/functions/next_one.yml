functions:
  - name: next_one
    arguments: [{name: x, data_type: int}]
    returns: {data_type: int}
