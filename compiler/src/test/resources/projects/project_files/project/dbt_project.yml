name: shop
profile: shop
flags: {allow_jinja_file_extensions: true}
model-paths: ["./models/"]
models:
  +schema: "{{ var('area') }}"
