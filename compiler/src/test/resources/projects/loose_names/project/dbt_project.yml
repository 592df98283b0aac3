name: shop
profile: shop
models:
  shop:
    archive: {+schema: 2024}
