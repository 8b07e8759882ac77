// Text files as editors on any system save them: UTF-8, or what a byte-order mark says.
#pragma once

#include "model/scenario/problem.h"

#include <QByteArray>
#include <optional>
#include <string>

namespace acies::files {

/// Every reader asks this first. No encoding is ever guessed, since a wrong guess would be saved for good.
std::optional<Problem> whyNotText(const QByteArray& bytes);
/// UTF-8 with LF line ends, the last line included.
std::string decoded(const QByteArray& bytes);
/// UTF-8, with the line ends of `like`, and its byte order mark if it is UTF-8 too.
QByteArray encodedLike(const std::string& text, const QByteArray& like);

} // namespace acies::files
