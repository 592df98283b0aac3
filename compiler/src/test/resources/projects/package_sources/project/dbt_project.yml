name: shop
profile: shop
quoting: {database: false, identifier: true}
sources:
  depot:
    yard:
      cranes: {+enabled: false}
  shop: {+tags: [from_project], +meta: {a: 1}}
