name: shop
profile: shop
flags:
  require_corrected_analysis_fqns: true
analyses:
  shop:
    drafts: {+enabled: false}
