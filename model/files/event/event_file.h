#pragma once

#include "model/files/event/event.h"
#include "model/scenario/problem.h"

#include <QByteArray>
#include <QString>

namespace acies::files {

inline constexpr int eventFormat = 1;

/// By a glance, so that an event with a slip in it is still told what is wrong.
bool isEvent(const QString& path);
/// Nothing if it has errors.
std::optional<ClubEvent> readEvent(const QByteArray& bytes, Problems& problems);
/// Changes as little of `original` as it can. Nothing if that text cannot be made to say it.
std::optional<QByteArray> writeEvent(const ClubEvent& event, const QByteArray& original = {});

} // namespace acies::files
