steps:
- vars: {now: '2024-01-01 09:00:00'}
  full_refresh: false
  given:
  - input: source('raw', 'h000')
    columns: [id, region, label, amount, changed_at]
    rows:
    - {id: 1, region: west, label: null, amount: null, changed_at: '2023-12-31 20:00:00'}
    - {id: 2, region: north, label: a|b, amount: '1.50', changed_at: '2023-12-31 20:00:00'}
    - {id: 3, region: null, label: red, amount: null, changed_at: '2024-01-01 08:00:00'}
    - {id: 4, region: south, label: blue, amount: null, changed_at: '2023-12-31 23:00:00'}
    - {id: 5, region: north, label: blue, amount: '1.50', changed_at: '2024-01-01 02:00:00'}
  - input: source('raw', 'h001')
    columns: [id, region, label, amount, changed_at]
    rows: []
  - input: source('raw', 'h002')
    columns: [id, region, label, amount, changed_at]
    rows:
    - {id: 2, region: null, label: it's, amount: '0.00', changed_at: '2024-01-01 00:00:00'}
    - {id: 3, region: west, label: null, amount: null, changed_at: '2024-01-01 08:00:00'}
    - {id: 4, region: null, label: it's, amount: null, changed_at: '2023-12-31 17:00:00'}
  - input: source('raw', 'h003')
    columns: [id, region, label, amount, changed_at, note]
    rows:
    - {id: 1, region: west, label: null, amount: '0.00', changed_at: '2023-12-31 22:00:00', note: old}
    - {id: 2, region: north, label: null, amount: null, changed_at: '2023-12-31 17:00:00', note: null}
    - {id: 3, region: west, label: null, amount: '-20.25', changed_at: '2024-01-01 01:00:00', note: null}
    - {id: 4, region: south, label: null, amount: '1.50', changed_at: '2023-12-31 14:00:00', note: null}
    - {id: 5, region: west, label: red, amount: null, changed_at: '2023-12-31 21:00:00', note: null}
  - input: source('raw', 'h004')
    columns: [id, region, label, amount, changed_at, note]
    rows:
    - {id: 1, region: south, label: '', amount: null, changed_at: '2023-12-31 21:00:00', note: null}
    - {id: 2, region: null, label: null, amount: null, changed_at: '2024-01-01 07:00:00', note: new}
    - {id: 3, region: west, label: null, amount: '1.50', changed_at: '2023-12-31 17:00:00', note: new}
    - {id: 4, region: null, label: red, amount: '0.00', changed_at: '2023-12-31 23:00:00', note: null}
    - {id: 5, region: null, label: null, amount: '-20.25', changed_at: '2023-12-31 15:00:00', note: old}
  - input: source('raw', 'h005')
    columns: [id, region, label, amount, changed_at, note]
    rows:
    - {id: 1, region: null, label: a|b, amount: null, changed_at: '2024-01-01 05:00:00', note: null}
    - {id: 2, region: north, label: null, amount: null, changed_at: '2024-01-01 07:00:00', note: null}
    - {id: 3, region: south, label: null, amount: '0.00', changed_at: '2023-12-31 20:00:00', note: old}
    - {id: 4, region: north, label: null, amount: null, changed_at: '2024-01-01 08:00:00', note: null}
    - {id: 5, region: west, label: blue, amount: '-20.25', changed_at: '2024-01-01 05:00:00', note: null}
  - input: source('raw', 'h006')
    columns: [id, region, label, amount, changed_at, note]
    rows:
    - {id: 1, region: west, label: a|b, amount: null, changed_at: '2023-12-31 15:00:00', note: null}
    - {id: 2, region: south, label: red, amount: null, changed_at: '2023-12-31 17:00:00', note: old}
    - {id: 3, region: west, label: it's, amount: null, changed_at: '2024-01-01 04:00:00', note: null}
    - {id: 4, region: west, label: a|b, amount: null, changed_at: '2024-01-01 07:00:00', note: old}
    - {id: 5, region: south, label: blue, amount: '1.50', changed_at: '2024-01-01 07:00:00', note: null}
  - input: source('raw', 'h007')
    columns: [id, region, label, amount, changed_at]
    rows:
    - {id: 1, region: south, label: null, amount: null, changed_at: '2024-01-01 00:00:00'}
    - {id: 3, region: west, label: null, amount: '0.00', changed_at: '2023-12-31 23:00:00'}
    - {id: 5, region: west, label: null, amount: '-20.25', changed_at: '2024-01-01 05:00:00'}
  - input: source('raw', 'h008')
    columns: [id, region, label, amount, changed_at, note]
    rows:
    - {id: 1, region: null, label: null, amount: null, changed_at: '2023-12-31 14:00:00', note: new}
    - {id: 2, region: north, label: a|b, amount: '-20.25', changed_at: '2023-12-31 21:00:00', note: new}
    - {id: 4, region: null, label: null, amount: '0.00', changed_at: '2023-12-31 18:00:00', note: new}
    - {id: 5, region: south, label: blue, amount: null, changed_at: '2023-12-31 17:00:00', note: null}
  - input: source('raw', 'h009')
    columns: [id, region, label, amount, changed_at]
    rows:
    - {id: 1, region: north, label: null, amount: '0.00', changed_at: '2023-12-31 19:00:00'}
    - {id: 2, region: north, label: '', amount: null, changed_at: '2023-12-31 23:00:00'}
    - {id: 3, region: null, label: null, amount: null, changed_at: '2024-01-01 06:00:00'}
    - {id: 4, region: south, label: null, amount: null, changed_at: '2024-01-01 06:00:00'}
    - {id: 5, region: north, label: a|b, amount: null, changed_at: '2024-01-01 04:00:00'}
  - input: source('raw', 'h010')
    columns: [id, region, label, amount, changed_at, note]
    rows:
    - {id: 1, region: null, label: null, amount: null, changed_at: '2023-12-31 15:00:00', note: null}
    - {id: 2, region: north, label: null, amount: '-20.25', changed_at: '2024-01-01 00:00:00', note: null}
    - {id: 3, region: west, label: blue, amount: '0.00', changed_at: '2023-12-31 22:00:00', note: null}
    - {id: 4, region: null, label: a|b, amount: '0.00', changed_at: '2023-12-31 16:00:00', note: old}
  - input: source('raw', 'h011')
    columns: [id, region, label, amount, changed_at]
    rows:
    - {id: 2, region: south, label: red, amount: '-20.25', changed_at: '2024-01-01 01:00:00'}
    - {id: 3, region: south, label: null, amount: '0.00', changed_at: '2024-01-01 01:00:00'}
    - {id: 4, region: null, label: '', amount: null, changed_at: '2024-01-01 04:00:00'}
    - {id: 5, region: null, label: '', amount: null, changed_at: '2023-12-31 21:00:00'}
- vars: {now: '2024-01-02 09:00:00'}
  full_refresh: false
  given:
  - input: source('raw', 'h000')
    columns: [id, region, label, amount, changed_at]
    rows: []
  - input: source('raw', 'h001')
    columns: [id, region, label, amount, changed_at]
    rows:
    - {id: 1, region: north, label: null, amount: null, changed_at: '2024-01-01 08:00:00'}
    - {id: 2, region: null, label: a|b, amount: '1.50', changed_at: '2024-01-01 03:00:00'}
    - {id: 3, region: south, label: null, amount: null, changed_at: '2024-01-01 03:00:00'}
    - {id: 4, region: null, label: a|b, amount: '-20.25', changed_at: '2024-01-01 19:00:00'}
    - {id: 5, region: west, label: '', amount: '0.00', changed_at: '2023-12-31 21:00:00'}
  - input: source('raw', 'h002')
    columns: [id, region, label, amount, changed_at]
    rows:
    - {id: 2, region: null, label: it's, amount: '0.00', changed_at: '2024-01-01 00:00:00'}
    - {id: 3, region: west, label: null, amount: null, changed_at: '2024-01-01 08:00:00'}
    - {id: 4, region: null, label: it's, amount: null, changed_at: '2023-12-31 17:00:00'}
    - {id: 5, region: west, label: '', amount: '0.00', changed_at: '2024-01-01 04:00:00'}
  - input: source('raw', 'h003')
    columns: [id, region, label, amount, changed_at, note]
    rows:
    - {id: 1, region: west, label: null, amount: '0.00', changed_at: '2024-01-02 00:00:00', note: old}
    - {id: 2, region: north, label: null, amount: '0.00', changed_at: '2024-01-02 05:00:00', note: null}
    - {id: 3, region: west, label: null, amount: '-20.25', changed_at: '2024-01-01 01:00:00', note: null}
    - {id: 4, region: south, label: null, amount: null, changed_at: '2024-01-01 17:00:00', note: new}
    - {id: 5, region: west, label: '', amount: null, changed_at: '2024-01-02 07:00:00', note: null}
  - input: source('raw', 'h004')
    columns: [id, region, label, amount, changed_at, note]
    rows:
    - {id: 1, region: south, label: '', amount: null, changed_at: '2023-12-31 21:00:00', note: null}
    - {id: 2, region: null, label: null, amount: null, changed_at: '2024-01-01 07:00:00', note: new}
    - {id: 3, region: west, label: null, amount: '1.50', changed_at: '2024-01-01 20:00:00', note: null}
    - {id: 4, region: null, label: red, amount: '0.00', changed_at: '2023-12-31 23:00:00', note: null}
    - {id: 5, region: null, label: null, amount: '-20.25', changed_at: '2023-12-31 15:00:00', note: old}
  - input: source('raw', 'h005')
    columns: [id, region, label, amount, changed_at, note]
    rows:
    - {id: 1, region: null, label: a|b, amount: null, changed_at: '2024-01-01 05:00:00', note: null}
    - {id: 2, region: north, label: null, amount: null, changed_at: '2024-01-01 07:00:00', note: null}
    - {id: 3, region: south, label: null, amount: '0.00', changed_at: '2023-12-31 20:00:00', note: old}
    - {id: 4, region: north, label: null, amount: null, changed_at: '2024-01-01 08:00:00', note: null}
    - {id: 5, region: west, label: red, amount: '-20.25', changed_at: '2024-01-01 05:00:00', note: old}
  - input: source('raw', 'h006')
    columns: [id, region, label, amount, changed_at, note]
    rows: []
  - input: source('raw', 'h007')
    columns: [id, region, label, amount, changed_at]
    rows: []
  - input: source('raw', 'h008')
    columns: [id, region, label, amount, changed_at, note]
    rows:
    - {id: 1, region: null, label: null, amount: null, changed_at: '2023-12-31 14:00:00', note: new}
    - {id: 4, region: null, label: null, amount: '0.00', changed_at: '2023-12-31 18:00:00', note: new}
    - {id: 5, region: south, label: blue, amount: null, changed_at: '2023-12-31 17:00:00', note: null}
  - input: source('raw', 'h009')
    columns: [id, region, label, amount, changed_at]
    rows:
    - {id: 1, region: north, label: '', amount: null, changed_at: '2024-01-01 19:00:00'}
    - {id: 2, region: north, label: blue, amount: '0.00', changed_at: '2024-01-01 17:00:00'}
    - {id: 3, region: null, label: null, amount: '0.00', changed_at: '2024-01-01 18:00:00'}
    - {id: 5, region: north, label: a|b, amount: null, changed_at: '2024-01-01 04:00:00'}
  - input: source('raw', 'h010')
    columns: [id, region, label, amount, changed_at, note]
    rows:
    - {id: 1, region: null, label: null, amount: null, changed_at: '2023-12-31 15:00:00', note: null}
    - {id: 2, region: north, label: it's, amount: '-20.25', changed_at: '2024-01-02 04:00:00', note: old}
    - {id: 3, region: west, label: blue, amount: null, changed_at: '2024-01-02 00:00:00', note: old}
    - {id: 4, region: null, label: it's, amount: '0.00', changed_at: '2024-01-01 21:00:00', note: old}
    - {id: 5, region: south, label: '', amount: '1.50', changed_at: '2023-12-31 14:00:00', note: null}
  - input: source('raw', 'h011')
    columns: [id, region, label, amount, changed_at]
    rows:
    - {id: 1, region: west, label: null, amount: null, changed_at: '2023-12-31 22:00:00'}
    - {id: 2, region: south, label: red, amount: '-20.25', changed_at: '2024-01-01 15:00:00'}
    - {id: 3, region: south, label: null, amount: '0.00', changed_at: '2024-01-01 01:00:00'}
    - {id: 4, region: null, label: blue, amount: null, changed_at: '2024-01-01 16:00:00'}
    - {id: 5, region: null, label: '', amount: null, changed_at: '2023-12-31 21:00:00'}
- vars: {now: '2024-01-03 09:00:00'}
  full_refresh: false
  given:
  - input: source('raw', 'h000')
    columns: [id, region, label, amount, changed_at]
    rows:
    - {id: 1, region: west, label: null, amount: '-20.25', changed_at: '2024-01-01 17:00:00'}
    - {id: 2, region: north, label: '', amount: '1.50', changed_at: '2024-01-02 23:00:00'}
    - {id: 4, region: south, label: blue, amount: '0.00', changed_at: '2024-01-02 17:00:00'}
  - input: source('raw', 'h001')
    columns: [id, region, label, amount, changed_at]
    rows:
    - {id: 1, region: north, label: null, amount: null, changed_at: '2024-01-01 08:00:00'}
    - {id: 2, region: null, label: a|b, amount: '1.50', changed_at: '2024-01-01 03:00:00'}
    - {id: 3, region: south, label: null, amount: null, changed_at: '2024-01-01 03:00:00'}
    - {id: 4, region: null, label: a|b, amount: '0.00', changed_at: '2024-01-02 22:00:00'}
    - {id: 5, region: west, label: '', amount: '0.00', changed_at: '2023-12-31 21:00:00'}
  - input: source('raw', 'h002')
    columns: [id, region, label, amount, changed_at]
    rows:
    - {id: 1, region: north, label: a|b, amount: '1.50', changed_at: '2024-01-02 23:00:00'}
    - {id: 2, region: null, label: it's, amount: '0.00', changed_at: '2024-01-01 00:00:00'}
    - {id: 3, region: west, label: '', amount: null, changed_at: '2024-01-02 22:00:00'}
    - {id: 4, region: null, label: it's, amount: '0.00', changed_at: '2024-01-02 18:00:00'}
  - input: source('raw', 'h003')
    columns: [id, region, label, amount, changed_at, note]
    rows:
    - {id: 1, region: west, label: a|b, amount: '0.00', changed_at: '2024-01-02 00:00:00', note: new}
    - {id: 2, region: north, label: a|b, amount: null, changed_at: '2024-01-03 04:00:00', note: old}
    - {id: 3, region: west, label: null, amount: '-20.25', changed_at: '2024-01-01 01:00:00', note: null}
    - {id: 4, region: south, label: null, amount: null, changed_at: '2024-01-01 17:00:00', note: new}
    - {id: 5, region: west, label: blue, amount: '1.50', changed_at: '2024-01-03 00:00:00', note: new}
  - input: source('raw', 'h004')
    columns: [id, region, label, amount, changed_at, note]
    rows:
    - {id: 1, region: south, label: null, amount: null, changed_at: '2024-01-03 06:00:00', note: old}
    - {id: 3, region: west, label: null, amount: '1.50', changed_at: '2024-01-01 20:00:00', note: null}
    - {id: 5, region: null, label: null, amount: '-20.25', changed_at: '2023-12-31 15:00:00', note: old}
  - input: source('raw', 'h005')
    columns: [id, region, label, amount, changed_at, note]
    rows:
    - {id: 1, region: null, label: a|b, amount: null, changed_at: '2024-01-01 05:00:00', note: null}
    - {id: 3, region: south, label: it's, amount: '0.00', changed_at: '2024-01-02 23:00:00', note: old}
    - {id: 4, region: north, label: null, amount: null, changed_at: '2024-01-02 22:00:00', note: null}
    - {id: 5, region: west, label: it's, amount: '-20.25', changed_at: '2024-01-03 05:00:00', note: old}
  - input: source('raw', 'h006')
    columns: [id, region, label, amount, changed_at, note]
    rows:
    - {id: 1, region: west, label: a|b, amount: null, changed_at: '2024-01-02 22:00:00', note: null}
    - {id: 2, region: south, label: '', amount: '-20.25', changed_at: '2023-12-31 17:00:00', note: old}
    - {id: 4, region: west, label: a|b, amount: null, changed_at: '2024-01-01 07:00:00', note: old}
    - {id: 5, region: south, label: null, amount: '-20.25', changed_at: '2024-01-01 20:00:00', note: old}
  - input: source('raw', 'h007')
    columns: [id, region, label, amount, changed_at, note]
    rows:
    - {id: 1, region: south, label: red, amount: null, changed_at: '2024-01-02 05:00:00', note: null}
    - {id: 2, region: null, label: '', amount: null, changed_at: '2024-01-01 05:00:00', note: null}
    - {id: 3, region: west, label: a|b, amount: '1.50', changed_at: '2024-01-03 04:00:00', note: null}
    - {id: 4, region: west, label: null, amount: '0.00', changed_at: '2023-12-31 15:00:00', note: null}
    - {id: 5, region: west, label: null, amount: '-20.25', changed_at: '2024-01-01 05:00:00', note: old}
  - input: source('raw', 'h008')
    columns: [id, region, label, amount, changed_at, note]
    rows:
    - {id: 2, region: north, label: it's, amount: '0.00', changed_at: '2024-01-03 02:00:00', note: new}
    - {id: 3, region: null, label: a|b, amount: '0.00', changed_at: '2024-01-03 00:00:00', note: null}
    - {id: 4, region: null, label: null, amount: '0.00', changed_at: '2023-12-31 18:00:00', note: new}
  - input: source('raw', 'h009')
    columns: [id, region, label, amount, changed_at]
    rows:
    - {id: 2, region: north, label: a|b, amount: '0.00', changed_at: '2024-01-02 23:00:00'}
    - {id: 4, region: south, label: null, amount: null, changed_at: '2024-01-02 16:00:00'}
    - {id: 5, region: north, label: a|b, amount: null, changed_at: '2024-01-01 04:00:00'}
  - input: source('raw', 'h010')
    columns: [id, region, label, amount, changed_at, note]
    rows:
    - {id: 1, region: null, label: null, amount: null, changed_at: '2023-12-31 15:00:00', note: null}
    - {id: 2, region: north, label: it's, amount: '-20.25', changed_at: '2024-01-03 02:00:00', note: old}
    - {id: 3, region: west, label: blue, amount: null, changed_at: '2024-01-02 00:00:00', note: old}
    - {id: 4, region: null, label: it's, amount: '0.00', changed_at: '2024-01-01 21:00:00', note: old}
    - {id: 5, region: south, label: red, amount: '1.50', changed_at: '2024-01-03 00:00:00', note: null}
  - input: source('raw', 'h011')
    columns: [id, region, label, amount, changed_at]
    rows:
    - {id: 1, region: west, label: null, amount: null, changed_at: '2023-12-31 22:00:00'}
    - {id: 2, region: south, label: red, amount: '-20.25', changed_at: '2024-01-01 15:00:00'}
    - {id: 3, region: south, label: null, amount: '0.00', changed_at: '2024-01-02 16:00:00'}
    - {id: 4, region: null, label: null, amount: null, changed_at: '2024-01-03 06:00:00'}
    - {id: 5, region: null, label: red, amount: null, changed_at: '2024-01-02 17:00:00'}
- vars: {now: '2024-01-04 09:00:00'}
  full_refresh: false
  given:
  - input: source('raw', 'h000')
    columns: [id, region, label, amount, changed_at]
    rows: []
  - input: source('raw', 'h001')
    columns: [id, region, label, amount, changed_at]
    rows:
    - {id: 2, region: null, label: a|b, amount: '1.50', changed_at: '2024-01-01 03:00:00'}
    - {id: 3, region: south, label: null, amount: null, changed_at: '2024-01-01 03:00:00'}
    - {id: 4, region: null, label: a|b, amount: '-20.25', changed_at: '2024-01-03 18:00:00'}
  - input: source('raw', 'h002')
    columns: [id, region, label, amount, changed_at]
    rows:
    - {id: 1, region: north, label: a|b, amount: '1.50', changed_at: '2024-01-02 23:00:00'}
    - {id: 2, region: null, label: it's, amount: '0.00', changed_at: '2024-01-01 00:00:00'}
    - {id: 3, region: west, label: '', amount: null, changed_at: '2024-01-02 22:00:00'}
    - {id: 4, region: null, label: it's, amount: '0.00', changed_at: '2024-01-02 18:00:00'}
    - {id: 5, region: west, label: '', amount: '1.50', changed_at: '2024-01-04 01:00:00'}
  - input: source('raw', 'h003')
    columns: [id, region, label, amount, changed_at, note]
    rows:
    - {id: 1, region: west, label: a|b, amount: '0.00', changed_at: '2024-01-02 00:00:00', note: new}
    - {id: 2, region: north, label: a|b, amount: null, changed_at: '2024-01-03 04:00:00', note: old}
    - {id: 3, region: west, label: null, amount: '1.50', changed_at: '2024-01-01 01:00:00', note: null}
    - {id: 4, region: south, label: null, amount: null, changed_at: '2024-01-01 17:00:00', note: new}
    - {id: 5, region: west, label: blue, amount: '0.00', changed_at: '2024-01-04 04:00:00', note: new}
  - input: source('raw', 'h004')
    columns: [id, region, label, amount, changed_at, note]
    rows:
    - {id: 1, region: south, label: null, amount: null, changed_at: '2024-01-03 06:00:00', note: old}
    - {id: 2, region: null, label: null, amount: null, changed_at: '2024-01-01 07:00:00', note: new}
    - {id: 3, region: west, label: null, amount: '1.50', changed_at: '2024-01-01 20:00:00', note: null}
    - {id: 4, region: null, label: red, amount: '0.00', changed_at: '2023-12-31 23:00:00', note: null}
    - {id: 5, region: null, label: null, amount: '-20.25', changed_at: '2023-12-31 15:00:00', note: old}
  - input: source('raw', 'h005')
    columns: [id, region, label, amount, changed_at, note]
    rows:
    - {id: 2, region: north, label: null, amount: '0.00', changed_at: '2024-01-01 07:00:00', note: old}
    - {id: 3, region: south, label: it's, amount: '0.00', changed_at: '2024-01-02 23:00:00', note: old}
    - {id: 4, region: north, label: null, amount: '-20.25', changed_at: '2024-01-04 04:00:00', note: new}
    - {id: 5, region: west, label: '', amount: null, changed_at: '2024-01-04 02:00:00', note: old}
  - input: source('raw', 'h006')
    columns: [id, region, label, amount, changed_at, note]
    rows: []
  - input: source('raw', 'h007')
    columns: [id, region, label, amount, changed_at, note]
    rows: []
  - input: source('raw', 'h008')
    columns: [id, region, label, amount, changed_at, note]
    rows: []
  - input: source('raw', 'h009')
    columns: [id, region, label, amount, changed_at]
    rows:
    - {id: 1, region: north, label: '', amount: '-20.25', changed_at: '2024-01-03 07:00:00'}
    - {id: 2, region: north, label: a|b, amount: '0.00', changed_at: '2024-01-02 23:00:00'}
    - {id: 3, region: null, label: null, amount: '0.00', changed_at: '2024-01-03 15:00:00'}
    - {id: 4, region: south, label: null, amount: null, changed_at: '2024-01-02 16:00:00'}
    - {id: 5, region: north, label: it's, amount: null, changed_at: '2024-01-03 19:00:00'}
  - input: source('raw', 'h010')
    columns: [id, region, label, amount, changed_at, note]
    rows:
    - {id: 1, region: null, label: null, amount: null, changed_at: '2023-12-31 15:00:00', note: null}
    - {id: 2, region: north, label: it's, amount: '-20.25', changed_at: '2024-01-03 02:00:00', note: old}
    - {id: 3, region: west, label: '', amount: null, changed_at: '2024-01-03 20:00:00', note: old}
    - {id: 4, region: null, label: it's, amount: '0.00', changed_at: '2024-01-01 21:00:00', note: old}
    - {id: 5, region: south, label: red, amount: '1.50', changed_at: '2024-01-03 20:00:00', note: null}
  - input: source('raw', 'h011')
    columns: [id, region, label, amount, changed_at]
    rows:
    - {id: 1, region: west, label: null, amount: null, changed_at: '2023-12-31 22:00:00'}
    - {id: 2, region: south, label: red, amount: '-20.25', changed_at: '2024-01-01 15:00:00'}
    - {id: 3, region: south, label: null, amount: '0.00', changed_at: '2024-01-02 16:00:00'}
    - {id: 4, region: null, label: null, amount: null, changed_at: '2024-01-03 06:00:00'}
    - {id: 5, region: null, label: red, amount: null, changed_at: '2024-01-02 17:00:00'}
- vars: {now: '2024-01-05 09:00:00'}
  full_refresh: true
  given:
  - input: source('raw', 'h000')
    columns: [id, region, label, amount, changed_at]
    rows: []
  - input: source('raw', 'h001')
    columns: [id, region, label, amount, changed_at]
    rows:
    - {id: 1, region: north, label: null, amount: '0.00', changed_at: '2024-01-04 15:00:00'}
    - {id: 2, region: null, label: a|b, amount: '1.50', changed_at: '2024-01-01 03:00:00'}
    - {id: 3, region: south, label: null, amount: null, changed_at: '2024-01-01 03:00:00'}
    - {id: 4, region: null, label: a|b, amount: '-20.25', changed_at: '2024-01-03 18:00:00'}
    - {id: 5, region: west, label: null, amount: '0.00', changed_at: '2024-01-04 15:00:00'}
  - input: source('raw', 'h002')
    columns: [id, region, label, amount, changed_at]
    rows:
    - {id: 1, region: north, label: a|b, amount: '1.50', changed_at: '2024-01-02 23:00:00'}
    - {id: 2, region: null, label: it's, amount: '0.00', changed_at: '2024-01-01 00:00:00'}
    - {id: 3, region: west, label: '', amount: null, changed_at: '2024-01-02 22:00:00'}
    - {id: 4, region: null, label: it's, amount: '0.00', changed_at: '2024-01-02 18:00:00'}
    - {id: 5, region: west, label: '', amount: '1.50', changed_at: '2024-01-04 01:00:00'}
  - input: source('raw', 'h003')
    columns: [id, region, label, amount, changed_at, note]
    rows:
    - {id: 1, region: west, label: red, amount: '0.00', changed_at: '2024-01-04 23:00:00', note: new}
    - {id: 2, region: north, label: null, amount: '0.00', changed_at: '2024-01-05 08:00:00', note: null}
    - {id: 3, region: west, label: null, amount: '1.50', changed_at: '2024-01-01 01:00:00', note: old}
    - {id: 4, region: south, label: null, amount: null, changed_at: '2024-01-01 17:00:00', note: new}
    - {id: 5, region: west, label: '', amount: '-20.25', changed_at: '2024-01-05 03:00:00', note: null}
  - input: source('raw', 'h004')
    columns: [id, region, label, amount, changed_at, note]
    rows:
    - {id: 2, region: null, label: null, amount: null, changed_at: '2024-01-01 07:00:00', note: new}
    - {id: 3, region: west, label: null, amount: '1.50', changed_at: '2024-01-01 20:00:00', note: null}
    - {id: 4, region: null, label: red, amount: '0.00', changed_at: '2023-12-31 23:00:00', note: null}
    - {id: 5, region: null, label: null, amount: '-20.25', changed_at: '2023-12-31 15:00:00', note: old}
  - input: source('raw', 'h005')
    columns: [id, region, label, amount, changed_at, note]
    rows:
    - {id: 2, region: north, label: null, amount: '0.00', changed_at: '2024-01-01 07:00:00', note: old}
  - input: source('raw', 'h006')
    columns: [id, region, label, amount, changed_at, note]
    rows:
    - {id: 1, region: west, label: a|b, amount: '0.00', changed_at: '2024-01-05 07:00:00', note: null}
    - {id: 2, region: south, label: null, amount: '0.00', changed_at: '2024-01-05 00:00:00', note: old}
    - {id: 3, region: west, label: '', amount: '-20.25', changed_at: '2024-01-04 17:00:00', note: old}
    - {id: 4, region: west, label: a|b, amount: null, changed_at: '2024-01-01 07:00:00', note: old}
    - {id: 5, region: south, label: '', amount: '1.50', changed_at: '2024-01-05 06:00:00', note: new}
  - input: source('raw', 'h007')
    columns: [id, region, label, amount, changed_at, note]
    rows:
    - {id: 1, region: south, label: red, amount: null, changed_at: '2024-01-02 05:00:00', note: null}
    - {id: 2, region: null, label: it's, amount: null, changed_at: '2024-01-04 01:00:00', note: null}
    - {id: 3, region: west, label: red, amount: '1.50', changed_at: '2024-01-03 04:00:00', note: old}
    - {id: 4, region: west, label: null, amount: '-20.25', changed_at: '2024-01-03 15:00:00', note: null}
    - {id: 5, region: west, label: a|b, amount: null, changed_at: '2024-01-05 02:00:00', note: new}
  - input: source('raw', 'h008')
    columns: [id, region, label, amount, changed_at, note]
    rows:
    - {id: 1, region: null, label: '', amount: null, changed_at: '2024-01-02 19:00:00', note: old}
    - {id: 2, region: north, label: it's, amount: '0.00', changed_at: '2024-01-03 02:00:00', note: new}
    - {id: 3, region: null, label: '', amount: '0.00', changed_at: '2024-01-03 15:00:00', note: null}
    - {id: 4, region: null, label: null, amount: '0.00', changed_at: '2023-12-31 18:00:00', note: new}
  - input: source('raw', 'h009')
    columns: [id, region, label, amount, changed_at]
    rows: []
  - input: source('raw', 'h010')
    columns: [id, region, label, amount, changed_at, note]
    rows:
    - {id: 2, region: north, label: it's, amount: '-20.25', changed_at: '2024-01-03 02:00:00', note: old}
    - {id: 3, region: west, label: '', amount: null, changed_at: '2024-01-03 20:00:00', note: old}
    - {id: 5, region: south, label: red, amount: null, changed_at: '2024-01-04 18:00:00', note: null}
  - input: source('raw', 'h011')
    columns: [id, region, label, amount, changed_at]
    rows:
    - {id: 1, region: west, label: null, amount: null, changed_at: '2023-12-31 22:00:00'}
    - {id: 2, region: south, label: red, amount: '-20.25', changed_at: '2024-01-01 15:00:00'}
    - {id: 3, region: south, label: null, amount: '0.00', changed_at: '2024-01-02 16:00:00'}
    - {id: 4, region: null, label: null, amount: null, changed_at: '2024-01-03 06:00:00'}
    - {id: 5, region: null, label: red, amount: null, changed_at: '2024-01-02 17:00:00'}
- vars: {now: '2024-01-06 09:00:00'}
  full_refresh: false
  given:
  - input: source('raw', 'h000')
    columns: [id, region, label, amount, changed_at]
    rows:
    - {id: 2, region: north, label: red, amount: '1.50', changed_at: '2024-01-02 23:00:00'}
    - {id: 3, region: null, label: '', amount: null, changed_at: '2024-01-06 03:00:00'}
    - {id: 4, region: south, label: it's, amount: '0.00', changed_at: '2024-01-03 20:00:00'}
  - input: source('raw', 'h001')
    columns: [id, region, label, amount, changed_at]
    rows:
    - {id: 1, region: north, label: null, amount: '0.00', changed_at: '2024-01-04 15:00:00'}
    - {id: 2, region: null, label: a|b, amount: '1.50', changed_at: '2024-01-01 03:00:00'}
    - {id: 5, region: west, label: null, amount: '0.00', changed_at: '2024-01-04 15:00:00'}
  - input: source('raw', 'h002')
    columns: [id, region, label, amount, changed_at]
    rows:
    - {id: 1, region: north, label: blue, amount: null, changed_at: '2024-01-05 19:00:00'}
    - {id: 2, region: null, label: it's, amount: '0.00', changed_at: '2024-01-01 00:00:00'}
    - {id: 3, region: west, label: '', amount: null, changed_at: '2024-01-02 22:00:00'}
    - {id: 4, region: null, label: it's, amount: '0.00', changed_at: '2024-01-02 18:00:00'}
  - input: source('raw', 'h003')
    columns: [id, region, label, amount, changed_at, note]
    rows:
    - {id: 1, region: west, label: red, amount: '0.00', changed_at: '2024-01-04 23:00:00', note: new}
    - {id: 2, region: north, label: null, amount: '0.00', changed_at: '2024-01-05 08:00:00', note: null}
    - {id: 4, region: south, label: blue, amount: null, changed_at: '2024-01-06 03:00:00', note: new}
    - {id: 5, region: west, label: '', amount: '-20.25', changed_at: '2024-01-05 03:00:00', note: null}
  - input: source('raw', 'h004')
    columns: [id, region, label, amount, changed_at, note]
    rows:
    - {id: 1, region: south, label: null, amount: '0.00', changed_at: '2024-01-04 16:00:00', note: old}
    - {id: 2, region: null, label: null, amount: null, changed_at: '2024-01-05 15:00:00', note: new}
    - {id: 3, region: west, label: null, amount: '1.50', changed_at: '2024-01-01 20:00:00', note: null}
    - {id: 4, region: null, label: red, amount: '0.00', changed_at: '2023-12-31 23:00:00', note: null}
    - {id: 5, region: null, label: null, amount: '-20.25', changed_at: '2023-12-31 15:00:00', note: old}
  - input: source('raw', 'h005')
    columns: [id, region, label, amount, changed_at, note]
    rows:
    - {id: 1, region: null, label: a|b, amount: '0.00', changed_at: '2024-01-05 19:00:00', note: null}
    - {id: 2, region: north, label: '', amount: '0.00', changed_at: '2024-01-06 06:00:00', note: old}
    - {id: 3, region: south, label: it's, amount: '0.00', changed_at: '2024-01-05 17:00:00', note: new}
    - {id: 4, region: north, label: a|b, amount: '0.00', changed_at: '2024-01-04 19:00:00', note: old}
    - {id: 5, region: west, label: '', amount: null, changed_at: '2024-01-04 02:00:00', note: old}
  - input: source('raw', 'h006')
    columns: [id, region, label, amount, changed_at, note]
    rows:
    - {id: 1, region: west, label: a|b, amount: '0.00', changed_at: '2024-01-05 07:00:00', note: null}
    - {id: 2, region: south, label: null, amount: '0.00', changed_at: '2024-01-05 00:00:00', note: old}
    - {id: 3, region: west, label: '', amount: '-20.25', changed_at: '2024-01-04 17:00:00', note: old}
    - {id: 5, region: south, label: '', amount: '1.50', changed_at: '2024-01-05 06:00:00', note: new}
  - input: source('raw', 'h007')
    columns: [id, region, label, amount, changed_at, note]
    rows:
    - {id: 1, region: south, label: red, amount: null, changed_at: '2024-01-05 22:00:00', note: null}
    - {id: 2, region: null, label: it's, amount: null, changed_at: '2024-01-04 01:00:00', note: null}
    - {id: 3, region: west, label: red, amount: '1.50', changed_at: '2024-01-03 04:00:00', note: old}
    - {id: 4, region: west, label: null, amount: '-20.25', changed_at: '2024-01-03 15:00:00', note: null}
  - input: source('raw', 'h008')
    columns: [id, region, label, amount, changed_at, note]
    rows:
    - {id: 1, region: null, label: '', amount: null, changed_at: '2024-01-02 19:00:00', note: old}
    - {id: 2, region: north, label: it's, amount: '0.00', changed_at: '2024-01-03 02:00:00', note: new}
    - {id: 3, region: null, label: '', amount: '0.00', changed_at: '2024-01-03 15:00:00', note: null}
    - {id: 4, region: null, label: null, amount: '0.00', changed_at: '2023-12-31 18:00:00', note: new}
    - {id: 5, region: south, label: blue, amount: null, changed_at: '2024-01-04 03:00:00', note: new}
  - input: source('raw', 'h009')
    columns: [id, region, label, amount, changed_at]
    rows:
    - {id: 2, region: north, label: '', amount: '0.00', changed_at: '2024-01-06 05:00:00'}
    - {id: 3, region: null, label: null, amount: '0.00', changed_at: '2024-01-03 15:00:00'}
    - {id: 4, region: south, label: red, amount: null, changed_at: '2024-01-02 16:00:00'}
    - {id: 5, region: north, label: a|b, amount: '-20.25', changed_at: '2024-01-05 08:00:00'}
  - input: source('raw', 'h010')
    columns: [id, region, label, amount, changed_at, note]
    rows:
    - {id: 4, region: null, label: a|b, amount: '0.00', changed_at: '2024-01-06 06:00:00', note: new}
  - input: source('raw', 'h011')
    columns: [id, region, label, amount, changed_at, note]
    rows:
    - {id: 3, region: south, label: red, amount: '0.00', changed_at: '2024-01-05 17:00:00', note: new}
    - {id: 5, region: null, label: red, amount: null, changed_at: '2024-01-02 17:00:00', note: null}
