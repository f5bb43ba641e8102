sample:
  name: An RMSNorm with dynorm
tests:
  sample.dynorm.normalize:
    filter: CONFIG_CPU_CORTEX_M
    harness: console
    harness_config:
      type: one_line
      regex:
        - "RMSNorm in thousandths: 200 -400 1400 700"
