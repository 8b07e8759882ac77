#pragma once

#include <QByteArray>

#include <string_view>

namespace acies::tests {

/// Gives any bytes to the reader of that name, words its problems, and uses what it reads. Returns what is
/// wrong with the outcome; null if nothing is.
const char* tryReader(std::string_view reader, const QByteArray& bytes);

} // namespace acies::tests
