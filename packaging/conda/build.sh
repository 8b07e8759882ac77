#!/usr/bin/env bash
set -euo pipefail

# qrcodegen is one source file, which is linked into the program.
"$CXX" -O2 -fPIC -c qrcodegen/cpp/qrcodegen.cpp -o qrcodegen/qrcodegen.o
# CMake looks for libraries in the prefix alone, so it lies there until the program is linked.
"$AR" rcs "$PREFIX/lib/libqrcodegencpp.a" qrcodegen/qrcodegen.o
cat >qrcodegen/qrcodegencpp.pc <<END
Name: qrcodegencpp
Description: QR Code generator library
Version: 1.8.0
Cflags: -I$PWD/qrcodegen/cpp
Libs: -L$PREFIX/lib -lqrcodegencpp
END
export PKG_CONFIG_PATH=$PWD/qrcodegen

# CMAKE_ARGS is conda's list of options, and is meant to be split.
cmake -S acies -B build -G Ninja ${CMAKE_ARGS:-} -DCMAKE_BUILD_TYPE=Release -DBUILD_TESTING=OFF \
    -DCMAKE_INSTALL_PREFIX="$PREFIX" -DCMAKE_PREFIX_PATH="$PREFIX"
cmake --build build -j "$CPU_COUNT"
cmake --install build --strip
rm "$PREFIX/lib/libqrcodegencpp.a"

mkdir -p licences "$PREFIX/fonts"
for font in inter vollkorn icons; do
    mkdir "$font"
    (cd "$font" && "$AR" x "../$font.deb" && cmake -E tar xf data.tar.xz)
    find "$font/usr/share/fonts" -type f \( -name '*.otf' -o -name '*.ttf' \) -exec cp {} "$PREFIX/fonts" ';'
    cp "$font"/usr/share/doc/*/copyright "licences/$font"
done
