#include "tests/fuzz/readers.h"

#include <QCoreApplication>

#include <cstdint>

extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
    if (const char* fault = acies::tests::tryReader(
            ACIES_READER, QByteArray(reinterpret_cast<const char*>(data), static_cast<qsizetype>(size))))
        qFatal("%s", fault);
    return 0;
}
