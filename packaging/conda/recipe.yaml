# From the checkout: rattler-build build -c conda-forge -r packaging/conda
context:
  version: 2.0.0
  pool: https://deb.debian.org/debian/pool/main

package:
  name: acies
  version: ${{ version }}

source:
  - path: ../..
    target_directory: acies
  # conda-forge has neither qrcodegen nor the window's three fonts, so they come from Debian's archive.
  - url: ${{ pool }}/q/qr-code-generator/qr-code-generator_1.8.0.orig.tar.gz
    sha256: 2ec0a4d33d6f521c942eeaf473d42d5fe139abcfa57d2beffe10c5cf7d34ae60
    target_directory: qrcodegen
  - url: ${{ pool }}/f/fonts-inter/fonts-inter_4.0~beta7+ds-1_all.deb
    sha256: 6afd9014550e04b58bccf64b94f92ae1dbfd8018489b92de835408970234c24c
    file_name: inter.deb
  - url: ${{ pool }}/f/fonts-vollkorn/fonts-vollkorn_4.105-2_all.deb
    sha256: 0c7039de3ede6c96727829635c5b10a536114029cbddf98e14716578d936307f
    file_name: vollkorn.deb
  - url: ${{ pool }}/f/fonts-material-design-icons-iconfont/fonts-material-design-icons-iconfont_6.7.0+dfsg-1_all.deb
    sha256: a2abd7168a460fb6063be4175e06fd7c48b1eef68433a608726408053d84e085
    file_name: icons.deb

build:
  skip: not linux

requirements:
  build:
    - ${{ compiler('cxx') }}
    - cmake
    - ninja
    - pkg-config
  host:
    - qt6-main
    - cpp-httplib
    - yaml
    - yaml-cpp
    - zlib
    - zstd
    - libegl-devel
    - libgl-devel
    - libopengl-devel
  run:
    - font-ttf-dejavu

tests:
  - script:
      - acies check sipontum
      - acies simulate ford --games 10 --seed 1
      - acies sheet po-river -o po-river.pdf

about:
  summary: Scenario editor and referee for ancients wargames
  license: MIT AND OFL-1.1 AND Apache-2.0
  license_file:
    - acies/LICENSE
    - qrcodegen/Readme.markdown
    - licences/
