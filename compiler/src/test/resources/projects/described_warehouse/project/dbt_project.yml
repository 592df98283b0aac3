name: shop
profile: shop

seeds:
  shop:
    prices:
      +delimiter: ";"
      +column_types: {code: varchar(3), price: "numeric(6,2)"}
