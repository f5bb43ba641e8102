name: dynorm
build:
  cmake: zephyr
  kconfig: zephyr/Kconfig
samples:
  - examples/zephyr
