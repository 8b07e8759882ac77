// Text files as editors on any system save them.
#pragma once

#include <QByteArray>

#include <string>

namespace acies::files {

/// UTF-8 with LF line ends, the last line included, from UTF-8, UTF-16 or Windows-1252 with any line ends.
std::string decoded(const QByteArray& bytes);
/// UTF-8, with the line ends of `like`, and its byte order mark if it is UTF-8 too.
QByteArray encodedLike(const std::string& text, const QByteArray& like);

} // namespace acies::files
